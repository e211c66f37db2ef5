"""A pasted table with one row on each line of text, and where the lines' names stand in a row."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise
from operator import not_
from typing import NamedTuple

from fairdraw.goals.money import FULL_BET
from fairdraw.poker.lines import FIVE_WILDS, Line
from fairdraw.reading.cells import is_rule, split_cells
from fairdraw.reading.lines import line_named
from fairdraw.reading.pays.evidence import WHOLE_TABLE, families_with
from fairdraw.reading.pays.markup import without_markup

# Words that may stand beside a line's name without making it another line.
PAY_WORDS = frozenset(
    """a an and at awards bet both coin coins credit credits each earns five for get gets gives is
    max maximum of on or pay paying payout pays per played prize returns the to when while will win
    wins with x you""".split()  # noqa: SIM905 (as a list it would take a page)
)

_CARD = r"(?:10|[2-9TJQKA])[♠♥♦♣shdc]?"
# Numbers that are no pays: "5 cards", a date, a time, and an example hand such as A-K-Q-J-10.
_DESCRIPTION = re.compile(
    r"(?i:\b(?!(?:five|5) wild )(?:two|three|four|five|[2-5]) (?:\w+ )?cards\b)|\b[23] \+ [23]\b"
    r"|\b(?:20\d\d-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d)(?:[ T]\d\d?:[\d:]+)?"
    r"|(?<![\w,/-])(?!2-4-6-8-10)(?=\d+-|[\d ,]*[TJQKA♠♥♦♣shdc])"
    rf"{_CARD}(, ?|[ -]?){_CARD}(?:\1{_CARD}){{3}}(?![\w,/-])"
)
_PHRASE = re.compile(r"(?:(?!  | [-–—] |(?<!\d):|\bpays?\b)[^\t()])+")
_FIVE_RANKS = re.compile(rf"^ *(?!2\W+4\W+6\W+8\W+10){_CARD}(?:[ ,-]+{_CARD}){{4}} *$")
_COUNT = re.compile(  # a small number that is not followed as a pay is
    r"(?<![\d.])(?:10|[2-9])(?![.,]?\d\d|\.?\d|\W?(?:to|for|:) ?1\b| (?:at|on|if|when|coins)\b)"
)
_LIKE_A_ROW = re.compile(r"(?i) *(?:[a-z]+ ){1,4}(?<!to )(?<!and )(?<!gh )(?<!jack )\d+ *")
_CSV_COMMA = re.compile(r"""(?i)[a-z)"],+"?[$€£]?\d|\d"?,+"?[a-z]""")
_ONLY_FIGURES = re.compile(r"(?i)(?:[\W\d]|coins?|credits?|x|to|for)*")
_END_OF_PHRASE = re.compile(r"[\t\d:=,.]|\s[-–—]\s|  |\((?=[^)]*\s[^)]*\s)")
# An opener, such as "3 of a kind", is never the tail of another name.
_WORD = re.compile(
    r"(?i)(?P<opener>\w+[ -]?(?:(?:of[ -]a[ -])?kind|pairs?\b))|[^\W_]+(?:['’]s)?\+?"
)
_PAY_BEFORE_WORDS = re.compile(
    r"(?i)(?P<mark>[,;] *| and )?(?P<pay>[$€£]?\d[\d,.]*)(?=[^\d,;]*[a-z])"
)
_WORDS_BEFORE_PAY = re.compile(
    r"(?i)(?:\dx?|coins?)(?:[,;.\t] *| and )(?=(?P<words>[a-z][^\t,;]*)\d)"
)
_NO_RANK = re.compile(r"(?!10$|234$|345$)\d\d+")
_MOST_WORDS_IN_A_NAME = 16
_MOST_WORDS_ACROSS = 80
_MOST_TITLES = 4


class Name(NamedTuple):
    """A line's name, and where it stands in a row."""

    line: Line
    start: int
    end: int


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


