"""From the holds that are played to how often each outcome follows.

The game's tally is a sum of the tallies of the holds played, and each of those is a signed sum of
totals. So it is enough to find each total's weight, by running the valuing of holds backwards.
"""

from collections import defaultdict
from collections.abc import Mapping

from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row
from fairdraw.engine.patterns import Pattern
from fairdraw.engine.subsets import ALL, SUBSETS, Subset, subsets_of, weigh_totals
from fairdraw.engine.tallies import units_in
from fairdraw.engine.totals import totals
from fairdraw.engine.valuing import scales
from fairdraw.poker.paytable import Outcome, PayTable


class Played:
    """How many deals of one shape play each hold, lane by lane."""

    def __init__(self, deals: Deals) -> None:
        self.deals = deals
        self.by_hold: list[Row] = _no_rows()
        # The same, counting only deals with that flush draw, and only holds within it.
        self.by_flush_draw: dict[Subset, list[Row]] = defaultdict(_no_rows)

    def add(self, pattern: Pattern, deals_by_hold: Mapping[Subset, Row]) -> None:
        """Count one pattern's deals under the holds that they play."""
        for hold, row in deals_by_hold.items():
            self.by_hold[hold] += row
            for flush_draw in pattern:
                if hold in subsets_of(flush_draw):
                    self.by_flush_draw[flush_draw][hold] += row


class Weights:
    """How many times each of a table's totals counts towards the game's tally."""

    def __init__(self, table: PayTable) -> None:
        self._totals = totals(table)
        self._scales = scales(table.deck)
        self._by_rank = dict.fromkeys(self._totals.by_rank, 0)
        self._flush_correction = dict.fromkeys(self._totals.flush_correction, 0)

    def add_by_rank(self, played: Played) -> None:
        """Add the weight that these holds put on the totals by rank."""
        played.deals.scatter(self._on_totals(played.by_hold, ALL), self._by_rank)

    def add_flush_correction(self, played: Played) -> None:
        """Add the weight that these holds put on the flush corrections."""
        summed = _no_rows()
        for flush_draw, by_hold in played.by_flush_draw.items():
            weights = self._on_totals(by_hold, flush_draw)
            for subset in subsets_of(flush_draw):
                summed[subset] += weights[subset]
        played.deals.scatter(summed, self._flush_correction)

    def counts(self) -> dict[Outcome, int]:
        """Return the combinations that end in each outcome."""
        by_tally: dict[Row, int] = defaultdict(int)  # most totals are alike
        for weights, tallies in (
            (self._by_rank, self._totals.by_rank),
            (self._flush_correction, self._totals.flush_correction),
        ):
            for key, weight in weights.items():
                if weight:
                    by_tally[tallies[key]] += weight
        # A whole game's units would overflow their lane, so they are left out.
        tally = sum([weight * (each - units_in(each)) for each, weight in by_tally.items()])
        _, *counts = self._totals.lanes.unpack(tally)
        return dict(zip(self._totals.outcomes, counts, strict=True))

    def _on_totals(self, by_hold: list[Row], cards: Subset) -> list[Row]:
        """For each subset of `cards`, the weight that playing these holds puts on its total."""
        weights = [row * scale for row, scale in zip(by_hold, self._scales, strict=True)]
        weigh_totals(weights, cards)
        return weights


def _no_rows() -> list[Row]:
    return [0] * len(SUBSETS)
