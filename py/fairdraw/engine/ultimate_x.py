"""Play where each hand's result multiplies that hand's pay in the next deal.

weight   what one more in a multiplier is worth, as a pay in this deal
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from fairdraw.engine.deal_pays import deal_pays, merged_draws
from fairdraw.engine.deal_variance import shared_moments
from fairdraw.engine.play import play_once
from fairdraw.engine.tallies import hand_tallies
from fairdraw.engine.work import Work, part, remembered
from fairdraw.odds import GameOdds
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import UNITS_PER_COIN, PayTable

Multipliers = tuple[tuple[Line, int], ...]  # that each line earns; a loss earns 1

_USUAL_WEIGHT = Fraction(48, 100)
_MOST_ROUNDS = 12
# Multiples of the usual total, at which to play the whole game. Others lie on the lines between.
_KNOTS = [Fraction(n, 100) for n in (35, 50, 62, 79, 126, 160, 205, 270, 370, 520)]


class Means(NamedTuple):
    """Of one hand."""

    pay: Fraction
    multiplier: Fraction


def aimed(table: PayTable, multipliers: Multipliers, weight: Fraction) -> PayTable:
    """Return the table, to be played for its pays and for its multipliers at this weight."""
    earned, pays = dict(multipliers), table.pays().items()
    weight = Fraction(round(weight * UNITS_PER_COIN), UNITS_PER_COIN)  # so that no aim is rounded
    return table.aiming_at({line: pay + weight * (earned.get(line, 1) - 1) for line, pay in pays})


def weight_of(table: PayTable, multipliers: Multipliers) -> Fraction:
    """Return the weight at which a table was `aimed`, or 0 if no line earns anything."""
    earned = dict(multipliers)
    for entry, aim in zip(table.entries, table.aims, strict=True):
        if (more := earned.get(entry.line, 1) - 1) > 0:
            return Fraction(aim - entry.units, more * UNITS_PER_COIN)
    return Fraction()


def multiplier_chances(played: GameOdds, multipliers: Multipliers) -> dict[int, Fraction]:
    """Return the chance that a hand earns each multiplier."""
    by_name, chances = _by_name(multipliers), defaultdict[int, Fraction](Fraction)
    for line in played.lines:
        chances[by_name.get(line.line, 1)] += line.chance
    return chances


def means_of(played: GameOdds, multipliers: Multipliers) -> Means:
    """Return a hand's mean pay and the mean multiplier that it earns."""
    chances = multiplier_chances(played, multipliers).items()
    pay = sum((line.chance * line.pay for line in played.lines), Fraction())
    return Means(pay, sum((own * chance for own, chance in chances), Fraction()))


def covariance(played: GameOdds, multipliers: Multipliers) -> Fraction:
    """Return that of one hand's multiplied pays in two deals running: a win brings a multiplier."""
    pay, multiplier = means_of(played, multipliers)
    return pay * multiplier * (_pay_by_multiplier(played, multipliers) - pay * multiplier)


@remembered(128)
def single_strategy(game: tuple[PayTable, Multipliers]) -> Work[PayTable]:
    """Return the table whose perfect play is the best strategy that ignores what is showing.

    A strategy is paid its mean pay times its mean multiplier, so their ratio is the weight.
    """
    table, multipliers = game
    weight, found = _USUAL_WEIGHT, dict[PayTable, Fraction]()
    while len(found) < _MOST_ROUNDS and (own := aimed(table, multipliers, weight)) not in found:
        start = 1 - 1 / (len(found) + 1)
        played = yield from part(play_once(own), start, 1 - 1 / (len(found) + 2))
        pay, multiplier = means_of(played, multipliers)
        found[own], weight = pay * multiplier, pay / multiplier
    return max(reversed(found), key=found.__getitem__)


