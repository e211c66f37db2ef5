"""Seats given one to a row, with whatever titles, headers and totals came along."""

import re
from itertools import takewhile
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.amounts import amount_in
from fairdraw.questions.race.reading.rows import (
    AMOUNT_FIRST,
    NAME_FIRST,
    Entry,
    Row,
    entry_in,
    no_count,
    split_cells,
    starts_with_seat_number,
)
from fairdraw.wording import listed, quoted


class Sheet(NamedTuple):
    entries: list[Entry]
    skipped: list[str]  # every row that is not a seat, to be shown to the user
    total: Entry | None = None


_AMOUNT_HEADER = re.compile(r"(?i)\b(chips?|stacks?|counts?|odd|amount|value)\b")
_NAME_HEADER = re.compile(r"(?i)\b(names?|players?|who)\b")
_SEAT_HEADER = re.compile(r"(?i)(seat|position)\b.*|#|no\.?")
_REMARK = re.compile(r"# (?!.*[,;|\t])|# .*[a-z]{2} |//|sep=")
_RULE = re.compile(r"[-=+_:|, ]+|```\w*")
_TITLE = re.compile(
    r"(?i)\b(game|counts?|chips|stacks|table|level|tournament|race|blinds|night|event|report)\b|:$"
)
_NUMBERED_TITLE = re.compile(
    r"(?i)(table|level|blinds) #?(\d+|[\d,]+/[\d/,]+)( ?[-–—,:] ?[^\W\d].*)?:?"
)
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum)( chips)?")
_STATISTIC = re.compile(r"(?i)(average|avg\.?)( stack)?|players( left)?|entries|ante|prize ?pool")


def read_sheet(lines: list[str]) -> Sheet:
    rows = _rows(lines)
    remarks = [row for row in rows if _REMARK.match(row.text)]
    rows = [row for row in rows if row not in remarks]
    header = next((index for index, row in enumerate(rows) if _is_header(row)), None)
    if header is None:
        start = len(list(takewhile(_is_title, rows[:-1])))
        entries = _without_header(rows[start:])
    else:
        start = header + 1
        entries = _under_header(rows[header], rows[start:])
        _check_no_seat_among(rows[:header])

    # Quotes make a name of anything, unless there is a header: spreadsheets may quote every cell.
    names = [row.cells[0] for row in rows if header is None and row.text.startswith('"')]
    summary = [entry for entry in entries if is_summary(entry.name) and entry.name not in names]
    return Sheet(
        [entry for entry in entries if entry not in summary],
        [*(row.words for row in (*remarks, *rows[:start])), *map(" ".join, summary)],
        next((entry for entry in reversed(summary) if _TOTAL.fullmatch(entry.name)), None),
    )


def is_summary(name: str) -> bool:
    return bool(_TOTAL.fullmatch(name) or _STATISTIC.fullmatch(name))


def _rows(lines: list[str]) -> list[Row]:
    rows = [Row(line.strip(), split_cells(line), False) for line in lines]
    blank = [not row.filled or bool(_RULE.fullmatch(row.text)) for row in rows]
    return [
        row._replace(ends_block=after)
        for row, is_blank, after in zip(rows, blank, [*blank[1:], False], strict=False)
        if not is_blank
    ]


def _is_header(row: Row) -> bool:
    if len(row.filled) < 2 or any(map(amount_in, row.cells)) or NAME_FIRST.fullmatch(row.filled[0]):
        return False
    return any(_NAME_HEADER.search(cell) or _SEAT_HEADER.fullmatch(cell) for cell in row.filled)


def _is_title(row: Row) -> bool:
    """A row that might instead be a seat with no count is left to be refused by name."""
    if _NUMBERED_TITLE.fullmatch(row.text):
        return True
    counted = NAME_FIRST.fullmatch(row.words)
    if not counted and not any(map(amount_in, row.cells)):
        worded = bool(_TITLE.search(row.words))
        return (row.ends_block or worded) and not AMOUNT_FIRST.fullmatch(row.words)
    if row.text.startswith('"') or not _TITLE.search(re.split(r"\d", row.words)[0].rstrip(" :")):
        return False
    if counted and counted[2] == " " and len(row.filled) == 1 and not row.ends_block:
        raise InputError(
            f"Is {quoted(row.text)} a title or a seat? Put a blank line under a title, or a "
            "colon before a count.",
            "chips",
        )
    return row.ends_block


def _check_no_seat_among(titles: list[Row]) -> None:
    """Rows above a header are skipped, so two that look like seats are a cause to ask."""
    seats = [row for row in titles if len(row.cells) > 1 and amount_in(row.cells[-1])]
    if len(seats) > 1:
        raise InputError(f"{quoted(seats[0].text)} looks like a seat above the header.", "chips")


def _under_header(header: Row, rows: list[Row]) -> list[Entry]:
    labels = header.cells
    amounts = [i for i, label in enumerate(labels) if _AMOUNT_HEADER.search(label)]
    seats = [i for i, label in enumerate(labels) if _SEAT_HEADER.fullmatch(label)]
    names = [i for i, label in enumerate(labels) if _NAME_HEADER.search(label) and i not in amounts]
    names = [i for i in names if not re.search(r"(?i)\b(id|no|number)\b|#", labels[i])] or names
    amounts = amounts or [i for i, label in enumerate(labels) if label and i not in names + seats]
    if len(amounts) != 1:
        found = listed([quoted(labels[i]) for i in amounts] or [quoted(header.text)], "or")
        raise InputError(f"Which column holds the chips: {found}? Head just one “Chips”.", "chips")

    def entry(row: Row) -> Entry:
        if any(row.cells[len(labels) :]):
            raise InputError(f"{quoted(row.text)} has more columns than the header.", "chips")
        cells = row.cells + [""] * len(labels)
        if not (amount := amount_in(cells[amounts[0]])):
            raise no_count(row)
        name = " ".join(filter(None, (cells[i] for i in names)))
        seat = next((cells[i] for i in seats), "")
        return Entry(name or (f"Seat {seat}" if seat.isdigit() else seat), amount)

    return [entry(row) for row in rows if row.cells != labels]


def _without_header(rows: list[Row]) -> list[Entry]:
    if len(rows) == 2 and len(rows[0].cells) > 1 and (across := _paired(*(r.cells for r in rows))):
        return across
    words = [row.words for row in rows]
    if len(rows) > 2 and (down := _paired(words[::2], words[1::2])):
        return down
    numbered = any(len(row.filled) > 2 and starts_with_seat_number(row) for row in rows)
    return [entry_in(row, numbered) for row in rows]


def _paired(names: list[str], cells: list[str]) -> list[Entry]:
    """Names with their numbers under them, or else no entries."""
    amounts = [amount for amount in map(amount_in, cells) if amount]
    has_count = any(amount_in(name) or NAME_FIRST.fullmatch(name) for name in names)
    is_paired = len(names) == len(cells) == len(amounts) and not has_count
    return list(map(Entry, names, amounts)) if is_paired else []
