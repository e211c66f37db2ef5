"""What a race is worth to each seat, why it differs from a fair share, and the alternatives."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from fairdraw.race.chances import chances_of_placing
from fairdraw.race.rules import Race, rounded


@dataclass(frozen=True)
class SeatOdds:
    """Gains are in chip value, and `gain` is the sum of the three `from_` parts."""

    name: str
    odd: int
    chance: Fraction
    fair_share: Fraction
    gain: Fraction
    from_rounding: Fraction
    from_cap: Fraction
    from_rescue: Fraction


@dataclass(frozen=True)
class Method:
    """One way to retire the odd chips, and each seat's expected gain under it."""

    name: str
    gains: tuple[Fraction, ...]

    @property
    def value_added(self) -> Fraction:
        return sum(self.gains, Fraction())


@dataclass(frozen=True)
class RaceOdds:
    """Seats count from 1. `winners` is None until the race is run."""

    awarded: int
    seats: tuple[SeatOdds, ...]
    methods: tuple[Method, ...]
    winners: tuple[int, ...] | None = None
    rescued: tuple[int, ...] = ()


def solve(race: Race) -> RaceOdds:
    seats = _seat_odds(race)
    return RaceOdds(race.awarded, seats, _methods(race, [seat.chance for seat in seats]))


def _seat_odds(race: Race) -> tuple[SeatOdds, ...]:
    odd = [seat.odd for seat in race.seats]
    placed, unrescued = _chances(race, odd, race.prizes)
    raced = unrescued if race.cards_due == odd else _chances(race, race.cards_due, race.awarded)[1]
    seats = []
    for index, seat in enumerate(race.seats):
        chance = Fraction(1) if seat.last else raced[index]
        fair_share = Fraction(seat.odd, race.ratio)
        gain = (chance - fair_share) * race.large
        cap = (placed[index] - _uncapped(race, seat.odd)) * race.large
        rescue = (chance - unrescued[index]) * race.large
        rounding = gain - cap - rescue
        seats.append(SeatOdds(seat.name, seat.odd, chance, fair_share, gain, rounding, cap, rescue))
    return tuple(seats)


def _chances(race: Race, cards: list[int], places: int) -> tuple[list[Fraction], list[Fraction]]:
    """The chances of a whole chip, and of any chip once Robert's spare one is counted."""
    placed = chances_of_placing(cards, places)
    if not race.has_spare_chip:
        return placed, placed
    in_line = zip(cards, placed, chances_of_placing(cards, places + 1), strict=True)
    return placed, [more if race.earns_spare_chip(held) else own for held, own, more in in_line]


def _uncapped(race: Race, odd: int) -> Fraction:
    """The new chips that a seat could expect if one player could win them all."""
    return Fraction(race.prizes * odd, race.total or 1)


def _methods(race: Race, chances: Sequence[Fraction]) -> tuple[Method, ...]:
    odd = [seat.odd for seat in race.seats]
    expected_chips: dict[str, Sequence[Fraction | int]] = {
        "race": chances,
        "round-up": [rounded(held, race.ratio, "up") for held in odd],
        "round-nearest": [rounded(held, race.ratio, "half-up") for held in odd],
        "round-down": [rounded(held, race.ratio, "down") for held in odd],
        "winner-takes-all": [_uncapped(race, held) for held in odd],
        "count-off": [Fraction(held, race.ratio) for held in odd],
    }

    def gain(chips: Fraction | int, held: int) -> Fraction:
        return Fraction(chips) * race.large - held * race.small

    return tuple(
        Method(name, tuple(map(gain, chips, odd))) for name, chips in expected_chips.items()
    )
