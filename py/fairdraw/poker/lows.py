"""A low to make or beat, such as an eight low or an 8-6 low."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from fairdraw.poker.cards import RANKS
from fairdraw.poker.decks import PLAIN, Deck
from fairdraw.poker.rankings import Ranking, Strength, low_phrase


class Low(NamedTuple):
    ranking: Ranking
    top: tuple[int, ...]  # the ranks of its highest cards, from the highest
    deck: Deck = PLAIN

    @property
    def name(self) -> str:
        """As it is typed."""
        return "-".join([*(RANKS[rank] for rank in self.top), "low"])

    @property
    def phrase(self) -> str:
        """As in "the chance of …"."""
        is_the_best = self.weakest == self.ranking.strength(best_low(self.ranking), False)
        return low_phrase(self.top) + ("" if is_the_best else " or better")

    @property
    def weakest(self) -> Strength | None:
        """The strength of the worst hand that starts with these ranks, if any does."""
        return _weakest(self.ranking, self.top)

    def is_made_by(self, strength: Strength) -> bool:
        """Return whether a hand is this low or better."""
        weakest = self.weakest
        return weakest is not None and strength >= weakest


@lru_cache(maxsize=64)
def _weakest(ranking: Ranking, top: tuple[int, ...]) -> Strength | None:
    lower = [RANKS.index(rank) for rank in ranking.order[: ranking.place[top[-1]]]]
    hands = (ranking.strength([*top, *rest], False) for rest in combinations(lower, 5 - len(top)))
    return min(filter(ranking.is_made, hands), default=None)


def best_low(ranking: Ranking) -> list[int]:
    """Return the ranks of the hand that no other beats, from the highest."""
    lowest = [RANKS.index(rank) for rank in ranking.order[:6]]
    return ranking.ranks(max(ranking.strength(five, False) for five in combinations(lowest, 5)))
