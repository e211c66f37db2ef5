"""What the page and the command line hear about a whole game."""

from collections.abc import Generator, Iterator
from fractions import Fraction

from fairdraw.engine.play import GameOdds, T, Work, finish, play
from fairdraw.payloads import Json
from fairdraw.poker.paytable import PayTable
from fairdraw.questions.game.break_even import break_even
from fairdraw.questions.game.report import break_even_note, change_note, game_report
from fairdraw.reading.goal import Goal, read_goal
from fairdraw.reading.goal_form import goal_form
from fairdraw.reading.options import Options

READERS = {"goal": goal_form}

# Presets already played in this process, so that each edit of one replays only the edit.
_presets: dict[PayTable, GameOdds] = {}


def replies(options: Options) -> Iterator[Json]:
    """The main answer, with a blank for each figure that needs more play; then those figures."""
    goal = read_goal(options)
    preset = goal.preset_table()
    unedited = goal.game and not preset
    odds = yield from _with_progress((_play_preset if unedited else play)(goal.table))
    losing = not goal.is_target and odds.expected_return < 1
    awaited = {"change": preset, "break_even": losing}
    yield {"answer": {**game_report(goal, odds), **{key: "" for key in awaited if awaited[key]}}}
    if preset:
        before = yield from _with_progress(_play_preset(preset))
        yield {"more": {"change": change_note(goal, odds, before)}}
    if losing and (pay := (yield from _with_progress(break_even(goal.table, odds)))):
        yield {"more": {"break_even": break_even_note(pay)}}


def exact(options: Options, with_break_even: bool = False) -> Json:
    goal = read_goal(options)
    odds = finish(play(goal.table))
    answer: Json = {
        "return": odds.expected_return,
        "house_edge": odds.house_edge,
        "variance": odds.variance,
        "hit_frequency": odds.hit_frequency,
        "combinations": odds.combinations,
        "lines": [vars(line) for line in odds.lines],
    }
    if with_break_even:
        answer["break_even_royal"] = break_even_pay(goal, odds)
    return answer


def break_even_pay(goal: Goal, odds: GameOdds) -> Fraction | None:
    return None if goal.is_target else finish(break_even(goal.table, odds))


def _play_preset(table: PayTable) -> Work[GameOdds]:
    if table not in _presets:
        _presets[table] = yield from play(table)
    return _presets[table]


def _with_progress(work: Work[T]) -> Generator[Json, None, T]:
    while True:
        try:
            yield {"progress": next(work)}
        except StopIteration as stop:
            result: T = stop.value
            return result
