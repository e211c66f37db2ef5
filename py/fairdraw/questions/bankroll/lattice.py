"""A deal's cost and pays as whole numbers of some part of a bet, which the sums need.

A bet here is five coins, whatever a feature adds to the cost.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import ceil, floor, lcm, sqrt
from typing import NamedTuple

from fairdraw.engine.deal_pays import deal_pays, merged_draws
from fairdraw.engine.work import Work, part
from fairdraw.goals.goal import Machine
from fairdraw.odds import GameOdds

_MOST_UNITS, _MOST_PARTS = 200, 100  # in a deal's cost, and in a bet
_CHEAP_PARTS, _CHEAP_WORK = 10, 10_000  # for single play: the parts, and those times the deals
_RARE = 2e-4  # the chance of a hand whose pay may be rounded more than it need be
_CLOSE_ENOUGH = 0.002  # of the trip's standard deviation
_TOTALS_KEPT_WHOLE = 200  # with more than this, the large ones are grouped
_GROUP_WIDTH = 0.02  # as a share of the total

Mix = Mapping[int, float]  # whole numbers, and their chances


class Lattice(NamedTuple):
    parts: int  # units to a bet
    cost: int  # of a deal
    pays: tuple[tuple[int, float], ...]  # of a deal, each with its chance, the least first
    surplus: Fraction = Fraction()  # added to both, to make the cost whole
    is_merged: bool = False  # whether draws that are alike were taken as one
    is_mixed: bool = False  # whether some pay became a mix of the whole numbers on either side


class DealPayouts(NamedTuple):
    lattices: list[Lattice]
    """One that is exact or mixed; or else one with the pays rounded down, and one rounded up."""
    totals: list[tuple[float, float]]
    """Each total of pays in bets, ungrouped, and its chance."""


def one_deal(
    machine: Machine, played: GameOdds, deals: int, variance: Fraction
) -> Work[DealPayouts]:
    """Return a deal in units that are fine enough for a trip of so many."""
    parts, is_close = _parts(machine, played, deals, variance)
    ways = [_down, _up] if is_close and _rounding(played, parts) else [_mixed]
    lattices = []
    for done, way in enumerate(ways):
        work = _deal_pays(machine, played, parts, way)
        pays = yield from part(work, done / len(ways), (done + 1) / len(ways))
        lattices.append(_lattice(machine, parts, pays)._replace(is_mixed=not is_close))
    totals = [(pay / parts, chance) for pay, chance in pays.items()]
    if machine.plays == 1:  # so there is no need to round
        pairs = product(machine.feature.by_deal.items(), played.lines)
        totals = [(float(m * line.pay), float(share * line.chance)) for (m, share), line in pairs]
    return DealPayouts(lattices, totals)


def with_true_mean(machine: Machine, played: GameOdds, deal: DealPayouts) -> Work[Lattice]:
    """Return a lattice for endless play, where even a rare pay's rounding would add up."""
    first, *others = deal.lattices
    if not others:
        return first
    parts = lcm(first.parts, *(line.pay.denominator for line in played.lines))
    if machine.plays > 1 or parts > _MOST_PARTS:
        parts = first.parts
    return _lattice(machine, parts, (yield from _deal_pays(machine, played, parts, _mixed)))


def _lattice(machine: Machine, parts: int, pays: Mix) -> Lattice:
    cost = ceil(machine.deal_cost * parts)
    if surplus := cost - machine.deal_cost * parts:
        pairs = product(pays.items(), _mixed(surplus).items())
        pays = _summed((pay + more, chance * share) for (pay, chance), (more, share) in pairs)
    grouped = tuple(sorted(_grouped(pays, cost, parts).items()))
    return Lattice(parts, cost, grouped, surplus, is_merged=machine.plays > 1)


def _parts(machine: Machine, played: GameOdds, deals: int, variance: Fraction) -> tuple[int, bool]:
    """How many to count in, and whether rounding to them hardly moves a trip's total."""
    most = min(_MOST_PARTS, _MOST_UNITS // machine.deal_cost)
    whole = [parts for parts in range(1, most + 1) if (machine.deal_cost * parts).denominator == 1]
    hands = deals * machine.plays * machine.feature.moment(1)
    drift = {parts: hands * _rounding(played, parts) for parts in whole}
    close = [parts for parts in whole if drift[parts] <= _CLOSE_ENOUGH * sqrt(deals * variance)]
    exact = [parts for parts in whole if not drift[parts]]
    cheap = [n for n in exact if n * machine.plays <= min(_CHEAP_PARTS, _CHEAP_WORK // deals)]
    for_rare_pays = [parts for parts in close if parts * _rounding(played, parts) < _RARE]
    return (cheap or for_rare_pays or exact or close[-1:] or [most])[0], bool(close)


def _rounding(played: GameOdds, parts: int) -> Fraction:
    """What lies between rounding down and up, in bets a hand."""
    uneven = (line.chance for line in played.lines if parts % line.pay.denominator)
    return sum(uneven, Fraction()) / parts


def _deal_pays(
    machine: Machine, played: GameOdds, parts: int, way: Callable[[Fraction], Mix]
) -> Work[Mix]:
    if machine.plays == 1:
        lines = [
            (way(line.pay * parts), float(line.chance)) for line in played.lines if line.chance
        ]
        pays = _summed((pay, chance * own) for mix, chance in lines for pay, own in mix.items())
    else:
        outcomes, draws = yield from part(merged_draws(machine.table), 0, 0.5)
        each = [way(outcome.pay * parts) for outcome in outcomes]
        pays = yield from part(deal_pays(draws, each, machine.plays), 0.5, 1)
    shares = [(multiplier, float(share)) for multiplier, share in machine.feature.by_deal.items()]
    return _summed((m * pay, share * chance) for m, share in shares for pay, chance in pays.items())


def _down(pay: Fraction) -> Mix:
    return {floor(pay): 1.0}


def _up(pay: Fraction) -> Mix:
    return {ceil(pay): 1.0}


def _mixed(pay: Fraction) -> Mix:
    """The whole numbers on either side, with the same mean."""
    whole, over = divmod(pay, 1)
    return {whole: float(1 - over), whole + 1: float(over)} if over else {whole: 1.0}


def _grouped(pays: Mix, cost: int, parts: int) -> Mix:
    """A large total is shared between the two ends of its group, so as to keep its mean.

    It moves by whole bets, since a trip's totals bunch on those.
    """
    if len(pays) <= _TOTALS_KEPT_WHOLE:
        return pays
    step = parts if parts <= _CHEAP_PARTS else 1
    grouped: dict[int, float] = defaultdict(float)
    low = high = max(4 * cost, _TOTALS_KEPT_WHOLE) // step
    for pay in sorted(pays):
        whole, rest = divmod(pay, step)
        while high < whole:
            low, high = high, high + ceil(high * _GROUP_WIDTH)
        if whole <= low:
            grouped[pay] += pays[pay]
        else:
            above = pays[pay] * (whole - low) / (high - low)
            grouped[low * step + rest] += pays[pay] - above
            grouped[high * step + rest] += above
    return grouped


def _summed(pairs: Iterable[tuple[int, float]]) -> Mix:
    summed: dict[int, float] = defaultdict(float)
    for pay, chance in pairs:
        summed[pay] += chance
    return summed
