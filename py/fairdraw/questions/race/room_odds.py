"""A whole room's answer: each table's, and all of them together in the order given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from fairdraw.questions.race.dealing import TableResult
from fairdraw.questions.race.odds import (
    Method,
    SeatOdds,
    TableOdds,
    race_entries,
    seats_table,
    solve,
)
from fairdraw.questions.race.question import RaceTable, Room
from fairdraw.questions.race.running import Run, payouts
from fairdraw.questions.race.warnings import race_warnings
from fairdraw.results import Result, ResultTable

T = TypeVar("T")


@dataclass(frozen=True)
class RaceOdds(Result):
    """Seats count from 1 over all tables. `winners` is None until some table is run."""

    awarded: int
    seats: tuple[SeatOdds, ...]
    methods: tuple[Method, ...]
    winners: tuple[int, ...] | None = None
    rescued: tuple[int, ...] = ()
    tables: tuple[TableOdds, ...] = ()
    warnings: tuple[str, ...] = field(default=(), compare=False)
    left_out: tuple[str, ...] = field(default=(), compare=False)
    """The rows of the text that are no players, such as titles and totals."""

    def _entries(self) -> Mapping[str, object]:
        as_one = TableOdds("", self.awarded, self.seats, self.methods, self.winners, self.rescued)
        own = {"tables": self.tables, "warnings": self.warnings, "left_out": self.left_out}
        return race_entries(as_one) | own

    def _table(self) -> ResultTable:
        return seats_table(self.awarded, self.seats)


def table_odds(table: RaceTable, run: Run | None, stacks: bool) -> TableOdds:
    """Return one table's odds, with its result if the race has been run."""
    seats, methods = solve(table.race)
    if not run:
        return TableOdds(table.name, table.race.awarded, seats, methods)
    paid = tuple(
        replace(
            seat,
            race_chips=payout.raced,
            new_chips=None if stacks else payout.chips,
            stack_after=payout.chips * table.race.large if stacks else None,
        )
        for seat, payout in zip(seats, payouts(table.race, run), strict=True)
    )
    winners, rescued = (tuple(seat + 1 for seat in group) for group in (run.winners, run.rescued))
    return TableOdds(table.name, table.race.awarded, paid, methods, winners, rescued)


def room_odds(room: Room, outcomes: Sequence[TableResult]) -> RaceOdds:
    """Return the odds of every table, and the room's totals."""
    tables = tuple(
        table_odds(table, outcome.run, room.roster.stacks)
        for table, outcome in zip(room.tables, outcomes, strict=True)
    )
    is_begun = any(outcome.run for outcome in outcomes)
    methods = tuple(
        Method(alike[0].name, in_order_given(room, [method.gains for method in alike]))
        for alike in zip(*(table.methods for table in tables), strict=True)
    )

    def in_the_room(numbers: list[tuple[int, ...]]) -> tuple[int, ...]:
        pairs = zip(room.tables, numbers, strict=True)
        return tuple(table.places[number - 1] + 1 for table, own in pairs for number in own)

    return RaceOdds(
        awarded=sum(table.awarded for table in tables),
        seats=in_order_given(room, [table.seats for table in tables]),
        methods=methods,
        winners=in_the_room([table.winners or () for table in tables]) if is_begun else None,
        rescued=in_the_room([table.rescued for table in tables]),
        tables=tables,
        warnings=tuple(warning["text"] for warning in race_warnings(room, outcomes)),
        left_out=room.left_out,
    )


def in_order_given(room: Room, by_table: Sequence[Sequence[T]]) -> tuple[T, ...]:
    """Return each table's items in the order in which their players were listed."""
    by_place: dict[int, T] = {}
    for table, own in zip(room.tables, by_table, strict=True):
        by_place.update(zip(table.places, own, strict=True))
    return tuple(by_place[place] for place in sorted(by_place))
