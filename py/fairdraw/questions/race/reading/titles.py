"""Titles, footers and the tournament's details, which are set aside only where that is sure.

A row with no number that could be chips needs one sign that it is no name, such as its words. A row
with such a number needs two: its words, and its place or its layout.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.hints import Hints
from fairdraw.questions.race.reading.rows import HEADING, NO_PLAYER, TITLE, Row, header_of
from fairdraw.questions.race.reading.tokens import amount_of, chips_in
from fairdraw.questions.race.rules import FEW_CHIPS
from fairdraw.reading.cells import words_in
from fairdraw.reading.numbers import CURRENCY

_LIKE_A_NUMBER = re.compile(r"(?<![\w#])x?(\d[\d,.]*k?)(?!\w)|(?<=[^\W\d])(\d+)$")
_IN_NAMES = words.PARTICLES | {"of", "the"}
_MOST_TOKENS = 4  # in a row that adds a player by hand


class _Number(NamedTuple):
    amount: Fraction
    is_labelled: bool  # as money, or by the word before it, as in "level 6"


class Amounts:
    """The amounts that could be a player's chips, to judge by some rows."""

    def __init__(self, rows: Sequence[Row], hints: Hints) -> None:
        amounts = sorted(row.amount for row in rows if row.has_count) or [0]
        usual = amounts[(len(amounts) - 1) // 2]
        self._most: int | None = None
        self._step: int | None = None
        if usual <= FEW_CHIPS and not hints.stacks:
            self._most = max(2 * FEW_CHIPS, 10 * usual)
        elif 2 * sum(not amount % hints.small for amount in amounts) >= len(amounts):
            self._step = hints.small

    def __contains__(self, amount: Fraction | int) -> bool:
        return amount <= self._most if self._most else not (self._step and amount % self._step)


class _Players:
    """The rows that have a name and chips, with which the others are compared."""

    def __init__(self, rows: Sequence[Row], hints: Hints) -> None:
        numbered = (row for row in rows if not row.left_out and re.search("[NB]", row.shape))
        named = [row for row in numbered if not _has_no_name(row)]
        self.amounts = Amounts(named, hints)
        self.rows = [row for row in named if row.amount in self.amounts]
        self.block_sizes = Counter(row.block for row in rows)
        self._first = {row.block: row.at for row in reversed(self.rows)}
        self._last = {row.block: row.at for row in self.rows}

    def surround(self, row: Row) -> bool:
        return row.block in self._first and self._first[row.block] < row.at < self._last[row.block]

    def are_apart_from(self, row: Row) -> bool:
        """A blank row sets nothing apart where there is one below every player."""
        return row.block not in self._first and not len(self._first) == len(self.rows) > 1

    def are_unlike(self, row: Row) -> bool:
        return all(row.style != other.style for other in self.rows)


def is_prose(name: str) -> bool:
    """Return whether it reads as a phrase, and not as a name.

    >>> [is_prose(name) for name in ("Sent from my phone", "Ann van der Berg", "big tom")]
    [True, False, False]
    """
    lower = [word for word in name.split() if word.islower() and word not in _IN_NAMES]
    return len(lower) > 1 + name.islower() or name.endswith("!")


def mark_titles(rows: Sequence[Row], hints: Hints) -> None:
    """Mark each row that is surely a title, a footer, or about a player who has gone."""
    header = header_of(rows)
    for row in rows[: rows.index(header)] if header else ():
        is_like_a_seat = any(map(chips_in, row.cells[1:])) and not row.words & words.EVENT
        if not (row.left_out or row.is_sure or is_like_a_seat):
            row.left_out = TITLE
    players = _Players(rows, hints)
    plain = set(players.rows)
    in_section = False
    for row in rows if players.rows else ():
        ends_it = row.left_out == HEADING or heads_the_counts(row)
        in_section = is_section(row) or (in_section and not ends_it)
        has_gone = in_section or words.HAS_LEFT.search(row.text)
        if row.left_out or row.is_sure or (row in plain and not has_gone):
            continue
        numbers = [number for number in _numbers(row) if number.amount]
        is_money = row.is_money and players.are_unlike(row)
        has_no_chips = all(n.is_labelled and n.amount not in players.amounts for n in numbers)
        if has_gone and (is_money or has_no_chips):
            row.left_out = NO_PLAYER
        elif _is_a_title(row, numbers, is_money, players):
            row.left_out = TITLE if row.at < players.rows[-1].at else "a footer"


def is_section(row: Row) -> bool:
    """Return whether it is a line such as "Payouts", over rows that may be no players."""
    is_only_words = not row.shape.strip("W") and row.words <= words.EVENT | words.NAME
    return is_only_words and bool(row.words & words.SECTION)


def heads_the_counts(row: Row) -> bool:
    """Return whether it is a line such as "Chip counts", which ends any other section."""
    return not row.shape.strip("W") and bool(row.words & words.CHIPS)


def _is_a_title(row: Row, numbers: Sequence[_Number], is_money: bool, players: _Players) -> bool:
    if players.surround(row) or row.shape[:1] == "S":
        return False
    if row.at < players.rows[0].at and _is_blinds(row):
        return True
    is_labelled = all(number.is_labelled for number in numbers)
    signs = players.are_apart_from(row) + players.are_unlike(row)
    if any(number.amount in players.amounts for number in numbers):
        is_of_the_event = row.words <= words.EVENT or row.words & words.TITLE - words.CHIPS
        is_about_it = row.words and (is_of_the_event or (is_money and is_prose(row.name)))
        may_be_a_name = len(row.words) < 2 and not row.words & words.TITLE  # such as Ante or Page
        return bool(is_about_it and is_labelled) and signs >= (2 if may_be_a_name else 1)
    if re.search("[NB]", row.shape):  # "Fay 2 thousand" and "Di 730" may be a player's typos
        is_explained = is_labelled or len(row.tokens) > _MOST_TOKENS
        return is_explained and (_has_no_name(row) or is_money or signs == 2)
    return _is_only_text(row, players)


def _is_blinds(row: Row) -> bool:
    """As "Ciegas 200/400" is, in any language."""
    found = re.fullmatch(r"\D+(\d+0) ?/ ?(\d+)", row.text)
    return found is not None and 2 * amount_of(found[1]) == amount_of(found[2])


def _is_only_text(row: Row, players: _Players) -> bool:
    """Whether a row with no count is surely not a player who has yet to give one."""
    if (row.words & words.UNCOUNTED and "limit" not in row.words) or re.search(r"\s\?", row.text):
        return False
    if row.words & words.TITLE or row.words <= words.EVENT or re.search(r"!\W*$", row.text):
        return True
    is_apart = players.are_apart_from(row)
    if row.at > players.rows[0].at:  # where a player is likelier to be added
        return is_apart and (players.block_sizes[row.block] > 1 or is_prose(row.name))
    is_a_header = len(row.cells) > 1 and all(c.isalpha() and c.istitle() for c in row.cells)
    return (
        is_apart
        or is_prose(row.name)
        or is_a_header
        or all(other.shape.startswith("S") for other in players.rows)
        or (row.text.endswith(":") and not any(":" in other.text for other in players.rows))
        or (row.name.islower() and all(other.name.istitle() for other in players.rows))
    )


def _has_no_name(row: Row) -> bool:
    said = row.words
    return bool(said & words.TITLE or (said and said <= words.EVENT) or is_prose(row.name))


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
