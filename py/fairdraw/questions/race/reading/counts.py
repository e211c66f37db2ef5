"""Rows that give no clear count of chips, which are refused."""

import re

from fairdraw.errors import InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.choices import leave_out, refusal
from fairdraw.questions.race.reading.entries import Entry, Sheet
from fairdraw.questions.race.reading.tokens import whole_chips
from fairdraw.questions.race.reading.typos import Typos
from fairdraw.reading.cells import words_in

_SECOND_COUNT = re.compile(r"(?i)\d \(((now|actually|recount|or)\W+|(\w+ )?\+)\d")  # 950 (now 900)
_SPOILT_NUMBER = re.compile(r"[^\W\d] \d+(\.|[Ool]\d*) \d+$")  # Bob 1. 950, or Bob 1O 50
_NEARLY_A_NUMBER = re.compile(r"\W?x?\d[^:]*")  # ~950, 950+25


def check_counts(sheet: Sheet, typos: Typos) -> None:
    """Refuse all the rows that give no clear count, each with its own fault."""
    has_thousands = any(re.search(r",\d{3}\b", entry.chips) for entry in sheet.entries)
    width = len(sheet.header.cells) if sheet.header else 0
    if faults := {e.row: own for e in sheet.entries if (own := _fault(e, has_thousands, width))}:
        raise refusal(faults, sheet.hints, typos.choices)
    for entry in sheet.entries:
        try:
            whole_chips(entry.chips, may_be_stack=sheet.hints.stacks is not False)
        except InputError as error:
            choices = [
                *typos.choices,
                *([leave_out([entry.row], sheet.hints)] if entry.name else []),
            ]
            raise InputError(error.message, "chips", choices) from None


def _fault(entry: Entry, has_thousands: bool, width: int) -> str:
    row = entry.row
    if width and any(row.cells[width:]):
        return "has more columns than the header"
    if _SECOND_COUNT.search(row.text):
        return "has a second count"
    if _SPOILT_NUMBER.search(row.line):
        return "does not end in a plain number"
    if words_in(entry.name) & words.HEDGES and not (row.is_sure or entry.name.istitle()):
        return "does not give one plain number"
    if has_thousands and len(row.cells) == 1 and re.search(r" \d+,\d{4,}$", row.line):
        return "may have gained a digit"
    if re.search(r"\d", entry.chips):
        is_short = has_thousands and re.fullmatch(r"\d+,\d\d", entry.chips)
        return "may have lost a digit" if is_short else ""
    if row.has_count and len(row.cells) == 1:
        return "is not laid out like the other rows"
    if row.shape.endswith("WW") and _NEARLY_A_NUMBER.fullmatch(row.tokens[-1].text):
        return "does not end in a plain number"
    return "has no chip count"
