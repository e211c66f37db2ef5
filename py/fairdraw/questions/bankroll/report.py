"""A trip in plain sentences."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil

from fairdraw.payloads import Report, Text, number_columns, statement, text_column
from fairdraw.questions.bankroll.api import SolvedTrip
from fairdraw.questions.bankroll.chances import ERROR
from fairdraw.questions.bankroll.figures import (
    PlotAndTable,
    bankroll_text,
    inexact_percent,
    risk_by_bankroll,
    risk_of,
    spread_of_results,
)
from fairdraw.questions.bankroll.trip import HAND_PAY, Trip
from fairdraw.wording import amount, counted, listed, percent, trimmed

_TILES = 4
_OFTEN = 0.02  # hand pays a trip, from which they get a tile


class BankrollReport(Report):
    facts: list[tuple[str, str]]
    figures: list[PlotAndTable]


def bankroll_report(asked: Trip, solved: SolvedTrip) -> BankrollReport:
    """Return the trip in words, with as many of its figures as are known so far."""
    trip, odds, machine = solved.trip, solved.odds, solved.trip.machine
    unit, is_partial = "hand" if machine.plays == 1 else "deal", odds.trip_bankroll is None
    title = f"{machine.name} ({machine.full_title})" if machine.name else machine.full_title
    figures = [risk_by_bankroll(solved)] if odds.risks else []
    figures += [spread_of_results(solved)] if odds.spread else []
    facts = list(_facts(solved))
    report: BankrollReport = {
        "question": f"{counted(trip.hands, unit)} of {title}, at {trip.money(trip.stake)} a {unit}",
        "statement": _statement(asked),
        "headline": _headline(solved),
        "notes": [*_risks(solved), _average(solved), _long_run(solved)],
        "warnings": [{"text": text} for text in odds.warnings],
        "table": {
            "caption": "The trip in figures",
            "columns": [text_column("Figure"), *number_columns("Value")],
            "rows": [[label, value] for label, value, _ in facts],
        },
        "small_print": [_small_print(solved), *machine.small_print],
        "facts": [(label, value) for label, value, is_main in facts if is_main][:_TILES],
        "figures": figures,
        "is_partial": is_partial,
    }
    if is_partial:
        report["notes"] = [_long_run(solved)]
        report["later"] = [{"text": "Working out the risks, and what to bring…", "pending": True}]
    return report


def _statement(trip: Trip) -> str:
    """Of the trip as it was asked, since the solved one may have a stand-in for its machine."""
    machine, unit = trip.machine, "hand" if trip.machine.plays == 1 else "deal"
    stated = replace(machine, coin=None).stated(with_cashback=True)
    game = f"{machine.name}, which is {stated}" if machine.name else stated
    rates = f"{trip.money(trip.stake)} a {unit} and {counted(trip.pace, unit)} an hour"
    funds = [] if trip.bankroll is None else [trip.money(trip.bankroll)]
    funds += [f"{trip.money(trip.free_play)} of free play"] if trip.free_play else []
    return statement(
        f"{counted(trip.hands, unit)} of {game}, at {rates}",
        f"You start with {listed(funds)}." if funds else "",
        f"The risk allowed is {trimmed(100 * trip.risk)}%.",
        f"Hand pays start at {trip.money(trip.hand_pay)}."
        if trip.hand_pay and trip.hand_pay != HAND_PAY.default
        else "",
    )


def _headline(solved: SolvedTrip) -> Text:
    trip, needed = solved.trip, solved.odds.trip_bankroll
    if needed is None:
        return _average(solved)
    aim = f"the risk of going broke to {_risk(solved)}"
    if not needed:
        return ["Bring ", {"figure": "nothing"}, f": the free play keeps {aim}."]
    besides = ", besides the free play," if trip.free_play else ""
    bring = "Bring about " if trip.machine.trip_error else "Bring "
    return [bring, {"figure": bankroll_text(trip, needed)}, f"{besides} to keep {aim}."]


def _average(solved: SolvedTrip) -> str:
    trip, gain = solved.trip, _average_gain(solved)
    counting = f", with {listed(_perks(trip))}," if _perks(trip) else ""
    opening = f"On average{counting} this trip"
    if not gain:
        return f"{opening} breaks even."
    hourly = trip.money(abs(gain) * trip.pace / trip.hands)
    return (
        f"{opening} {'wins' if gain > 0 else 'costs'} {trip.money(abs(gain))}, or {hourly} an hour."
    )


def _average_gain(solved: SolvedTrip) -> Fraction:
    return solved.edge * solved.trip.coin_in + solved.trip.free_play


def _perks(trip: Trip) -> list[str]:
    perks = {"cashback": trip.machine.cashback, "free play": trip.free_play}
    return [name for name, size in perks.items() if size]


def _risks(solved: SolvedTrip) -> Iterator[str]:
    trip, ruin = solved.trip, solved.odds.trip_ruin
    if trip.bankroll is not None and ruin is not None:
        is_safe = trip.is_safe_with(trip.bankroll)
        broke = "cannot go broke" if is_safe else f"go broke {inexact_percent(ruin)} of the time"
        estimated = ", as an estimate" if trip.machine.trip_error and not is_safe else ""
        yield f"With {_funds(trip, trip.bankroll)} you {broke}{estimated}."


def _funds(trip: Trip, money: Fraction | float) -> str:
    return bankroll_text(trip, float(money)) + (" and the free play" if trip.free_play else "")


def _long_run(solved: SolvedTrip) -> str:
    trip, odds = solved.trip, solved.odds
    worth = percent(1 + solved.edge) + (" with cashback" if trip.machine.cashback else "")
    if solved.edge < 0:
        return f"This game returns {worth}, so it loses in the long run. No bankroll changes that."
    if not solved.edge:
        return f"This game returns {worth}. With no edge, endless play loses any bankroll."
    opening = f"This game returns {worth}, so {solved.play} has an edge."
    if odds.long_run_bankroll is None:
        return opening
    needs = f"a {_risk(solved)} risk needs {_funds(trip, odds.long_run_bankroll)}."
    if trip.bankroll and odds.long_run_ruin is not None:
        are = "are" if trip.free_play else "is"
        ruin = inexact_percent(odds.long_run_ruin)
        lost = f"{_funds(trip, trip.bankroll)} {are} lost {ruin} of the time"
        needs = f"{lost}, and {needs}"
    needs_less = odds.long_run_bankroll < (odds.trip_bankroll or 0)
    if needs_less or (odds.long_run_ruin or 0) < (odds.trip_ruin or 0):
        needs += (
            " That is safer than this trip, because endless play collects its cashback as it goes, "
            "and a trip only afterwards."
        )
    return f"{opening} Playing for ever, {needs}"


def _risk(solved: SolvedTrip) -> str:
    return f"{trimmed(100 * solved.trip.risk)}%"


def _facts(solved: SolvedTrip) -> Iterator[tuple[str, str, bool]]:
    """Each with whether it may be one of the few to show large."""
    trip, odds, machine = solved.trip, solved.odds, solved.trip.machine
    if odds.trip_bankroll is not None:
        yield f"Bankroll for a {_risk(solved)} risk", bankroll_text(trip, odds.trip_bankroll), False
    if trip.bankroll is not None and odds.trip_ruin is not None:
        yield "Going broke", risk_of(trip, trip.bankroll, odds.trip_ruin), False
    if odds.chance_ahead is not None:
        yield "Coming home ahead", inexact_percent(odds.chance_ahead, 2), True
    if odds.typical_gain is not None:
        yield "Typical result", trip.money(odds.typical_gain), True
    yield "Average result", trip.money(_average_gain(solved)), True
    if trip.hand_pay and odds.hand_pays is not None:
        label = f"Hand pays, {trip.money(trip.hand_pay)}+"
        yield label, _how_many(odds.hand_pays), odds.hand_pays >= _OFTEN
    if odds.chance_of_no_royal is not None:
        yield "No royal at all", inexact_percent(odds.chance_of_no_royal), True
    yield "Standard deviation", trip.money(odds.standard_deviation), True
    yield "Coin-in", trip.money(trip.coin_in), False
    if machine.cashback:
        share = trimmed(100 * machine.cashback)
        yield f"Cashback, at {share}%", trip.money(machine.cashback * trip.coin_in), False
    if trip.free_play:
        yield "Free play", trip.money(trip.free_play), False
    yield "Variance of a deal, in squared bets", amount(odds.variance, 4), False
    if not machine.feature.name:
        from_the_deal = machine.plays**2 * odds.deal_variance
        yield "Variance from the deal", amount(from_the_deal, 4), False
        yield "Variance from the draw", amount(odds.variance - from_the_deal, 4), False


def _how_many(expected: float) -> str:
    """
    >>> [_how_many(each) for each in (0, 0.004099, 0.158, 2.34)]
    ['none', '1 in 244 trips', '1 in 6 trips', '2.3 a trip']
    """
    if expected < 1e-9:
        return "none"
    return f"{expected:,.1f} a trip" if expected > 0.4 else f"1 in {1 / expected:,.0f} trips"


def _small_print(solved: SolvedTrip) -> str:
    error = solved.odds.error
    text = f"These figures are for {solved.play}, at {solved.trip.pace:,} deals an hour."
    if error is None:
        return text
    if perks := _perks(solved.trip):
        text += f" Every result counts the {listed(perks)}."
    if solved.trip.machine.trip_error:
        return f"{text} Chances are estimated, to about {100 * error:g} points."
    points = f"{trimmed(Fraction(ceil(error * 10**6), 10**4))} points"
    within = "one in a million" if error == ERROR else points
    return f"{text} Chances are computed, not sampled, to within {within}."
