"""What a race is worth to each seat, why it differs from a fair share, and the alternatives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from fairdraw.questions.race.chances import chances_of_placing
from fairdraw.questions.race.rules import MAX_TABLES, Race, rounded
from fairdraw.results import Result, ResultTable
from fairdraw.wording import counted, percent, signed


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
    race_chips: int | None = None
    """Once the race is run: 1 if the seat wins a chip or is kept in with one, and otherwise 0."""
    new_chips: int | None = None
    """From counts of small chips: that chip and those that the seat gets by exchange."""
    stack_after: int | None = None
    """From stacks: the stack's value afterwards."""


@dataclass(frozen=True)
class Method:
    """One way to retire the odd chips, and each seat's expected gain under it."""

    name: str
    gains: tuple[Fraction, ...]

    @property
    def value_added(self) -> Fraction:
        return sum(self.gains, Fraction())


@dataclass(frozen=True)
class TableOdds(Result):
    """One table's race. Seats count from 1 at that table. `winners` is None until it is run."""

    name: str
    awarded: int
    seats: tuple[SeatOdds, ...]
    methods: tuple[Method, ...]
    winners: tuple[int, ...] | None = None
    rescued: tuple[int, ...] = ()

    def _entries(self) -> Mapping[str, object]:
        return {"name": self.name, **race_entries(self)}

    def _table(self) -> ResultTable:
        return seats_table(self.awarded, self.seats)


def race_entries(odds: TableOdds) -> dict[str, object]:
    """Return the JSON's entries that a table and a whole room both have."""
    run = {} if odds.winners is None else {"winners": odds.winners, "rescued": odds.rescued}
    return {
        "awarded": odds.awarded,
        "seats": [{k: v for k, v in vars(seat).items() if v is not None} for seat in odds.seats],
        "methods": [vars(method) | {"value_added": method.value_added} for method in odds.methods],
        **run,
    }


def seats_table(awarded: int, seats: Sequence[SeatOdds]) -> ResultTable:
    """Return the table of seats that a notebook shows."""
    rows = [
        (s.name, str(s.odd), percent(s.chance), percent(s.fair_share), signed(s.gain))
        for s in seats
    ]
    caption = f"A race for {counted(awarded, 'new chip')}"
    return ResultTable(caption, ("Seat", "Odd chips", "Chance", "Fair share", "Gain"), rows)


@lru_cache(maxsize=2 * MAX_TABLES)  # the page asks for the whole room after every edit
def solve(race: Race) -> tuple[tuple[SeatOdds, ...], tuple[Method, ...]]:
    """Return each seat's odds, and the gains under each method of colouring up."""
    seats = _seat_odds(race)
    return seats, _methods(race, seats)


def _seat_odds(race: Race) -> tuple[SeatOdds, ...]:
    odd, due = [seat.odd for seat in race.seats], race.cards_due
    placed, unrescued = _chances(race, odd, race.prizes)
    raced = unrescued if due == odd else _chances(race, due, race.awarded)[1]
    per_chip = _uncapped_share(race)

    def figures(index: int) -> tuple[Fraction, Fraction, Fraction, Fraction, Fraction, Fraction]:
        chance = Fraction(1) if race.seats[index].last else raced[index]
        fair_share = Fraction(odd[index], race.ratio)
        gain = (chance - fair_share) * race.large
        cap = (placed[index] - per_chip * odd[index]) * race.large
        rescue = (chance - unrescued[index]) * race.large
        return chance, fair_share, gain, gain - cap - rescue, cap, rescue

    alike = {(seat.odd, seat.last): index for index, seat in enumerate(race.seats)}
    shared = {holding: figures(index) for holding, index in alike.items()}
    return tuple(SeatOdds(seat.name, seat.odd, *shared[seat.odd, seat.last]) for seat in race.seats)


def _chances(race: Race, cards: list[int], places: int) -> tuple[list[Fraction], list[Fraction]]:
    """The chances of a whole chip, and of any chip once Robert's spare one is counted."""
    placed = chances_of_placing(cards, places)
    if not race.has_spare_chip:
        return placed, placed
    in_line = zip(cards, placed, chances_of_placing(cards, places + 1), strict=True)
    return placed, [more if race.earns_spare_chip(held) else own for held, own, more in in_line]


def _uncapped_share(race: Race) -> Fraction:
    """The new chips that each odd chip could expect if one player could win them all."""
    return Fraction(race.prizes, race.total or 1)


def _methods(race: Race, seats: Sequence[SeatOdds]) -> tuple[Method, ...]:
    per_chip = _uncapped_share(race)
    expected_chips: dict[str, Callable[[int], Fraction | int]] = {
        "round-up": lambda odd: rounded(odd, race.ratio, "up"),
        "round-nearest": lambda odd: rounded(odd, race.ratio, "half-up"),
        "round-down": lambda odd: rounded(odd, race.ratio, "down"),
        "winner-takes-all": lambda odd: per_chip * odd,
        "count-off": lambda odd: Fraction(odd, race.ratio),
    }
    holdings = [seat.odd for seat in seats]
    methods = [Method("race", tuple(seat.gain for seat in seats))]
    for name, chips in expected_chips.items():
        gains = {odd: Fraction(chips(odd) * race.large - odd * race.small) for odd in set(holdings)}
        methods.append(Method(name, tuple(gains[odd] for odd in holdings)))
    return tuple(methods)
