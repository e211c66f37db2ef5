"""The whole game, for Python programs."""

from fractions import Fraction

from fairdraw.engine.play import GameOdds, play
from fairdraw.engine.work import finish
from fairdraw.errors import InputError
from fairdraw.questions.game.options import OPTIONS
from fairdraw.questions.game.view import break_even_pay
from fairdraw.reading.goal import read_goal
from fairdraw.reading.values import Names, Pays, options_from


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
    goal = read_goal(options_from(OPTIONS, game=game, pays=pays, wild=wild, target=target))
    return finish(play(goal.table))


def break_even_royal(
    game: str | None = None, *, pays: Pays | None = None, wild: str | None = None
) -> Fraction | None:
    """The least royal pay per coin, in hundredths, that returns 100%; None if the table does."""
    if not (game or pays):
        raise InputError("Give a game or its pays.", "game")
    goal = read_goal(options_from(OPTIONS, game=game, pays=pays, wild=wild))
    return break_even_pay(goal, finish(play(goal.table)))
