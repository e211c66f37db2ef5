"""The whole game, for Python programs."""

from fractions import Fraction

from fairdraw.engine.play import GameOdds, play
from fairdraw.engine.work import finish
from fairdraw.errors import InputError
from fairdraw.questions.game.break_even import break_even_pay
from fairdraw.questions.game.options import OPTIONS
from fairdraw.reading.goal import has_pay_table, read_goal
from fairdraw.reading.values import GOAL_KINDS, Names, Pays, options_from


def game_odds(
    game: str | None = None,
    *,
    pays: Pays | None = None,
    wild: str | None = None,
    target: Names | None = None,
) -> GameOdds:
    """What a pay table or target is worth when every deal is played perfectly.

    >>> game_odds("jacks-9-6").expected_return
    Fraction(1653526326983, 1661102543100)
    """
    options = options_from(OPTIONS, GOAL_KINDS, game=game, pays=pays, wild=wild, target=target)
    return finish(play(read_goal(options).table))


def break_even_royal(
    game: str | None = None, *, pays: Pays | None = None, wild: str | None = None
) -> Fraction | None:
    """The least royal pay per coin, in hundredths, that returns 100%; None if the table does."""
    options = options_from(OPTIONS, GOAL_KINDS, game=game, pays=pays, wild=wild)
    if not has_pay_table(options):
        raise InputError("Give a game or its pays.", "game")
    goal = read_goal(options)
    return break_even_pay(goal, finish(play(goal.table)))
