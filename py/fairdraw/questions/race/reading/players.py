"""Rows that may be no players. None is dropped or raced on a likelihood: the user is asked."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, takewhile

from fairdraw.errors import Changes, Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.entries import Entry, Sheet, blocks_of, sums_at
from fairdraw.questions.race.reading.hints import Hints, row_key, written_keys
from fairdraw.questions.race.reading.rows import HEADER, HEADING, TOTAL, Row
from fairdraw.questions.race.reading.slips import Slips
from fairdraw.questions.race.reading.titles import HAS_LEFT, is_prose, is_section, style_of
from fairdraw.questions.race.reading.tokens import chips_in, whole_chips
from fairdraw.questions.race.roster import Player, Roster, written
from fairdraw.reading.cells import words_in
from fairdraw.reading.numbers import CURRENCY
from fairdraw.wording import listed_briefly, quoted

_ABOUT_IT = words.TITLE | words.TOTAL
_MOST_ROWS_TO_PICK_FROM = 4
_LEAST_TELLING_SUM = 100  # smaller counts add up by chance too often to mean anything
_NEARLY_A_NUMBER = re.compile(r"\W?x?\d[^:]*")  # ~950, 950+25

# Each row that shows a sign of being no player, and the sign in words.
Signs = Iterator[tuple[Row, str]]


def check_counts(sheet: Sheet, slips: Slips) -> None:
    """Refuse all the rows that give no clear count, each with its own fault."""
    has_thousands = any(re.search(r",\d{3}\b", entry.chips) for entry in sheet.entries)
    width = len(sheet.header.cells) if sheet.header else 0
    if faults := {e.row: own for e in sheet.entries if (own := _fault(e, has_thousands, width))}:
        raise refusal(faults, sheet.hints, slips.choices)
    for entry in sheet.entries:
        try:
            whole_chips(entry.chips, may_be_stack=sheet.hints.stacks is not False)
        except InputError as error:
            choices = [
                *slips.choices,
                *([leave_out([entry.row], sheet.hints)] if entry.name else []),
            ]
            raise InputError(error.message, "chips", choices) from None


def check_players(sheet: Sheet) -> None:
    """Raise one doubt for all the rows that show a sign of being something else."""
    finders = (_by_status, _by_words, _by_shape, _by_sums, _by_sections, _at_the_ends)
    first = dict(reversed([sign for signs in finders for sign in signs(sheet)]))
    if doubted := {row: first[row] for row in sheet.rows if row in first and not row.is_sure}:
        raise _doubt(doubted, sheet.hints)


def check_totals(sheet: Sheet) -> None:
    """A total is that of the whole room, or of the table or the block beside it."""
    entries, above = sheet.entries, 0
    for row in sheet.rows:
        above += not row.left_out
        if row.left_out == TOTAL:
            sums = [n for e in entries[max(above - 1, 0) : above + 1] for n in sums_at(e, entries)]
            amounts = filter(None, (chips_in(token.text) for token in row.tokens))
            if not any(number in sums for amount in amounts for number in amount.readings):
                sign = f"differs from the seats, which add up to {sums[0]:,}"
                raise _doubt({row: sign}, sheet.hints)


def check_namesakes(roster: Roster, sheet: Sheet) -> None:
    """Ask about a name that is at one table twice with no seats apart, or at two with one stack."""
    players, rows, hints = roster.players, [entry.row for entry in sheet.entries], sheet.hints
    places: dict[tuple[str, str], list[int]] = {}
    stacks: dict[tuple[int, str], list[int]] = {}
    for at, player in enumerate(players):
        if player.name:
            places.setdefault((player.table, player.name.casefold()), []).append(at)
            if roster.stacks:
                stacks.setdefault((player.amount, player.name.casefold()), []).append(at)
    repeats = [own for own in places.values() if len(own) > len({players[at].seat for at in own})]
    repeats += [own for own in stacks.values() if len({players[at].table for at in own}) > 1]
    repeats = [own for own in repeats if not all(rows[at].keys & hints.keep for at in own)]
    if not repeats:
        return
    # Two rows may be alike, and `skip` would drop both. So these choices write the roster out.
    choices = []
    for which, others in (("last", slice(-1)), ("first", slice(1, None))):
        gone = {at for own in repeats for at in own[others]}
        rest = [player for at, player in enumerate(players) if at not in gone]
        choices.append(rewriting(f"The same player: use the {which} count", roster, rest, hints))
    everyone = settling(hints, keep=[rows[at] for own in repeats for at in own])
    names = listed_briefly([quoted(players[own[0]].name) for own in repeats])
    question = f"The text lists {names} more than once. Is that the same player?"
    raise InputError(question, "chips", [*choices, Choice("Different players", everyone)])


def rewriting(label: str, roster: Roster, players: Sequence[Player], hints: Hints) -> Choice:
    """Return the choice that puts these players, written out, in place of the text."""
    stale = {name: None for name in ("columns", "keep", "skip") if getattr(hints, name)}
    return Choice(label, {"chips": written(roster._replace(players=tuple(players))), **stale})


def settling(hints: Hints, keep: Sequence[Row] = (), skip: Sequence[Row] = ()) -> Changes:
    """Return the changes that make players of the rows to `keep`, and leave out those to `skip`."""
    kept = hints.keep.difference(*(row.keys for row in skip)) | {row_key(r.text) for r in keep}
    skipped = hints.skip.difference(*(row.keys for row in keep)) | {row_key(r.text) for r in skip}
    options = (("keep", hints.keep, kept), ("skip", hints.skip, skipped))
    return {name: written_keys(new) for name, old, new in options if new != old}


def leave_out(rows: Sequence[Row], hints: Hints) -> Choice:
    """Return the choice that these rows are no players."""
    verb = "are not players" if len(rows) > 1 else "is not a player"
    return Choice(f"{listed_rows(rows)} {verb}", settling(hints, skip=rows))


def listed_rows(rows: Sequence[Row]) -> str:
    return listed_briefly([quoted(row.text) for row in rows])


def refusal(faults: Mapping[Row, str], hints: Hints, mends: Sequence[Choice] = ()) -> InputError:
    """Return the error for rows that cannot be raced as they stand."""
    cause = f"{_sentences(faults)} Correct the text, or leave that out."
    return InputError(cause, "chips", [*mends, leave_out(list(faults), hints)])


def _sentences(signs: Mapping[Row, str]) -> str:
    """A sentence for each sign, which names the rows that show it."""
    found = []
    for sign in dict.fromkeys(signs.values()):
        first, *others = (row for row in signs if signs[row] == sign)
        alike = f", like {listed_rows(others)}" if others else ""
        found.append(f"{quoted(first.text)} {sign}{alike}.")
    return " ".join(found)


def _doubt(signs: Mapping[Row, str], hints: Hints) -> InputError:
    rows = list(signs)
    everyone = "They are all players" if len(rows) > 1 else f"{quoted(rows[0].text)} is a player"
    choices = [leave_out(rows, hints), Choice(everyone, settling(hints, keep=rows))]
    for row in rows if 1 < len(rows) <= _MOST_ROWS_TO_PICK_FROM else ():
        changes = settling(hints, [row], [other for other in rows if other is not row])
        choices.append(Choice(f"Only {quoted(row.text)} is a player", changes))
    question = "Are they players?" if len(rows) > 1 else "Is it a player?"
    return InputError(f"{_sentences(signs)} {question}", "chips", choices)


def _fault(entry: Entry, has_thousands: bool, width: int) -> str:
    if width and any(entry.row.cells[width:]):
        return "has more columns than the header"
    if re.search(r"(?i)\d \(((now|actually|recount|or)\W+|(\w+ )?\+)\d", entry.row.text):
        return "has a second count"
    if re.search(r"[^\W\d] \d+(\.|[Ool]\d*) \d+$", entry.row.line):  # Bob 1. 950, or Bob 1O 50
        return "does not end in a plain number"
    if words_in(entry.name) & words.HEDGES and not entry.row.is_sure and not entry.name.istitle():
        return "does not give one plain number"
    if has_thousands and len(entry.row.cells) == 1 and re.search(r" \d+,\d{4,}$", entry.row.line):
        return "may have gained a digit"
    if re.search(r"\d", entry.chips):
        is_short = has_thousands and re.fullmatch(r"\d+,\d\d", entry.chips)
        return "may have lost a digit" if is_short else ""
    if entry.row.has_count and len(entry.row.cells) == 1:
        return "is not laid out like the other rows"
    if entry.row.shape.endswith("WW") and _NEARLY_A_NUMBER.fullmatch(entry.row.tokens[-1].text):
        return "does not end in a plain number"
    return "has no chip count"


def _by_status(sheet: Sheet) -> Signs:
    """A no under a heading such as Active, or anything else under one such as Busted."""
    for at, label in enumerate(sheet.header.cells if sheet.header else ()):
        said = words_in(label) - {"still", "is"}
        if said and (said <= words.PLAYING or said <= words.SECTION & words.GONE):
            for row in (entry.row for entry in sheet.entries if any(entry.row.cells[at : at + 1])):
                if (row.cells[at].casefold() in words.NO) == (said <= words.PLAYING):
                    yield row, f"has {quoted(row.cells[at])} under {quoted(label)}"


def _by_words(sheet: Sheet) -> Signs:
    """Words such as Day and Page are names too, so they count only at either end of a block."""
    most = max(entry.amount for entry in sheet.entries)

    def is_detail(entry: Entry) -> bool:
        if (said := words_in(entry.name)) == {"ante"}:
            return sheet.hints.small <= entry.amount <= most / 4
        return bool(said) and said <= words.TELLING

    runs = (run for block in blocks_of(sheet.entries) for run in (block, block[::-1]))
    details = {entry.row for run in runs for entry in takewhile(is_detail, run)}
    remarks = [row.text for row in sheet.left_out if HAS_LEFT.search(row.text)]
    for row, _, seat, name, *_ in sheet.entries:
        is_spoken_of = name and any(words_in(name) <= words_in(remark) for remark in remarks)
        if is_spoken_of or HAS_LEFT.search(row.text.replace(name, "") if seat else row.text):
            yield row, "may have left the table"
        elif not seat and (row in details or words_in(name) & row.words & _ABOUT_IT):
            yield row, "may be about the tournament"
        elif not seat and len(row.cells) == 1 and is_prose(row.name):
            yield row, "reads like a sentence"


def _by_shape(sheet: Sheet) -> Signs:
    """Rows that are written unlike most of the others."""
    entries = sheet.entries
    undelimited = [entry.row for entry in entries if len(entry.row.cells) == 1]
    yield from ((row, "has words after its number") for row in undelimited if not row.has_count)
    if len(money := [e.row for e in entries if re.search(CURRENCY, e.chips)]) < len(entries):
        yield from ((row, "has a currency sign that others lack") for row in money)
    *others, largest = sorted(entries, key=lambda entry: entry.amount)
    if others[1:] and not (sheet.hints.stacks or largest.seat) and largest.name:
        is_too_large = largest.amount > 10 * max(4, others[-1].amount)
        yield from [(largest.row, "is out of scale with the rest")] * is_too_large
    spelt = [entry for entry in (entries[0], entries[-1]) if entry.row.is_spelt]
    spelt *= 2 * sum(entry.row.is_spelt for entry in entries) <= len(entries)
    for sign, odd in (
        ("has no seat number", [entry.row for entry in entries if not entry.seat]),
        ("has no name", [entry.row for entry in entries if not (entry.name or entry.seat)]),
        ("spells its number out", [e.row for e in spelt if e.chips not in e.row.text]),
        ("is not in the same columns as the rest", undelimited),
    ):
        yield from ((row, sign) for row in odd if 2 * len(odd) <= len(entries) > 2)


def _by_sums(sheet: Sheet) -> Signs:
    """A first or last row may be a total or an average, in whatever words."""
    named = [entry for entry in sheet.entries if entry.name]
    for group in (named, *blocks_of(named)):
        ends = [(-1, _LEAST_TELLING_SUM)] if len(group) > 2 else []
        if len(group) > 3:
            ends = [(-1, sheet.hints.large // sheet.hints.small), (0, _LEAST_TELLING_SUM)]
        for entry, least in ((group[at], least) for at, least in ends if not group[at].seat):
            if least <= entry.amount == sum(other.amount for other in group) - entry.amount:
                yield entry.row, "equals the sum of the others"
    *amounts, last = [entry.amount for entry in named] or [0]
    is_the_mean = last * len(amounts) == sum(amounts) and last not in amounts
    if is_the_mean and last >= _LEAST_TELLING_SUM and len(amounts) > 2 and not named[-1].seat:
        yield named[-1].row, "equals the average of the others"


def _by_sections(sheet: Sheet) -> Signs:
    """Rows above the header, and under a line such as "Eliminated"."""
    sign = "stands above the header" if sheet.header else ""
    for row in sheet.rows:
        if row.left_out == HEADING or (sheet.header and row.cells == sheet.header.cells):
            sign = ""
        elif row.left_out and is_section(row):
            sign = f"stands under {quoted(row.text)}"
        elif sign and not row.left_out:
            yield row, sign


def _at_the_ends(sheet: Sheet) -> Signs:
    """A first or last row that is unlike all the others may be a title or a footer."""
    named = [entry for entry in sheet.entries if entry.name]
    headed = {row.block + 1 for row in sheet.rows if row.left_out in (HEADER, HEADING)}
    sizes = [len(list(own)) for _, own in groupby(entry.row.block for entry in named)]
    ends = (-1,) if sheet.header else (0, -1)
    for end in (end for end in ends if len(named) > 2 and not named[end].seat):
        row, table, _, name, *_ = named[end]
        others = [entry for entry in named if entry.row is not row]
        has_own_table = all(other.table != table for other in others)
        styles = {style_of(other.row) for other in others}
        is_long = len(name.split()) >= 2 + max(len(other.name.split()) for other in others)
        is_a_phrase = name.count(" ") > 1 + name.istitle() and not row.words & words.PARTICLES
        if sizes[end] == 1 < max(sizes) and not (row.block in headed or has_own_table):
            yield row, "stands apart from the rest"
        elif row.text.endswith(":") or (is_long and is_a_phrase):
            yield row, "reads like a title"
        elif not end and len(others) > 2 and len(styles) == 1 and style_of(row) not in styles:
            yield row, "is written unlike the rest"
