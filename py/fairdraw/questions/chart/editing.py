"""Moving and dropping lines. The first edit puts the whole chart in the link."""

from typing import Literal, TypedDict

from fairdraw.reading.options import Followed, Options
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.choice import CHART
from fairdraw.strategy.links import read_chart, written, written_line


class LineEdit(TypedDict):
    kind: Literal["up", "down", "drop"]
    line: str
    chart: str  # the one on screen


def edit_line(options: Options, edit: LineEdit) -> Followed:
    """Return the options with one line of the chart edited.

    A line stays in its section, above the ending. An edit that cannot be made does nothing.
    """
    chart = options.get(CHART) or read_chart(edit["chart"])
    lines = list(chart.lines)
    names = [None if line.is_fallback else written_line(line) for line in lines]
    if edit["line"] not in names:
        return Followed(options, "")
    index = names.index(edit["line"])
    other = index + (-1 if edit["kind"] == "up" else 1)
    notice = ""
    if edit["kind"] == "drop":
        if count := len(lines.pop(index).rules):
            notice = f"Its {'rule' if count == 1 else f'{count} rules'} went with it."
    elif names[other]:  # above the first line is the last, which is an ending
        lines[index], lines[other] = lines[other], lines[index]
    else:
        return Followed(options, "")
    edited = written(Chart(chart.variant, tuple(lines)))
    return Followed(options.changed({"chart": edited, "lines": None, "chart-of": None}), notice)
