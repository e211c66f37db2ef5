"""A whole text as it was understood, even where that leaves a question for the user."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading import vocabulary
from fairdraw.questions.race.reading.columns import Role, Roles, roles_by_label, roles_by_shape
from fairdraw.questions.race.reading.grid import Column, columns_by_shape, columns_under
from fairdraw.questions.race.reading.header import Header, find_header
from fairdraw.questions.race.reading.lists import one_seat_a_line
from fairdraw.questions.race.reading.rows import SortedRow, Use, sort_rows
from fairdraw.questions.race.rules import MAX_ROOM_SEATS
from fairdraw.reading.cells import Cell, rows_of, tidy, words_in


class Corrections(NamedTuple):
    """What the user has said of the text."""

    stacks: bool | None = None  # None leaves it to the header
    small: int = 1
    roles: tuple[Role, ...] = ()
    keep: frozenset[str] = frozenset()
    skip: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Sheet:
    text: str  # tidied, with one seat a line; every cell's place is in this
    header: Header | None
    rows: Sequence[SortedRow]
    seat_rows: Sequence[SortedRow]
    columns: Sequence[Column]
    chosen: Roles
    corrections: Corrections
    was_one_line: bool

    def cells(self, role: Role, seat: int) -> list[Cell]:
        """A seat's cells in the columns with that role."""
        pairs = zip(self.columns, self.chosen.roles, strict=True)
        cells = (column.cells[seat] for column, own in pairs if own == role)
        return [cell for cell in cells if cell]

    def text_of(self, role: Role, seat: int) -> str:
        return " ".join(cell.text for cell in self.cells(role, seat) if cell.text)

    @property
    def is_list(self) -> bool:
        return self.was_one_line and len(self.columns) == 1 and self.rows == self.seat_rows

    @property
    def stack_label(self) -> str:
        """The label that calls the chips stacks, if one does."""
        if self.header:
            pairs = zip(self.columns, self.chosen.roles, strict=True)
            labels = [column.label for column, role in pairs if role == "chips"]
        else:
            labels = [row.text for row in self.rows if row.use is Use.HEADER]
        return next((label for label in labels if words_in(label) & vocabulary.STACK), "")


@lru_cache(maxsize=4)
def read_sheet(typed: str, corrections: Corrections) -> Sheet:
    """
    >>> read_sheet("Seat 1: North, 29 – (6,175 in chips)", Corrections()).chosen.roles
    ['seat', 'name', 'skip', 'chips']
    """
    if "\0" in typed or "\N{REPLACEMENT CHARACTER}" in typed:
        raise InputError("That is not UTF-8 text. Save it as CSV UTF-8 and try again.", "chips")
    text = one_seat_a_line(tidy(typed), bool(corrections.stacks))
    lines = list(rows_of(text))
    if sum(bool(line.text.strip()) for line in lines) > 2 * MAX_ROOM_SEATS:
        raise InputError(f"That is too many seats; the limit is {MAX_ROOM_SEATS:,}.", "chips")
    header = find_header(lines)
    rows = sort_rows(lines, header, corrections.keep, corrections.skip)
    seats = [row for row in rows if row.use is Use.SEAT]
    if header:
        columns = columns_under(header, seats)
        chosen = roles_by_label(columns)
    else:
        columns = columns_by_shape(seats)
        chosen = roles_by_shape(columns, corrections.small if corrections.stacks else None)
    if len(corrections.roles) == len(columns):
        chosen = Roles(list(corrections.roles))
    return Sheet(text, header, rows, seats, columns, chosen, corrections, "\n" not in typed.strip())
