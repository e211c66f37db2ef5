"""Rows that one typo has spoilt, such as a lost line break or a space in a number.

Each kind of typo is undone in turn. That gives a reading if it leaves the rows more alike.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading.entries import Sheet
from fairdraw.questions.race.reading.lists import seats_in
from fairdraw.questions.race.reading.places import table_and_seat
from fairdraw.questions.race.reading.rows import Row
from fairdraw.questions.race.reading.titles import Amounts, is_prose
from fairdraw.reading.numbers import FOR_DIGITS
from fairdraw.wording import listed_briefly, quoted

_LONGEST_ROW = 400
_MOST_ROWS = 120  # more that are odd are no typos, and would be slow to try
_JOINED_COUNT = r"(?<=[^\W\d]{2})(?=\d[\d,.]*$)"  # Ann1475
_BROKEN_NUMBER = (  # 14 75, or 1, 475, or 1,475 in a CSV file
    r"(?<![\w.])(?<!\d,)(?=(\d[\d,]*(?: \d[\d,]*|[,.] \d{3})(?![\w.])|\d{1,3},\d{3}$))"
)
_ILL_FORMED = r"(?<![\d,.])0\d|,\d\d?$"


class Typos(NamedTuple):
    rows: list[Row]  # that may hold one
    choices: list[Choice]


class _Correction(NamedTuple):
    label: str
    lines: Sequence[str]  # to put in place of the row
    span: int = 1  # how many lines they replace


class _Proofreader:
    """Compares the players' rows by their brief shapes. Any row may go without its table."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rows = sheet, [entry.row for entry in sheet.entries]
        sound = [row for row in self.rows if row.has_count and not sheet.is_too_wide(row)]
        self.shapes = {row: row.brief_shape.removeprefix("T") for row in sound}
        self.counts = Counter(self.shapes.values())
        self.usual = max(self.counts, key=lambda s: (self.counts[s], -len(s)), default="")
        self.amounts = Amounts(sound, sheet.hints)
        self.unsure = [row for row in self.rows if not row.is_sure and len(row.line) < _LONGEST_ROW]
        # A name that has digits may hide a count, or a second player.
        self.hiding = {r for r in self.unsure if re.search(r"\d", r.name) and r.name not in r.cells}

    def corrections(self) -> Iterator[dict[Row, _Correction]]:
        """Yield each way to make the rows more alike, by undoing one kind of typo."""
        styles = Counter(row.style for row in self.rows if self.hiding)
        lone = {row for row in self.hiding if styles[row.style] == 1}
        for shape in self._targets():
            odd = [row for row in self.unsure if self.shapes.get(row) != shape or row in lone]
            suspects = [r for r in self.unsure if self.shapes.get(r) != shape or r in self.hiding]
            for undo in _UNDOINGS if len(odd) <= _MOST_ROWS else ():
                can_hide = undo in (_lost_break, _letter_for_digit)
                found = self._undone(undo, suspects if can_hide else odd, shape)
                if found and self._is_better(found, shape):
                    yield found

    def _targets(self) -> list[str]:
        """The commonest shape and, in case most rows have the same typo, simpler ones."""
        if self.usual and (self.sheet.header or len(re.findall("[NB]", self.usual)) == 1):
            return [self.usual]
        shapes = (self.usual, self.usual.replace("NN", "N"), "WN", "SWN", "WB", "N")
        return list(filter(None, dict.fromkeys(shapes)))

    def _undone(self, undo: "_Undo", rows: Sequence[Row], shape: str) -> dict[Row, _Correction]:
        found: dict[Row, _Correction] = {}
        for row in rows:
            for correction in undo(row, self.sheet):
                if all(self._fits(line, row, shape) for line in correction.lines if line):
                    found[row] = correction
                    break
        return found

    def _fits(self, line: str, original: Row, shape: str) -> bool:
        """Whether a corrected line is a sound row of that shape, or heads a new table."""
        row, header = Row(line, original.delimiter), self.sheet.header
        if row.shape == "T":
            above = {entry.table for entry in self.sheet.entries if entry.row.at < original.at}
            is_new = table_and_seat(line)[0] not in above
            return is_new and shape == self.usual and original is not self.rows[-1]
        return (
            row.brief_shape.removeprefix("T") == shape
            and (row.has_count and row.amount in self.amounts and not is_prose(row.name))
            and not any(re.search(_ILL_FORMED, t.text) for t in row.tokens if t.kind != "W")
            and (not header or len(row.cells) in (len(header.cells), 1))
        )

    def _is_better(self, found: dict[Row, _Correction], shape: str) -> bool:
        """As many rows must be alike as before. "Guest 14" and "Guest 15" stay two names."""
        alike = sum(row in found or self.shapes.get(row) == shape for row in self.rows)
        names = [Row(own.lines[0], row.delimiter).name for row, own in found.items()]
        is_one_name = len(set(names)) == 1 < len(names) and names[0]
        return alike >= self.counts[self.usual] and not is_one_name


