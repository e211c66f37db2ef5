"""The seats marked as on their last chips: the `last` option."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.reading.numbers import whole_in
from fairdraw.wording import quoted


class Marks(NamedTuple):
    """Places from 0. A mark that is not sure, written `2?`, applies only if the chips allow."""

    all: frozenset[int]
    sure: frozenset[int]


def read_marks(items: Iterable[str | int]) -> Marks:
    """Return the marks that the `last` option lists.

    >>> read_marks(["seats 1 and 3?", 4])
    Marks(all=frozenset({0, 2, 3}), sure=frozenset({0, 3}))
    """
    marks = [mark for item in items for mark in _marks_in(item)]
    sure = frozenset(seat - 1 for seat, is_sure in marks if is_sure)
    return Marks(frozenset(seat - 1 for seat, _ in marks), sure)


def _marks_in(item: str | int) -> list[tuple[int, bool]]:
    if isinstance(item, int):
        return [(item, True)]
    words = (word for word in listed_words(item) if word.lower() not in ("seat", "seats"))
    return [(whole_number(word.removesuffix("?"), "last"), word[-1] != "?") for word in words]


def listed_words(text: str) -> list[str]:
    """Return the items of a list, without its punctuation or any "and"."""
    return [word for word in re.findall(r"""[^\s,;/|&#{}\[\]()"']+""", text) if word != "and"]


def whole_number(word: str, option: str) -> int:
    """Return an item of a list as a whole number, or raise InputError."""
    if (number := whole_in(word)) is None:
        raise InputError(f"Use whole numbers such as 1, 3 here, not {quoted(word)}.", option)
    return number
