"""Seats given one to a row, with whatever titles, headers and totals came along."""

import csv
import re
from itertools import takewhile
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.race.amounts import AMOUNT, GROUPED, UNIT, amount_in
from fairdraw.wording import listed, quoted


class Entry(NamedTuple):
    name: str
    amount: str


class Sheet(NamedTuple):
    entries: list[Entry]
    skipped: list[str]  # every row that is not a seat, to be shown to the user
    total: Entry | None = None


class _Row(NamedTuple):
    text: str
    cells: list[str]
    ends_block: bool  # a blank row follows


_AMOUNT_HEADER = re.compile(r"(?i)\b(chips?|stacks?|counts?|odd|amount|value)\b")
_NAME_HEADER = re.compile(r"(?i)\b(names?|players?|who)\b")
_SEAT_HEADER = re.compile(r"(?i)(seat|position)\b.*|#|no\.?")
_TITLE = re.compile(
    r"(?i)\b(game|counts?|chips|stacks|table|level|tournament|race|blinds|night|event|report)\b|:$"
)
_NUMBERED_TITLE = re.compile(
    r"(?i)(table|level|blinds) #?(\d+|[\d,]+/[\d/,]+)( ?[-–—,:] ?[^\W\d].*)?:?"
)
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum)( chips)?")
_LEADER = re.compile(r"(?i)(?:[-*•] |\d+[.)] |seat ?#?\d+ ?[:.)\-–—] ?)(?=.*[^\W\d].*\d)")
_NAME_FIRST = re.compile(rf"(.*?)( ?[:=–—] ?| - |(?<=\S)-| \(?)({AMOUNT}){UNIT}\)?[,;]?")
_AMOUNT_FIRST = re.compile(rf"({AMOUNT}){UNIT} (?:[:=\-–—] )?([^\W\d]\D*)")
_THOUSANDS = re.compile(rf"(?i)(?<=[^,\s])(?<!player)(?<!seat)(?: +\(?|[:=$€£–—]){GROUPED}\b")


def read_rows(lines: list[str]) -> Sheet:
    rows = [_Row(line.strip(), split_cells(line), False) for line in lines]
    blank = [not any(row.cells) or bool(re.fullmatch(r"[-=+_:| ]+", row.text)) for row in rows]
    rows = [
        row._replace(ends_block=after)
        for row, is_blank, after in zip(rows, blank, [*blank[1:], False], strict=False)
        if not is_blank
    ]
    remarks = [row for row in rows if re.match(r"# (?!.*[,;|\t])|# .*[a-z]{2} |//|sep=", row.text)]
    rows = [row for row in rows if row not in remarks]

    header = next((index for index, row in enumerate(rows) if _is_header(row)), None)
    start = _count_titles(rows) if header is None else header + 1
    if header is not None:
        entries = _under_header(rows[header], rows[start:])
        _check_no_seat_among(rows[:header])
    else:
        entries = _across(rows[start:]) or [_entry(row) for row in rows[start:]]
    skipped = [" ".join(filter(None, row.cells)) for row in (*remarks, *rows[:start])]
    # Quotes make a name of anything, unless there is a header: spreadsheets may quote every cell.
    is_name = header is None and bool(rows) and rows[-1].text.startswith('"')
    if len(entries) > 1 and _TOTAL.fullmatch(entries[-1].name) and not is_name:
        return Sheet(entries[:-1], skipped, entries[-1])
    return Sheet(entries, skipped)


def split_cells(line: str) -> list[str]:
    """
    >>> split_cells('"North, by the door",2'), split_cells("East – 6,175")
    (['North, by the door', '2'], ['East – 6,175'])
    """
    unquoted = re.sub(r'"[^"]*"', "", line)
    delimiter = next((mark for mark in "\t;|" if mark in unquoted), ",")
    if delimiter == ",":
        if re.fullmatch(rf"[$€£]?{GROUPED}{UNIT}", line.strip()):
            return [line.strip()]
        line = _THOUSANDS.sub(lambda number: number[0].replace(",", "\0"), line)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [re.sub(r"[ \t]+", " ", cell.replace("\0", ",")).strip() for cell in cells]


def _is_header(row: _Row) -> bool:
    cells = [cell for cell in row.cells if cell]
    if any(map(amount_in, cells)) or any(_NAME_FIRST.fullmatch(cell) for cell in cells[:1]):
        return False
    labels = (_NAME_HEADER.search(c) or _SEAT_HEADER.fullmatch(c) for c in cells)
    return len(cells) > 1 and any(labels)


def _count_titles(rows: list[_Row]) -> int:
    return len(list(takewhile(_is_title, rows[:-1])))


