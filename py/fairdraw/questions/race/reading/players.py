"""Rows that may be no players. None is dropped or raced on a likelihood: the user is asked."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.choices import doubt, rewriting, settling
from fairdraw.questions.race.reading.entries import Entry, Sheet, blocks_of, sums_at
from fairdraw.questions.race.reading.hints import Hints
from fairdraw.questions.race.reading.remarks import remarks
from fairdraw.questions.race.reading.rows import HEADER, HEADING, TOTAL, Row
from fairdraw.questions.race.reading.titles import heads_the_counts, is_prose, is_section
from fairdraw.questions.race.reading.tokens import chips_in
from fairdraw.questions.race.roster import Roster
from fairdraw.reading.cells import words_in
from fairdraw.reading.numbers import CURRENCY
from fairdraw.wording import listed_briefly, quoted

_ABOUT_IT = words.TITLE | words.TOTAL
_YEAR = re.compile(r"20[1-4]\d")
_UNFINISHED = re.compile(r" (at|by|in|on|to|until|till|from|for|of|is|was|else)$")  # Pizza at 9
_LEAST_SUM = 100  # smaller counts add up by chance too often to mean anything

# Each row that shows a sign of being no player, and the sign in words.
Signs = Iterator[tuple[Row, str]]


def check_players(sheet: Sheet) -> None:
    """Raise one doubt for all the rows that show a sign of being something else."""
    finders = (_by_status, _by_remarks, _by_words, _by_sections)
    signs = dict(reversed([sign for find in finders for sign in find(sheet)]))
    # A row is not blamed for being unlike those that are in doubt already.
    rest = [entry for entry in sheet.entries if entry.row not in signs]
    for row, sign in (*_by_shape(rest, sheet.hints), *_by_sums(sheet), *_at_the_ends(sheet)):
        signs.setdefault(row, sign)
    if doubted := {row: signs[row] for row in sheet.rows if row in signs and not row.is_sure}:
        raise doubt(doubted, sheet.hints)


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
                raise doubt({row: sign}, sheet.hints)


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


def _by_status(sheet: Sheet) -> Signs:
    """A no under a heading such as Active, or anything else under one such as Busted."""
    for at, label in enumerate(sheet.header.cells if sheet.header else ()):
        said = words_in(label) - {"still", "is"}
        if said and (said <= words.PLAYING or said <= words.GONE | {"moved"}):
            for row in (entry.row for entry in sheet.entries if any(entry.row.cells[at : at + 1])):
                if (row.cells[at].casefold() in words.NO) == (said <= words.PLAYING):
                    yield row, f"has {quoted(row.cells[at])} under {quoted(label)}"


def _by_words(sheet: Sheet) -> Signs:
    """Words such as Day and Page are names too, so they count only at either end of a block."""
    most = max(entry.amount for entry in sheet.entries)

    def is_detail(entry: Entry) -> bool:
        if (said := words_in(entry.name)) == {"ante"}:
            return sheet.hints.small <= entry.amount <= most / 4
        if said <= {"sb", "bb"} and any(e.row.words & words.POSITIONS for e in sheet.entries):
            return False
        is_a_date = said <= words.MONTHS and _YEAR.fullmatch(entry.chips)
        return bool(said - {"chip"} and (is_a_date or said <= words.EVENT))

    runs = (run for block in blocks_of(sheet.entries) for run in (block, block[::-1]))
    details = {entry.row for run in runs for entry in takewhile(is_detail, run)}
    for row, _, seat, name, *_ in sheet.entries:
        if words.HAS_LEFT.search(row.text.replace(name, "") if seat else row.text):
            yield row, "may have left the table"
        elif not seat and (row in details or words_in(name) & row.words & _ABOUT_IT):
            yield row, "may be about the tournament"
        elif not seat and len(row.cells) == 1 and is_prose(row.name):
            yield row, "reads like a sentence"


def _by_remarks(sheet: Sheet) -> Signs:
    for entry, row in remarks(sheet):
        yield entry.row, f"is named again in {quoted(row.text)}"
        yield from [] if row.left_out else [(row, "may be a remark")]


def _by_shape(entries: Sequence[Entry], hints: Hints) -> Signs:
    """Rows that are written unlike most of the others."""

    def if_few(rows: Sequence[Row]) -> Sequence[Row]:
        return rows if 2 * len(rows) <= len(entries) > 2 else []

    undelimited = [entry.row for entry in entries if len(entry.row.cells) == 1]
    added = [entry.row for entry in entries if entry.row.is_added]
    money = [entry.row for entry in entries if re.search(CURRENCY, entry.chips)]
    counted = [entry for entry in entries if entry.amount]  # "Jen none" can be no title
    spelt = [e.row for e in counted if e.row.is_spelt and e.chips not in e.row.text]
    pairs = [row for row in undelimited if " and " in row.name]
    odd = {
        "has words after its number": [row for row in undelimited if not row.has_count],
        "is not in the same columns as the rest": [*added, *if_few(undelimited)],
        "has a currency sign that others lack": money if len(money) < len(entries) else [],
        "is out of scale with the rest": _out_of_scale(entries, hints),
        "spells its number out": [
            r for r in if_few(spelt) if r in (entries[0].row, entries[-1].row)
        ],
        "has no seat number": if_few([e.row for e in entries if not e.seat]),
        "has no name": if_few([e.row for e in entries if not (e.name or e.seat)]),
        "names two people": [*if_few(pairs), *(row for row in pairs if " have " in row.text)],
        "reads like a sentence": if_few([e.row for e in entries if _UNFINISHED.search(e.name)]),
    }
    return ((row, sign) for sign, rows in odd.items() for row in rows)


def _out_of_scale(entries: Sequence[Entry], hints: Hints) -> list[Row]:
    """Named stacks may differ by any amount. But two bare numbers may have run together."""
    if len(entries) < 3:
        return []
    *_, second, largest = sorted(entries, key=lambda entry: entry.amount)
    if largest.seat or (largest.name and hints.stacks):
        return []
    times = 10 if largest.name else 1000
    return [largest.row] if largest.amount > times * max(4, second.amount) else []


def _by_sums(sheet: Sheet) -> Signs:
    """A first or last row may be a total or an average, in whatever words."""
    named = [entry for entry in sheet.entries if entry.name]
    for group in (named, *blocks_of(named)):
        ends = [(-1, _LEAST_SUM)] if len(group) > 2 else []
        if len(group) > 3:
            ends = [(-1, sheet.hints.large // sheet.hints.small), (0, _LEAST_SUM)]
        for entry, least in ((group[at], least) for at, least in ends if not group[at].seat):
            if least <= entry.amount == sum(other.amount for other in group) - entry.amount:
                yield entry.row, "equals the sum of the others"
    for at in range(max(3, len(named) - 3), len(named) - 1):  # with a row or two of checks below
        if _LEAST_SUM <= named[at].amount == sum(entry.amount for entry in named[:at]):
            yield from ((e.row, "may be a total") for e in named[at:] if not e.seat)
    *amounts, last = [entry.amount for entry in named] or [0]
    is_the_mean = last * len(amounts) == sum(amounts) and last not in amounts
    if is_the_mean and last >= _LEAST_SUM and len(amounts) > 2 and not named[-1].seat:
        yield named[-1].row, "equals the average of the others"


def _by_sections(sheet: Sheet) -> Signs:
    """Rows above the header, and under a line such as "Eliminated"."""
    is_above, section = bool(sheet.header), None
    for row in sheet.rows:
        is_header = sheet.header and row.cells == sheet.header.cells
        if is_header or row.left_out == HEADING:
            is_above, section = False, None
        elif row.left_out:
            section = row if is_section(row) else None if heads_the_counts(row) else section
        elif section:
            yield row, f"stands under {quoted(section.text)}"
        elif is_above:
            yield row, "stands above the header"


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
        styles = {other.row.style for other in others}
        more_words = len(name.split()) - max(len(other.name.split()) for other in others)
        is_dated = not end and more_words > 0 and _YEAR.fullmatch(named[end].chips)
        is_a_phrase = name.count(" ") > 1 + name.istitle() and not row.words & words.PARTICLES
        if sizes[end] == 1 < max(sizes) and not (row.block in headed or has_own_table):
            yield row, "stands apart from the rest"
        elif row.text.endswith(":") or is_dated or (more_words > 1 and is_a_phrase):
            yield row, "reads like a title"
        elif end and words.is_a_typo_for("total", name):
            yield row, "may be a total"
        elif not end and len(others) > 2 and len(styles) == 1 and row.style not in styles:
            yield row, "is written unlike the rest"
