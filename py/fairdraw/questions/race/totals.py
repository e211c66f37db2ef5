"""What the director needs for the whole room: chips to bring, and the value added to play."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from fairdraw.payloads import Figure, Table, Text, number_columns, text_column
from fairdraw.questions.race.odds import solve
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import MAX_TABLES, Race
from fairdraw.questions.race.running import Run
from fairdraw.questions.race.sentences import change_in_play
from fairdraw.wording import counted, signed


class ChipsNeeded(NamedTuple):
    """Before the race, the most chips that cards can call for and the value added on average."""

    seats: int
    odd: int
    exchanged: int  # known only from counts
    raced: int  # won, or given to keep a player in
    added: Fraction

    @property
    def chips(self) -> int:
        return self.exchanged + self.raced


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table
def table_needs(race: Race, run: Run | None, stacks: bool) -> ChipsNeeded:
    """Return the new chips that one table needs."""
    if run:
        raced = len(run.winners) + len(run.rescued)
        added = Fraction(raced * race.large - race.total * race.small)
    else:
        raced = race.most_chips
        _, (this_race, *_) = solve(race)
        added = this_race.value_added
    exchanged = 0 if stacks else sum(seat.exchanged for seat in race.seats)
    return ChipsNeeded(len(race.seats), race.total, exchanged, raced, added)


def total_needs(tables: Sequence[ChipsNeeded]) -> ChipsNeeded:
    """Return the new chips that several tables need in all."""
    return ChipsNeeded(*map(sum, zip(*tables, strict=True)))  # type: ignore[arg-type]


def headline(room: Room, in_all: ChipsNeeded, runs: Sequence[Run]) -> Text:
    """Return how many new chips to bring. `runs` are those of the tables with a result."""
    chips: Figure = {"figure": counted(in_all.chips, "new chip")}
    tables, stacks = len(room.tables), room.roster.stacks
    how = "counted off" if all(run.count_off_start for run in runs if any(run.dealt)) else "dealt"
    if len(runs) == tables:
        return [
            f"{tables} tables are {how}: {'the race pays' if stacks else 'hand out'} ",
            chips,
            ".",
        ]
    state = f"{tables} tables and {in_all.seats:,} seats"
    if runs:
        state = f"{len(runs)} of {tables} tables {'is' if len(runs) == 1 else 'are'} {how}"
    return [f"{state}: {'the race needs at most' if stacks else 'bring'} ", chips, "."]


def notes(in_all: ChipsNeeded, is_run: bool, stacks: bool) -> Iterator[str]:
    """Yield sentences on where the room's new chips go."""
    raced = f"{in_all.raced:,}" if is_run else f"at most {in_all.raced:,}"
    odd = counted(in_all.odd, "odd chip")
    if stacks:
        yield (
            f"That is for {odd}. Bring more for the exchange, since a stack’s value does not "
            "show how many small chips are in it."
        )
    else:
        yield f"That is {in_all.exchanged:,} by exchange, and {raced} for {odd}."
    yield f"Racing {change_in_play(in_all.added)}{'' if is_run else ', on average'}."


def facts(in_all: ChipsNeeded, is_run: bool, stacks: bool) -> list[tuple[str, str]]:
    """Return the room's main figures, each with its label."""
    chips = "New chips to hand out" if is_run else "New chips to bring"
    if stacks:
        chips = "New chips in the race" if is_run else "New chips, at most"
    added = "Added to play" if is_run else "Added to play, on average"
    return [(chips, f"{in_all.chips:,}"), (added, signed(in_all.added))]


def by_table(room: Room, needs: Sequence[ChipsNeeded], is_run: bool) -> Table:
    """Return the table of what each table needs."""
    raced = "Race" if is_run else "Race, at most"
    counts = [raced] if room.roster.stacks else ["Exchange", raced, "New chips"]
    names = [*(table.name for table in room.tables), "The room"]
    rows = zip(names, (*needs, total_needs(needs)), strict=True)
    return {
        "caption": "New chips for each table",
        "columns": [text_column("Table"), *number_columns("Odd chips", *counts, "Added to play")],
        "rows": [[name, *_cells(own, room.roster.stacks)] for name, own in rows],
    }


@lru_cache(maxsize=2 * MAX_TABLES)
def _cells(own: ChipsNeeded, stacks: bool) -> tuple[str, ...]:
    counts = (own.odd, own.raced) if stacks else (own.odd, own.exchanged, own.raced, own.chips)
    return (*(f"{count:,}" for count in counts), signed(own.added))