@remembered(8)
def best_pay(game: tuple[PayTable, Multipliers, int]) -> Work[float]:
    """Return a hand's mean multiplied pay, for play that follows the total showing.

    At each total, the best play gains a little over the single strategy, in pay now and in
    multipliers for later. That gain is averaged over the totals that the single strategy meets.
    """
    single, multipliers, plays = game
    usual = means_of((yield from play_once(single)), multipliers)
    outcomes, draws = yield from part(merged_draws(single), 0, 0.3)
    earned = [{dict(multipliers).get(outcome.line, 1): 1.0} for outcome in outcomes]
    totals = yield from part(deal_pays(draws, earned, plays), 0.3, 0.4)
    strategies = [usual]
    for done, knot in enumerate(_KNOTS):
        table = aimed(single, multipliers, usual.pay / usual.multiplier / knot)
        start, end = (0.4 + 0.6 * at / len(_KNOTS) for at in (done, done + 1))
        strategies.append(means_of((yield from part(play_once(table), start, end)), multipliers))
    gains = [
        (float(pay - usual.pay) / plays, float(usual.pay * (multiplier - usual.multiplier)))
        for pay, multiplier in strategies
    ]
    gain = sum(
        chance * max(total * now + later for now, later in gains)
        for total, chance in totals.items()
    )
    return float(usual.pay * usual.multiplier) + gain


def like_chances(
    single: PayTable, multipliers: Multipliers, plays: int
) -> Work[dict[int, Fraction]]:
    """Return the chances of a multiplier for each whole deal that would stand in for the real ones.

    Independent deals then have just the mean and the long-run variance that the real ones do.
    """
    played = yield from play_once(single)
    mean = means_of(played, multipliers).multiplier
    wanted = yield from _mean_square_wanted(single, multipliers, plays)
    own = multiplier_chances(played, multipliers)
    low = int(mean) if wanted < _mean_square(own) else 1
    high = low + 1 if wanted < _mean_square(own) else max(2, 4 * max(own))
    other = {low: (high - mean) / (high - low), high: (mean - low) / (high - low)}
    gap = _mean_square(other) - _mean_square(own)
    share = min(max((wanted - _mean_square(own)) / gap, Fraction()), Fraction(1)) if gap else 0
    return {m: (1 - share) * own.get(m, 0) + share * other.get(m, Fraction()) for m in own | other}


@lru_cache(maxsize=128)
def possible_totals(multipliers: Multipliers, plays: int) -> list[int]:
    """Return every total that so many hands can show, the least first."""
    reached, each = 1, {1, *(own for _, own in multipliers)}  # a bit for each total
    for _ in range(plays):
        reached = reduce(or_, (reached << own for own in each))
    return [total for total in range(reached.bit_length()) if reached >> total & 1]


def _mean_square_wanted(single: PayTable, multipliers: Multipliers, plays: int) -> Work[Fraction]:
    played, outcomes = (yield from play_once(single)), hand_tallies(single).outcomes
    pays = [outcome.units for outcome in outcomes]
    earned = [dict(multipliers).get(outcome.line, 1) for outcome in outcomes]
    pay, multiplier = means_of(played, multipliers)
    pay_square = sum(line.chance * line.pay**2 for line in played.lines)
    square = _mean_square(multiplier_chances(played, multipliers))

    # The same products again, but of two hands that are drawn to one deal.
    two_pays = (yield from shared_moments(single, pays, pays))[1] / UNITS_PER_COIN**2
    two_multipliers = (yield from shared_moments(single, earned, earned))[1]
    one_of_each = (yield from shared_moments(single, pays, earned))[1] / UNITS_PER_COIN

    pairs, mean = plays * (plays - 1), plays * pay * multiplier
    one_deal = plays * square * pay_square + pairs * two_multipliers * two_pays
    together = plays * _pay_by_multiplier(played, multipliers) + pairs * one_of_each
    with_the_next = pay * multiplier * together - mean**2
    return (one_deal + 2 * with_the_next) / (plays * pay_square + pairs * two_pays or 1)


def _by_name(multipliers: Multipliers) -> dict[str, int]:
    return {line.name: own for line, own in multipliers}


def _pay_by_multiplier(played: GameOdds, multipliers: Multipliers) -> Fraction:
    by_name = _by_name(multipliers)
    return sum((n.chance * n.pay * by_name.get(n.line, 1) for n in played.lines), Fraction())


def _mean_square(chances: dict[int, Fraction]) -> Fraction:
    return sum((own**2 * chance for own, chance in chances.items()), Fraction())
