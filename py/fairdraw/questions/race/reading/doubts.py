"""Signs that rows which were read as seats, or as one table, were meant otherwise."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fairdraw.questions.race.reading import vocabulary
from fairdraw.questions.race.reading.rows import SortedRow, Use
from fairdraw.questions.race.reading.seats import Entry
from fairdraw.questions.race.reading.sheet import Sheet
from fairdraw.questions.race.reading.tokens import Kind
from fairdraw.reading.cells import words_in
from fairdraw.wording import quoted

# Small counts equal the sum of those above them by chance too often to be worth a word.
_LEAST_LIKELY_SUM = 100

_TABLE_AND_SEAT = re.compile(r"(?<![\w/-])(?:(\d{1,3})[-/]\d{1,2}|T(\d{1,3}) ?S\d{1,2})(?![\w/-])")


class Doubt(NamedTuple):
    text: str
    seat: SortedRow | None = None  # a row read as a seat, which may be none


def is_sum_of(entry: Entry, seats: Sequence[Entry]) -> bool:
    return len(seats) > 1 and entry.amount == sum(seat.amount for seat in seats)


def odd_rows(sheet: Sheet, entries: Sequence[Entry]) -> Iterator[Doubt]:
    """Seats that are unlike the others in a way that a title or a total would be."""
    rows = [sheet.seat_rows[entry.at] for entry in entries]
    numbered = sum(bool(row.label(Kind.SEAT) and row.name) for row in rows)
    named = sum(bool(entry.name) for entry in entries)
    is_first_apart = len(rows) > 2 and rows[0].ends_block and not sheet.header
    is_first_apart = is_first_apart and not any(row.ends_block for row in rows[1:-1])
    heading = _numbered_name(entries)
    for at, (entry, row) in enumerate(zip(entries, rows, strict=True)):
        is_last = at + 1 == len(entries) or entries[at + 1].table != entry.table
        why = ""
        if not entry.name and 2 * named > len(entries):
            why = "has no name"
        elif not row.label(Kind.SEAT) and numbered > 1 and not sheet.header:
            why = "has no seat number"
        elif "table" in words_in(entry.name) or entry.name == heading:
            why = "could head a table"
        elif words_in(entry.name) & vocabulary.DETAIL:
            why = "could be about the tournament"
        elif words_in(row.text) & vocabulary.GONE or "(out)" in row.text.lower():
            why = "may have left the table"
        elif at == 0 and is_first_apart:
            why = "stands apart like a title"
        elif is_last and entry.name and entry.amount >= _LEAST_LIKELY_SUM:
            own_table = [other for other in entries[:at] if other.table == entry.table]
            if is_sum_of(entry, own_table) or is_sum_of(entry, entries[:at]):
                why = "equals the sum of the seats above it"
        if why and not row.is_kept:
            yield Doubt(f"{quoted(row.text)} {why}, but was read as a seat.", row)


def merged_tables(sheet: Sheet, entries: Sequence[Entry]) -> Iterator[Doubt]:
    if len({entry.table for entry in entries}) > 1:
        return
    seats = [entry.seat for entry in entries if entry.seat]
    marks = [_TABLE_AND_SEAT.search(row.row.text) for row in sheet.seat_rows]
    starts_again = any(
        row.use is Use.SEAT and row.ends_block and following.use is Use.HEADER
        for row, following in pairwise(sheet.rows)
    )
    is_marked = all(marks) and len({mark[1] or mark[2] for mark in marks if mark}) > 1
    if starts_again or is_marked or len(set(seats)) < len(seats):
        how = "To race them apart, put a heading such as “Table 2” above each."
        yield Doubt(f"This looks like several tables, but was raced as one. {how}")


def _numbered_name(entries: Sequence[Entry]) -> str | None:
    """A name that opens the list with 1 and comes again with 2, as a word for "table" would."""
    name = entries[0].name
    numbers = [entry.amount for entry in entries if entry.name == name]
    is_counting = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return name if name and is_counting and len(entries) >= 3 * len(numbers) else None
