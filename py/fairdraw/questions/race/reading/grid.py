"""The seats' cells, lined up in columns: by the header's delimiter, or else by their shape."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from fairdraw.questions.race.reading.header import Header
from fairdraw.questions.race.reading.rows import SortedRow
from fairdraw.questions.race.reading.tokens import Kind, Token, ends_cell
from fairdraw.reading.cells import Cell, Row


class Place(Enum):
    """Where a column stands in rows such as `Table 1, Seat 2: 7 Ann 29 – 6,175 (31), out`."""

    TABLE = 1
    SEAT = 2
    BEFORE_NAME = 3
    NAME = 4
    AFTER_NAME = 5
    BRACKETED = 6
    REST = 7


class Column(NamedTuple):
    label: str  # from the header, if there is one
    cells: list[Cell | None]  # one for each seat
    place: Place | None = None
    touches_name: bool = False  # only a space parts it from the name
    is_set_apart: bool = False  # by punctuation on both sides
    runs_on: bool = False  # only a space parts it from a number before it

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells if cell and cell.text]

    @property
    def is_full(self) -> bool:
        return len(self.texts) == len(self.cells)


# A place, and how far from the end of that place's numbers. Numbers line up from the right.
Slot = tuple[Place, int]


class _Entry(NamedTuple):
    cell: Cell
    touches_name: bool = False
    is_set_apart: bool = False
    runs_on: bool = False


def columns_under(header: Header, seats: Sequence[SortedRow]) -> list[Column]:
    rows = [header.cells_of(seat.row) for seat in seats]
    return [
        Column(label, [cells[at] if at < len(cells) else None for cells in rows])
        for at, label in enumerate(header.labels)
    ]


def columns_by_shape(seats: Sequence[SortedRow]) -> list[Column]:
    rows = [_slots(seat) for seat in seats]
    before, after = (Place.BEFORE_NAME, -1), (Place.AFTER_NAME, -1)
    if not any(before in row and (after in row or (Place.BRACKETED, -1) in row) for row in rows):
        for row in rows:  # a count that comes first, as in "2 North", is in the same column
            if before in row:
                row[after] = row.pop(before)

    columns = []
    for slot in sorted({s for row in rows for s in row}, key=lambda s: (s[0].value, s[1])):
        entries = [row[slot] for row in rows if slot in row]
        column = Column(
            "",
            [row[slot].cell if slot in row else None for row in rows],
            slot[0],
            touches_name=all(entry.touches_name for entry in entries),
            is_set_apart=all(entry.is_set_apart for entry in entries),
            runs_on=any(entry.runs_on for entry in entries),
        )
        columns.append(column)
    return columns


def _slots(seat: SortedRow) -> dict[Slot, _Entry]:
    tokens = seat.tokens
    places = _places(tokens)
    slots: dict[Slot, _Entry] = {}
    for place in dict.fromkeys(places):
        own = [at for at, other in enumerate(places) if other is place]
        if place in (Place.NAME, Place.REST):
            slots[place, 0] = _Entry(_joined(seat, [tokens[at] for at in own]))
        else:
            for back, at in enumerate(reversed(own), 1):
                slots[place, -back] = _number_entry(tokens, places, at)
    return slots


def _places(tokens: list[Token]) -> list[Place]:
    """The name is the first run of words. Any later words are the rest."""
    has_name = any(token.kind is Kind.WORD for token in tokens)
    places: list[Place] = []
    for token in tokens:
        name_has_begun = Place.NAME in places
        label = {Kind.TABLE: Place.TABLE, Kind.SEAT: Place.SEAT}.get(token.kind)
        if label and label not in places:
            places.append(label)
        elif token.kind is Kind.BRACKETED:
            places.append(Place.BRACKETED)
        elif token.kind is Kind.NUMBER:
            places.append(Place.AFTER_NAME if name_has_begun or not has_name else Place.BEFORE_NAME)
        elif places[-1:] == [Place.NAME] or (token.kind is not Kind.ASIDE and not name_has_begun):
            places.append(Place.NAME)
        else:
            places.append(Place.REST)
    return places


def _number_entry(tokens: list[Token], places: list[Place], at: int) -> _Entry:
    token = tokens[at]
    before = places[at - 1] if at else None
    if places[at] is Place.BEFORE_NAME:
        touches_name = not ends_cell(tokens, at)
    else:
        touches_name = Place.NAME not in places or (before is Place.NAME and not token.follows_mark)
    is_set_apart = token.kind is Kind.BRACKETED or (token.follows_mark and ends_cell(tokens, at))
    runs_on = before is Place.AFTER_NAME and not is_set_apart
    return _Entry(token.cell, touches_name, is_set_apart, runs_on)


def _joined(seat: SortedRow, tokens: list[Token]) -> Cell:
    """Words as they were written, except that a space stands for a delimiter between them."""
    text = tokens[0].cell.text
    for before, token in pairwise(tokens):
        text += _between(seat.row, before.cell, token.cell) + token.cell.text
    is_quoted = any(token.cell.is_quoted for token in tokens)
    return Cell(text, tokens[0].cell.start, tokens[-1].cell.end, is_quoted)


def _between(row: Row, first: Cell, second: Cell) -> str:
    written = row.text[first.end - row.start : second.start - row.start]
    is_punctuation = written.strip() and written != "," and set(written) <= set(" ,:-–—/")
    return written if is_punctuation or not written else " "
