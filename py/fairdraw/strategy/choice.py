"""Which chart the options ask for."""

from functools import lru_cache, partial

from fairdraw.engine.work import Work, part, remembered
from fairdraw.errors import InputError
from fairdraw.goals.features import FEATURES, NO_FEATURE
from fairdraw.goals.goal import Goal, Machine
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.reading.features import FEATURE
from fairdraw.reading.games import GameName, stake_in
from fairdraw.reading.goal_edits import follow_goal
from fairdraw.reading.goals import read_goal
from fairdraw.reading.machines import GAME, MACHINE, read_machine
from fairdraw.reading.option_types import OptionType, WholeNumber
from fairdraw.reading.options import Followed, Option, Options, if_readable
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.links import read_chart
from fairdraw.strategy.making import FEWEST_LINES, LEVELS, MOST_LINES, Length, make_charts
from fairdraw.strategy.pricing import price
from fairdraw.strategy.rule_finding import with_rules
from fairdraw.wording import quoted

_read_once = lru_cache(maxsize=8)(read_chart)


class ChartLength(OptionType[Length]):
    metavar, annotation = "N", "Number"
    _number = WholeNumber(FEWEST_LINES, MOST_LINES, "lines")

    def read(self, text: str, name: str) -> Length:
        for level in LEVELS:
            if text.strip().lower() == level:
                return level
        if number := if_readable(lambda: self._number.read(text, name)):
            return number
        choices = f"pocket, full, expert or a number from {FEWEST_LINES} to {MOST_LINES}"
        raise InputError(f"Use {choices}, not {quoted(text)}.", name)

    def take(self, value: object, name: str) -> Length:
        return self._number.take(value, name)


class WrittenChart(OptionType[Chart]):
    metavar, max_length = "CHART", 8000

    def read(self, text: str, name: str) -> Chart:
        return _read_once(text)


LINES = Option(
    "lines",
    ChartLength(),
    f"pocket, full, expert, or the most lines, from {FEWEST_LINES} to {MOST_LINES}",
    default="full",
)
CHART_OF = Option("chart-of", GameName(), "a game on the same deck, whose chart to play here")
CHART = Option("chart", WrittenChart(), "a chart as its link or its JSON gives it")

CHART_CHOICE = (LINES, CHART_OF, CHART)


def chosen_chart(options: Options, goal: Goal) -> Work[Chart]:
    """Return the chart that the options give, or else make the one that they ask for."""
    check_choice(options, goal)
    if CHART in options:
        return options[CHART]
    table = options[CHART_OF].table() if CHART_OF in options else goal.table
    if source := _with_own_strategy(options):
        table = (yield from part(source.planned(), 0, 0)).table
    return (yield from made_chart(table, options[LINES]))


def source_name(options: Options) -> str:
    """Return the name of the game whose chart `chart-of` asks for."""
    source = _with_own_strategy(options)
    return source.title_for_play if source else options[CHART_OF].name


def _with_own_strategy(options: Options) -> Machine | None:
    """The machine that `chart-of` names, if its feature changes how it is played."""
    name = options.typed.get(CHART_OF.name, "")
    if not FEATURES[stake_in(name, FEATURE.name) or NO_FEATURE.id].by_line:
        return None
    try:
        return read_machine(Options(MACHINE, {GAME.name: name}))
    except InputError as error:
        cause = "Name a game and a number of plays that have standard multipliers"
        example = "8/6 Jacks Ultimate X ten play"
        raise InputError(f"{cause}, as in {example}.", CHART_OF.name) from error


def made_chart(table: PayTable, length: Length) -> Work[Chart]:
    """Return a pay table's own chart of that level or length."""
    if length == "expert":
        return (yield from _expert_chart(table))
    series = yield from make_charts(table)
    return series.chart(series.select(length))


@remembered(8)
def _expert_chart(table: PayTable) -> Work[Chart]:
    full = yield from part(made_chart(table, "full"), 0, 0.6)
    priced = yield from part(price(table, full), 0.6, 0.65)
    return (yield from part(with_rules(priced), 0.65, 1))


def check_choice(options: Options, goal: Goal) -> None:
    """Refuse bad chart options, which a question that makes its chart last should do first."""
    options.get(LINES)
    if chart := options.get(CHART):
        for other in (LINES, CHART_OF):
            if other in options:
                cause = f"A chart of your own is played as it is. Leave out {other.name}."
                raise InputError(cause, other.name)
        check_deck("This chart", chart.variant.deck, goal, CHART.name)
    elif game := options.get(CHART_OF):
        check_deck(game.name, game.family.deck, goal, CHART_OF.name)


def check_deck(subject: str, deck: Deck, goal: Goal, option: str) -> None:
    """Refuse a chart that is for another deck than the goal's."""
    if deck != goal.table.deck:
        here = goal.table.deck.phrase
        raise InputError(f"{subject} is for {deck.phrase}, but this game has {here}.", option)


def follow_chart(before: Options, after: Options) -> Followed:
    """Return the options after a change, less any given chart that no longer fits the deck."""
    options, notice = follow_goal(before, after)
    old, new = (if_readable(partial(read_goal, each)) for each in (before, options))
    given = [each.name for each in (CHART, CHART_OF) if each in options and each in before]
    if old and new and old.table.deck != new.table.deck and given:
        notice = f"{notice} The chart was for {old.table.deck.phrase}, so it was dropped.".strip()
        options = options.changed(dict.fromkeys(given))
    return Followed(options, notice)
