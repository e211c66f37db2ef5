"""The race, for Python programs."""

from collections.abc import Iterable

from fairdraw.keywords import python_function
from fairdraw.questions.race.dealing import read_outcomes
from fairdraw.questions.race.options import CHIPS, RACE
from fairdraw.questions.race.question import read_room
from fairdraw.questions.race.room_odds import RaceOdds, room_odds
from fairdraw.reading.options import Options
from fairdraw.reading.values import Number


@python_function(RACE, subject=CHIPS)
def race_odds(options: Options) -> RaceOdds:
    """Return each seat's chance of a new chip and, if the race is run, the winners.

    >>> race_odds({"North": 1, "East": 2}).seats[1].chance
    Fraction(2, 3)
    """
    return result_of(options)


def result_of(options: Options) -> RaceOdds:
    """Return the odds of the race that the options give."""
    room = read_room(options)
    return room_odds(room, read_outcomes(options, room))


class ChipRace:
    """The race from $5 chips to $25 chips under the usual rules."""

    def chances(self, chips: Iterable[Number]) -> list[float]:
        """Return each seat's chance of a new chip.

        >>> ChipRace().chances([3, 2, 3])
        [0.725, 0.55, 0.725]
        """
        return [float(seat.chance) for seat in race_odds(chips).seats]
