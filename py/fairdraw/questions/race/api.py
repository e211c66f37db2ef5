"""The race, for Python programs."""

import re
from collections.abc import Iterable, Mapping

from fairdraw.errors import InputError
from fairdraw.questions.race.odds import RaceOdds
from fairdraw.questions.race.options import OPTIONS
from fairdraw.questions.race.question import read_race
from fairdraw.questions.race.reading.seats import written
from fairdraw.reading.values import options_from
from fairdraw.wording import quoted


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
    options = options_from(
        OPTIONS,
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


class ChipRace:
    """The race from $5 chips to $25 chips under the usual rules."""

    def chances(self, chips: Iterable[int]) -> list[float]:
        """
        >>> ChipRace().chances([3, 2, 3])
        [0.725, 0.55, 0.725]
        """
        return [float(seat.chance) for seat in race_odds(chips).seats]
