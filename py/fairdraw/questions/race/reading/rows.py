"""One row of text: its cells and, where no header explains them, the seat that it gives."""

import csv
import re
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.amounts import AMOUNT, UNIT, amount_in
from fairdraw.reading.options import GROUPED
from fairdraw.wording import quoted


class Entry(NamedTuple):
    name: str
    amount: str


class Row(NamedTuple):
    text: str
    cells: list[str]
    ends_block: bool  # a blank row follows

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> str:
        return " ".join(self.filled)


NAME_FIRST = re.compile(rf"(.*?)( ?[:=–—] ?| - |(?<=\S)-| \(?)({AMOUNT}){UNIT}\)?[,;]?")
AMOUNT_FIRST = re.compile(rf"({AMOUNT}){UNIT} (?:[:=\-–—] )?([^\W\d]\D*)")
_LEADER = re.compile(r"(?i)(?:[-*•] |\d+[.)] |seat ?#?\d+ ?[:.)\-–—] ?)(?=[\W\d]*[^\W\d]\D*\d)")
_THOUSANDS = re.compile(rf"(?i)(?<=[^,\s])(?<!player)(?<!seat)(?: +\(?|[:=$€£–—]){GROUPED}\b")
_LONE_NUMBER = re.compile(rf"(?<![^\s:=]){AMOUNT}(?![^\s,;:])")


def split_cells(line: str) -> list[str]:
    """By the first delimiter that sets a number apart, or else the first that is there.

    >>> split_cells('"North, by the door",2'), split_cells("East – 6,175")
    (['North, by the door', '2'], ['East – 6,175'])
    """
    if re.fullmatch(rf"[$€£]?{GROUPED}{UNIT}", line.strip()):
        return [line.strip()]
    unquoted = re.sub(r'"[^"]*"', "", line)
    splits = [_split(line, mark) for mark in "\t;|," if mark in unquoted or mark == ","]
    return next((cells for cells in splits if any(map(amount_in, cells))), splits[0])


def _split(line: str, delimiter: str) -> list[str]:
    line = _THOUSANDS.sub(lambda number: number[0].replace(",", "\0"), line)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [re.sub(r"[ \t]+", " ", cell.replace("\0", ",")).strip() for cell in cells]


def starts_with_seat_number(row: Row) -> bool:
    return len(row.filled) > 1 and row.filled[0].isdigit() and not amount_in(row.filled[1])


def entry_in(row: Row, numbered: bool) -> Entry:
    """`numbered` says that the rows begin with seat numbers, which are then no counts."""
    cells = row.filled[numbered and starts_with_seat_number(row) :]
    if len(cells) == 2 and row.text.startswith('"') and (amount := amount_in(cells[1])):
        return Entry(cells[0], amount)
    amounts = [amount for amount in map(amount_in, cells) if amount]
    if len(amounts) > 1:
        raise _two_numbers(row)
    if not amounts:
        return _sentence(", ".join(cells), row)
    name = " ".join(cell for cell in cells if not amount_in(cell))
    if _has_stray_number(name, set_apart=True):
        raise _two_numbers(row)
    return Entry(name, amounts[0])


def _sentence(text: str, row: Row) -> Entry:
    """A row with no columns, such as `Seat 1: North – 6,175 (31 bb)`."""
    if leader := _LEADER.match(text):
        text = text[leader.end() :]
    if found := NAME_FIRST.fullmatch(text):
        name, separator, amount = found.groups()
        if _has_stray_number(name, set_apart=separator != " "):
            raise _two_numbers(row)
        if separator == " " and name.lower() in ("player", "seat"):
            raise no_count(row)
        return Entry(name.strip(" :*"), amount)
    if found := AMOUNT_FIRST.fullmatch(text):
        return Entry(found[2], found[1])
    raise no_count(row)


def _has_stray_number(name: str, set_apart: bool) -> bool:
    """Whether a count may be hiding in a name. One that is set apart may end in a number."""
    name = re.sub(r"(?i)\b(player|seat|table) #?\d+", "", name)
    return any(not set_apart or found.end() < len(name) for found in _LONE_NUMBER.finditer(name))


def no_count(row: Row) -> InputError:
    return InputError(f"{quoted(row.text)} has no chip count. Add one or remove the row.", "chips")


def _two_numbers(row: Row) -> InputError:
    return InputError(
        f"{quoted(row.text)} has more than one number. Give one seat and one count a line, or add "
        "a header row that calls one column “Chips”.",
        "chips",
    )
