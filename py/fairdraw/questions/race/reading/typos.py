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
from fairdraw.questions.race.reading.titles import chips_test, is_prose, style_of
from fairdraw.reading.numbers import FOR_DIGITS
from fairdraw.wording import listed_briefly, quoted

_LONGEST_ROW = 400
_MOST_ROWS = 120  # more that are odd are no typos, and would be slow to try
_JOINED_COUNT = r"(?<=[^\W\d]{2})(?=\d[\d,.]*$)"  # Ann1475
_BROKEN_NUMBER = r"(?<![\w.])(?<!\d,)(?=(\d[\d,]*(?: \d[\d,]*|, \d{3})(?![\w.])|\d{1,3},\d{3}$))"
_ILL_FORMED = r"(?<![\d,.])0\d|,\d\d?$"


class Typos(NamedTuple):
    rows: list[Row]  # that may hold one
    choices: list[Choice]


class _Mend(NamedTuple):
    label: str
    lines: Sequence[str]  # to put in place of the row
    span: int = 1  # how many lines they replace


def find_typos(sheet: Sheet) -> Typos:
    """Return the rows that may hold a typo, and a choice for each way to mend them."""
    rows: dict[Row, None] = {}
    choices: dict[str, Choice] = {}
    for mends in _ways_to_mend(sheet):
        lines = list(sheet.lines)
        for row, mend in reversed(mends.items()):
            lines[row.at : row.at + mend.span] = mend.lines
        text, (first, *others) = "\n".join(lines), mends.values()
        choices.setdefault(
            text, Choice(first.label + ", and so on" * bool(others), {"chips": text})
        )
        rows |= dict.fromkeys(mends)
    return Typos(list(rows), list(choices.values()))


def _ways_to_mend(sheet: Sheet) -> Iterator[dict[Row, _Mend]]:
    """Rows are made like the commonest, or like a simpler row if most have the same typo."""
    width = len(sheet.header.cells) if sheet.header else 0
    rows = [entry.row for entry in sheet.entries]
    outlines = {
        r: _outline(r) for r in rows if r.has_count and not (width and any(r.cells[width:]))
    }
    counts = Counter(outlines.values())
    usual = max(counts, key=lambda outline: (counts[outline], -len(outline)), default="")
    is_plain = usual and (width or len(re.findall("[NB]", usual)) == 1)
    simpler = () if is_plain else (usual.replace("NN", "N"), "WN", "SWN", "WB", "N")
    could_be_chips = chips_test(list(outlines), sheet.hints)

    def is_new(heading: str, row: Row) -> bool:
        """Whether it heads players at a table that no row above has."""
        above = {entry.table for entry in sheet.entries if entry.row.at < row.at}
        return row is not rows[-1] and table_and_seat(heading)[0] not in above

    def fits(line: str, row: Row, outline: str) -> bool:
        mended = Row(line, row.delimiter)
        if not line or mended.shape == "T":
            return not line or (outline == usual and is_new(line, row))
        is_sound = mended.has_count and could_be_chips(mended.amount) and not is_prose(mended.name)
        is_sound &= not any(re.search(_ILL_FORMED, t.text) for t in mended.tokens if t.kind != "W")
        is_as_wide = not width or len(mended.cells) in (width, 1)  # or typed under the sheet
        return is_sound and _outline(mended) == outline and is_as_wide

    styles = Counter(map(style_of, rows))
    open_rows = [row for row in rows if not row.is_sure and len(row.line) < _LONGEST_ROW]
    # A row like the others may still hide a number or a second player, in a name that has digits.
    hiding = {row for row in open_rows if row.name not in row.cells and re.search(r"\d", row.name)}
    unlike = {row for row in hiding if styles[style_of(row)] == 1}
    for outline in filter(None, dict.fromkeys((usual, *simpler))):
        odd = [row for row in open_rows if outlines.get(row) != outline or row in unlike]
        suspects = [row for row in open_rows if row in hiding or outlines.get(row) != outline]
        for undo in _UNDOINGS if len(odd) <= _MOST_ROWS else ():
            mends: dict[Row, _Mend] = {}
            for row in suspects if undo is _lost_break else odd:
                fitting = (
                    m for m in undo(row, sheet) if all(fits(x, row, outline) for x in m.lines)
                )
                mends |= {row: mend} if (mend := next(fitting, None)) else {}
            alike = sum(row in mends or outlines.get(row) == outline for row in rows)
            names = [Row(mend.lines[0], row.delimiter).name for row, mend in mends.items()]
            is_one_name = len(set(names)) == 1 < len(names) and names[0]  # Guest 14 and Guest 15
            if mends and alike >= counts[usual] and not is_one_name:
                yield mends


def _outline(row: Row) -> str:
    """Any row may go without its table."""
    return row.brief_shape.removeprefix("T")


def _several(lines: Sequence[str]) -> _Mend:
    seats = listed_briefly([quoted(" ".join(line.split())) for line in lines if line])
    return _Mend(f"A line holds several seats: {seats}", lines)


def _list(row: Row, sheet: Sheet) -> Iterator[_Mend]:
    try:
        seats = seats_in(row.line, sheet.text, bool(sheet.hints.stacks))
    except InputError:
        return
    if len(seats) > 1:  # lines of bare numbers may be a table each, so they stay apart
        yield _several([*seats, *[""] * (not row.name)])


def _lost_break(row: Row, sheet: Sheet) -> Iterator[_Mend]:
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


def _broken_number(row: Row, sheet: Sheet) -> Iterator[_Mend]:
    longest = max(len(entry.chips) for entry in sheet.entries)
    for found in re.finditer(_BROKEN_NUMBER, row.line):
        number = re.sub(r"\D", "", found[1])
        if len(number) <= longest or not found[1][-4:].isdecimal():
            line = row.line[: found.start()] + number + row.line[found.end(1) :]
            yield _Mend(f"{quoted(found[1])} is one number", [line])


def _letter_for_digit(row: Row, sheet: Sheet) -> Iterator[_Mend]:
    for found in re.finditer(r"(?<!\w)[\d,]*[OolI][\d,OolI]*( \d+)?(?!\w)", row.line):
        number = found[0].translate(FOR_DIGITS).replace(" ", "")
        line = row.line[: found.start()] + number + row.line[found.end() :]
        yield _Mend(f"A letter stands for a digit: it is {number.strip(',')}", [line])


def _lost_space(row: Row, sheet: Sheet) -> Iterator[_Mend]:
    if (line := re.sub(_JOINED_COUNT, row.delimiter or " ", row.line)) != row.line:
        yield _Mend(f"It is {quoted(line)}", [line])


def _stray_break(row: Row, sheet: Sheet) -> Iterator[_Mend]:
    below = "".join(sheet.lines[row.at + 1 : row.at + 2]).strip()
    if below and not row.has_count and (below[0].isdigit() or row.line[-1] in "-,"):
        line = row.line + ("" if row.line[-1] in "-," else row.delimiter or " ") + below
        yield _Mend(f"Two lines are one seat: {quoted(line)}", [line], span=2)


_UNDOINGS: Sequence[Callable[[Row, Sheet], Iterator[_Mend]]] = (
    *(_list, _lost_break, _broken_number),
    *(_letter_for_digit, _lost_space, _stray_break),
)
