"""Which of some holds tends to end as the strongest hand."""

from collections import Counter
from functools import lru_cache
from math import comb, lcm

from fairdraw.engine.showdown.players import Known
from fairdraw.engine.showdown.stock import Stock
from fairdraw.poker.cards import Card
from fairdraw.poker.decks import Deck
from fairdraw.poker.rankings import Ranking, Strength

Cards = tuple[Card, ...]


@lru_cache(maxsize=2)
def ending_strengths(
    holds: frozenset[Cards], unseen: Cards, ranking: Ranking, deck: Deck
) -> dict[Cards, int]:
    """Return a score for each hold: how often its final hand beats that of any of them."""
    stock = Stock(unseen, deck)
    draws = [comb(len(stock.cards), 5 - len(hold)) for hold in holds]
    endings: list[Counter[Strength]] = []
    pooled: Counter[Strength] = Counter()
    for hold, count in zip(holds, draws, strict=True):
        by_kind, by_card = Known(hold).final_hands(stock, ranking)
        scale, own = lcm(*draws) // count, Counter[Strength]()
        for strength, _, weight in by_kind + by_card:
            own[strength] += scale * weight
        endings.append(own)
        pooled.update(own)
    points, weaker = {}, 0
    for strength in sorted(pooled):
        points[strength] = 2 * weaker + pooled[strength]  # two for a win, and one for a tie
        weaker += pooled[strength]
    scores = [sum([weight * points[each] for each, weight in own.items()]) for own in endings]
    return dict(zip(holds, scores, strict=True))
