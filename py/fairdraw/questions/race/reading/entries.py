"""The rows that may be players, cell by cell, and the sheet that holds all that was read."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from fairdraw.questions.race.reading.columns import Layout
from fairdraw.questions.race.reading.hints import Hints, row_key
from fairdraw.questions.race.reading.places import table_and_seat
from fairdraw.questions.race.reading.rows import HEADER, HEADING, HISTORY, NO_PLAYER, Row
from fairdraw.questions.race.reading.tokens import amount_of

_LONGEST_HEADING = 40


class Entry(NamedTuple):
    row: Row
    table: str
    seat: str
    name: str
    chips: str
    amount: int
    location: str  # the table, if its own row gives one

    @property
    def seat_number(self) -> int | None:
        return int(self.seat) if re.fullmatch(r"\d{1,6}", self.seat) else None


class Sheet(NamedTuple):
    """A text as far as it is understood, which the page can show even beside a doubt."""

    text: str
    lines: Sequence[str]  # the same, with one seat on each
    hints: Hints
    rows: Sequence[Row]
    header: Row | None
    layout: Layout
    entries: list[Entry]

    @property
    def left_out(self) -> list[Row]:
        return [row for row in self.rows if row.left_out not in ("", HEADER, HEADING, HISTORY)]

    def is_too_wide(self, row: Row) -> bool:
        """Return whether the row has a cell past the header's last."""
        return self.header is not None and any(row.cells[len(self.header.cells) :])


def read_entries(rows: Sequence[Row], layout: Layout) -> list[Entry]:
    """Return an entry for each player's row. One with no table is at its heading's.

    With no headings, it is at that of the row above.
    """
    in_use = [layout.holding(role) for role in ("table", "seat", "name", "chips")]
    entries: list[Entry] = []
    width = len(layout.columns)
    above, is_headed, spellings = "", False, {"": ""}
    for row in rows:
        if row.left_out == HEADING:
            above, is_headed = _heading_of(row), True
        elif not row.left_out:
            cells = (" ".join(c.cells[len(entries)] for c in own).strip() for own in in_use)
            location, seat, name, chips = cells
            is_short = len(row.cells) == 1 or (len(row.cells) < width and name != row.name)
            row.is_added = not chips and is_short and row.brief_shape.strip("TS") == "WN"
            if row.is_added:
                texts = defaultdict(str, {token.kind: token.text for token in row.tokens})
                location, seat, name, chips = texts["T"], texts["S"], row.name, texts["N"]
            own_table, own_seat = table_and_seat(location)
            table = own_table or above
            table = spellings.setdefault(re.sub(r"\b0+", "", row_key(table)) or table, table)
            if not is_headed or row.shape[:1] == "T":
                above = table
            seat = re.sub(r"^[^\W\d]*\W*(\d+)(\.0+|E\+0+|\D*)$", r"\1", own_seat or seat)
            entries.append(Entry(row, table, seat, name, chips, int(amount_of(chips)), own_table))
    first = "First table" if "table 1" in spellings else "Table 1"
    entries = [e._replace(table=e.table or first) for e in entries] if above else entries
    return _without_sums(entries)


def blocks_of(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Return the runs of entries that share a table and a block."""
    return [list(own) for _, own in groupby(entries, key=lambda e: (e.table, e.row.block))]


def sums_at(entry: Entry, entries: Sequence[Entry]) -> list[int]:
    """Return what the entry's table, its block and the whole room add up to."""
    return [
        sum(other.amount for other in entries if other.table == entry.table),
        sum(other.amount for other in entries if other.row.block == entry.row.block),
        sum(other.amount for other in entries),
    ]


def _heading_of(row: Row) -> str:
    if row.line.startswith("[") and row.line.endswith("]"):
        return row.line[1:-1]
    label = next((token.text for token in row.tokens if token.kind == "T"), row.text)
    return table_and_seat(label.strip("#*=-_: ")[:_LONGEST_HEADING])[0]


def _without_sums(entries: list[Entry]) -> list[Entry]:
    """Among named rows, a nameless one may be an empty seat, or a sum that ends its block."""
    named = [entry for entry in entries if entry.name]
    for block in blocks_of(entries) if len(named) > 1 else ():
        last = list(takewhile(lambda entry: not (entry.name or entry.seat), reversed(block)))
        for entry in (entry for entry in block if not (entry.name or entry.row.is_sure)):
            if entry.seat and not entry.chips:
                entry.row.left_out = NO_PLAYER
            elif entry in last and entry.amount and entry.amount in sums_at(entry, named):
                entry.row.left_out = "the sum of the seats"
    return [entry for entry in entries if not entry.row.left_out]
