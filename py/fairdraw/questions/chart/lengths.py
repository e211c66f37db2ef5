"""What each length of chart gives up, as a plot and as a table."""

from fractions import Fraction
from typing import TypedDict

from fairdraw.payloads import Table, number_columns
from fairdraw.plots import Frame, Plot, Scale
from fairdraw.strategy.making import FEWEST_LINES, Ladder
from fairdraw.strategy.pricing import Price
from fairdraw.wording import amount, percent, trimmed

_LEAST_PLOTTED = 0.0001  # points


class Lengths(TypedDict):
    choices: list[str]  # for `lines`, the shortest first; by name, where it has one
    counts: list[int]  # of their lines
    chosen: int  # a place among those
    pocket: int  # lines
    full: int
    plot: Plot
    table: Table


def lengths(made: Ladder, price: Price, lines: int) -> Lengths:
    rungs = made.rungs
    points = [(rung.length, max(100 * float(rung.cost), _LEAST_PLOTTED)) for rung in rungs]
    chosen = [rung.length for rung in rungs].index(lines)
    frame = Frame(
        Scale.linear(points[0][0], max(points[-1][0], points[0][0] + 5)),
        Scale.log(points[-1][1], points[0][1]),
    )
    names = {made.rung("pocket"): "Pocket", made.rung("full"): "Full"}
    return {
        "choices": [names.get(rung, str(max(rung.length, FEWEST_LINES))).lower() for rung in rungs],
        "counts": [rung.length for rung in rungs],
        "chosen": chosen,
        "pocket": made.rung("pocket").length,
        "full": made.rung("full").length,
        "plot": {
            "description": "What the chart gives up falls as it gets longer.",
            "x": frame.x.axis("Lines", lambda tick: f"{tick:g}"),
            "y": frame.y.axis("Points given up", lambda tick: trimmed(Fraction(tick))),
            "style": "line",
            "points": frame.points(points),
            "marks": [
                frame.mark(*points[at], names.get(rung, ""), is_main=at == chosen)
                for at, rung in enumerate(rungs)
                if at == chosen or rung in names
            ],
        },
        "table": {
            "caption": "What each length gives up",
            "columns": number_columns("Lines", "Return", "Points given up"),
            "rows": [
                [
                    str(each.length),
                    percent(price.perfect - each.cost, 4),
                    amount(100 * each.cost, 4),
                ]
                for each in rungs
            ],
        },
    }
