"""A chart as a course: each line, and each rule, is one lesson to master."""

from math import comb
from typing import NamedTuple

from fairdraw.engine.work import Work
from fairdraw.questions.practice.by_line import deal_for_rule, deals_for_line
from fairdraw.questions.practice.seeded import Hand
from fairdraw.strategy.legend import line_label
from fairdraw.strategy.links import written_condition, written_line
from fairdraw.strategy.pricing import Price
from fairdraw.strategy.rules import Rule


class Lesson(NamedTuple):
    priced: Price
    line_index: int
    rule: Rule | None = None

    @property
    def id(self) -> str:
        """The same in every chart and release that has this line or rule."""
        line = written_line(self.priced.chart.lines[self.line_index])
        if not self.rule:
            return line
        played, better = (",".join(map(str, own)) for own in self.rule.hold_types)
        return f"{line}={played}:{better}:{written_condition(self.rule.condition)}"

    @property
    def number(self) -> int:
        return self.priced.shown().index(self.line_index) + 1

    @property
    def words(self) -> str:
        return self.rule.text if self.rule else line_label(self.priced.chart, self.line_index)

    @property
    def text(self) -> str:
        return f"Line {self.number}{'’s rule' if self.rule else ''}: {self.words}"

    @property
    def chance(self) -> float:
        """How often it comes up, which only orders the lessons."""
        if not self.rule:
            return float(self.priced.usage[self.line_index].chance)
        lanes = self.priced.overruled.get((self.line_index, self.rule), [])
        return sum(each.batch.ways for each in lanes) / comb(self.priced.table.deck.size, 5)

    def deal(self, seed: str) -> Work[Hand]:
        if self.rule:
            return deal_for_rule(seed, self.priced, self.line_index, self.rule)
        return (yield from deals_for_line(seed, 1, self.priced, self.line_index))[0]


def lessons_of(priced: Price) -> list[Lesson]:
    """Return the lines and rules that some deal plays, in the chart's order."""
    every = (
        Lesson(priced, index, rule)
        for index in priced.shown()
        for rule in (None, *priced.chart.lines[index].rules)
    )
    return [lesson for lesson in every if lesson.chance]
