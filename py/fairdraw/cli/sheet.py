"""Answers as CSV, written as the page's `csv` in static/share/csv.js writes them."""

import csv
import re
from typing import TextIO

from fairdraw.payloads import Column, Report, plain

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel garbles the suits

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_TRUTH_OR_DATE = re.compile(rf"(true|false)\Z|({_MONTHS})[^\W\d_]*[^a-z0-9_]*[0-9]", re.IGNORECASE)


class Sheet:
    """One table, however many answers are added to it."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        self._has_header = False

    def add(self, report: Report, line: int | None = None) -> None:
        """`line` is the line of input that asked, if there are several. It leads each row."""
        columns, rows = report["table"]["columns"], report["table"]["rows"]
        lead = {} if line is None else {"Line": line}
        if not self._has_header:
            self._file.write(_BYTE_ORDER_MARK)
            self._writer.writerow([*lead, *(column["label"] for column in columns), "Question"])
            self._has_header = True
        for at, row in enumerate(rows):
            cells = map(_field, map(plain, row), columns)
            question = "" if at else report["statement"]
            self._writer.writerow([*lead.values(), *cells, question])
        self._file.flush()


def _field(cell: str, column: Column) -> str:
    if column["kind"] == "number":
        return cell.removeprefix("+").replace(",", "").replace("−", "-", 1)
    return _as_text(cell)


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking the text for a formula or a date."""
    is_risky = cell and (not cell[0].isalpha() or _TRUTH_OR_DATE.match(cell))
    return f"'{cell}" if is_risky else cell
