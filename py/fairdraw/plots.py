"""Figures laid out for a plot. Every place is a share of the plot's width or height."""

from collections.abc import Callable, Iterable
from math import ceil, floor, log10
from typing import Literal, NamedTuple, TypedDict

_MOST_STEPS = 5


class AxisTick(TypedDict):
    at: float
    text: str


class Axis(TypedDict):
    label: str
    ticks: list[AxisTick]


class PlotMark(TypedDict):
    x: float
    y: float
    label: str
    is_main: bool


class Plot(TypedDict):
    description: str
    x: Axis
    y: Axis
    style: Literal["line", "area", "dots"]
    points: list[tuple[float, float]]
    marks: list[PlotMark]


class Scale(NamedTuple):
    ticks: list[float]  # the first and the last are its ends
    is_log: bool = False

    @classmethod
    def linear(cls, least: float, most: float) -> "Scale":
        """Return a scale with round, even ticks that covers a range.

        >>> Scale.linear(11, 37).ticks
        [10, 20, 30, 40]
        """
        rough = (most - least or abs(most) or 1) / _MOST_STEPS
        power = 10 ** floor(log10(rough))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
        first = floor(least / step)
        return cls([n * step for n in range(first, max(ceil(most / step), first + 1) + 1)])

    @classmethod
    def log(cls, least: float, most: float) -> "Scale":
        """Return a scale with a tick at each power of ten that covers a range.

        >>> Scale.log(0.02, 4).ticks
        [0.01, 0.1, 1, 10]
        """
        first = floor(log10(least))
        return cls([10**n for n in range(first, max(ceil(log10(most)), first + 1) + 1)], True)

    def place(self, value: float) -> float:
        """Return how far along the scale a value is, from 0 to 1. It never passes an end."""
        ends = self.ticks[0], min(max(value, self.ticks[0]), self.ticks[-1]), self.ticks[-1]
        least, here, most = map(log10, ends) if self.is_log else ends
        return round((here - least) / (most - least), 4)

    def axis(self, label: str, written: Callable[[float], str]) -> Axis:
        ticks: list[AxisTick] = [
            {"at": self.place(tick), "text": written(tick)} for tick in self.ticks
        ]
        return {"label": label, "ticks": ticks}


class Frame(NamedTuple):
    x: Scale
    y: Scale

    def points(self, values: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(self.x.place(x), self.y.place(y)) for x, y in values]

    def mark(self, x: float, y: float, label: str, is_main: bool = False) -> PlotMark:
        return {"x": self.x.place(x), "y": self.y.place(y), "label": label, "is_main": is_main}
