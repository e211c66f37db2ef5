"""Every hold against one opponent, in one sweep of the final hands from weakest to strongest.

At each strength, the opponent's hands passed so far are those that a hand of that strength beats,
provided that the two share no card.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import comb
from typing import NamedTuple

from fairdraw.engine.showdown.players import Ending, FinalHands, Known, Player
from fairdraw.engine.showdown.stock import RANKS_ONLY, SCALE, Draw, Rivals, Stock, mask_of
from fairdraw.engine.work import Work
from fairdraw.poker.cards import SUITS, Card
from fairdraw.poker.rankings import Ranking, Strength

# How many deals each set of players wins or shares. Bit 0 of a set is the first player.
Winners = Counter[int]

_STRENGTHS_IN_A_STEP = 20


class _Passed:
    """The opponent's hands so far.

    A draw that is known by rank needs them only by rank. One that is known card by card is all of
    one suit, and needs to know which cards of that suit they have.
    """

    def __init__(self, stock: Stock, most_shared: int) -> None:
        self._stock, self._most = stock, most_shared
        self._by_kind, self._by_card = Rivals(stock, most_shared), Rivals(stock, most_shared)
        in_suits = map(stock.in_suit, range(len(SUITS)))
        suits = [Stock(cards, stock.deck, mask_of(cards)) for cards in in_suits]
        self._suits = [(suit, Rivals(suit, most_shared)) for suit in suits]
        self._known_parts: dict[Draw, list[Draw]] = {}

    def add(self, by_kind: Iterable[Ending], by_card: Sequence[Ending]) -> None:
        for _, draw, weight in by_kind:
            self._by_kind.add(self._parts(self._stock, draw), weight)
        for stock, rivals in [(self._stock, self._by_card), *self._suits] if by_card else ():
            alike: dict[Draw, int] = defaultdict(int)
            for _, draw, weight in by_card:
                alike[draw & stock.mask] += weight
            for draw, weight in alike.items():
                rivals.add(self._parts(stock, draw), weight)

    def avoiding(self, draw: Draw) -> int:
        """Return `SCALE` times the weight of those that share no card with a draw."""
        ranks = self._parts(self._stock, draw & RANKS_ONLY)
        if cards := draw & ~RANKS_ONLY:
            for suit, rivals in self._suits:
                if cards & suit.mask == cards:
                    return self._by_kind.avoiding(ranks) + rivals.avoiding(self._parts(suit, cards))
        return self._by_kind.avoiding(ranks) + self._by_card.avoiding(ranks)

    def _parts(self, stock: Stock, draw: Draw) -> list[Draw]:
        if draw not in self._known_parts:
            stock.draws(draw.bit_count() if draw > RANKS_ONLY else 0)
            self._known_parts[draw] = stock.parts(draw, self._most)
        return self._known_parts[draw]


class HeadsUp(NamedTuple):
    winners: list[Winners]  # for each hold
    theirs: FinalHands
    passed: _Passed

    def weighed(self, mine: FinalHands) -> FinalHands:
        """Return one hold's final hands, each weighed by the opponent's hands that it allows."""
        avoiding = self.passed.avoiding
        return FinalHands(*([(s, d, n * avoiding(d)) for s, d, n in each] for each in mine))


def heads_up(
    holds: Sequence[tuple[Card, ...]], opponent: Player, stock: Stock, ranking: Ranking
) -> Work[HeadsUp]:
    """Return who wins how many deals after each hold."""
    theirs = opponent.final_hands(stock, ranking)
    yield 0.1
    mine: dict[Strength, list[tuple[int, Draw, int]]] = defaultdict(list)
    for number, hold in enumerate(holds):
        by_kind, by_card = Known(hold).final_hands(stock, ranking)
        for strength, draw, weight in by_kind + by_card:
            mine[strength].append((number, draw, weight))
        yield 0.1 + 0.2 * number / len(holds)

    most_shared = min(opponent.from_stock, 5 - min(map(len, holds)))
    stock.draws(opponent.from_stock)
    passed = _Passed(stock, most_shared)
    their_kinds, their_cards = map(_by_strength, theirs)
    wins, unbeaten = [0] * len(holds), [0] * len(holds)
    order = sorted({*mine, *their_kinds, *their_cards})
    for done, strength in enumerate(order):
        can_tie = strength in their_kinds or strength in their_cards
        for number, draw, weight in mine[strength]:
            beaten = weight * passed.avoiding(draw)
            wins[number] += beaten
            unbeaten[number] += 0 if can_tie else beaten
        if can_tie:
            passed.add(their_kinds[strength], their_cards[strength])
            for number, draw, weight in mine[strength]:
                unbeaten[number] += weight * passed.avoiding(draw)
        if not done % _STRENGTHS_IN_A_STEP:
            yield 0.3 + 0.7 * done / len(order)

    their_ways, left = passed.avoiding(0) // SCALE, len(stock.cards) - opponent.from_stock
    winners = []
    for hold, won, not_lost in zip(holds, wins, unbeaten, strict=True):
        lost = their_ways * comb(left, 5 - len(hold)) - not_lost // SCALE
        winners.append(Counter({0b01: won // SCALE, 0b10: lost, 0b11: (not_lost - won) // SCALE}))
    return HeadsUp(winners, theirs, passed)


def _by_strength(hands: Iterable[Ending]) -> dict[Strength, list[Ending]]:
    grouped = defaultdict(list)
    for hand in hands:
        grouped[hand[0]].append(hand)
    return grouped
