"""What the director needs for the whole room: chips to bring, and the value added to play."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fairdraw.payloads import Table, Text, number_columns, text_column
from fairdraw.questions.race.odds import solve
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import Race
from fairdraw.questions.race.running import Run
from fairdraw.questions.race.sentences import change_in_play
from fairdraw.wording import counted, signed


class Needs(NamedTuple):
    """Before the race, the most chips that cards can call for and the value added on average."""

    seats: int
    odd: int
    exchanged: int
    raced: int  # won, or given to keep a player in
    added: Fraction

    @property
    def chips(self) -> int:
        return self.exchanged + self.raced


def table_needs(race: Race, run: Run | None) -> Needs:
    if run:
        raced = len(run.winners) + len(run.rescued)
        added = Fraction(raced * race.large - race.total * race.small)
    else:
        raced = race.most_chips
        _, (this_race, *_) = solve(race)
        added = this_race.value_added
    return Needs(len(race.seats), race.total, sum(s.exchanged for s in race.seats), raced, added)


def together(tables: Sequence[Needs]) -> Needs:
    return Needs(*map(sum, zip(*tables, strict=True)))  # type: ignore[arg-type]


def headline(tables: int, room: Needs, runs: Sequence[Run] | None) -> Text:
    chips = counted(room.chips, "new chip")
    if not runs:
        return [f"{tables} tables and {room.seats:,} seats: bring ", {"figure": chips}, "."]
    how = "counted off" if runs[0].count_off_start else "dealt"
    return [f"{tables} tables are {how}: hand out ", {"figure": chips}, "."]


def notes(room: Needs, is_run: bool) -> Iterator[str]:
    raced = f"{room.raced:,}" if is_run else f"at most {room.raced:,}"
    odd = counted(room.odd, "odd chip")
    yield f"That is {room.exchanged:,} by exchange, and {raced} for {odd}."
    yield f"Racing {change_in_play(room.added)}{'' if is_run else ', on average'}."


def by_table(room: Room, needs: Sequence[Needs], is_run: bool) -> Table:
    def row(name: str, own: Needs) -> list[str]:
        counts = (own.seats, own.odd, own.exchanged, own.raced, own.chips)
        return [name, *(f"{count:,}" for count in counts), signed(own.added)]

    raced = "Race and rescue" if is_run else "Race and rescue, at most"
    labels = ("Seats", "Odd chips", "Exchange", raced, "New chips", "Added to play")
    rows = [row(table.name, own) for table, own in zip(room.tables, needs, strict=True)]
    return {
        "caption": "New chips for each table",
        "columns": [text_column("Table"), *number_columns(*labels)],
        "rows": [*rows, row("The room", together(needs))],
    }
