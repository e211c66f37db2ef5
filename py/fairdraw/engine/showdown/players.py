"""What a player keeps, known or described, and the hands that the draw can make of it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from fairdraw.engine.showdown.stock import RANKS_ONLY, Draw, Stock, as_draw, flush_suits
from fairdraw.engine.strengths import natural_ranks, strengths
from fairdraw.poker.cards import ACE, SUITS, Card
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import Line
from fairdraw.poker.rankings import Ranking, Strength

Ending = tuple[Strength, Draw, int]  # a final hand, its cards from the stock, and its weight


class FinalHands(NamedTuple):
    """Together the two lists weigh each final hand by the ways to reach it."""

    by_kind: list[Ending]  # each stands for all the draws of those kinds of card
    by_card: list[Ending]  # each is one draw, and a negative weight takes it back out of `by_kind`

    def by_line(self, ranking: Ranking) -> Counter[Line]:
        """Return the weight of each line, the best first."""
        by_strength: Counter[Strength] = Counter()
        for strength, _, weight in self.by_kind + self.by_card:
            by_strength[strength] += weight
        by_line: Counter[Line] = Counter()
        for strength in sorted(+by_strength, reverse=True):
            by_line[ranking.line(strength)] += by_strength[strength]
        return by_line


class Player(ABC):
    cards: tuple[Card, ...] = ()
    """Those that the player is known to keep."""

    @property
    @abstractmethod
    def drawn(self) -> int:
        """How many cards the player draws."""

    @property
    def from_stock(self) -> int:
        """How many of the final hand's cards are unseen now."""
        return 5 - len(self.cards)

    @abstractmethod
    def final_hands(self, stock: Stock, ranking: Ranking) -> FinalHands:
        """Return every hand that the player can end with."""


@dataclass(frozen=True)
class Known(Player):
    cards: tuple[Card, ...] = ()

    @property
    def drawn(self) -> int:
        return self.from_stock

    def final_hands(self, stock: Stock, ranking: Ranking) -> FinalHands:
        return _weighed(self.cards, stock, ranking, None)


@dataclass(frozen=True)
class Pat(Player):
    """Any five cards that are at least this strong."""

    weakest: Strength
    drawn = 0

    def final_hands(self, stock: Stock, ranking: Ranking) -> FinalHands:
        return _weighed((), stock, ranking, lambda _, strength: strength >= self.weakest)


class _DescribedByRank(Player):
    @abstractmethod
    def fits(self, naturals: list[int], deck: Deck, ranking: Ranking) -> bool:
        """Return whether the player could keep these ranks, made up by wild cards."""

    def final_hands(self, stock: Stock, ranking: Ranking) -> FinalHands:
        """A hand counts once for each set of its cards that could have been kept."""
        times: Counter[Draw] = Counter()
        ways_to = stock.draws(5)
        for kept, ways in stock.draws(5 - self.drawn).items():
            if self.fits(natural_ranks(kept), stock.deck, ranking):
                for draw, more in stock.without(kept).draws(self.drawn).items():
                    times[kept + draw] += ways * more // ways_to[kept + draw]
        return _weighed((), stock, ranking, lambda hand, _: times[hand])


@dataclass(frozen=True)
class LowDraw(_DescribedByRank):
    """Unpaired cards, whose highest are no worse than these. A joker is the lowest."""

    top: tuple[int, ...]  # ranks, from the highest
    count: int

    @property
    def drawn(self) -> int:
        return self.count

    def fits(self, naturals: list[int], deck: Deck, ranking: Ranking) -> bool:
        places = sorted({ranking.place[rank] for rank in naturals}, reverse=True)
        limit = [ranking.place[rank] for rank in self.top]
        return len(places) == len(naturals) and places[: len(limit)] <= limit


@dataclass(frozen=True)
class Groups(_DescribedByRank):
    """A pair, two pair or three of a kind. The bug is an ace, and no other wild card is kept."""

    sizes: tuple[int, ...]
    ranks: frozenset[int] = frozenset(range(ACE + 1))

    @property
    def drawn(self) -> int:
        return 5 - sum(self.sizes)

    def fits(self, naturals: list[int], deck: Deck, ranking: Ranking) -> bool:
        bugs = sum(self.sizes) - len(naturals) if deck.is_bug else 0
        groups = Counter([*naturals, *[ACE] * bugs])
        return tuple(groups.values()) == self.sizes and self.ranks.issuperset(groups)


@dataclass(frozen=True)
class FlushDraw(Player):
    """Four cards of a suit. The bug may be one, but no other wild card."""

    drawn = 1

    def final_hands(self, stock: Stock, ranking: Ranking) -> FinalHands:
        deck, hands = stock.deck, []
        plain, suited = strengths(ranking, deck)
        for suit in range(len(SUITS)):
            in_suit = stock.in_suit(suit)
            fifths = [(as_draw([c], deck), suited if c in in_suit else plain) for c in stock.cards]
            keepable = [card for card in in_suit if deck.is_bug or card not in deck.wild_cards]
            for kept in _sets_of(4, keepable, stock):
                hands += [
                    (strength_of[kept + fifth & RANKS_ONLY], kept + fifth, 1)
                    for fifth, strength_of in fifths
                    if kept & fifth <= RANKS_ONLY
                ]
        return FinalHands([], hands)


def _sets_of(count: int, cards: Sequence[Card], stock: Stock) -> Iterator[Draw]:
    return map(sum, combinations([as_draw([card], stock.deck) for card in cards], count))


def _weighed(
    kept: Sequence[Card],
    stock: Stock,
    ranking: Ranking,
    times: Callable[[Draw, Strength], int] | None,
) -> FinalHands:
    """Every draw to some cards: counted as no flush, and then with each flush put right.

    `times` says how often a hand of some ranks and strength counts, if not once.
    """
    plain, suited = strengths(ranking, stock.deck)
    held, count = as_draw(kept, stock.deck) & RANKS_ONLY, 5 - len(kept)
    by_kind = [(plain[held + d & RANKS_ONLY], d, ways) for d, ways in stock.draws(count).items()]
    by_card = []
    for suit in flush_suits(kept, stock.deck) if ranking.has_flushes else ():
        for draw in _sets_of(count, stock.in_suit(suit), stock):
            key = held + draw & RANKS_ONLY
            if suited[key] != plain[key]:
                by_card += [(suited[key], draw, 1), (plain[key], draw, -1)]
    if times is None:
        return FinalHands(by_kind, by_card)

    def counted(hands: list[Ending]) -> list[Ending]:
        return [(s, d, n * ways) for s, d, ways in hands if (n := times(d & RANKS_ONLY, s))]

    return FinalHands(counted(by_kind), counted(by_card))
