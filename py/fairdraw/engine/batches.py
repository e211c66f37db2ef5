"""Every hold's value in every deal, kept for work that goes over the deals many times."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from fairdraw.engine.choosing import best_hold, merits
from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row
from fairdraw.engine.patterns import Pattern
from fairdraw.engine.shapes import Shape, shapes
from fairdraw.engine.subsets import ALL, Subset, places_in, subsets_of
from fairdraw.engine.tallies import hand_tallies
from fairdraw.engine.totals import totals
from fairdraw.engine.valuing import HoldValues, scales
from fairdraw.engine.work import Work, remembered
from fairdraw.poker.cards import Card, card_of
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import UNITS_PER_COIN, PayTable


class Batch(NamedTuple):
    """Deals that differ only in their ranks, and not in the order of those. Each has a lane."""

    deals: Deals
    pattern: Pattern
    suited: frozenset[Subset]  # the holds of two or more natural cards, all of one suit
    values: list[Row]  # of each hold
    best: Row  # the scores of perfect play
    perfect: int  # its value, over all the deals

    @property
    def ways(self) -> int:
        """Return how many deals a lane stands for."""
        return self.deals.patterns[self.pattern]

    def hand(self, lane: int, deck: Deck) -> list[Card]:
        """Return one of a lane's deals, with each card in its place."""
        shape = self.deals.shape
        sizes = zip(shape.ranks[lane], shape.groups, strict=True)
        ranks = [rank for rank, size in sizes for _ in range(size)]
        suits = _suits(self.pattern)[shape.wilds :]
        return [*shape.wild_cards(deck), *map(card_of, ranks, suits)]


def value_of_a_coin(deck: Deck) -> int:
    """Return what the values of all the deals would sum to, if each paid one coin."""
    return comb(deck.size, 5) * scales(deck)[ALL] * UNITS_PER_COIN


@remembered(2)
def batches(table: PayTable) -> Work[list[Batch]]:
    """Return every deal of the table's deck, in batches, with each hold's value."""
    yield 0.0
    hand_tallies(table)
    yield 0.0
    totals(table)
    yield 0.0
    found, layouts = [], _layouts(table.deck)
    for done, deals in enumerate(layouts):
        for batch in _valued(deals, table):
            found.append(batch)
            yield done / len(layouts)
    return found


def _valued(deals: Deals, table: PayTable) -> Iterator[Batch]:
    values = HoldValues(deals, table)
    by_rank, flush_correction = values.by_rank(), cache(values.flush_correction)
    for pattern, best in best_hold(deals, table):
        rows, suited = list(by_rank), set()
        for flush_draw in pattern:
            for hold, correction in flush_correction(flush_draw).items():
                rows[hold] += correction
            suited.update(subsets_of(flush_draw))
        naturals = ALL ^ deals.wild_cards
        suited = {hold for hold in suited if (hold & naturals).bit_count() > 1}
        perfect = deals.patterns[pattern] * sum(deals.lanes.unpack(merits(deals, best)))
        yield Batch(deals, pattern, frozenset(suited), rows, best, perfect)


@lru_cache(maxsize=1)
def _layouts(deck: Deck) -> list[Deals]:
    return [Deals(part, deck) for shape in shapes(deck, 5) for part in _by_order_of_ranks(shape)]


def _by_order_of_ranks(shape: Shape) -> list[Shape]:
    """A pair may be above the other cards, or among them, or below."""
    parts: dict[tuple[int, ...], Shape] = defaultdict(lambda: shape._replace(ranks=[], keys=[]))
    for ranks, key in zip(shape.ranks, shape.keys, strict=True):
        part = parts[tuple(map(sorted(ranks).index, ranks))]
        part.ranks.append(ranks)
        part.keys.append(key)
    return list(parts.values())


@cache
def _suits(pattern: Pattern) -> list[int]:
    """The suit at each place. The pattern's first suit is spades."""
    suit_at = {place: 3 - at for at, cards in enumerate(pattern) for place in places_in(cards)}
    return [suit_at[place] for place in range(5)]
