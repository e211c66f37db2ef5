"""A chip race: who holds what, and the house rules that decide how many chips are at stake."""

from typing import NamedTuple

MAX_SEATS = 100
MAX_ODD_CHIPS = 1000  # like MAX_SEATS, at one table
MAX_TABLES = 120
MAX_ROOM_SEATS = 1000
MAX_DENOMINATION = 10**12
MAX_RATIO = 100
MAX_NAME = 80
FEW_CHIPS = 20  # amounts up to this are never taken for stack values unless the user says so

# The chips of a usual tournament set.
DENOMINATIONS = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000, 1_000_000, 5_000_000)

# Each one's rounding and rescue.
RULEBOOKS = {"TDA": ("half-up", "extra"), "Robert’s": ("roberts", "pool")}


class Seat(NamedTuple):
    name: str
    label: str  # the name, told apart from any namesake at the table
    odd: int
    exchanged: int = 0  # new chips bought outright, before the race
    last: bool = False  # the odd chips are all that this player has


class Race(NamedTuple):
    seats: tuple[Seat, ...]
    small: int
    large: int
    rounding: str
    rescue: str

    @property
    def ratio(self) -> int:
        return self.large // self.small

    @property
    def total(self) -> int:
        return sum(seat.odd for seat in self.seats)

    @property
    def prizes(self) -> int:
        """The table's odd chips as whole new chips."""
        return rounded(self.total, self.ratio, self.rounding)

    @property
    def awarded(self) -> int:
        """The chips left to race for, once the pool has paid."""
        return max(0, self.prizes - sum(map(self.is_paid_first, self.seats)))

    @property
    def cards_due(self) -> list[int]:
        return [0 if self.is_paid_first(seat) else seat.odd for seat in self.seats]

    @property
    def has_spare_chip(self) -> bool:
        """Under Robert's Rules, leftover odd chips offer one more to the next player in line."""
        return self.rounding == "roberts" and self.total % self.ratio > 0

    @property
    def most_chips(self) -> int:
        """The most new chips that any deal can call for, those that keep players in included."""
        others = [seat for seat in self.seats if seat.odd and not seat.last]
        spare = self.has_spare_chip and any(self.earns_spare_chip(seat.odd) for seat in others)
        won = min(len(others), self.awarded + 1 if spare else self.awarded)
        return won + sum(seat.last for seat in self.seats)

    def is_paid_first(self, seat: Seat) -> bool:
        return seat.last and self.rescue == "pool"

    def earns_spare_chip(self, odd: int) -> bool:
        return 2 * odd >= self.ratio


def next_denomination(chip: int) -> int:
    """Return the chip that usually replaces this one.

    >>> [next_denomination(chip) for chip in (25, 500, 50, 3)]
    [100, 1000, 100, 15]
    """
    usual = (larger for larger in DENOMINATIONS if chip < larger <= 10 * chip and not larger % chip)
    return next(usual, 5 * chip)


def default_name(number: int | str) -> str:
    """Return the name of a seat that was given none."""
    return f"Seat {number}"


def rounded(odd: int, ratio: int, rounding: str) -> int:
    """Return how many new chips the odd ones make under a rule for rounding.

    >>> [rounded(10, 4, rule) for rule in ("half-up", "half-down", "up", "down", "roberts")]
    [3, 2, 3, 2, 2]
    """
    whole, rest = divmod(odd, ratio)
    rounds_up = {"half-up": 2 * rest >= ratio, "half-down": 2 * rest > ratio, "up": rest > 0}
    return whole + rounds_up.get(rounding, False)