def find_typos(sheet: Sheet) -> Typos:
    """Return the rows that may hold a typo, and a choice for each way to correct them."""
    rows: dict[Row, None] = {}
    labels: dict[str, str] = {}  # by the corrected text
    for found in _Proofreader(sheet).corrections():
        lines = list(sheet.lines)
        for row, correction in reversed(found.items()):
            lines[row.at : row.at + correction.span] = correction.lines
        first, *others = found.values()
        labels.setdefault("\n".join(lines), first.label + ", and so on" * bool(others))
        rows |= dict.fromkeys(found)
    return Typos(list(rows), [Choice(label, {"chips": text}) for text, label in labels.items()])


def _several(lines: Sequence[str]) -> _Correction:
    seats = listed_briefly([quoted(" ".join(line.split())) for line in lines if line])
    return _Correction(f"A line holds several seats: {seats}", lines)


def _list(row: Row, sheet: Sheet) -> Iterator[_Correction]:
    try:
        seats = seats_in(row.line, sheet.text, bool(sheet.hints.stacks))
    except InputError:
        return
    if len(seats) > 1:  # lines of bare numbers may be a table each, so they stay apart
        yield _several([*seats, *[""] * (not row.name)])


def _lost_break(row: Row, sheet: Sheet) -> Iterator[_Correction]:
    """Born2Win and K-9 Joe are one name each, but Bob950Cy or Bob2 Cy may be two."""
    cuts = re.finditer(r"(?<=[\d)])(\|?)[ ,–—]*(?=.)|(?<=[^\W\d])(?=\d)", row.line)
    for cut in reversed(list(cuts)):
        first, second = row.line[: cut.start() + bool(cut[1])], row.line[cut.end() :]
        if cut[0] or re.search(r"\d{3}$", first):
            first = re.sub(_JOINED_COUNT, row.delimiter or " ", first)
        has_names = sum(map(str.isalpha, first)) > 1 and re.search(r"[^\W\d]", second)
        has_counts = re.search(r"\d", first) and re.search(r"\d", second)
        if has_names and has_counts and (first.islower() or not second[0].islower()):
            yield _several([first, second])


def _broken_number(row: Row, sheet: Sheet) -> Iterator[_Correction]:
    for found in re.finditer(_BROKEN_NUMBER, row.line):
        number = re.sub(r"\D", "", found[1])
        is_grouped = not found[1][-4:].isdecimal()
        if is_grouped or any(len(number) <= len(entry.chips) for entry in sheet.entries):
            line = row.line[: found.start()] + number + row.line[found.end(1) :]
            yield _Correction(f"{quoted(found[1])} is one number", [line])


def _letter_for_digit(row: Row, sheet: Sheet) -> Iterator[_Correction]:
    for found in re.finditer(r"(?<!\w)[\d,]*[OolI][\d,OolI]*( \d+)?(?!\w)", row.line):
        number = found[0].translate(FOR_DIGITS).replace(" ", "")
        line = row.line[: found.start()] + number + row.line[found.end() :]
        yield _Correction(f"A letter stands for a digit: it is {number.strip(',')}", [line])


def _lost_space(row: Row, sheet: Sheet) -> Iterator[_Correction]:
    if (line := re.sub(_JOINED_COUNT, row.delimiter or " ", row.line)) != row.line:
        yield _Correction(f"It is {quoted(line)}", [line])


def _stray_break(row: Row, sheet: Sheet) -> Iterator[_Correction]:
    below = "".join(sheet.lines[row.at + 1 : row.at + 2]).strip()
    if below and not row.has_count and (below[0].isdigit() or row.line[-1] in "-,"):
        line = row.line + ("" if row.line[-1] in "-," else row.delimiter or " ") + below
        yield _Correction(f"Two lines are one seat: {quoted(line)}", [line], span=2)


_Undo = Callable[[Row, Sheet], Iterator[_Correction]]
_UNDOINGS = (_list, _lost_break, _broken_number, _letter_for_digit, _lost_space, _stray_break)
