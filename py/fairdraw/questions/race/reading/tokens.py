"""A line as tokens. Their kinds spell its shape: `Seat 1: Ann 950` is SWN.

T  a table     Table 2, T2, (T2S7)
S  a seat      Seat 3, or the 3. or 3rd of a ranking
M  a mark      2-7, (2/7) or B7, which may be a table and a seat
W  a word      Ann, no1, or anything but a number in quotes
N  a number    950, $6,175, T25, 4 chips
B  in brackets (1575 in chips)
A  an aside    (Spain), 31 bb, sitting out, last chips, the unit in `4 greens`
D  a date      2026-03-01, or a time, a link or a hashtag
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading import places, words
from fairdraw.reading import numbers
from fairdraw.reading.cells import words_in
from fairdraw.reading.numbers import CURRENCY, MAX_DIGITS, Amount, amount_in
from fairdraw.wording import quoted

IN_QUOTES = r'"(?:[^"]|"")*"'
_GAP = r"\s,;|:=–—*"
_END = rf"(?![^{_GAP}])"
_LEADER = r"\.{3,}|…"  # as in Ann......950
_TOKEN = re.compile(
    rf"""(?ix)
      (?P<quoted>{IN_QUOTES}{_END})
    | (?P<D>(?:\d{{1,4}}[-/]\d\d?[-/]\d{{2,4}}(?:T\S+)? | \d+(?::\d\d)+(?:\ ?[ap]m)?
        | https?://\S+ | \#[^\W\d]\w+){_END})
    | (?P<T>(?:{places.TABLE}){_END}) | (?P<S>{places.SEAT}) | (?P<M>{places.MARK})
    | (?P<A>\([^()]*\) | \d[\d.]*\ ?(?:bbs?|big\ blinds|%)(?!\w) | (?:is\ )?sitting\ out
        | (?<=\d\ )(?-i:{"|".join(sorted(words.COUNTERS))})s?(?:\ chips?)?(?!\w|\ [^\W\d])
        | (?:moved\ )?from\ table\ \d+
        | (?<![^\W\d]\ )(?<!^)last\ chips?\b)
    | (?P<no_count>player\ ?\#?(?:\d\d?\b|\d+\b(?=.*\d)) | \d+(?::\d\d)+\b)
    | (?P<gap>(?<!\S)(?:[-/•→▲▼~#]+|[-=]>)(?!\S) | {_LEADER} | (?<=\d\ )[^\w\s$€£()"]+$
        | (?<=\S\ )(?:(?:i\ )?(?:has|have|got)|with|just)(?=\ \W?\d) | (?<=\d\ )for(?=\ (?-i:[A-Z]))
        | (?:@|at|on)(?=\ table\ \d))
    | (?P<N>(?:T?{CURRENCY}\ ?|T)?[-−+]?{CURRENCY}?
        (?:(?:(?<![^\t])|(?<=[:=–—-]\ ))\d{{1,3}}(?:\ \d{{3}})+ | {numbers.NUMBER})
        (?:,\d\d?(?![\d,]))?(?:\ ?{CURRENCY})?(?:\ ?(?:odd\ |in\ )?chips?)?\.?(?![^{_GAP}(]))
    | (?P<W>(?:(?!{_LEADER})[^{_GAP}(])+ | \()
    """
)
# A count such as x3, 3x or three, which ends its phrase. With a capital it may be a name.
_SPELT = re.compile(
    rf"(?<![^\s,;|:=])(?<!\d )(?:[x×](\d+)|(\d+)[x×]|(none|{'|'.join(words.NUMBERS)})"
    rf"|no (?:chip|{'|'.join(words.COLOURS)})s?)"
    r"(?=(?: chips?)?\.? *$|[,;] ?[^\d ]| and |\.? [A-Z])"
)
# Before a count, as in Ann-4 or "Ann/4 Bo/2". In "Agent-47 950" it is part of the name.
_STROKE = re.compile(r"(?<=[^\W\d])[-/](?=[\d,.]+(?:$|(?<=,) ?[^\W\d]|[; \t]\D{1,80}[-/]\d))")
_AGAINST_A_COUNT = words.EVENT | words.LABELS | words.LATER | words.LARGE_NUMBERS
_UNITS = ("", "chip", "chips", "odd chip", "odd chips", "in chips")


class Token(NamedTuple):
    kind: str
    text: str  # without its quotes, or a number's brackets
    gap: str = "\t"  # what stands between it and the token before; a tab parts two cells
    written: str = ""

    @property
    def is_set_apart(self) -> bool:
        """Whether more than spaces stand before it."""
        return self.kind == "B" or bool(self.gap.strip(" "))


def tokens_in(line: str) -> list[Token]:
    """Return the line's tokens.

    >>> [(token.kind, token.text) for token in tokens_in("Seat 6: no1 1,000 (1575, $5 bounty)")]
    [('S', 'Seat 6'), ('W', 'no1'), ('N', '1,000'), ('B', '1575')]
    """
    tokens: list[Token] = []
    end = 0
    line = _STROKE.sub("–", line)
    for found in _TOKEN.finditer(line):
        kind, text = found.lastgroup or "W", found[0]
        if kind == "gap":
            continue
        if kind == "quoted":
            text = text[1:-1].replace('""', '"').strip()
            is_name = not tokens and amount_in(line[found.end() :].strip(" \t,:"))  # "7", 2
            kind = "N" if chips_in(text) and not is_name else "W"
        elif kind == "A" and text[0] == "(":
            inside = text[1:-1].split(", ")[0].strip()
            kind, text = ("B", inside) if chips_in(inside) else (kind, text)
        gap = line[end : found.start()] if tokens else "\t"
        tokens.append(Token("W" if kind == "no_count" else kind, text, gap, found[0]))
        end = found.end()
    if re.fullmatch("S?W+T", shape_of(tokens)) and chips_in(tokens[-1].text):  # Ann T5
        tokens[-1] = tokens[-1]._replace(kind="N")
    return tokens


def in_figures(line: str) -> str:
    """Return the line with its spelt counts in figures, unless its other words make a title.

    >>> [in_figures(line) for line in ("Ann three, Bo x2", "Day two", "Ann twenty one")]
    ['Ann 3, Bo 2', 'Day two', 'Ann twenty one']
    """

    def figure(found: re.Match[str]) -> str:
        count = words.NUMBERS.index(found[3]) if found[3] in words.NUMBERS else 0
        return found[1] or found[2] or str(count)

    said = words_in(line) - {"chip", "chips", "seat", "no"}
    return line if said & _AGAINST_A_COUNT else _SPELT.sub(figure, line)


def shape_of(tokens: Iterable[Token]) -> str:
    """Return the tokens' kinds, one letter for each."""
    return "".join(token.kind for token in tokens)


@lru_cache(maxsize=4096)  # each step looks at the same cells
def chips_in(cell: str) -> Amount | None:
    """Return the amount in a cell such as `6,175`, `T25`, `4 chips` or `950 (5 bb)`, or None."""
    amount = amount_in(cell.partition("(")[0].strip().upper().removeprefix("T").removesuffix("."))
    return amount if amount and amount.unit in _UNITS else None


def amount_of(cell: str) -> Fraction:
    """Return a cell's larger reading, or 0 if it has none. Chips are whole, so 6.175 is 6,175."""
    return max(amount.readings) if (amount := chips_in(cell)) else Fraction(0)


def whole_chips(cell: str, may_be_stack: bool) -> int:
    """Return a cell's whole number. Only a stack may be written with a point for thousands."""
    amount, number = chips_in(cell), amount_of(cell)
    if sum(map(str.isdigit, cell)) > MAX_DIGITS or number >= 10**MAX_DIGITS:
        raise InputError(f"{quoted(cell)} is past the limit of {MAX_DIGITS} digits.", "chips")
    if not amount or number.denominator > 1 or (amount.readings[1:] and not may_be_stack):
        raise InputError(f"{quoted(cell)} is not clearly a whole number of chips.", "chips")
    if number < 0:
        raise InputError(f"Nobody can hold {quoted(cell)} chips: it is negative.", "chips")
    return int(number)
