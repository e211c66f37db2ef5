"""Rows that give no clear count of chips, which are refused."""

import re
from collections import Counter

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.choices import leave_out, listed_rows, refusal, settling
from fairdraw.questions.race.reading.entries import Entry, Sheet
from fairdraw.questions.race.reading.tokens import whole_chips
from fairdraw.questions.race.reading.typos import Typos
from fairdraw.reading.cells import words_in

_SECOND_COUNT = re.compile(r"(?i)\d \(((now|actually|recount|or)\W+|(\w+ )?\+)\d")  # 950 (now 900)
_ILL_GROUPED = re.compile(r"(?<!\S)\d+,(\d\d|\d{4,})$")  # 8,22 or 8,2250
_NEARLY_A_NUMBER = re.compile(r"\W?x?\d[^:]*")  # ~950, 950+25


def check_counts(sheet: Sheet, typos: Typos) -> None:
    """Refuse all the rows that give no clear count, each with its own fault."""
    has_thousands = any(re.search(r",\d{3}\b", entry.chips) for entry in sheet.entries)
    if faults := {e.row: own for e in sheet.entries if (own := _fault(e, sheet, has_thousands))}:
        raise refusal(faults, sheet.hints, typos.choices)
    _check_colours(sheet)
    for entry in sheet.entries:
        try:
            whole_chips(entry.chips, may_be_stack=sheet.hints.stacks is not False)
        except InputError as error:
            others = [leave_out([entry.row], sheet.hints)] if entry.name else []
            raise InputError(error.message, "chips", [*typos.choices, *others]) from None


def _check_colours(sheet: Sheet) -> None:
    """Among "4 greens" and "3 greens", "2 blacks" is no count of the chip that leaves play."""
    if sheet.hints.stacks or not re.search("|".join(words.COLOURS), sheet.text.lower()):
        return
    colours = {entry.row: _colours_of(entry) for entry in sheet.entries}
    [(usual, _)] = Counter(colours.values()).most_common(1)
    if odd := [row for row in colours if row.amount and colours[row] - usual and not row.is_sure]:
        cause = f"The colour in {listed_rows(odd)} is not that of the others."
        alike = Choice("They all count the same chip", settling(sheet.hints, keep=odd))
        advice = "Give only the chips that leave play."
        raise InputError(f"{cause} {advice}", "chips", [leave_out(odd, sheet.hints), alike])


def _colours_of(entry: Entry) -> frozenset[str]:
    said = words_in(entry.row.text) - words_in(f"{entry.name} {entry.location}")
    return words.COLOURS.intersection(word.removesuffix("s") for word in said)


def _fault(entry: Entry, sheet: Sheet, has_thousands: bool) -> str:
    row, is_one_cell = entry.row, len(entry.row.cells) == 1
    if sheet.is_too_wide(row):
        return "has more columns than the header"
    if _SECOND_COUNT.search(row.text):
        return "has a second count"
    if words_in(entry.name) & words.HEDGES and not (row.is_sure or entry.name.istitle()):
        return "does not give one plain number"
    if has_thousands and _ILL_GROUPED.search(row.line if is_one_cell else entry.chips):
        return "may have lost or gained a digit"
    if re.search(r"\d", entry.chips):
        return ""
    if row.has_count and is_one_cell:
        return "is not laid out like the other rows"
    if row.shape.endswith("WW") and _NEARLY_A_NUMBER.fullmatch(row.tokens[-1].text):
        return "does not end in a plain number"
    return "has no chip count"
