"""Titles, footers and the tournament's details, which are set aside only where that is sure.

A row with no number that could be chips needs one sign that it is no name, such as its words. A row
with such a number needs two: its words, and its place or its layout.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.hints import Hints
from fairdraw.questions.race.reading.rows import HEADER, HEADING, NO_PLAYER, TITLE, Row, header_of
from fairdraw.questions.race.reading.tokens import amount_of, chips_in
from fairdraw.questions.race.rules import FEW_CHIPS
from fairdraw.reading.cells import words_in
from fairdraw.reading.numbers import CURRENCY

HAS_LEFT = re.compile(
    r"(?i)\b(bust(ed)?|eliminated|moved(?! from)|replaced|finished|ausgeschieden|éliminée?"
    r"|eliminad[oa]|(?<!sitting )out(?! of hand)|left\W*$|no.show|to table \d+"
    r"|\d+(st|nd|rd|th) place)(?!\w)"
)
_LIKE_A_NUMBER = re.compile(r"(?<![\w#])x?(\d[\d,.]*k?)(?!\w)|(?<=[^\W\d])(\d+)$")
_IN_NAMES = words.PARTICLES | {"of", "the"}
_MOST_TOKENS = 4  # in a row that adds a player by hand


class _Number(NamedTuple):
    amount: Fraction
    is_labelled: bool  # as money, or by the word before it, as in "level 6"


class _Body:
    """The rows that have a name and chips, with which the others are compared."""

    def __init__(self, rows: Sequence[Row], hints: Hints) -> None:
        numbered = (row for row in rows if not row.left_out and re.search("[NB]", row.shape))
        named = [row for row in numbered if not _is_worded(row)]
        self.could_be_chips = chips_test(named, hints)
        self.rows = [row for row in named if self.could_be_chips(row.amount)]
        self.styles = set(map(style_of, self.rows))
        self.sizes = Counter(row.block for row in rows)
        self._first = {row.block: row.at for row in reversed(self.rows)}
        self._last = {row.block: row.at for row in self.rows}

    def surrounds(self, row: Row) -> bool:
        return row.block in self._first and self._first[row.block] < row.at < self._last[row.block]

    def stands_apart(self, row: Row) -> bool:
        """A blank row sets nothing apart where there is one below every player."""
        return row.block not in self._first and not len(self._first) == len(self.rows) > 1


def chips_test(rows: Sequence[Row], hints: Hints) -> Callable[[Fraction | int], bool]:
    """Return a test of whether an amount could be a player's chips, among these rows."""
    amounts = [row.amount for row in rows if row.has_count] or [0]
    usual = sorted(amounts)[(len(amounts) - 1) // 2]
    if usual <= FEW_CHIPS and not hints.stacks:
        return lambda amount: amount <= 2 * FEW_CHIPS or amount <= 10 * usual
    are_stacks = 2 * sum(not amount % hints.small for amount in amounts) >= len(amounts)
    return lambda amount: not (are_stacks and amount % hints.small)


def is_prose(name: str) -> bool:
    """Whether it reads as a phrase, and not as a name.

    >>> [is_prose(name) for name in ("Sent from my phone", "Ann van der Berg", "big tom")]
    [True, False, False]
    """
    lower = [word for word in name.split() if word.islower() and word not in _IN_NAMES]
    is_marked = name.endswith("!") or name.startswith("©")
    return len(lower) > 1 + name.islower() or is_marked


def mark_titles(rows: Sequence[Row], hints: Hints) -> None:
    """Mark each row that is surely a title, a footer, or about a player who has gone."""
    header = header_of(rows)
    for row in rows[: rows.index(header)] if header else ():
        is_like_a_seat = any(map(chips_in, row.cells[1:])) and not row.words & words.EVENT
        if not (row.left_out or row.is_sure or is_like_a_seat):
            row.left_out = TITLE
    body = _Body(rows, hints)
    plain = set(body.rows)
    section = False  # under a line such as "Payouts"
    for row in rows if body.rows else ():
        section = is_section(row) or (section and row.left_out not in (HEADER, HEADING))
        has_gone = section or HAS_LEFT.search(row.text)
        if row.left_out or row.is_sure or (row in plain and not has_gone):
            continue
        numbers = [number for number in _numbers(row) if number.amount]
        is_prize = re.search(CURRENCY, row.text) and style_of(row) not in body.styles
        has_no_chips = all(n.is_labelled and not body.could_be_chips(n.amount) for n in numbers)
        if has_gone and (is_prize or has_no_chips):
            row.left_out = NO_PLAYER
        elif not (body.surrounds(row) or row.shape[:1] == "S") and _is_no_name(row, numbers, body):
            row.left_out = TITLE if row.at < body.rows[-1].at else "a footer"


def is_section(row: Row) -> bool:
    """Whether it is a line such as "Eliminated" or "Payouts", over rows that may be no players."""
    is_only_words = not row.shape.strip("W") and row.words <= words.EVENT | words.NAME
    return is_only_words and bool(row.words & words.SECTION)


def _is_no_name(row: Row, numbers: Sequence[_Number], body: _Body) -> bool:
    is_apart, is_unlike = body.stands_apart(row), style_of(row) not in body.styles
    is_labelled = all(number.is_labelled for number in numbers)
    is_money = is_unlike and bool(re.search(CURRENCY, row.text))
    if any(body.could_be_chips(number.amount) for number in numbers):
        may_be_a_name = len(row.words) < 2 and not row.words & words.TITLE  # such as Ante or Page
        is_telling = row.words <= words.EVENT or row.words & words.TITLE - words.CHIPS
        is_about_it = row.words and (is_telling or (is_money and is_prose(row.name)))
        return bool(is_about_it and is_labelled) and is_apart + is_unlike > may_be_a_name
    if re.search("[NB]", row.shape):  # "Fay 2 thousand" and "Di 730" may be a player's typos
        is_explained = is_labelled or len(row.tokens) > _MOST_TOKENS
        return is_explained and (_is_worded(row) or is_money or (is_unlike and is_apart))
    if row.words & words.UNCOUNTED or re.search(r"\s\?", row.text):
        return False
    if row.words & words.TITLE or row.words <= words.EVENT or row.text.endswith("!"):
        return True
    if row.at > body.rows[0].at:  # where a player is likelier to be added
        return is_apart and (body.sizes[row.block] > 1 or is_prose(row.name))
    return (
        is_apart
        or is_prose(row.name)
        or all(other.shape.startswith("S") for other in body.rows)
        or (row.text.endswith(":") and not any(":" in other.text for other in body.rows))
        or (row.name.islower() and all(other.name.istitle() for other in body.rows))
    )


def _is_worded(row: Row) -> bool:
    """Whether its words are no name's."""
    said = row.words
    return bool(said & words.TITLE or (said and said <= words.EVENT) or is_prose(row.name))


def style_of(row: Row) -> tuple[object, ...]:
    """How a row is written: its outline, what stands before its last number, and any currency."""
    gaps = [token.gap.strip(" ") for token in row.tokens if token.kind in "NB"]
    return row.brief_shape, *gaps[-1:], bool(re.search(CURRENCY, row.text))


def _numbers(row: Row) -> Iterator[_Number]:
    """Its numbers, however they are spelt, but for those such as "10 minutes"."""
    texts = ["", *(token.text for token in row.tokens), ""]
    for token, before, after in zip(row.tokens, texts, texts[2:], strict=False):
        is_labelled = bool(words_in(before) & words.EVENT or re.search(CURRENCY, token.text))
        if token.kind in "NB" and not words_in(after) & words.UNITS:
            yield _Number(amount_of(token.text), is_labelled)
        elif token.kind in "WM":
            for found in _LIKE_A_NUMBER.finditer(token.text):
                yield _Number(amount_of(found[1] or found[2]), is_labelled or token.kind == "M")
