"""Tables that a text does not plainly name. One sign of them is a doubt, and two are sure."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, groupby, pairwise

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.choices import leave_out, listed_rows, rewriting, settling
from fairdraw.questions.race.reading.columns import Place, SheetColumn
from fairdraw.questions.race.reading.entries import Entry, Sheet
from fairdraw.questions.race.reading.hints import Hints, row_key
from fairdraw.questions.race.reading.places import table_and_seat
from fairdraw.questions.race.reading.rows import HEADING, HISTORY, Row
from fairdraw.questions.race.roster import Roster
from fairdraw.reading.cells import words_in
from fairdraw.wording import quoted

_MOST_TABLES_TO_PICK_FROM = 12
_IN_BLOCKS = "Blank rows, totals or a repeated header part the players into groups."

# Rows that may head tables, and their other reading unless they surely do.
Headings = Iterator[tuple[list[Row], Choice | None]]


def mark_headings(rows: Sequence[Row], hints: Hints) -> None:
    """Mark the rows that head tables without the word Table, or ask whether they do."""
    finders = (_counting_upwards, _over_blocks, _misspelt, _named_alone)
    for headings, otherwise in chain.from_iterable(find(rows, hints) for find in finders):
        if otherwise and not hints.split:
            count = len({*headings, *(row for row in rows if row.left_out == HEADING)})
            named = listed_rows(headings)
            question = f"Do {named} head tables?" if headings[1:] else f"Does {named} head a table?"
            raise InputError(question, "chips", [_split(count), otherwise])
        for row in headings:
            row.left_out = HEADING


def _counting_upwards(rows: Sequence[Row], hints: Hints) -> Headings:
    """Rows such as `Tisch 1` and `Tisch 2`: one word, with a rising number, over some players."""
    undecided = [row for row in rows if not row.left_out]
    by_word: dict[str, list[int]] = {}
    for at, row in enumerate(undecided):
        if row.shape == "WN" and row.tokens[1].text.isdecimal() and not row.is_sure:
            by_word.setdefault(row.name.casefold(), []).append(at)
    for word, places in by_word.items():
        headings = [undecided[at] for at in places]
        numbers = [int(row.tokens[1].text[:9]) for row in headings]
        has_players = all(end - start > 2 for start, end in pairwise([*places, len(undecided)]))
        if len(places) > 1 and has_players and numbers == sorted(set(numbers)):
            if word in words.TABLE:
                yield headings, None
            elif places[0] == 0 and numbers[-1] == len(numbers) and numbers[0] == 1:
                yield headings, Choice("They are players", settling(hints, keep=headings))


def _over_blocks(rows: Sequence[Row], hints: Hints) -> Headings:
    """Rows such as `Kitchen:` and `Garage:`, if each of several blocks opens with one."""
    blocks = [list(own) for _, own in groupby(rows, key=lambda row: row.block)]
    seated = [own for own in blocks if any(row.has_count and not row.left_out for row in own)]
    tops = [top for top, *_ in seated if re.fullmatch(r"\D+:", top.text)]
    if 1 < len(tops) == len(seated) and not any(top.left_out or top.is_sure for top in tops):
        others = settling(hints, skip=[row for own in seated[1:] for row in own])
        only_first = Choice(f"Only those under {quoted(tops[0].text)} play", others)
        yield tops, None if hints.together else only_first


def _misspelt(rows: Sequence[Row], hints: Hints) -> Headings:
    """Rows such as `Tabel 2`, in a text that has a heading such as `Table 1`."""
    if any(row.left_out == HEADING for row in rows):
        undecided = (row for row in rows if row.shape == "WN" and not (row.left_out or row.is_sure))
        if alike := [row for row in undecided if words.is_a_typo_for("table", row.name)]:
            label = "They are players" if alike[1:] else "It is a player"
            yield alike, Choice(label, settling(hints, keep=alike))


def _named_alone(rows: Sequence[Row], hints: Hints) -> Headings:
    """`Ann: Table 5` may be a player with no count, unless other headings start with a name."""
    named = [row for row in rows if row.left_out == HEADING and row.brief_shape == "WT"]
    if len(named) == 1 and not named[0].words & words.EVENT:
        yield named, Choice("It is a player", settling(hints, keep=named))


def with_tables(sheet: Sheet) -> list[Entry]:
    """Return the entries, at the tables that the text hints at if it names none."""
    entries, hints = sheet.entries, sheet.hints
    if len({entry.table for entry in entries}) > 1:
        return entries
    if any(row.left_out == HISTORY for row in sheet.rows) and entries[-1].row.block:
        return [entry._replace(table=f"Table {entry.row.block + 1}") for entry in entries]
    if hints.together or not (proposals := dict(_proposals(sheet))):
        return entries
    sign, tables = next(iter(proposals.items()))
    if hints.split or list(proposals.values()).count(tables) > 1:
        return [
            entry._replace(
                table=table_and_seat(key)[0],
                name=entry.name.removeprefix(f"{key} ").removesuffix(f" {key}"),
                location=key,
            )
            for entry, key in zip(entries, tables, strict=True)
        ]
    choices = [_split(len(set(tables) - {"?"})), Choice("One table", {"together": "1"})]
    if sign == _IN_BLOCKS:  # a short block at one end may be the tournament's details
        last, first = tables.count(tables[-1]), tables.count(tables[0])
        few = entries[-last:] if last <= first else entries[:first]
        choices += [leave_out([entry.row for entry in few], hints)] if len(few) < 4 else []
    raise InputError(f"{sign} Is this one table or several?", "chips", choices)


def check_tables(roster: Roster, entries: Sequence[Entry], sheet: Sheet) -> None:
    """Ask where the players sit whose rows, unlike the others, give no table."""
    hints = sheet.hints
    given, sizes = [e.location for e in entries if e.location], Counter(e.table for e in entries)
    kinds = Counter(map(_kind_of, sizes))
    # Merged cells name each table once, at its top. Otherwise an empty cell says nothing.
    is_merged = len(set(given)) == len(given) and entries[0].location
    is_headed = any(row.left_out == HEADING for row in sheet.rows) and 2 * len(given) < len(entries)
    may_be_empty = not given or is_merged or is_headed

    inside = [
        b
        for a, b, c in zip(entries, entries[1:], entries[2:], strict=False)
        if a.table == c.table != b.table
    ]

    def is_lost(entry: Entry) -> bool:
        if not entry.location:
            return not may_be_empty
        is_alone = sizes[entry.table] == 1 < max(sizes.values())
        is_like_the_rest = kinds[_kind_of(entry.table)] > 1 and not entry.table.endswith(" 0")
        is_unknown = set(row_key(entry.location).split()) <= words.UNKNOWN
        return (is_alone and entry in inside) or ((is_unknown or is_alone) and not is_like_the_rest)

    lost = [entry.row for entry in entries if is_lost(entry)]
    known = list(dict.fromkeys(entry.table for entry in entries if entry.row not in lost))
    if hints.together or not lost or len(sizes) == 1:
        return
    pairs = list(zip(roster.players, (entry.row in lost for entry in entries), strict=True))
    tables = {f"At {table}": table for table in known[:_MOST_TABLES_TO_PICK_FROM]}
    choices = [
        rewriting(label, roster, [p._replace(table=table) if own else p for p, own in pairs], hints)
        for label, table in (tables | {"At another table": "Another table"}).items()
    ]
    question = f"No table is clear for {listed_rows(lost)}. Choose one, or correct the text."
    raise InputError(question, "chips", [*choices, leave_out(lost, hints)])


def _kind_of(table: str) -> str:
    """Its name without its own number or letter: Table 1 and Table 12 are of one kind."""
    return re.sub(r" [A-Z]$", " A", re.sub(r" \d+[a-zA-Z]?$", " 1", table))


def _split(count: int) -> Choice:
    labels = {1: "It heads a table", 2: "Two tables"}
    return Choice(labels.get(count, f"{count} tables"), {"split": "1"})


def _proposals(sheet: Sheet) -> Iterator[tuple[str, list[str]]]:
    """Each sign of several tables, with the table that it gives each entry."""
    entries = sheet.entries
    # A spare column of small numbers or of shared words, or a cell that ran into the name.
    spare = [column for column in sheet.layout.holding("skip") if _may_hold_tables(column, sheet)]
    columns = [list(column.cells) for column in spare]
    if not sheet.header:
        columns.append([e.row.cells[0] * e.name.startswith(f"{e.row.cells[0]} ") for e in entries])
        second = ["".join(entry.row.cells[1:2]) for entry in entries]
        columns.append([c * e.name.endswith(f" {c}") for c, e in zip(second, entries, strict=True)])
    for at, cells in enumerate(columns):
        sizes = Counter(filter(None, cells))
        is_numbered = all(re.fullmatch(r"T?[1-9]\d{0,2}", cell) for cell in sizes)
        is_shared = all(cells) and (
            at == len(spare) or (min(sizes.values()) > 1 and cells[0].isalpha())
        )
        is_usual = len(cells) == len(entries) and 2 * sizes.total() > len(cells)
        if is_usual and (is_numbered or is_shared) and 1 < len(sizes) <= sizes.total() / 2:
            sign = f"Several rows share {quoted(next(iter(sizes)))}, as if it were their table."
            yield sign, [cell or "?" for cell in cells]
    for marks in (column for column in spare if column.place is Place.MARK):
        if len(set(tables := [table_and_seat(cell)[0] or "?" for cell in marks.cells])) > 1:
            yield f"{quoted(marks.filled[0])} may be a table and a seat.", tables
    seats = [entry.seat_number for entry in entries if entry.seat_number is not None]
    starts = [after <= before for before, after in pairwise(seats)]
    if len(seats) == len(entries) > len(set(seats)):
        yield "The seat numbers start again.", _numbered(starts)
    blocks = _numbered([a.row.block != b.row.block for a, b in pairwise(entries)])
    runs_on = len(seats) == len(entries) and not any(starts)
    if sum(size > 1 for size in Counter(blocks).values()) > 1 and not runs_on:
        yield _IN_BLOCKS, blocks


def _may_hold_tables(column: SheetColumn, sheet: Sheet) -> bool:
    """An unknown label may be another language's Table, if it is first and its cells are sorted."""
    said = words_in(column.label)
    if said <= words.MAYBE_TABLE or words.is_a_typo_for("table", column.label):
        return True
    is_sorted = list(column.cells) == sorted(column.cells)
    return column is sheet.layout.columns[0] and is_sorted and not said & words.NOT_CHIPS


def _numbered(starts: Sequence[bool]) -> list[str]:
    return list(map(str, accumulate(starts, initial=1)))
