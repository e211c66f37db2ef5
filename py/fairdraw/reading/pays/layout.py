"""A pasted table with one row on each line of text."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from operator import not_

from fairdraw.goals.money import FULL_BET
from fairdraw.poker.lines import FIVE_WILDS, Line
from fairdraw.reading.cells import is_rule, split_cells
from fairdraw.reading.pays.evidence import WHOLE_TABLE, families_with
from fairdraw.reading.pays.markup import without_markup
from fairdraw.reading.pays.names import (
    MOST_WORDS_IN_A_NAME,
    fills_its_phrase,
    has_figure,
    line_in,
    names_in,
    strange_words,
    undescribed,
)

_CSV_COMMA = re.compile(r"""(?i)[a-z)"],+"?[$€£]?\d|\d"?,+"?[a-z]""")
_ONLY_FIGURES = re.compile(r"(?i)(?:[\W\d]|coins?|credits?|x|to|for)*")
_PAY_BEFORE_WORDS = re.compile(
    r"(?i)(?P<mark>[,;] *| and )?(?P<pay>[$€£]?\d[\d,.]*)(?=[^\d,;]*[a-z])"
)
_WORDS_BEFORE_PAY = re.compile(
    r"(?i)(?:\dx?|coins?)(?:[,;.\t] *| and )(?=(?P<words>[a-z][^\t,;]*)\d)"
)
_MOST_WORDS_ACROSS = 80
_MOST_TITLES = 4


def rows_of(text: str) -> list[str]:
    r"""Return the rows, with a tab between cells.

    >>> rows_of("RF | SF | 4K\n800 | 50 | 25")
    ['RF\t800', 'SF\t50', '4K\t25']
    >>> rows_of("6 for a flush, 4 for a straight"), rows_of("Flush\n6\n30\nStraight\n4\n20")
    (['6 for a flush', '4 for a straight'], ['Flush\t6\t30', 'Straight\t4\t20'])
    """
    lines = [line for line in without_markup(text).split("\n") if not is_rule(line)]
    is_csv = 2 * sum(bool(_CSV_COMMA.search(line)) for line in lines) > len(lines) > 1
    lines = ["\t".join(filter(None, _cells(line, is_csv))) for line in lines]
    lines = list(filter(None, _upright(lines) or _figures_beside_names(lines)))
    rows = (row for line in lines for row in _unshared(line))
    return [item.strip(" \t,;") for row in rows for item in _items(row, len(lines))]


def _unshared(line: str) -> list[str]:
    """Return a row for each name in "full house/flush 8/5" or "flush and straight both pay 5"."""
    names = names_in(line)
    gaps = {line[one.end : other.start].strip() for one, other in pairwise(names)}
    if not gaps or not gaps <= {"/", "and", "and a", "&", ","} or line[: names[0].start].strip():
        return [line]
    rest = line[names[-1].end :]
    pays = re.findall(r"\d+(?:[.,]\d+)*", rest)
    pays *= len(names) if len(pays) == 1 and re.search(r"both|each|pay\b", rest) else 1
    if strange_words(rest) or len(pays) != len(names):
        return [line]
    return [f"{line[name.start : name.end]}\t{pay}" for name, pay in zip(names, pays, strict=True)]


def _cells(line: str, is_csv: bool) -> list[str]:
    if re.search(r'" *:', line):  # a dict, whose quotes enclose no cells
        return [line.replace('"', "")]
    cells = split_cells(line, next((mark for mark in "\t|;" if mark in line), "\t,"[is_csv]))
    # Empty cells are mostly spacing, but this line may have no pay short of the full bet.
    name, *pays = list(dropwhile(not_, cells)) or [""]
    if any(pays[FULL_BET - 1 :]) and not any(pays[: FULL_BET - 1]) and line_in(name) == FIVE_WILDS:
        return [name, *["-"] * (FULL_BET - 1), *pays[FULL_BET - 1 :]]
    return cells


def _upright(lines: Sequence[str]) -> list[str]:
    """Return the rows of a table that lies on its side, or nothing if this one does not."""
    for at, line in enumerate(lines[:_MOST_TITLES]):
        for delimiter in ("\t", " *, *", "  +", " "):
            names = re.split(delimiter, line)
            if delimiter == " ":
                names = _family_in(names) or _family_in(names[1:]) or names
            names = names if line_in(names[0]) else names[1:]  # a corner cell, such as "Hand"
            is_names = sum(map(bool, map(line_in, names))) > max(2, len(names) // 2)
            if is_names and not any(map(_ONLY_FIGURES.fullmatch, names)):
                below = [re.split(delimiter, row) for row in lines[at + 1 :]]
                whole = [cells for cells in below if len(cells) >= len(names)]
                whole = [c for c in whole if _ONLY_FIGURES.fullmatch(c[1 - len(names)][:1])]
                labels = [cells[0] for cells in whole if len(cells) > len(names)]
                rows = zip(names, *(cells[-len(names) :] for cells in whole), strict=True)
                rest = [cells for cells in below if cells not in whole]
                header = [["Hand", *labels]] if labels else []
                return [*lines[:at], *map("\t".join, (*header, *rows, *rest))] if whole else []
    return []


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


def _figures_beside_names(lines: Sequence[str]) -> list[str]:
    """A page may copy as one cell to a line, or as all the names and then all the pays."""
    is_figure, half = [bool(_ONLY_FIGURES.fullmatch(line)) for line in lines], len(lines) // 2
    if half > 2 and is_figure == [False] * half + [True] * half:
        return ["\t".join(pair) for pair in zip(lines[:half], lines[half:], strict=True)]
    figures_lead = is_figure.count(True) > 2 and is_figure[0] and not is_figure[-1]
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


def _items(line: str, line_count: int) -> Iterator[str]:
    """Part a line wherever one name has had its figure, and another name or phrase has its own."""
    plain, is_whole_text = undescribed(line, line_count >= WHOLE_TABLE), line_count == 1
    names = [name for name in names_in(plain) if is_whole_text or fills_its_phrase(plain, name)]
    for _, start, end in names:  # hide a name's numbers, but for those at its end: they may be pays
        size = len(re.sub(r"[\W\d]+$", "", plain[start:end]))
        plain = plain[:start] + "z" * size + plain[start + size :]
    words = strange_words(plain)
    before = plain[: names[0].start] if names else plain
    if words and has_figure(before) and not has_figure(plain[words[-1].end() :]):  # pays lead
        pays = [m for m in _PAY_BEFORE_WORDS.finditer(plain) if strange_words(plain[m.end() :])]
        last_name = names[-1].start if names else 0
        starts = [m.start("pay") for m in pays if m["mark"] or m.end() <= last_name]
    else:
        starts = [n.start for n in names if is_whole_text or has_figure(plain[n.start :])]
        starts += [m.end() for m in _WORDS_BEFORE_PAY.finditer(plain) if strange_words(m["words"])]
    last = 0
    for start in sorted(starts):
        if has_figure(plain[last:start]) and strange_words(plain[last:start]):
            yield line[last:start]
            last = start
    yield line[last:]
