"""A room of tables, read from its options and checked against the limits."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.marks import Marks, read_marks
from fairdraw.questions.race.reading.columns import typed_roles
from fairdraw.questions.race.reading.roster import Roster, read_roster
from fairdraw.questions.race.reading.rows import row_keys
from fairdraw.questions.race.reading.seats import Entry
from fairdraw.questions.race.reading.sheet import Corrections, Sheet, read_sheet
from fairdraw.questions.race.rules import (
    MAX_DENOMINATION,
    MAX_ODD_CHIPS,
    MAX_RATIO,
    MAX_ROOM_SEATS,
    MAX_SEATS,
    MAX_TABLES,
    Race,
    Seat,
    default_name,
)
from fairdraw.reading.options import Options, if_readable

POOLED = "All tables"


class Table(NamedTuple):
    name: str
    race: Race
    places: tuple[int, ...]  # of its seats among the whole room's, from 0 in the order given


class Room(NamedTuple):
    tables: tuple[Table, ...]
    roster: Roster

    @property
    def rules(self) -> Race:
        """Every table has the same chips and house rules."""
        return self.tables[0].race


def read_room(options: Options) -> Room:
    small, large = read_denominations(options)
    roster, marks = read_roster(sheet_of(options)), read_marks(options.text("last"))
    seating = read_seating(roster.entries, options.switch("together"))
    marks.check_within(len(roster.entries))
    rounding, rescue = options.choice("rounding"), options.choice("rescue")

    tables = []
    for name, places in seating.items():
        names = seat_names([roster.entries[place] for place in places])
        seats = tuple(
            _seat(roster, place, seat_name, label, small, large, marks)
            for place, (seat_name, label) in zip(places, names, strict=True)
        )
        race = Race(seats, small, large, rounding, rescue)
        if race.total > MAX_ODD_CHIPS:
            cause = f"That is {race.total:,} odd chips at a table; the limit is {MAX_ODD_CHIPS:,}."
            raise InputError(cause, "chips")
        tables.append(Table(name, race, tuple(places)))
    return Room(tuple(tables), roster)


def read_denominations(options: Options) -> tuple[int, int]:
    small, large = (options.number(name, 1, MAX_DENOMINATION) for name in ("from", "to"))
    if large <= small or large % small:
        raise InputError(f"The new chip ({large:,}) must be a larger multiple of {small:,}.", "to")
    if large // small > MAX_RATIO:
        raise InputError(f"That is a ratio of {large // small:,}; the limit is {MAX_RATIO}.", "to")
    return small, large


def sheet_of(options: Options) -> Sheet:
    corrections = Corrections(
        stacks=options.switch("stacks") if options.text("stacks") else None,
        small=if_readable(lambda: options.number("from", 1, MAX_DENOMINATION)) or 1,
        roles=tuple(typed_roles(options.text("columns"))),
        keep=frozenset(row_keys(options.text("keep"))),
        skip=frozenset(row_keys(options.text("skip"))),
    )
    return read_sheet(options.text("chips"), corrections)


def read_seating(entries: Sequence[Entry], together: bool) -> dict[str, list[int]]:
    """The places of each table's seats."""
    seating: dict[str, list[int]] = {}
    for place, entry in enumerate(entries):
        seating.setdefault(entry.table, []).append(place)
    if together and len(seating) > 1:
        seating = {POOLED: list(range(len(entries)))}
    for name, places in seating.items():
        if len(places) > MAX_SEATS:
            where = name if len(seating) > 1 else "one table"
            cause = f"That is {len(places):,} seats at {where}; the limit is {MAX_SEATS}."
            raise InputError(cause, "chips")
    if len(entries) > MAX_ROOM_SEATS:
        cause = f"That is {len(entries):,} seats in all; the limit is {MAX_ROOM_SEATS:,}."
        raise InputError(cause, "chips")
    if len(seating) > MAX_TABLES:
        raise InputError(f"That is {len(seating)} tables; the limit is {MAX_TABLES}.", "chips")
    return seating


def seat_names(entries: Sequence[Entry]) -> list[tuple[str, str]]:
    """Each seat's name at its table, and a label that tells it from any namesake."""
    names = [entry.name or default_name(number) for number, entry in enumerate(entries, 1)]
    seats = [entry.seat for entry in entries]
    if not all(seats) or len(set(seats)) < len(seats):
        seats = [str(number) for number in range(1, len(entries) + 1)]
    uses = Counter(name.casefold() for name in names)
    return [
        (name, f"{name} (seat {seat})" if uses[name.casefold()] > 1 else name)
        for name, seat in zip(names, seats, strict=True)
    ]


def _seat(
    roster: Roster, place: int, name: str, label: str, small: int, large: int, marks: Marks
) -> Seat:
    amount = roster.entries[place].amount
    chips, stray = divmod(amount, small if roster.stacks else 1)
    if stray:
        raise InputError(f"{label}’s stack of {amount:,} is no multiple of {small:,}.", "chips")
    exchanged, odd = divmod(chips, large // small)
    could_be_last = odd > 0 and not exchanged
    if place in marks.sure and not could_be_last:
        cause = "gets a new chip by exchange" if exchanged else "has no odd chips"
        raise InputError(f"{label} {cause}, so is not down to their last chips.", "last")
    return Seat(
        name, label, odd, exchanged, could_be_last and (roster.stacks or place in marks.all)
    )
