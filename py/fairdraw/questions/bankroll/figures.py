"""The spread of results, and risk against bankroll, each as a plot and as a table."""

from fractions import Fraction
from typing import TypedDict

from fairdraw.payloads import Table, number_columns
from fairdraw.plots import Frame, Plot, Scale
from fairdraw.poker.lines import ROYAL_FLUSH
from fairdraw.questions.bankroll.api import SolvedTrip
from fairdraw.questions.bankroll.trip import Trip
from fairdraw.wording import MINUS, percent, trimmed


class PlotAndTable(TypedDict):
    plot: Plot
    table: Table


def inexact_percent(chance: float, places: int = 1) -> str:
    """Return a chance that is not exact as a percentage, which is never 0% or 100%."""
    return percent(Fraction(min(max(chance, 1e-9), 1 - 1e-9)), places)


def spread_of_results(solved: SolvedTrip) -> PlotAndTable:
    """Return the plot and the table of how a trip may end."""
    trip, bands, middle = solved.trip, solved.odds.spread, solved.odds.typical_gain or 0
    points = [((band["least"] + band["most"]) / 2, 100 * band["chance"]) for band in bands]
    frame = Frame(
        Scale.linear(points[0][0], points[-1][0]), Scale.linear(0, max(y for _, y in points))
    )

    def height(x: float) -> float:
        return min(points, key=lambda point: abs(point[0] - x))[1]

    marks = [frame.mark(middle, height(middle), "Typical", is_main=True)]
    hump = middle + float(trip.machine.table.pays().get(ROYAL_FLUSH, 0) * trip.bet)
    if hump <= points[-1][0] and height(hump) > 1.5 * height((middle + 2 * hump) / 3):
        marks.append(frame.mark(hump, height(hump), "With a royal"))
    width = trip.money(round(points[1][0] - points[0][0], 2) if points[1:] else trip.bet)
    return {
        "plot": {
            "description": f"The spread of results, about a typical {trip.money(middle)}.",
            "x": frame.x.axis(f"Gain or loss, in {_unit(solved)}", _brief),
            "y": frame.y.axis(f"Chance, in bands of {width}", _per_cent),
            "style": "area",
            "points": frame.points(points),
            "marks": marks,
        },
        "table": {
            "caption": "How the trip may end",
            "columns": number_columns("From", "To", "Chance"),
            "rows": [
                [
                    trip.money(band["least"]),
                    trip.money(band["most"]),
                    inexact_percent(band["chance"], 2),
                ]
                for band in bands
            ],
        },
    }


def risk_by_bankroll(solved: SolvedTrip) -> PlotAndTable:
    """Return the plot and the table of the risk of going broke with each bankroll."""
    trip, odds = solved.trip, solved.odds
    risks = [(risk["bankroll"], risk["chance"]) for risk in odds.risks]
    frame = Frame(Scale.linear(0, risks[-1][0]), Scale([0, 25, 50, 75, 100]))
    needed, own = odds.trip_bankroll or 0, float(trip.bankroll or 0)
    shows_own = odds.trip_ruin is not None and own <= frame.x.ticks[-1]
    is_crowded = shows_own and abs(own - needed) < risks[-1][0] / 4
    risk = 100 * trip.risk
    marks = [] if is_crowded else [frame.mark(needed, float(risk), f"{trimmed(risk)}% risk")]
    if shows_own:
        marks.append(frame.mark(own, 100 * (odds.trip_ruin or 0), "Yours", is_main=True))
    return {
        "plot": {
            "description": "The chance of going broke falls as the bankroll grows.",
            "x": frame.x.axis(f"Bankroll, in {_unit(solved)}", _brief),
            "y": frame.y.axis("Chance of going broke", _per_cent),
            "style": "line",
            "points": frame.points((money, 100 * chance) for money, chance in risks),
            "marks": marks,
        },
        "table": {
            "caption": "What a bankroll risks",
            "columns": number_columns("Bankroll", "Chance of going broke"),
            "rows": [
                [bankroll_text(trip, money), risk_of(trip, money, own)] for money, own in risks
            ],
        },
    }


def risk_of(trip: Trip, bankroll: Fraction | float, chance: float, places: int = 2) -> str:
    """Return the chance of going broke, which is 0% only where it cannot happen."""
    return "0%" if trip.is_safe_with(Fraction(bankroll)) else inexact_percent(chance, places)


def bankroll_text(trip: Trip, bankroll: float) -> str:
    """Return a bankroll to the cent. Rounding it down would leave a bet short."""
    coin, whole_cents = trip.machine.coin, Fraction(round(100 * bankroll), 100)
    return coin.written(whole_cents) if coin else trip.money(whole_cents)


def _unit(solved: SolvedTrip) -> str:
    coin = solved.trip.machine.coin
    return coin.sign if coin else "coins"


def _brief(tick: float) -> str:
    """
    >>> _brief(-2500), _brief(40_000)
    ('−2,500', '40k')
    """
    size = Fraction(abs(tick))
    digits = f"{trimmed(size / 1000)}k" if size >= 10_000 else trimmed(size) or "0"
    return MINUS + digits if tick < 0 else digits


def _per_cent(tick: float) -> str:
    return f"{tick:g}%"
