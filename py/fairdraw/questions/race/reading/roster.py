"""Checking the seats against the rest of the text, and owning up to whatever is in doubt."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fairdraw.questions.race.reading import vocabulary
from fairdraw.questions.race.reading.amounts import amount_in, read_amount
from fairdraw.questions.race.reading.doubts import Doubt, is_sum_of, merged_tables, odd_rows
from fairdraw.questions.race.reading.rows import SortedRow, Use
from fairdraw.questions.race.reading.seats import Entry, RowError, are_stacks, read_entries
from fairdraw.questions.race.reading.sheet import Sheet
from fairdraw.questions.race.reading.tokens import Kind
from fairdraw.reading.cells import Cell, words_in
from fairdraw.reading.options import if_readable
from fairdraw.wording import quoted


class Total(NamedTuple):
    cell: Cell
    table: str | None  # None for all of them


class Roster(NamedTuple):
    sheet: Sheet
    stacks: bool
    entries: list[Entry]
    totals: list[Total]
    left_out: list[tuple[SortedRow, str]]  # each with why
    doubts: list[Doubt]


@lru_cache(maxsize=4)
def read_roster(sheet: Sheet) -> Roster:
    stacks, found = are_stacks(sheet), read_entries(sheet)
    sums = _unlabelled_sums(sheet, found)
    entries = [entry for entry in found if entry not in sums]
    totals = [Total(sheet.cells("chips", entry.at)[0], table) for entry, table in sums.items()]
    left_out = rows_left_out(sheet)
    left_out += [(sheet.seat_rows[entry.at], "the sum of the seats") for entry in sums]
    doubts = [
        *map(Doubt, sheet.chosen.doubts),
        *odd_rows(sheet, entries),
        *merged_tables(sheet, entries),
    ]
    for row in sheet.rows:
        if row.use is Use.TOTAL:
            checked = _checked_total(sheet, row, entries, stacks)
            if isinstance(checked, Total):
                totals.append(checked)
            else:
                doubts.append(checked)
    return Roster(sheet, stacks, entries, totals, left_out, doubts)


def rows_left_out(sheet: Sheet) -> list[tuple[SortedRow, str]]:
    used = (Use.SEAT, Use.HEADING, Use.HEADER, Use.TITLE_OR_SEAT)
    left_out = [(row, row.use.value) for row in sheet.rows if row.use not in used]
    in_order = [row for row in sheet.rows if row.use in (Use.SEAT, Use.HEADING)]
    for row, following in zip(in_order, [*in_order[1:], None], strict=False):
        if row.use is Use.HEADING and not (following and following.use is Use.SEAT):
            left_out.append((row, "a heading with no seats"))
    return sorted(left_out, key=lambda pair: pair[0].row.start)


def _unlabelled_sums(sheet: Sheet, entries: Sequence[Entry]) -> dict[Entry, str | None]:
    """Nameless rows that add up the named ones above, and whose. A bare list stays a list."""
    sums: dict[Entry, str | None] = {}
    above: dict[str, list[Entry]] = {}
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        ends_table = not (following and following.name and following.table == entry.table)
        if not entry.name and ends_table and not sheet.seat_rows[entry.at].is_kept:
            everyone = [seat for seats in above.values() for seat in seats]
            for table, seats in ((entry.table, above.get(entry.table, [])), (None, everyone)):
                if is_sum_of(entry, seats) and all(seat.name for seat in seats):
                    sums.setdefault(entry, table)
        if entry not in sums:
            above.setdefault(entry.table, []).append(entry)
    return sums


def _checked_total(
    sheet: Sheet, row: SortedRow, entries: Sequence[Entry], stacks: bool
) -> Total | Doubt:
    """A total is that of the table above or below it, or of the whole room."""
    above = [e for e in entries if sheet.seat_rows[e.at].row.start < row.row.start]
    beside = [entry.table for entry in (*above[-1:], *entries[len(above) :][:1])]
    sums = {t: sum(e.amount for e in entries if t in (None, e.table)) for t in (*beside, None)}
    numbers = [t.cell for t in row.tokens if t.kind in (Kind.NUMBER, Kind.BRACKETED)]
    if sheet.header:
        cells = sheet.header.cells_of(row.row)
        numbers = [cell for cell in cells if amount_in(cell.text)] or numbers
    for table, amount in sums.items():
        for cell in numbers:
            if _says(cell, stacks) == amount:
                return Total(cell, table)
    mismatch = f"{quoted(row.text)} differs from the seats, which add up to {sums[beside[0]]:,}."
    # "Chips in play" may well be a whole tournament's, where the seats are one table's.
    if words_in(row.name) & vocabulary.SUM:
        raise RowError(row, f"{mismatch} Is a seat missing?")
    return Doubt(mismatch)


def _says(cell: Cell, stacks: bool) -> int | None:
    return if_readable(lambda: read_amount(amount_in(cell.text) or "0", stacks))
