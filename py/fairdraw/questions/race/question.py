"""A room of tables, read from its options and checked against the limits."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.from_python import roster_of
from fairdraw.questions.race.marks import Marks
from fairdraw.questions.race.options import (
    CHIPS,
    COLUMNS,
    FROM,
    KEEP,
    LAST,
    RESCUE,
    ROSTER,
    ROUNDING,
    SKIP,
    SPLIT,
    STACKS,
    TO,
    TOGETHER,
)
from fairdraw.questions.race.reading.entries import Sheet
from fairdraw.questions.race.reading.hints import Hints
from fairdraw.questions.race.reading.sheet import read_seats, read_sheet
from fairdraw.questions.race.recount import Recount, recount
from fairdraw.questions.race.roster import Player, Roster
from fairdraw.questions.race.rules import (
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

POOLED, LONE_TABLE = "All tables", "Table 1"


class RaceTable(NamedTuple):
    name: str
    race: Race
    players: tuple[Player, ...]
    places: tuple[int, ...]  # of its seats among the whole room's, from 0 in the order given


class Room(NamedTuple):
    tables: tuple[RaceTable, ...]
    roster: Roster
    left_out: tuple[str, ...]  # the rows of the text that are no players
    gone: tuple[tuple[int, Player], ...]  # whom a new count leaves out, and their old places

    @property
    def rules(self) -> Race:
        """Every table has the same chips and house rules."""
        return self.tables[0].race


def read_room(options: Options) -> Room:
    """Return each table's race."""
    rules = Race((), *read_denominations(options), options[ROUNDING], options[RESCUE])
    (roster, gone), sheet = read_roster(options)
    tables = []
    for name, places in read_seating(roster.players, options[TOGETHER]).items():
        players = tuple([roster.players[place] for place in places])
        tables.append(RaceTable(name, _race(players, roster.stacks, rules), players, tuple(places)))
    _check_marks(options[LAST], tables)
    left_out = tuple(row.text for row in sheet.left_out) if sheet else ()
    return Room(tuple(tables), roster, left_out, gone)


def read_denominations(options: Options) -> tuple[int, int]:
    """Return the chip that leaves play, and the one that replaces it."""
    small, large = options[FROM], options[TO]
    if large <= small or large % small:
        raise InputError(f"The new chip ({large:,}) must be a larger multiple of {small:,}.", "to")
    if large // small > MAX_RATIO:
        raise InputError(f"That is a ratio of {large // small:,}; the limit is {MAX_RATIO}.", "to")
    return small, large


def read_roster(options: Options) -> tuple[Recount, Sheet | None]:
    """Return the roster as `chips` and `last` leave it, and any sheet that `chips` was read as."""
    hints, old, sheet = read_hints(options), options.get(ROSTER), None
    if old and CHIPS not in options:
        roster, gone = Recount(old)
    else:
        chips = options[CHIPS]
        new, sheet = (
            read_seats(chips, hints) if isinstance(chips, str) else (roster_of(chips, hints), None)
        )
        roster, gone = recount(old, new, hints) if old else Recount(new)
    if hints.stacks is not None:
        roster = roster._replace(stacks=hints.stacks)
    if marked := options[LAST].all:
        players = enumerate(roster.players)
        roster = roster._replace(
            players=tuple(p._replace(marked=True) if at in marked else p for at, p in players)
        )
    return Recount(roster, gone), sheet


def sheet_of(options: Options) -> Sheet | None:
    """Return the rows and columns of the text, even if it is in doubt, or None if it has none."""
    return if_readable(lambda: read_sheet(str(options[CHIPS]), read_hints(options)))


def read_hints(options: Options) -> Hints:
    """Return what the options say about how to read the seats.

    While a denomination is half typed, the seats are read as if any stack would fit it.
    """
    small, large = if_readable(lambda: read_denominations(options)) or (1, MAX_RATIO)
    switches = options.get(STACKS), options[TOGETHER], options[SPLIT]
    corrections = options[COLUMNS], options[KEEP], options[SKIP]
    old = options.get(ROSTER)
    return Hints(small, large, *switches, *corrections, old.column if old else "")


def read_seating(players: Sequence[Player], together: bool) -> dict[str, list[int]]:
    """Return the places of each table's seats."""
    seating: dict[str, list[int]] = {}
    for place, player in enumerate(players):
        seating.setdefault(player.table or LONE_TABLE, []).append(place)
    if together and len(seating) > 1:
        seating = {POOLED: list(range(len(players)))}
    for name, places in seating.items():
        if len(places) > MAX_SEATS:
            where = name if len(seating) > 1 else "one table"
            cause = f"That is {len(places):,} seats at {where}; the limit is {MAX_SEATS}."
            raise InputError(cause, "chips")
    if len(players) > MAX_ROOM_SEATS:
        cause = f"That is {len(players):,} seats in all; the limit is {MAX_ROOM_SEATS:,}."
        raise InputError(cause, "chips")
    if len(seating) > MAX_TABLES:
        raise InputError(f"That is {len(seating)} tables; the limit is {MAX_TABLES}.", "chips")
    return seating


def seat_names(players: Sequence[Player]) -> list[tuple[str, str]]:
    """Return each seat's name at its table, and a label that tells it from any namesake."""
    seats = [n if p.seat is None else p.seat for n, p in enumerate(players, 1)]
    names = [p.name or default_name(seat) for p, seat in zip(players, seats, strict=True)]
    if len(set(seats)) < len(seats):
        seats = list(range(1, len(players) + 1))
    uses = Counter(name.casefold() for name in names)
    return [
        (name, f"{name} (seat {seat})" if uses[name.casefold()] > 1 else name)
        for name, seat in zip(names, seats, strict=True)
    ]


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table
def _race(players: tuple[Player, ...], stacks: bool, rules: Race) -> Race:
    seats = []
    for player, (name, label) in zip(players, seat_names(players), strict=True):
        chips, stray = divmod(player.amount, rules.small if stacks else 1)
        if stray:
            cause = f"{label}’s stack of {player.amount:,} is no multiple of {rules.small:,}."
            raise InputError(cause, "chips")
        exchanged, odd = divmod(chips, rules.ratio)
        is_last = odd > 0 and not exchanged and (stacks or player.marked)
        seats.append(Seat(name, label, odd, exchanged, is_last))
    race = rules._replace(seats=tuple(seats))
    if race.total > MAX_ODD_CHIPS:
        cause = f"That is {race.total:,} odd chips at a table; the limit is {MAX_ODD_CHIPS:,}."
        raise InputError(cause, "chips")
    return race


def _check_marks(marks: Marks, tables: Sequence[RaceTable]) -> None:
    if not marks.all:
        return
    seats = {at: seat for t in tables for at, seat in zip(t.places, t.race.seats, strict=True)}
    clear = [Choice("Go on without the marks", {"last": None})]
    if absent := marks.all - seats.keys():
        raise InputError(f"There is no seat {min(absent) + 1} to mark.", "last", clear)
    for seat in (seats[place] for place in sorted(marks.sure) if not seats[place].last):
        cause = "gets a new chip by exchange" if seat.exchanged else "has no odd chips"
        raise InputError(
            f"{seat.label} {cause}, so is not down to their last chips.", "last", clear
        )
