"""Pocket, Full and Expert: how long each is, and what it costs."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from fairdraw.engine.work import Work
from fairdraw.payloads import Table, text_column
from fairdraw.questions.chart.question import PricedChart
from fairdraw.strategy.choice import made_chart
from fairdraw.strategy.making import ChartSeries, Level
from fairdraw.strategy.pricing import Price
from fairdraw.strategy.returns import price_for
from fairdraw.wording import counted


class ShownLevel(TypedDict):
    size: str
    cost: str


def plain_levels(known: PricedChart, series: ChartSeries) -> dict[str, ShownLevel]:
    """Return Pocket and Full, which are known as soon as any chart is made."""
    names: tuple[Level, ...] = ("pocket", "full")
    scale = known.price.scale
    return {
        name: {"size": counted(each.length, "line"), "cost": brief_cost(known, each.cost * scale)}
        for name, each in zip(names, map(series.select, names), strict=True)
    }


def expert_level(known: PricedChart) -> Work[ShownLevel]:
    """Return Expert, whose rules take longer to find than the chart did."""
    chart = yield from made_chart(known.goal.table, "expert")
    expert = yield from price_for(known.goal, chart)
    size = f"Full + {counted(rule_count(expert), 'rule')}" if rule_count(expert) else "Same as Full"
    return {"size": size, "cost": brief_cost(known, expert.cost)}


def rule_count(priced: Price) -> int:
    """Return how many rules a chart prints."""
    return sum(len(priced.chart.lines[index].rules) for index in priced.shown())


def brief_cost(known: PricedChart, cost: Fraction) -> str:
    """Return what a chart gives up, in a few words."""
    words = known.goal.words
    return words.loss_in_brief(cost, known.pace) if cost else words.best_play


def levels_table(levels: dict[str, ShownLevel]) -> Table:
    """Return the levels as a table, for the command line."""
    rows: Sequence[Sequence[str]] = [
        [name.capitalize(), level["size"], level["cost"]] for name, level in levels.items()
    ]
    columns = [*map(text_column, ("Level", "Length", "Cost"))]
    return {"caption": "What each level gives up", "columns": columns, "rows": rows}
