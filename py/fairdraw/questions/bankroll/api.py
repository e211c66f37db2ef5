"""A trip, for Python programs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import ceil, exp, log1p, sqrt
from typing import NamedTuple

from fairdraw.engine.deal_pays import merged_draws
from fairdraw.engine.deal_variance import deal_variance
from fairdraw.engine.play import play_once
from fairdraw.engine.work import Work, finish, part
from fairdraw.goals.warnings import sentences
from fairdraw.keywords import python_function
from fairdraw.odds import GameOdds
from fairdraw.poker.lines import ROYAL_FLUSH
from fairdraw.questions.bankroll.chances import Chances, Ruin, chances, endless
from fairdraw.questions.bankroll.curves import Band, Risk, risk_curve, spread_curve
from fairdraw.questions.bankroll.trip import KEYWORDS, Trip, read_trip
from fairdraw.reading.machines import GAME
from fairdraw.reading.options import Options
from fairdraw.results import Result, ResultTable
from fairdraw.wording import counted, trimmed

_ROUGH = 0.001  # an error past this is told beside the headline


@dataclass(frozen=True)
class TripOdds(Result):
    """Sums are in money, or in coins if there is no coin. None is a figure that is not known."""

    hands: int
    expected_gain: float
    standard_deviation: float
    variance: Fraction
    """Of one deal with all its plays, in squares of one hand's whole bet."""
    deal_variance: Fraction
    """Of a deal's best value, in squared bets."""
    chance_ahead: float | None = None
    chance_of_no_royal: float | None = None
    typical_gain: float | None = None
    """The median, with cashback and free play."""
    trip_ruin: float | None = None
    trip_bankroll: float | None = None
    long_run_ruin: float | None = None
    long_run_bankroll: float | None = None
    error: float | None = None
    """The most by which `chance_ahead` or `trip_ruin` can be out."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    hand_pays: float | None = None
    """How many deals to expect that pay `hand_pay` or more."""
    spread: tuple[Band, ...] = field(default=(), compare=False, repr=False)
    risks: tuple[Risk, ...] = field(default=(), compare=False, repr=False)
    name: str = field(kw_only=True, compare=False, repr=False)
    expected_return: Fraction = field(kw_only=True, repr=False)
    """The game's, per coin bet, without cashback."""

    def _entries(self) -> Mapping[str, object]:
        figures = vars(self).copy()
        return {"name": figures.pop("name"), "return": figures.pop("expected_return"), **figures}

    def _table(self) -> ResultTable:
        figures = {name: value for name, value in vars(self).items() if isinstance(value, float)}
        rows = [(name, trimmed(Fraction(value), 6)) for name, value in figures.items()]
        return ResultTable(f"A trip of {counted(self.hands, 'deal')}", ("Figure", "Value"), rows)


class SolvedTrip(NamedTuple):
    trip: Trip
    game: GameOdds
    odds: TripOdds
    play: str  # what the figures assume, such as "perfect play"

    @property
    def edge(self) -> Fraction:
        """The player's, with cashback."""
        return self.trip.machine.cashback - self.game.house_edge


@python_function(KEYWORDS, subject=GAME)
def trip_odds(options: Options) -> TripOdds:
    """Return what a trip costs and risks with perfect play. `cashback` and `risk` are per cent.

    >>> trip_odds("9/6 JoB", coin=0.25, hands=1000).trip_bankroll
    165.0
    """
    return result_of(options)


def result_of(options: Options) -> TripOdds:
    """Return the odds of the trip that the options give."""
    return finish(with_chances(finish(averages(read_trip(options))))).odds


def averages(trip: Trip) -> Work[SolvedTrip]:
    """Return the trip with the figures that are quick to find."""
    planned = yield from part(trip.machine.planned(), 0, 0.3)
    machine = yield from part(planned.for_a_trip(), 0.3, 0.5)
    trip = trip._replace(machine=machine)
    played = yield from part(play_once(machine.table), 0.5, 0.7)
    by_deal = yield from part(deal_variance(machine.table), 0.7, 1)
    game, variance = machine.overall_odds(played), machine.variance_of_pays(played, by_deal)
    odds = TripOdds(
        name=machine.title,
        expected_return=game.expected_return,
        hands=trip.hands,
        expected_gain=float(trip.gain(game.expected_return * trip.hands * machine.deal_cost)),
        standard_deviation=sqrt(trip.hands * variance) * float(trip.bet),
        variance=variance / machine.feature.cost**2,
        deal_variance=by_deal,
        warnings=sentences(machine.warnings(game.expected_return)),
    )
    return SolvedTrip(trip, game, odds, planned.words.best_play)


def with_chances(solved: SolvedTrip) -> Work[SolvedTrip]:
    """Return the trip with the rest of its figures."""
    trip, game, odds, _ = solved
    known = yield from chances(trip.machine, trip.hands)
    behind = known.at_most(-trip.gain(0) / trip.bet)
    ruin = None if trip.bets is None else known.ruin.chance(trip.bets)
    error = max(behind.error, ruin.error if ruin else 0)
    median = known.total_at(0.5)
    odds = replace(
        odds,
        chance_ahead=round(1 - behind.value, 9),
        chance_of_no_royal=(yield from _no_royal(trip, game)),
        typical_gain=None if median is None else float(trip.gain(median)),
        trip_ruin=ruin.value if ruin else None,
        trip_bankroll=float(trip.to_bring(known.ruin.deals_for(float(trip.risk)))),
        long_run_ruin=None if solved.edge > 0 else 1.0,
        error=max(error, trip.machine.trip_error),
        warnings=odds.warnings + ((_rough(error),) if error > _ROUGH else ()),
        hand_pays=_hand_pays(trip, known),
        spread=spread_curve(trip, known),
        risks=risk_curve(trip, known),
    )
    if solved.edge > 0:
        odds = _with_long_run(odds, trip, (yield from endless(trip.machine, trip.hands)))
    return solved._replace(odds=odds)


def _rough(error: float) -> str:
    return (
        f"A common hand has an odd pay, and the trip or the bankroll is small, so these "
        f"chances may be out by {ceil(1000 * error) / 10:g} points."
    )


def _no_royal(trip: Trip, game: GameOdds) -> Work[float | None]:
    royal = next((line.chance for line in game.lines if line.line == ROYAL_FLUSH.name), None)
    if royal is None:
        return None
    in_a_deal = float(royal)
    if royal and trip.machine.plays > 1:
        outcomes, draws = yield from merged_draws(trip.machine.table)
        at = [outcome.line for outcome in outcomes].index(ROYAL_FLUSH)
        in_a_deal = sum(d.chance * (1 - (1 - d.outcomes[at]) ** trip.machine.plays) for d in draws)
    return exp(trip.hands * log1p(-in_a_deal))


def _hand_pays(trip: Trip, known: Chances) -> float | None:
    if trip.hand_pay is None:
        return None
    least = float(trip.hand_pay / trip.bet)
    return trip.hands * sum([chance for total, chance in known.deal.totals if total >= least])


def _with_long_run(odds: TripOdds, trip: Trip, ruin: Ruin) -> TripOdds:
    risk = None if trip.bets is None else ruin.chance(trip.bets).value
    needed = float(trip.to_bring(ruin.deals_for(float(trip.risk))))
    if not trip.machine.cashback:  # for ever includes this trip, whatever the rounding
        risk = None if risk is None else max(risk, odds.trip_ruin or 0)
        needed = max(needed, odds.trip_bankroll or 0)
    return replace(odds, long_run_ruin=risk, long_run_bankroll=needed)
