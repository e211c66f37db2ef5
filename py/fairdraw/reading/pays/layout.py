"""A pasted table with one row on each line of text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from fairdraw.poker.lines import FOUR_OF_A_KIND, Line
from fairdraw.reading.cells import is_rule, split_cells
from fairdraw.reading.pays.evidence import WHOLE_TABLE, families_with
from fairdraw.reading.pays.markup import without_markup
from fairdraw.reading.pays.names import (
    MOST_WORDS_IN_A_NAME,
    has_figure,
    line_in,
    names_in,
)
from fairdraw.reading.pays.sentences import rows_in

_CSV_COMMA = re.compile(r"""(?i)[a-z)"],+"?[$€£]?\d|\d"?,+"?[a-z]""")
_ONLY_FIGURES = re.compile(r"(?i)(?:[\W\d]|coins?|credits?|x|to|for|prize|pay(?:s|out))*")
_MOST_WORDS_ACROSS = 80
MOST_TITLES = 4


def rows_of(text: str) -> list[str]:
    r"""Return the rows, with a tab between cells.

    >>> rows_of("RF | SF | 4K\n800 | 50 | 25")
    ['RF\t800', 'SF\t50', '4K\t25']
    >>> rows_of("6 for a flush, 4 for a straight"), rows_of("Flush\n6\n30\nStraight\n4\n20")
    (['6 for a flush', '4 for a straight'], ['Flush\t6\t30', 'Straight\t4\t20'])
    """
    lines = [line for line in without_markup(text).split("\n") if not is_rule(line)]
    is_csv = 2 * sum(bool(_CSV_COMMA.search(line)) for line in lines) > len(lines) > 1
    lines = _ungrouped(_with_blanks([_cells(line, is_csv) for line in lines]))
    lines = list(filter(None, _upright(lines) or _figures_beside_names(lines)))
    return [row for line in lines for row in rows_in(line, len(lines) >= WHOLE_TABLE)]


def _cells(line: str, is_csv: bool) -> list[str]:
    if re.search(r'" *:', line):  # a dict, whose quotes enclose no cells
        return [line.replace('"', "")]
    return split_cells(line, next((mark for mark in "\t|;" if mark in line), "\t,"[is_csv]))


def _with_blanks(rows: Sequence[Sequence[str]]) -> list[str]:
    """An empty cell is only spacing, unless most rows have a figure there."""
    figures = Counter((len(row), at) for row in rows for at, c in enumerate(row) if c[:1].isdigit())

    def filled(cells: Sequence[str]) -> Iterator[str]:
        for at, cell in enumerate(cells):
            is_a_gap = 2 * figures[len(cells), at] > len(rows) and sum(map(bool, cells)) > 1
            yield cell or "-" * is_a_gap

    return ["\t".join(filter(None, filled(cells))) for cells in rows]


def _upright(lines: Sequence[str]) -> list[str]:
    """Return the rows of a table that lies on its side, or nothing if this one does not."""
    for at, line in enumerate(lines[:MOST_TITLES]):
        for delimiter in ("\t", ",", " / ", "  +", " "):
            names = _across(line, delimiter)
            if delimiter == " ":
                names = _family_in(names) or _family_in(names[1:]) or names
            names = names if line_in(names[0]) else names[1:]  # a corner cell, such as "Hand"
            is_names = sum(map(bool, map(line_in, names))) > max(2, len(names) // 2)
            if is_names and not any(map(_ONLY_FIGURES.fullmatch, names)):
                band = list(takewhile(lambda row: len(names_in(row)) < 3, lines[at + 1 :]))
                later = lines[at + 1 + len(band) :]  # a wide table may be wrapped
                below = [_across(row, delimiter) for row in band]
                whole = [cells for cells in below if len(cells) >= len(names)]
                whole = [c for c in whole if _ONLY_FIGURES.fullmatch(c[1 - len(names)][:1])]
                labels = [cells[0] for cells in whole if len(cells) > len(names)]
                rows = zip(names, *(cells[-len(names) :] for cells in whole), strict=True)
                rest = [cells for cells in below if cells not in whole]
                header = [["Hand", *labels]] if labels else []
                upright = [*lines[:at], *map("\t".join, (*header, *rows, *rest))]
                return [*upright, *(_upright(later) or later)] if whole else []
    return []


def _across(line: str, delimiter: str) -> list[str]:
    return split_cells(line, ",") if delimiter == "," else re.split(delimiter, line.strip())


def _family_in(words: Sequence[str]) -> list[str]:
    """Return the names in words that only spaces part, if just one family's lines can be read."""

    def partings(start: int, found: dict[Line, str]) -> Iterator[dict[Line, str]]:
        if start == len(words) and families_with(found):
            yield found
        for end in range(start + 1, min(start + MOST_WORDS_IN_A_NAME, len(words)) + 1):
            name = " ".join(words[start:end])
            if (line := line_in(name)) and line not in found:
                yield from partings(end, found | {line: name})

    is_short = WHOLE_TABLE < len(words) < _MOST_WORDS_ACROSS
    ways = {tuple(way): list(way.values()) for way in partings(0, {})} if is_short else {}
    in_order = [way for way in ways if any(way == tuple(f.lines) for f in families_with(way))]
    left = in_order or list(ways)
    return ways[left[0]] if len(left) == 1 else []


def _ungrouped(lines: list[str]) -> list[str]:
    """Under a heading "Four of a kind", a row such as "Aces 160" is for four of those."""

    def is_ranks(row: str) -> bool:
        text = f"four {row}"
        return any(
            n.line.ranks and not n.start and has_figure(text[n.end :]) for n in names_in(text)
        )

    for at, line in enumerate(lines):
        is_a_heading = line_in(line.rstrip(":")) == FOUR_OF_A_KIND
        if len(group := list(takewhile(is_ranks, lines[at + 1 :] if is_a_heading else ()))) > 1:
            return [*lines[:at], *(f"Four {row}" for row in group), *lines[at + 1 + len(group) :]]
    return lines


def _figures_beside_names(lines: Sequence[str]) -> list[str]:
    """A page may copy as one cell to a line, or as all the names and then all the pays."""
    is_figure, half = [bool(_ONLY_FIGURES.fullmatch(line)) for line in lines], len(lines) // 2
    if half > 2 and is_figure == [False] * half + [True] * half:
        return ["\t".join(pair) for pair in zip(lines[:half], lines[half:], strict=True)]
    named = [at for at, line in enumerate(lines) if line_in(line)] or [0]
    is_last_alone = not any(is_figure[named[-1] :])
    figures_lead = is_figure.count(True) > 2 and any(is_figure[: named[0]]) and is_last_alone
    # Descriptions may have lines of their own, each under a name.
    described = {
        at
        for at, (above, line) in enumerate(pairwise(lines), 1)
        if line_in(above) and len(line.split()) > 2 and not is_figure[at]
        if not line_in(line) or line_in(line) == line_in(above)
    }
    rows: list[str] = []
    for at, line in enumerate(lines):
        is_description = at in described and len(described) >= WHOLE_TABLE
        if is_description or (at and is_figure[at - 1 if figures_lead else at]):
            rows[-1] += f"\t{line}"
        else:
            rows.append(line)
    return rows
