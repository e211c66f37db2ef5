"""What each hold is worth in every deal of one shape, with a lane for each choice of ranks."""

from functools import cache, lru_cache
from math import comb, lcm
from typing import NamedTuple

from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row, first_lanes
from fairdraw.engine.shapes import Key
from fairdraw.engine.subsets import SUBSETS, Subset, exclude_discards, subsets_of
from fairdraw.engine.totals import totals
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable


@cache
def scales(deck: Deck) -> list[int]:
    """Return, for each hold, the factor that brings its number of draws to one that all share."""
    draws = [comb(deck.size - 5, 5 - hold.bit_count()) for hold in SUBSETS]
    common = lcm(*draws)
    return [common // number for number in draws]


class ByKey(NamedTuple):
    """The totals, each cut down to one number."""

    by_rank: dict[Key, int]
    flush_correction: dict[Key, int]


class HoldValues:
    """A value is the units that all of a hold's draws are paid, times the hold's scale."""

    def __init__(self, deals: Deals, table: PayTable, paid: ByKey | None = None) -> None:
        """`paid` gives each total some other number than its units."""
        paid = paid or _units_paid(table)
        self._by_rank = deals.gatherer(paid.by_rank)
        self._flush_correction = deals.gatherer(paid.flush_correction)
        self._scales, self._signed = scales(table.deck), deals.lanes.signed

    def by_rank(self) -> list[Row]:
        """Return each hold's value if no hand were a flush."""
        rows = [self._by_rank(subset) for subset in SUBSETS]
        exclude_discards(rows)
        return [row * scale for row, scale in zip(rows, self._scales, strict=True)]

    def flush_correction(self, flush_draw: Subset) -> dict[Subset, Row]:
        """Return what the flushes of one suit add to each hold that can draw to them."""
        rows = [0] * len(SUBSETS)
        for subset in subsets_of(flush_draw):
            rows[subset] = self._signed(self._flush_correction(subset))
        exclude_discards(rows, flush_draw)
        return {hold: rows[hold] * self._scales[hold] for hold in subsets_of(flush_draw)}


@lru_cache(maxsize=2)
def _units_paid(table: PayTable) -> ByKey:
    known = totals(table)
    return ByKey(first_lanes(known.by_rank), first_lanes(known.flush_correction))
