"""The seats of a sheet, each with its table, or a refusal that names what is in the way."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.amounts import amount_in, read_amount
from fairdraw.questions.race.reading.rows import SortedRow, Use
from fairdraw.questions.race.reading.sheet import Sheet
from fairdraw.questions.race.reading.tokens import Kind
from fairdraw.questions.race.rules import MAX_NAME, default_name
from fairdraw.reading.options import if_readable
from fairdraw.wording import counted, listed, quoted


class RowError(InputError):
    """A fault in one row, which leaving that row out would mend."""

    def __init__(self, row: SortedRow, message: str) -> None:
        super().__init__(message, "chips")
        self.row = row


class Entry(NamedTuple):
    table: str
    name: str  # empty where none was given
    seat: str  # its number at the table, if the text gives one
    amount: int
    at: int  # its place among the sheet's seat rows


def are_stacks(sheet: Sheet) -> bool:
    """Unless the user has said, a column headed Stack holds stacks, if it can."""
    said, small, roles, *_ = sheet.corrections
    if said is not None or roles or not sheet.stack_label:
        return bool(said)

    def could_be_stack(at: int) -> bool:
        amount = if_readable(lambda: _amount(sheet, at, stacks=True))
        return amount is None or amount % small == 0

    return all(map(could_be_stack, range(len(sheet.seat_rows))))


def read_entries(sheet: Sheet) -> list[Entry]:
    _check_rows(sheet)
    _check_columns(sheet)
    _check_commas(sheet)
    stacks = are_stacks(sheet)
    return [
        Entry(table, _name(sheet, at), _seat_number(sheet, at), _amount(sheet, at, stacks), at)
        for at, table in enumerate(_tables(sheet))
    ]


def _check_rows(sheet: Sheet) -> None:
    for row in sheet.rows:
        if row.use is Use.TITLE_OR_SEAT:
            raise RowError(
                row,
                f"Is {quoted(row.text)} a title or a seat? Put a blank line under a title, or a "
                "colon before a count.",
            )
    if not sheet.seat_rows:
        raise InputError("Give the chips at each seat, as in 2, 3, 1, 0, 2.", "chips")
    if not sheet.header:
        for row in sheet.seat_rows:
            if not row.has_count and not row.is_kept:
                raise _no_count(row)
        return
    above = [row for row in sheet.rows if row.use is Use.TITLE and _fills_columns(sheet, row)]
    if len(above) > 1:
        raise RowError(above[0], f"{quoted(above[0].text)} looks like a seat above the header.")
    for row in sheet.seat_rows:
        if any(cell.text for cell in sheet.header.cells_of(row.row)[len(sheet.columns) :]):
            raise RowError(row, f"{quoted(row.row.text)} has more columns than the header.")


def _fills_columns(sheet: Sheet, row: SortedRow) -> bool:
    cells = sheet.header.cells_of(row.row) if sheet.header else []
    return len(cells) > 1 and bool(amount_in(cells[-1].text))


def _check_columns(sheet: Sheet) -> None:
    typed, columns = sheet.corrections.roles, sheet.columns
    if typed and len(typed) != len(columns):
        found = listed([quoted(column.label or "".join(column.texts[:1])) for column in columns])
        raise InputError(
            f"That names {counted(len(typed), 'column')}, but there are {len(columns)}: {found}.",
            "columns",
        )
    labels = [column.label.casefold() for column in columns if column.label and column.texts]
    if not typed and len(labels) > 3 and labels[: len(labels) // 2] == labels[len(labels) // 2 :]:
        raise InputError("These tables stand side by side. Put one under the other.", "chips")
    if sheet.chosen.roles.count("chips") == 1:
        return
    if typed:
        raise InputError("Just one column must hold the chips.", "columns")
    rivals = [columns[at] for at in sheet.chosen.could_be_chips]
    how = "Set the columns, or head just one “Chips”."
    if sheet.header:
        labels = [quoted(column.label) for column in rivals or columns]
        raise InputError(f"Which column holds the chips: {listed(labels, 'or')}? {how}", "chips")
    for at, row in enumerate(sheet.seat_rows):
        numbers = [quoted(cell.text) for column in rivals if (cell := column.cells[at])]
        if len(numbers) > 1:
            raise InputError(
                f"{quoted(row.row.text)} has more than one number. Which column holds the chips: "
                f"{listed(numbers, 'or')}? {how}",
                "chips",
            )
    raise _no_count(sheet.seat_rows[0])


def _check_commas(sheet: Sheet) -> None:
    """Among 215,300 and 198,000, the comma in 130,00 is no decimal point."""
    counts = sheet.columns[sheet.chosen.roles.index("chips")].texts
    by_digits = {len(text.rpartition(",")[2]): text for text in counts if "," in text}
    if 3 in by_digits and 2 in by_digits:
        cause = f"{quoted(by_digits[2])} is unclear beside {quoted(by_digits[3])}."
        raise InputError(f"{cause} Is a digit missing?", "chips")


def _no_count(row: SortedRow, has_header: bool = False) -> RowError:
    if row.has_count and row.tokens[-1].kind is not Kind.WORD and not has_header:
        cause = f"{quoted(row.text)} is not laid out like the other rows, so its chips are unclear."
        return RowError(row, f"{cause} Write every row the same way, or remove it.")
    if not row.has_count and row.label(Kind.NUMBER):
        advice = "If its number is one, put a comma after it; if not, remove the row."
        return RowError(row, f"{quoted(row.text)} has no chip count at its end. {advice}")
    return RowError(row, f"{quoted(row.text)} has no chip count. Add one or remove the row.")


def _amount(sheet: Sheet, at: int, stacks: bool) -> int:
    amount = amount_in(sheet.text_of("chips", at))
    if not amount:
        raise _no_count(sheet.seat_rows[at], bool(sheet.header))
    return read_amount(amount, stacks)


def _seat_number(sheet: Sheet, at: int) -> str:
    return sheet.text_of("seat", at).lower().removeprefix("seat").strip(" #.)")


def _name(sheet: Sheet, at: int) -> str:
    name = sheet.text_of("name", at)
    check_name(name)
    if name or _seat_number(sheet, at).isdecimal():
        return name or default_name(_seat_number(sheet, at))
    return sheet.text_of("seat", at)  # such as North, or the button


def check_name(name: str) -> None:
    if len(name) > MAX_NAME:
        raise InputError(f"{quoted(name)} is past a name’s limit of {MAX_NAME} letters.", "chips")


def _table_name(text: str) -> str:
    """A bare 3 or B, from a column, is Table 3 or Table B. So is 3/7, which is a seat there."""
    text = re.sub(r"^(\d+)[-/]\d+$", r"\1", text)
    return f"Table {text}" if text.isdecimal() or len(text) == 1 else text


def _tables(sheet: Sheet) -> Sequence[str]:
    """Each seat's table. A blank cell goes with the one above, as merged cells do."""
    spellings: dict[str, str] = {}
    tables: list[str] = []
    table = ""
    for row in sheet.rows:
        if row.use is Use.HEADING:
            table = row.heading
        elif row.use is Use.SEAT:
            table = _table_name(sheet.text_of("table", len(tables))) or table
            tables.append(spellings.setdefault(_table_key(table), table))
    first = "First table" if "table 1" in spellings else "Table 1"
    return [table or first for table in tables]


def _table_key(name: str) -> str:
    """Table #02 is table 2."""
    return " ".join(word.lstrip("#0") for word in name.casefold().split())