def _is_title(row: _Row) -> bool:
    """A row that might instead be a seat with no count is left to be refused by name."""
    text = " ".join(filter(None, row.cells))
    if _NUMBERED_TITLE.fullmatch(row.text):
        return True
    if any(map(amount_in, row.cells)) or _NAME_FIRST.fullmatch(text):
        return row.ends_block and bool(_TITLE.search(re.split(r"\d", text)[0].rstrip(" :")))
    return (row.ends_block or bool(_TITLE.search(text))) and not _AMOUNT_FIRST.fullmatch(text)


def _check_no_seat_among(titles: list[_Row]) -> None:
    """Rows above a header are skipped, so two that look like seats are a cause to ask."""
    seats = [row for row in titles if len(row.cells) > 1 and amount_in(row.cells[-1])]
    if len(seats) > 1:
        raise InputError(f"{quoted(seats[0].text)} looks like a seat above the header.", "chips")


def _under_header(header: _Row, rows: list[_Row]) -> list[Entry]:
    labels = header.cells
    amounts = [i for i, label in enumerate(labels) if _AMOUNT_HEADER.search(label)]
    seats = [i for i, label in enumerate(labels) if _SEAT_HEADER.fullmatch(label)]
    names = [i for i, label in enumerate(labels) if _NAME_HEADER.search(label) and i not in amounts]
    names = [i for i in names if not re.search(r"(?i)\b(id|no|number)\b|#", labels[i])] or names
    amounts = amounts or [i for i, label in enumerate(labels) if label and i not in names + seats]
    if len(amounts) != 1:
        found = listed([quoted(labels[i]) for i in amounts] or [quoted(header.text)], "or")
        raise InputError(f"Which column holds the chips: {found}? Head just one “Chips”.", "chips")

    entries = []
    for row in rows:
        if row.cells == labels:
            continue
        if any(row.cells[len(labels) :]):
            raise InputError(f"{quoted(row.text)} has more columns than the header.", "chips")
        cells = row.cells + [""] * len(labels)
        name = " ".join(filter(None, (cells[i] for i in names))) or next(
            (cells[i] for i in seats), ""
        )
        amount = amount_in(cells[amounts[0]])
        if not amount:
            raise _no_count(row)
        entries.append(Entry(f"Seat {name}" if name.isdigit() and not names else name, amount))
    return entries


def _across(rows: list[_Row]) -> list[Entry]:
    """A row of names above a row of numbers, or else no entries."""
    if len(rows) != 2 or len(rows[0].cells) != len(rows[1].cells) or len(rows[0].cells) < 2:
        return []
    pairs = [(name, amount_in(cell)) for name, cell in zip(*(r.cells for r in rows), strict=True)]
    if any(amount_in(name) or not amount for name, amount in pairs):
        return []
    return [Entry(name, amount) for name, amount in pairs if amount]


def _entry(row: _Row) -> Entry:
    cells = [cell for cell in row.cells if cell]
    if len(cells) > 2 and cells[0].isdigit() and not amount_in(cells[1]):
        cells = cells[1:]  # a seat number, then a name
    if len(cells) == 2 and row.text.startswith('"') and (amount := amount_in(cells[1])):
        return Entry(cells[0], amount)
    amounts = [amount for amount in map(amount_in, cells) if amount]
    if len(amounts) > 1:
        raise _two_numbers(row)
    if amounts:
        return Entry(" ".join(cell for cell in cells if not amount_in(cell)), amounts[0])
    return _sentence(", ".join(cells), row)


def _sentence(text: str, row: _Row) -> Entry:
    """A row with no columns, such as `Seat 1: North – 6,175 (31 bb)`."""
    if leader := _LEADER.match(text):
        text = text[leader.end() :]
    if found := _NAME_FIRST.fullmatch(text):
        name, separator, amount = found.groups()
        numbered = re.fullmatch(r"(?i)(player|seat) #?\d+", name)
        if separator == " " and amount_in(name.rpartition(" ")[2]) and not numbered:
            raise _two_numbers(row)
        if separator == " " and name.lower() in ("player", "seat"):
            raise _no_count(row)
        return Entry(name.strip(" :*"), amount)
    if found := _AMOUNT_FIRST.fullmatch(text):
        return Entry(found[2], found[1])
    raise _no_count(row)


def _no_count(row: _Row) -> InputError:
    return InputError(f"{quoted(row.text)} has no chip count. Add one or remove the row.", "chips")


def _two_numbers(row: _Row) -> InputError:
    return InputError(
        f"{quoted(row.text)} has more than one number. Keep one column of numbers, or add a "
        "header row that calls one column “Chips”.",
        "chips",
    )
