"""The functions and classes for Python programs. They read input exactly as the page does."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from fairdraw.engine.holds import DrawOdds
from fairdraw.engine.play import GameOdds, play
from fairdraw.engine.work import finish
from fairdraw.entry import view_named
from fairdraw.errors import InputError
from fairdraw.questions.draw.question import read_draw
from fairdraw.questions.game.view import break_even_pay
from fairdraw.questions.race.odds import RaceOdds
from fairdraw.questions.race.question import read_race
from fairdraw.questions.race.reading.seats import written
from fairdraw.reading.goal import read_goal
from fairdraw.reading.options import Options
from fairdraw.wording import quoted, whole_percent

Names = str | Iterable[str]
Pays = str | Mapping[str, int | float | str | Decimal | Fraction]


def race_odds(
    chips: str | Iterable[int] | Mapping[str, int],
    *,
    from_: int = 5,
    to: int = 25,
    stacks: bool = False,
    rounding: str = "half-up",
    last: str | Iterable[int] = (),
    rescue: str = "extra",
    cards: str | Iterable[str | int] | None = None,
    deal: str | int | None = None,
    count_off: int | None = None,
) -> RaceOdds:
    """Each seat's chance of a new chip and, given `cards`, `deal` or `count_off`, the winners.

    >>> race_odds({"North": 1, "East": 2}).seats[1].chance
    Fraction(2, 3)
    """
    if isinstance(chips, Mapping):
        chips = "\n".join(f"{written(str(name))} {held}" for name, held in chips.items())
    elif isinstance(chips, Iterable) and not isinstance(chips, str):
        chips = list(chips)
        if stray := [held for held in chips if not re.search(r"\d", str(held))]:
            raise InputError(f"{quoted(repr(stray[0]))} is not a number of chips.", "chips")
    options = _options(
        "race",
        chips=chips,
        from_=from_,
        to=to,
        stacks=stacks,
        rounding=rounding,
        last=last,
        rescue=rescue,
        cards=cards,
        deal=deal,
        count_off=count_off,
    )
    return read_race(options).solve()


def draw_odds(
    hand: Names,
    *,
    target: Names | None = None,
    game: str | None = None,
    pays: Pays | None = None,
    wild: str | None = None,
    dead: Names = (),
    max_discards: int = 5,
    four_with_ace: bool = False,
) -> DrawOdds:
    """Every allowed hold, best first, for a target (a straight or flush by default) or a game.

    >>> best = draw_odds("As 4s 8s 3s Jc").holds[0]
    >>> best.cards, best.value
    (('As', '4s', '8s', '3s'), Fraction(9, 47))
    """
    options = _options(
        "draw",
        hand=hand,
        target=target,
        game=game,
        pays=pays,
        wild=wild,
        dead=dead,
        max_discards=max_discards,
        four_with_ace=four_with_ace,
    )
    return read_draw(options).solve()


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
    goal = read_goal(_options("game", game=game, pays=pays, wild=wild, target=target))
    return finish(play(goal.table))


def break_even_royal(
    game: str | None = None, *, pays: Pays | None = None, wild: str | None = None
) -> Fraction | None:
    """The least royal pay per coin, in hundredths, that returns 100%; None if the table does."""
    if not (game or pays):
        raise InputError("Give a game or its pays.", "game")
    goal = read_goal(_options("game", game=game, pays=pays, wild=wild))
    return break_even_pay(goal, finish(play(goal.table)))


class ChipRace:
    """The race from $5 chips to $25 chips under the usual rules."""

    def chances(self, chips: Iterable[int]) -> list[float]:
        """
        >>> ChipRace().chances([3, 2, 3])
        [0.725, 0.55, 0.725]
        """
        return [float(seat.chance) for seat in race_odds(chips).seats]


class PokerWish:
    """The draw to a straight or a flush."""

    def winChance(self, hand: str) -> int:  # noqa: N802 (the published name)
        """The best chance, as a percentage truncated to an int.

        >>> PokerWish().winChance("AS,4S,8S,3S,JC")
        19
        """
        return whole_percent(draw_odds(hand).holds[0].value)


def _options(view: str, **values: object) -> Options:
    names = {name: name.rstrip("_").replace("_", "-") for name in values}
    return Options(
        view_named(view).options,
        {names[name]: _text(v) for name, v in values.items() if v is not None},
    )


def _text(value: object) -> str:
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, Mapping):
        return ";".join(f"{key}={_text(item)}" for key, item in value.items())
    if isinstance(value, Iterable):
        return ";".join(map(_text, value))
    if isinstance(value, Fraction):
        value = Decimal(value.numerator) / value.denominator
    return f"{value:f}" if isinstance(value, Decimal) else str(value)