def undescribed(row: str, is_in_a_table: bool) -> str:
    r"""Return a row with blanks for its descriptions' numbers, so that all else keeps its place.

    In a table, a description is a phrase after the name, of five ranks or with other words.

    >>> undescribed("Two pair\tsuch as 8, 8, 4, 4 and 5\t2", True)
    'Two pair\tsuch as  ,  ,  ,   and  \t2'
    """

    def blank(found: re.Match[str]) -> str:
        return " " * len(found[0])

    def without_counts(phrase: re.Match[str]) -> str:
        text, spans = phrase[0], [range(each.start, each.end) for each in names_in(phrase[0])]
        has_words = any(all(w.start() not in span for span in spans) for w in strange_words(text))
        return _COUNT.sub(blank, text) if has_words and not _LIKE_A_ROW.fullmatch(text) else text

    row = _DESCRIPTION.sub(blank, row)
    if not is_in_a_table:
        return row
    plain = _PHRASE.sub(lambda each: _FIVE_RANKS.sub(blank, each[0]), row)
    name = next(iter(names_in(plain)), None)
    if not name or not fills_its_phrase(plain, name):
        return row
    before, after = plain[: name.start], _PHRASE.sub(without_counts, plain[name.end :])
    return plain[: name.end] + after if _has_figure(before + after) else row


def line_in(text: str) -> Line | None:
    """Return the line that text names in a pay table, where "Pair of kings" is kings or better."""
    line = None if "=" in text else line_named(text.replace("\t", ","))
    if not line and re.fullmatch(r"(?i)(?:1 |one )?pair\b.*[a-z]", text):
        line = line_named(f"{text} or better")
    is_by_rank = line and not line.is_high_pair and (line.ranks or line.kickers)
    return line if is_by_rank or "\t" not in text else None  # only ranks run on into the next cell


@lru_cache(maxsize=256)  # each step looks at the same rows
def names_in(text: str) -> Sequence[Name]:
    """Return the lines' names in order. Of two that overlap, the one that explains more stands.

    >>> [name.line.name for name in names_in("Straight flush 50 4 aces w/ 2,3,4 400")]
    ['straight-flush', 'four-A-with-234']
    """

    def merit(name: Name) -> tuple[bool, int, int]:
        ends_its_phrase = not strange_words(_END_OF_PHRASE.split(text[name.end :], 1)[0])
        letters = sum(map(str.isalpha, text[name.start : name.end]))
        return ends_its_phrase, letters, name.end - name.start

    names: list[Name] = []
    for name in sorted(_possible_names(text), key=merit, reverse=True):
        if all(name.end <= other.start or other.end <= name.start for other in names):
            names.append(name)
    return sorted(names, key=lambda name: name.start)


def fills_its_phrase(text: str, name: Name) -> bool:
    """Whether no word beside a name could make it another line, as "sequential" does a royal."""
    before, after = _END_OF_PHRASE.split(text[: name.start]), _END_OF_PHRASE.split(text[name.end :])
    return not strange_words(f"{before[-1]} {after[0]}")


def strange_words(text: str) -> list[re.Match[str]]:
    words = re.finditer(r"(?i)(?!(?<=\d)(?:k\b|e[+-]\d))[^\W\d]+", text)  # not in 4k or 4E+03
    return [word for word in words if word[0].lower() not in PAY_WORDS]


def _has_figure(text: str) -> bool:
    return any(map(str.isdigit, text))


def _possible_names(text: str) -> Iterator[Name]:
    words = list(_WORD.finditer(text))
    for at, first in enumerate(words):
        if re.match(r"(?i)\d\W+(four|five)\b", text[first.start() :]):
            continue  # the number is the row's own
        is_thousands = re.fullmatch(r"(?i)\dk(?!\W*(pays )?\d).*", text[first.start() :])
        if is_thousands and re.search(r"(?i)royal|rf\b", text[: first.start()]):
            continue
        for last in words[at : at + _MOST_WORDS_IN_A_NAME]:
            if _NO_RANK.fullmatch(last[0]) or (last["opener"] and last is not first):
                break
            name = text[first.start() : last.end()]
            is_a_name = re.search(r"[^\W\d]", name) and not re.search(r"s\s+\d+$", name)
            if is_a_name and (line := line_in(name)):
                yield Name(line, first.start(), last.end())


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
        for end in range(start + 1, min(start + _MOST_WORDS_IN_A_NAME, len(words)) + 1):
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
    if words and _has_figure(before) and not _has_figure(plain[words[-1].end() :]):  # pays lead
        pays = [m for m in _PAY_BEFORE_WORDS.finditer(plain) if strange_words(plain[m.end() :])]
        last_name = names[-1].start if names else 0
        starts = [m.start("pay") for m in pays if m["mark"] or m.end() <= last_name]
    else:
        starts = [n.start for n in names if is_whole_text or _has_figure(plain[n.start :])]
        starts += [m.end() for m in _WORDS_BEFORE_PAY.finditer(plain) if strange_words(m["words"])]
    last = 0
    for start in sorted(starts):
        if _has_figure(plain[last:start]) and strange_words(plain[last:start]):
            yield line[last:start]
            last = start
    yield line[last:]
