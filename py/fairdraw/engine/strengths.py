"""Each five-card hand's strength under a ranking, by its key."""

from functools import cache
from typing import NamedTuple

from fairdraw.engine.shapes import Key
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.rankings import Ranking, Strength


class _ByKey(dict[Key, Strength]):
    """Filled as it is asked, since a short draw reaches few hands."""

    def __init__(self, ranking: Ranking, deck: Deck, is_suited: bool) -> None:
        self._ranking, self._deck, self._is_suited = ranking, deck, is_suited

    def __missing__(self, key: Key) -> Strength:
        self[key] = self._ranking.strength(natural_ranks(key), self._is_suited, self._deck)
        return self[key]


class Strengths(NamedTuple):
    plain: dict[Key, Strength]  # as if it were no flush
    suited: dict[Key, Strength]


@cache
def strengths(ranking: Ranking, deck: Deck) -> Strengths:
    """Return the strength of every hand of a deck."""
    return Strengths(_ByKey(ranking, deck, False), _ByKey(ranking, deck, True))


def natural_ranks(key: Key) -> list[int]:
    """Return the rank of each natural card in a key.

    >>> natural_ranks(2 * 5**0 + 5**3 + 5**WILD)
    [0, 0, 3]
    """
    ranks = []
    for rank in range(WILD):
        if key % 5:
            ranks += [rank] * (key % 5)
        key //= 5
    return ranks
