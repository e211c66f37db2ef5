"""The whole game, as the page and the command line see it."""

from collections.abc import Iterator
from dataclasses import replace

from fairdraw.engine.play import play_once
from fairdraw.engine.work import Work
from fairdraw.goals.goal import Machine, SlowNote
from fairdraw.goals.money import Coin
from fairdraw.odds import GameOdds
from fairdraw.payloads import Later, Table, Text
from fairdraw.poker.families import Game
from fairdraw.questions.game.api import BREAK_EVEN, result_of
from fairdraw.questions.game.break_even import meter_to_break_even, pay_to_break_even
from fairdraw.questions.game.report import (
    GameReport,
    break_even_note,
    change_note,
    game_report,
    meter_note,
)
from fairdraw.reading.goal_edits import GoalEdit, edit_goal, follow_goal
from fairdraw.reading.goal_form import GoalOnlyForm, goal_only_form, pays_as_read
from fairdraw.reading.goals import GOAL, VOCABULARY, read_goal
from fairdraw.reading.options import Options
from fairdraw.view import Command, Steps, View


def _answer(options: Options) -> Steps[GameReport]:
    """The main answer, and then again with each note that needs more play."""
    asked = read_goal(options)
    goal = yield from asked.planned()
    odds = goal.overall_odds((yield from play_once(goal.table)))
    slow_notes = goal.slow_notes(odds)
    slow_notes += _slow_notes(asked, odds) if isinstance(asked, Machine) else []
    later: list[Later] = [{"text": awaited, "pending": True} for awaited, _ in slow_notes]
    yield game_report(goal, odds, later)
    for place, (_, work) in enumerate(slow_notes):
        later[place] = {"text": (yield from work), "pending": False}
        yield game_report(goal, odds, later)


def _slow_notes(machine: Machine, odds: GameOdds) -> Iterator[SlowNote]:
    if machine.game and machine.game.table() != machine.table:
        yield "Comparing with the preset…", _change(machine.game, odds, machine)
    if machine.coin:
        yield "Finding the meter that breaks even…", _meter(machine, odds, machine.coin)
    elif odds.expected_return < 1:
        yield "Finding the royal that breaks even…", _break_even(machine, odds)


def _change(game: Game, odds: GameOdds, machine: Machine) -> Work[str]:
    preset = yield from replace(machine, table=game.table()).planned()
    return change_note(game, odds, preset.overall_odds((yield from play_once(preset.table))))


def _break_even(machine: Machine, odds: GameOdds) -> Work[str]:
    pay = yield from pay_to_break_even(machine, odds)
    return _before_cashback(break_even_note(pay), machine) if pay else ""


def _meter(machine: Machine, odds: GameOdds, coin: Coin) -> Work[str]:
    meter = yield from meter_to_break_even(machine, odds, coin)
    return _before_cashback(meter_note(machine, coin, meter), machine)


def _before_cashback(note: str, machine: Machine) -> str:
    return f"Cashback aside, {note[0].lower()}{note[1:]}" if machine.cashback else note


def _paragraphs(report: GameReport, form: GoalOnlyForm) -> Iterator[Text | Table]:
    yield pays_as_read(form["goal"])
    facts = [("Exact return", report["exact"]), *report["facts"]]
    yield "\n".join(f"{label:20}{value}" for label, value in facts)
    yield report["table"]
    yield from report["small_print"]


VIEW: View[GoalOnlyForm, GameReport, GoalEdit] = View(
    options=GOAL,
    example={"game": "jacks-9-6"},
    form=goal_only_form,
    answer=_answer,
    edit=edit_goal,
    follow=follow_goal,
    result=result_of,
    paragraphs=_paragraphs,
    command=Command(
        "what a pay table returns with perfect play",
        subject="game",
        examples=(
            "jacks-9-6",
            "'9/6 TDB'",
            "8/5 JoB --coin 0.25 --pays 'royal-flush=$1,850'",
            "--target straight,flush --json",
        ),
        options=(BREAK_EVEN,),
        vocabulary=VOCABULARY,
    ),
)
