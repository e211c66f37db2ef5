"""All of a trip's chances, for one machine and length, whatever the bankroll.

Sums of money are in bets of five coins.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import ceil, floor, sqrt
from typing import NamedTuple

from fairdraw.engine.deal_variance import deal_variance
from fairdraw.engine.play import play_once
from fairdraw.engine.work import Work, part, remembered
from fairdraw.goals.goal import Machine
from fairdraw.odds import GameOdds
from fairdraw.questions.bankroll.lattice import DealPayouts, Lattice, one_deal, with_true_mean
from fairdraw.questions.bankroll.ruin import PowerSum, endless_ruin, trip_ruin, uses_every_point
from fairdraw.questions.bankroll.spread import TotalPay, total_pay

ERROR = 1e-6  # of any chance in single play, where the pays need no rounding
ROUGHER_ERROR = 2e-4  # where draws are merged, totals grouped or the sum round the circle cut short

# Totals are followed so far above even, and further by so many deals' cost times √deals.
_MOST_ABOVE_EVEN, _FURTHER = 30_000, 30
# On a short trip no point of the circle can be passed over, so fewer are.
_SHORT_TRIP, _MOST_IF_SHORT = 100, 4000
_MOST_DEALS = 4**25  # to bring, where an edge is too slight to measure


class Chance(NamedTuple):
    value: float
    error: float
    most: float  # if the pays are rounded against the player


class Ruin:
    """The chance of going broke, by bankroll. No bankroll of `safe` or more can be lost."""

    def __init__(
        self, sums: Sequence[tuple[Lattice, PowerSum]], error: float, safe: Fraction | None = None
    ) -> None:
        self._sums, self.error, self.safe = sums, error, safe
        lattice = sums[0][0]
        self._deal = (lattice.cost - lattice.surplus) / lattice.parts
        self.chance = cache(self._chance)

    def _chance(self, bankroll: Fraction) -> Chance:
        if self.safe is not None and bankroll >= self.safe:
            return Chance(0.0, 0.0, 0.0)
        own = [(lattice, each.chance) for lattice, each in self._sums]
        return _between(own, bankroll, 1, self.error)

    def deals_for(self, risk: float) -> int:
        """Return the least bankroll within the risk, in whole deals, with the pays rounded down."""

        def is_enough(deals: int) -> bool:
            return self.chance(deals * self._deal).most <= risk

        most = 1
        while not is_enough(most) and most < _MOST_DEALS:
            most *= 4
        return bisect_left(range(most), True, lo=most // 4 + 1, key=is_enough) if most > 1 else 1


class Chances:
    def __init__(
        self, deal: DealPayouts, ruin: Ruin, spreads: list[TotalPay], deals: int, most: int
    ) -> None:
        self.deal, self.ruin, self._spreads, self._deals = deal, ruin, spreads, deals
        self._parts = deal.lattices[0].parts
        self.step = Fraction(1, self._parts)  # between one total and the next
        self.most = Fraction(most - deals * deal.lattices[0].surplus, self._parts)
        self.at_most = cache(self._at_most)

    def _at_most(self, total: Fraction) -> Chance:
        """That the trip's pays come to no more than this."""
        own = [(n, each.at_most) for n, each in zip(self.deal.lattices, self._spreads, strict=True)]
        return _between(own, total, self._deals, self.ruin.error)

    def total_at(self, share: float) -> Fraction | None:
        """Return the least total that so many trips stay within, if it is among those followed."""
        totals = range(floor(self.most * self._parts) + 1)
        at = bisect_left(totals, share, key=lambda n: self.at_most(Fraction(n, self._parts)).value)
        return Fraction(at, self._parts) if at in totals else None


def _between(
    chances: Sequence[tuple[Lattice, Callable[[int], float]]],
    bets: Fraction,
    deals: int,
    error: float,
) -> Chance:
    """The middle of what the lattices give. A mixed one's sums may be a unit out either way."""
    found = []
    for lattice, chance in chances:
        units = floor(bets * lattice.parts + deals * lattice.surplus)
        found.append(chance(units))
        if lattice.is_mixed:
            error += max(abs(chance(units + step) - found[0]) for step in (-1, 1))
    return Chance((min(found) + max(found)) / 2, error + (max(found) - min(found)) / 2, max(found))


def chances(machine: Machine, deals: int) -> Work[Chances]:
    """Return the chances of a trip of so many deals."""
    return _chances((machine.as_played, deals))


@remembered(3)
def _chances(trip: tuple[Machine, int]) -> Work[Chances]:
    machine, deals = trip
    played = yield from play_once(machine.table)
    by_deal = (yield from part(deal_variance(machine.table), 0, 0.05)) if machine.plays > 1 else 0
    variance = machine.variance_of_pays(played, Fraction(by_deal))
    deal = yield from part(one_deal(machine, played, deals, variance), 0.05, 0.5)
    lattices = deal.lattices
    most = _most_followed(machine, played, lattices[0], deals, variance)
    ruins, spreads = [], []
    for done, lattice in enumerate(lattices):
        start, middle, end = (0.5 + (done + share) / len(lattices) / 2 for share in (0, 0.8, 1))
        ruins.append((lattice, (yield from part(trip_ruin(lattice, deals), start, middle))))
        spreads.append((yield from part(total_pay(lattice, deals, most), middle, end)))
    is_exact = machine.plays == 1 and all(uses_every_point(each, deals) for each in lattices)
    worst = max(machine.deal_cost - machine.plays * _least_pay(machine, played), Fraction())
    ruin = Ruin(ruins, ERROR if is_exact else ROUGHER_ERROR, machine.deal_cost + deals * worst)
    return Chances(deal, ruin, spreads, deals, most)


def endless(machine: Machine, deals: int) -> Work[Ruin]:
    """Return the chance of ever going broke, for a player with an edge."""
    return _endless((machine.as_played, deals, machine.cashback))


@remembered(3)
def _endless(trip: tuple[Machine, int, Fraction]) -> Work[Ruin]:
    machine, deals, cashback = trip
    played, known = (yield from play_once(machine.table)), (yield from chances(machine, deals))
    lattice = yield from with_true_mean(machine, played, known.deal)
    return Ruin([(lattice, (yield from endless_ruin(lattice, float(cashback))))], known.ruin.error)


def _least_pay(machine: Machine, played: GameOdds) -> Fraction:
    return min(line.pay for line in played.lines if line.chance) * min(machine.feature.by_deal)


def _most_followed(
    machine: Machine, played: GameOdds, lattice: Lattice, deals: int, variance: Fraction
) -> int:
    """The total of a good trip, in units: with the top prize, and luck besides."""
    top = max(line.pay for line in played.lines if line.chance)
    mean = deals * machine.deal_cost * machine.overall_odds(played).expected_return
    mean, deviation = mean * lattice.parts + deals * lattice.surplus, sqrt(deals * variance)
    good = mean + (top + 3 * deviation) * lattice.parts
    even = deals * lattice.cost
    limit = even + _MOST_ABOVE_EVEN + _FURTHER * lattice.cost * sqrt(deals)
    if deals < _SHORT_TRIP:
        limit = even + _MOST_IF_SHORT
    highest = deals * lattice.pays[-1][0] + deals  # with a unit for rounding up
    return min(highest, ceil(max(even, min(good, limit)))) + 2
