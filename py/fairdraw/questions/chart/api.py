"""A strategy chart, for Python programs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from fairdraw.engine.work import finish
from fairdraw.goals.warnings import sentences
from fairdraw.keywords import python_function
from fairdraw.poker.cards import codes
from fairdraw.questions.chart.deviations import deviation_text, difference_text
from fairdraw.questions.chart.question import (
    HAND,
    KEYWORDS,
    PricedChart,
    against_ordinary,
    comparison,
    exceptions_to,
    priced,
)
from fairdraw.reading import values
from fairdraw.reading.hands import read_hand
from fairdraw.reading.machines import GAME
from fairdraw.reading.options import Options
from fairdraw.results import Result, ResultTable
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.deviations import Deviation
from fairdraw.strategy.legend import line_label
from fairdraw.strategy.links import written, written_condition
from fairdraw.strategy.pricing import Price
from fairdraw.strategy.rule_usage import RuleUsage, rule_usage
from fairdraw.wording import percent


@dataclass(frozen=True)
class ChartLine:
    text: str
    holds: tuple[str, ...] = field(repr=False)
    """Hold codes, in order of preference."""
    example: tuple[str, ...]
    """A deal that plays this line; empty if none does."""
    chance: Fraction


@dataclass(frozen=True)
class ChartRule:
    """When to overrule a line, for what it would discard."""

    text: str
    line: int
    """The number of that line, from 1."""
    example: tuple[str, ...]
    """A deal to which it applies, and `hold` is what it keeps there."""
    hold: tuple[str, ...]
    contrast: tuple[str, ...]
    """A deal one card away, in which the line's own `contrast_hold` stands."""
    contrast_hold: tuple[str, ...]
    chance: Fraction
    gain: Fraction
    """Per coin bet, over the whole game."""
    played: tuple[str, ...] = field(repr=False)
    """The hold codes that it replaces. With `better` and `condition`, a file needs no more."""
    better: tuple[str, ...] = field(repr=False)
    condition: str = field(repr=False)


@dataclass(frozen=True)
class ChartException:
    """Deals where the chart gives something up."""

    text: str
    example: tuple[str, ...]
    played: tuple[str, ...]
    better: tuple[str, ...]
    chance: Fraction
    cost: Fraction
    """Per coin bet, over the whole game."""


@dataclass(frozen=True)
class ChartPlay:
    """What a chart holds from one hand, and the words of the line and any rule that decide it."""

    line: str
    hold: tuple[str, ...]
    rule: str | None


@dataclass(frozen=True)
class StrategyChart(Result):
    """Play the first line that fits, unless one of its rules applies."""

    lines: tuple[ChartLine, ...]
    expected_return: Fraction
    perfect_return: Fraction
    exceptions: tuple[ChartException, ...]
    differences: tuple[ChartException, ...]
    """Where this game's own chart plays otherwise than `chart_of`'s, or the ordinary game's."""
    chart: str | None = field(repr=False)
    """What `chart` takes to play it again. A file's chart has none."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    rules: tuple[ChartRule, ...] = ()
    name: str = field(kw_only=True, repr=False, compare=False)
    wild: str = field(kw_only=True, repr=False)
    hand: ChartPlay | None = field(kw_only=True, repr=False, compare=False)
    """How it plays the `hand`, if one was given."""
    _chart: Chart = field(kw_only=True, repr=False, compare=False)

    def play(self, hand: str | Iterable[str]) -> tuple[str, ...]:
        """Return the cards that the chart holds, rules included, in the hand's order.

        >>> strategy_chart("JoB", lines="expert").play("Qs 10s Ah 4s 7d")
        ('Qs', 'Ah')
        """
        text = hand if isinstance(hand, str) else " ".join(values.strings(hand))
        cards = read_hand(text, "hand", self._chart.variant.deck)
        return codes(self._chart.play(cards).held)

    @property
    def cost(self) -> Fraction:
        return self.perfect_return - self.expected_return

    def _entries(self) -> Mapping[str, object]:
        return {
            "name": self.name,
            "wild": self.wild,
            "lines": [vars(line) for line in self.lines],
            "rules": [vars(rule) for rule in self.rules],
            "return": self.expected_return,
            "perfect_return": self.perfect_return,
            "exceptions": [vars(each) for each in self.exceptions],
            "differences": [vars(each) for each in self.differences],
            "chart": self.chart,
            "warnings": self.warnings,
            **({"hand": vars(self.hand)} if self.hand else {}),
        }

    def _table(self) -> ResultTable:
        rows = []
        for number, line in enumerate(self.lines, 1):
            own: list[ChartLine | ChartRule] = [line, *(r for r in self.rules if r.line == number)]
            rows += [(each.text, each.example, percent(each.chance)) for each in own]
        worth = percent(self.expected_return, 4)
        caption = f"Play the first line that fits, for a return of {worth}"
        return ResultTable(caption, ("Line", "Example", "How often"), rows)


@python_function((*KEYWORDS, HAND), subject=GAME)
def strategy_chart(options: Options) -> StrategyChart:
    """Return a chart for a pay table or target, with its exact return and its exceptions."""
    return result_of(options)


def result_of(options: Options) -> StrategyChart:
    """Return the chart that the options give, with its return."""
    known = finish(priced(options))
    price, chart = known.price, known.price.chart
    lines = [
        ChartLine(
            line_label(chart, index),
            tuple(map(str, chart.lines[index].holds)),
            codes(price.usage[index].example),
            price.usage[index].chance,
        )
        for index in known.price.shown()
    ]
    differences = finish(comparison(options, known)).deviations if known.source_game else []
    if known.has_an_ordinary_chart:
        differences = finish(against_ordinary(options, known)).deviations
    return StrategyChart(
        tuple(lines),
        price.expected_return,
        price.perfect_return,
        tuple(
            _exception(deviation, deviation_text(deviation, chart))
            for deviation in finish(exceptions_to(price))
        ),
        tuple(_exception(each, difference_text(each, chart)) for each in differences),
        written(chart) if chart.lines[0].hold_types else None,
        sentences(known.warnings),
        tuple(_rule(usage, price) for usage in finish(rule_usage(price)) if usage.chance),
        name=known.goal.title,
        wild=known.goal.table.deck.name,
        hand=_looked_up(options[HAND], known) if HAND in options else None,
        _chart=chart,
    )


def _looked_up(hand: str, known: PricedChart) -> ChartPlay:
    chart = known.price.chart
    held, index, rule = chart.play(read_hand(hand, HAND.name, known.goal.table.deck))
    return ChartPlay(line_label(chart, index), codes(held), rule.text if rule else None)


def _rule(usage: RuleUsage, price: Price) -> ChartRule:
    index, rule, chance, gain, example, contrast = usage
    return ChartRule(
        rule.text,
        price.shown().index(index) + 1,
        codes(example.hand),
        codes(example.held),
        codes(contrast.hand),
        codes(contrast.held),
        chance,
        gain,
        tuple(map(str, sorted(rule.played, reverse=True))),
        tuple(map(str, rule.better)),
        written_condition(rule.condition),
    )


def _exception(deviation: Deviation, words: str) -> ChartException:
    hand, played, better = map(codes, deviation.example)
    return ChartException(words, hand, played, better, deviation.chance, deviation.cost)
