"""The whole game, for Python programs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from fairdraw.engine.play import play_once
from fairdraw.engine.work import finish
from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal, Machine
from fairdraw.goals.money import FULL_BET
from fairdraw.goals.ultimate_x import UltimateXMachine
from fairdraw.goals.warnings import sentences
from fairdraw.keywords import python_function
from fairdraw.odds import GameOdds
from fairdraw.poker.presets import GAMES
from fairdraw.questions.game.break_even import meter_to_break_even, pay_to_break_even
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.machines import COIN, GAME, MACHINE, read_machine
from fairdraw.reading.option_types import Switch
from fairdraw.reading.options import Option, Options

BREAK_EVEN = Option(
    "break-even", Switch(), "add the break-even royal and meter to the JSON (slower)"
)


@python_function((*GOAL, BREAK_EVEN), subject=GAME)
def game_odds(options: Options) -> GameOdds:
    """Return what a pay table or target is worth when every deal is played perfectly.

    >>> game_odds("jacks-9-6").expected_return
    Fraction(1653526326983, 1661102543100)
    """
    return result_of(options)


@python_function(MACHINE, subject=GAME)
def break_even_royal(options: Options) -> Fraction | None:
    """Return the least royal pay per coin, in hundredths, for 100%; None if the table has that."""
    machine = read_machine(options)
    return finish(pay_to_break_even(machine, solve(machine)))


@python_function(MACHINE, subject=GAME, required=[COIN])
def break_even_meter(options: Options) -> Fraction:
    """Return the least money on the royal's meter for a return of 100%; 0 if any royal will do."""
    machine = read_machine(options)
    if not machine.coin:
        raise InputError("A meter is money, so give the coin.", COIN.name)
    return finish(meter_to_break_even(machine, solve(machine), machine.coin))


def result_of(options: Options) -> GameOdds:
    """Return the odds of the whole game that the options give."""
    goal = read_goal(options)
    odds = replace(solve(goal), name=goal.title)
    if isinstance(goal, UltimateXMachine):
        odds = replace(odds, multipliers={line.name: own for line, own in goal.multipliers})
        if goal.showing:
            bet = goal.coin.bet if goal.coin else FULL_BET
            odds = replace(odds, showing_gain=bet * finish(goal.left_on_the_machine()))
    return replace(odds, break_even=_break_even(goal, odds)) if options.get(BREAK_EVEN) else odds


def _break_even(goal: Goal, odds: GameOdds) -> dict[str, Fraction | None]:
    if not isinstance(goal, Machine):
        return {"royal": None}
    found = {"royal": finish(pay_to_break_even(goal, odds))}
    if goal.coin:
        found["meter"] = finish(meter_to_break_even(goal, odds, goal.coin))
    return found


def solve(goal: Goal) -> GameOdds:
    """Return a goal's odds under perfect play, with its warnings."""
    goal = finish(goal.planned())
    odds = goal.overall_odds(finish(play_once(goal.table)))
    return replace(odds, warnings=sentences(goal.warnings(odds.expected_return)))


@dataclass(frozen=True)
class Preset:
    id: str
    """What `game` takes."""
    name: str
    family: str
    deck: str
    """Its wild cards, as `wild` takes them."""
    pays: Mapping[str, Fraction]
    """Per coin, by line, in the order that players write them."""


def presets() -> tuple[Preset, ...]:
    """Return every preset, a family at a time.

    >>> first = presets()[0]
    >>> first.id, first.name, first.pays["flush"]
    ('jacks-9-6', '9/6 Jacks or Better', Fraction(6, 1))
    """
    return tuple(
        Preset(
            game.id,
            game.name,
            game.family.name,
            game.family.deck.name,
            {line.name: Fraction(pay) for line, pay in game.pays().items()},
        )
        for game in GAMES.values()
    )
