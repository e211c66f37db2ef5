"""From the options to a priced chart, and then to what takes longer."""

import os
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fairdraw.engine.work import Work, part, remembered
from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal
from fairdraw.payloads import AnswerWarning
from fairdraw.poker.paytable import PayTable
from fairdraw.questions.chart.file import read_file
from fairdraw.reading import values
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.option_types import TextType
from fairdraw.reading.options import PACE, Option, Options
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.choice import (
    CHART,
    CHART_CHOICE,
    CHART_OF,
    LINES,
    chosen_chart,
    made_chart,
    source_name,
)
from fairdraw.strategy.deviations import Deviation, differences, exceptions
from fairdraw.strategy.making import ChartSeries, make_charts
from fairdraw.strategy.pricing import Price, price
from fairdraw.strategy.returns import price_for


class FilePath(TextType):
    annotation = "str | PathLike[str]"

    def take(self, value: object, name: str) -> str:
        return values.text(os.fspath(value) if isinstance(value, os.PathLike) else value)


HAND = Option("hand", TextType("CARDS"), "five cards to look up in the chart")
FILE = Option("file", FilePath("PATH", 4096), "price the chart in this JSON file, as it stands")

OPTIONS = (*GOAL, *CHART_CHOICE, PACE, HAND)
KEYWORDS = (*GOAL, *CHART_CHOICE, FILE)


class PricedChart(NamedTuple):
    goal: Goal
    price: Price
    pace: int
    source_game: str  # the name of the game whose chart this is, if it is another's
    is_edited: bool
    series: ChartSeries | None  # if the chart was made for this goal
    warnings: list[AnswerWarning]

    @property
    def has_an_ordinary_chart(self) -> bool:
        """Whether a feature has made this game's own chart differ from that of its pays."""
        return bool(self.series and self.price.table.aims)


class ChartComparison(NamedTuple):
    """With another chart of the length asked for."""

    own_return: Fraction
    deviations: list[Deviation]


def priced(options: Options) -> Work[PricedChart]:
    """Return the chart that the options give, with what it returns."""
    pace = options[PACE]
    goal = yield from part(read_goal(options).planned(), 0, 0.1)
    if FILE.name in options.given:
        chart = _from_file(options, goal)
    else:
        chart = yield from part(chosen_chart(options, goal), 0.1, 0.9)
    result = yield from part(price_for(goal, chart), 0.9, 1)
    warnings, name, series = goal.warnings(result.perfect_return), "", None
    if FILE.name in options.given:
        warnings += _about_the_file(result)
    elif CHART_OF in options:
        name = source_name(options)
    elif CHART not in options:
        series = yield from make_charts(goal.table)
    return PricedChart(goal, result, pace, name, CHART in options, series, warnings)


def exceptions_to(result: Price) -> Work[list[Deviation]]:
    """Return the deals on which perfect play departs from the chart."""
    return _scaled((yield from _exceptions((result.table, result.chart))), result.scale)


def comparison(options: Options, known: PricedChart) -> Work[ChartComparison]:
    """Return how another game's chart does here, against this game's own."""
    chart = yield from part(made_chart(known.price.table, options[LINES]), 0, 0.8)
    own = yield from part(price_for(known.goal, chart), 0.8, 0.9)
    found = yield from part(_differences(known.price, own), 0.9, 1)
    return ChartComparison(own.expected_return, found)


def against_ordinary(options: Options, known: PricedChart) -> Work[ChartComparison]:
    """Return how the chart of the same pays with no feature would fare here."""
    table = known.price.table._replace(aims=())
    chart = yield from part(made_chart(table, options[LINES]), 0, 0.8)
    ordinary = yield from part(price_for(known.goal, chart), 0.8, 0.9)
    found = yield from part(_differences(ordinary, known.price), 0.9, 1)
    return ChartComparison(ordinary.expected_return, found)


def _differences(played: Price, rival: Price) -> Work[list[Deviation]]:
    found = yield from differences(played, rival)
    in_all = sum(each.cost for each in found)
    gap = rival.expected_return - played.expected_return
    return _scaled(found, gap / in_all if in_all else played.scale)


def _scaled(deviations: list[Deviation], scale: Fraction) -> list[Deviation]:
    return [each._replace(cost=each.cost * scale) for each in deviations]


@remembered(8)
def _exceptions(both: tuple[PayTable, Chart]) -> Work[list[Deviation]]:
    return (yield from exceptions((yield from price(*both))))


def _from_file(options: Options, goal: Goal) -> Chart:
    for other in CHART_CHOICE:
        if other in options:
            raise InputError(f"A file is priced as it stands. Leave out {other.name}.", other.name)
    return read_file(options[FILE], goal)


def _about_the_file(result: Price) -> Iterator[AnswerWarning]:
    deck = result.table.deck
    if deck.wild_cards and not any(code.wilds for code in result.chart.priorities):
        yield {"text": f"No line holds a wild card, though this game has {deck.phrase}."}
