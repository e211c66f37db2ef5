"""For any cards, a tally of all the five-card hands that contain them.

Hands are tallied by rank as if none were a flush. Each suit then corrects for its own flushes.
A tally is a row of lanes: the total pay, then a count for each outcome.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fairdraw.cards import SUITS, Card, suit_of
from fairdraw.draw.deck import WILD, Deck
from fairdraw.draw.lines import FinalHand, suited
from fairdraw.draw.paytable import Outcome, PayTable
from fairdraw.draw.shapes import KEY_OF_RANK, Key, shapes
from fairdraw.lanes import WIDTH, Lanes, Row

Stock = tuple[int, ...]  # cards of each rank


class Totals(NamedTuple):
    outcomes: list[Outcome]
    lanes: Lanes
    by_rank: dict[Key, Row]
    by_suit: list[dict[Key, Row]]


@lru_cache(maxsize=4)
def totals(table: PayTable, dead: frozenset[Card] = frozenset()) -> Totals:
    outcomes, plain, flush_corrections = _tallies(table)
    live = [card for card in range(table.deck.size) if card not in dead]
    suit_stocks = [
        _stock((c for c in live if suit_of(c) == suit or c in table.deck.wild_cards), table.deck)
        for suit in range(len(SUITS))
    ]
    by_stock = {stock: _summed(flush_corrections, stock) for stock in set(suit_stocks)}
    return Totals(
        outcomes,
        Lanes(1 + len(outcomes)),
        by_rank=_summed(plain, _stock(live, table.deck)),
        by_suit=[by_stock[stock] for stock in suit_stocks],
    )


@lru_cache(maxsize=2)
def _tallies(table: PayTable) -> tuple[list[Outcome], dict[Key, Row], dict[Key, Row]]:
    """The outcomes, the tally of one unsuited hand for each key, and what a flush changes."""
    kinds: set[FinalHand] = set()
    for shape in shapes(table.deck):
        kinds.update(shape.hands, map(suited, set(shape.hands)) if shape.can_be_suited else ())
    outcome_of = {hand: table.outcome(hand) for hand in kinds}
    order = list(table.labels())
    outcomes = sorted(set(outcome_of.values()), key=lambda o: (order.index(o.name), -o.pay))
    rows = {outcome: outcome.pay + (1 << WIDTH * lane) for lane, outcome in enumerate(outcomes, 1)}
    tally = {hand: rows[outcome] for hand, outcome in outcome_of.items()}

    plain: dict[Key, Row] = {}
    corrections: dict[Key, Row] = {}
    for shape in shapes(table.deck):
        plain.update(zip(shape.keys, map(tally.__getitem__, shape.hands), strict=True))
        if shape.can_be_suited:
            change = {hand: tally[suited(hand)] - tally[hand] for hand in set(shape.hands)}
            corrections.update(zip(shape.keys, map(change.__getitem__, shape.hands), strict=True))
    return outcomes, plain, corrections


def _stock(cards: Iterable[Card], deck: Deck) -> Stock:
    ranks = [deck.rank(card) for card in cards]
    return tuple(map(ranks.count, range(WILD + 1)))


def _summed(hands: dict[Key, Row], stock: Stock) -> dict[Key, Row]:
    """Extend tallies of five cards to every smaller set of cards from `stock`.

    Adding each remaining card in turn reaches every hand once per card that the set lacks.
    """
    # For each set of a size: the ranks that can join it, and how many cards each has left.
    levels = [{0: {KEY_OF_RANK[rank]: left for rank, left in enumerate(stock) if left}}]
    for _ in range(4):
        levels.append(_one_card_more(levels[-1]))
    tally = dict(hands)
    for lacking, level in enumerate(reversed(levels), 1):
        for key, remaining in level.items():
            total = 0
            for rank_key, left in remaining.items():
                total += left * tally[key + rank_key]
            tally[key] = total // lacking
    return tally


def _one_card_more(level: dict[Key, dict[Key, int]]) -> dict[Key, dict[Key, int]]:
    larger = {}
    for key, remaining in level.items():
        for rank_key, left in remaining.items():
            if key < 8 * rank_key:  # adding ranks in order reaches each set once
                larger[key + rank_key] = after = remaining.copy()
                if left > 1:
                    after[rank_key] -= 1
                else:
                    del after[rank_key]
    return larger
