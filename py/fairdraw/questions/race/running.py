"""Running a race: by cards, dealt by hand or from a seed, or by a count-off."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from typing import NamedTuple, TypeVar

from fairdraw.poker.cards import CODES, Card
from fairdraw.questions.race.rules import MAX_TABLES, Race

DECK_SIZE = 52

T = TypeVar("T")


class Run(NamedTuple):
    """Seats count from 0 here. `dealt` holds each seat's cards, or its places in a count-off."""

    dealt: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    rescued: tuple[int, ...]
    count_off_start: int = 0
    by_number: bool = False  # the cards were typed as numbers from 1 to 52


class Payout(NamedTuple):
    """The new chips that one seat gets."""

    exchange: int  # of a stack, only its worth in new chips: it may hold larger ones already
    race: int
    rescue: int

    @property
    def raced(self) -> int:
        return self.race + self.rescue

    @property
    def chips(self) -> int:
        return sum(self)


def payouts(race: Race, run: Run) -> list[Payout]:
    """Return what each seat gets: by exchange, from the race, and to be kept in."""
    return [
        Payout(seat.exchanged, run.winners.count(index), run.rescued.count(index))
        for index, seat in enumerate(race.seats)
    ]


def table_seed(seed: str, number: int) -> str:
    """Return a table's seed. The first has the room's own, so adding tables keeps its deal."""
    return seed if number == 1 else f"{seed}/table {number}"


@lru_cache(maxsize=MAX_TABLES)
def shuffled(seed: str) -> list[Card]:
    """Return a deck sorted by a hash. Saved links replay this order, so it must never change.

    >>> [CODES[card] for card in shuffled("1")[:3]]
    ['Ah', '2d', '5c']
    """

    def place(card: Card) -> bytes:
        return sha256(f"{seed}:{CODES[card]}".encode(errors="replace")).digest()

    return sorted(range(DECK_SIZE), key=place)


def run_with_cards(race: Race, cards: Sequence[Card]) -> Run:
    """Return the result of a race with these cards, dealt in seat order."""
    dealt = hand_out(cards, race.cards_due)
    holders = [seat for seat, hand in enumerate(dealt) if hand]
    in_line = sorted(holders, key=lambda seat: max(dealt[seat]), reverse=True)
    winners = in_line[: race.awarded]
    for seat in in_line[race.awarded : race.awarded + 1]:
        if race.has_spare_chip and race.earns_spare_chip(race.seats[seat].odd):
            winners.append(seat)
    return Run(dealt, tuple(winners), _rescued(race, winners))


def run_count_off(race: Race, start: int) -> Run:
    """Return the result of a count-off.

    Line the odd chips up in seat order; the one at `start` wins, and every ratio-th after it.
    """
    places = hand_out(range(1, race.total + 1), [seat.odd for seat in race.seats])
    winning = set(range(start, race.total + 1, race.ratio))
    winners = [seat for seat, own in enumerate(places) if winning.intersection(own)]
    return Run(places, tuple(winners), _rescued(race, winners), start)


def hand_out(items: Sequence[T], counts: Sequence[int]) -> tuple[tuple[T, ...], ...]:
    """Return so many of the items for each seat in turn."""
    supply = iter(items)
    return tuple(tuple(islice(supply, count)) for count in counts)


def _rescued(race: Race, winners: list[int]) -> tuple[int, ...]:
    return tuple(at for at, seat in enumerate(race.seats) if seat.last and at not in winners)
