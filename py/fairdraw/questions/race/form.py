"""The race's fields as the page's controls show them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from fairdraw.payloads import Button
from fairdraw.questions.race.options import (
    CARDS,
    CHIPS,
    COUNT_OFF,
    DEAL,
    RESCUE,
    ROSTER,
    ROUNDING,
    STACKS,
    TOGETHER,
)
from fairdraw.questions.race.question import (
    read_denominations,
    read_hints,
    read_roster,
    read_seating,
    seat_names,
    sheet_of,
)
from fairdraw.questions.race.reading.choices import settling
from fairdraw.questions.race.reading.hints import Role
from fairdraw.questions.race.roster import Player, Roster, written
from fairdraw.questions.race.rules import MAX_SEATS, MAX_TABLES, RULEBOOKS
from fairdraw.questions.race.state import as_state, current_roster
from fairdraw.reading.options import EXPLAIN, Options, if_readable

_SAMPLES = 3


class SeatRow(TypedDict):
    name: str  # empty where the seat has only its number
    label: str
    apart: str  # what tells it from a namesake
    amount: int
    marked: bool
    cards: str


class TableSeats(TypedDict):
    name: str
    seats: Sequence[SeatRow]
    places: list[int]
    is_full: bool


class Seating(TypedDict):
    """It has no tables while the text cannot be read."""

    tables: list[TableSeats]
    can_pool: bool
    is_list: bool  # only small counts, which the page can write by itself


class ShownColumn(TypedDict):
    label: str
    samples: list[str]
    role: Role


class ShownRow(TypedDict):
    text: str
    why: str
    undo: Button | None  # makes a player of it


class ShownSheet(TypedDict):
    """How the text was read, or as far as it could be."""

    columns: list[ShownColumn]
    asks_for_chips: bool
    left_out: list[ShownRow]


class Rulebook(TypedDict):
    name: str
    rounding: str
    rescue: str


class RaceForm(TypedDict):
    """A field that cannot be read is None."""

    chips: Seating
    text: str  # the roster as a count to edit, if there is no `chips`
    shared: dict[str, str | None]  # the changes that leave a link only what is raced
    has_own: bool  # whether a new count has taken marks or cards from the roster
    sheet: ShownSheet
    denominations: tuple[int, int] | None
    stacks: bool
    together: bool | None
    explain: bool
    rounding: str | None
    rescue: str | None
    rulebooks: list[Rulebook]


def race_form(options: Options) -> RaceForm:
    """Return the race's fields and its roster, as far as they can be read."""
    roster = if_readable(lambda: current_roster(options))
    seating = if_readable(lambda: _seating(roster, options)) if roster else None
    is_recount = CHIPS in options and ROSTER in options
    return {
        "chips": seating or {"tables": [], "can_pool": False, "is_list": False},
        "text": written(roster, as_count=True) if roster and CHIPS not in options else "",
        "shared": _shared(roster, options) if roster else {},
        "has_own": bool(is_recount and roster and any(p != p.plain for p in roster.players)),
        "sheet": _shown(options),
        "denominations": if_readable(lambda: read_denominations(options)),
        "stacks": roster.stacks if roster else bool(if_readable(lambda: options.get(STACKS))),
        "explain": bool(if_readable(lambda: options[EXPLAIN])),
        "together": if_readable(lambda: options[TOGETHER]),
        "rounding": if_readable(lambda: options[ROUNDING]),
        "rescue": if_readable(lambda: options[RESCUE]),
        "rulebooks": [
            {"name": name, "rounding": rounding, "rescue": rescue}
            for name, (rounding, rescue) in RULEBOOKS.items()
        ],
    }


def _shared(roster: Roster, options: Options) -> dict[str, str | None]:
    """A pasted sheet may have columns, such as phone numbers, that are nobody else's business."""
    has_more = CHIPS in options and (ROSTER in options or "\n" in str(options[CHIPS]).strip())
    if not has_more:
        return {}
    ways = {way.name: options.typed[way.name] for way in (DEAL, COUNT_OFF) if way in options}
    if ways and CARDS not in options:  # a seed makes a far shorter link than every card
        return {**as_state(read_roster(options)[0].roster), **ways}
    return dict(as_state(roster))


def _seating(roster: Roster, options: Options) -> Seating:
    players = roster.players
    return {
        "tables": [
            {
                "name": name,
                "seats": _rows(tuple([players[place] for place in places])),
                "places": places,
                "is_full": len(places) == MAX_SEATS,
            }
            for name, places in read_seating(players, options[TOGETHER]).items()
        ],
        "can_pool": len({player.table for player in players}) > 1,
        "is_list": roster.is_list and ROSTER not in options,
    }


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table
def _rows(players: tuple[Player, ...]) -> Sequence[SeatRow]:
    return [
        {
            "name": player.name,
            "label": label,
            "apart": label.removeprefix(name).strip(" ()"),
            "amount": player.amount,
            "marked": player.marked,
            "cards": player.cards,
        }
        for player, (name, label) in zip(players, seat_names(players), strict=True)
    ]


def _shown(options: Options) -> ShownSheet:
    read = if_readable(lambda: read_roster(options))
    if not (sheet := read[1] if read else sheet_of(options)):
        return {"columns": [], "asks_for_chips": False, "left_out": []}
    columns, [roles, *_], is_settled = sheet.layout
    hints = read_hints(options)
    return {
        "columns": [
            {
                "label": column.label,
                "samples": column.filled[:_SAMPLES],
                "role": "skip" if role == "chips" and not is_settled else role,
            }
            for column, role in zip(columns, roles, strict=True)
        ],
        "asks_for_chips": not is_settled,
        "left_out": [
            {
                "text": row.text,
                "why": row.left_out,
                "undo": {"label": "It is a player", "options": dict(settling(hints, keep=[row]))}
                if row.has_count
                else None,
            }
            for row in sheet.left_out
        ],
    }
