"""A race's question in full: the chips, the house rules and what was dealt."""

from collections.abc import Iterator, Sequence

from fairdraw.payloads import statement
from fairdraw.poker.cards import CODES, shown
from fairdraw.questions.race.dealing import TableResult
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import Race, default_name
from fairdraw.questions.race.running import Run
from fairdraw.wording import counted, listed

_MOST_SEATS_LISTED = 30

_ROUNDINGS = {
    "half-up": "rounds to the nearest chip, halves up",
    "half-down": "rounds to the nearest chip, halves down",
    "up": "rounds up",
    "down": "rounds down",
    "roberts": "rounds by Robert’s Rules",
}


def race_statement(question: str, room: Room, outcomes: Sequence[TableResult]) -> str:
    """Return the question seat by seat, or in totals for a room too large for that."""
    is_lone, is_small = len(room.tables) == 1, len(room.roster.players) <= _MOST_SEATS_LISTED
    rules = [f"{'The' if is_lone else 'Each table’s'} total {_ROUNDINGS[room.rules.rounding]}."]
    if any(seat.last for table in room.tables for seat in table.race.seats):
        is_pool = room.rules.rescue == "pool"
        how = "is paid first, from the pool" if is_pool else "gets a chip from the house on losing"
        rules.append(f"A player on their last chips {how}.")
    if not is_small:
        return statement(question, *_in_totals(room, outcomes), *rules)
    tables = [
        ("" if is_lone else f"{table.name}. ")
        + " ".join(_seat_by_seat(table.race, outcome.run, room.roster.stacks))
        for table, outcome in zip(room.tables, outcomes, strict=True)
    ]
    return statement(question, *tables, *rules)


def _seat_by_seat(race: Race, run: Run | None, stacks: bool) -> Iterator[str]:
    unit = race.small if stacks else 1
    amounts = [f"{unit * (seat.exchanged * race.ratio + seat.odd):,}" for seat in race.seats]
    if any(seat.name != default_name(number) for number, seat in enumerate(race.seats, 1)):
        amounts = [f"{s.label} has {own}" for s, own in zip(race.seats, amounts, strict=True)]
    yield f"Stacks: {'; '.join(amounts)}." if stacks else f"Small chips: {', '.join(amounts)}."
    if last := [seat.label for seat in race.seats if seat.last]:
        yield f"On their last chips: {listed(last)}."
    if run and run.count_off_start:
        yield f"Counted off from chip {run.count_off_start}."
    elif run and any(run.dealt):
        hands = zip(race.seats, run.dealt, strict=True)
        dealt = [f"{_cards(own, run)} to {seat.label}" for seat, own in hands if own]
        yield f"Dealt: {'; '.join(dealt)}."


def _cards(dealt: Sequence[int], run: Run) -> str:
    if run.by_number:
        return " ".join(str(card + 1) for card in dealt)
    return shown([CODES[card] for card in dealt])


def _in_totals(room: Room, outcomes: Sequence[TableResult]) -> Iterator[str]:
    seats = [seat for table in room.tables for seat in table.race.seats]
    odd = counted(sum(table.race.total for table in room.tables), "odd chip")
    kind = "stacks" if room.roster.stacks else "chip counts"
    where = f"{counted(len(seats), 'seat')} at {counted(len(room.tables), 'table')}"
    yield f"The {kind} of {where} leave {odd}."
    if last := sum(seat.last for seat in seats):
        yield f"On their last chips: {counted(last, 'player')}."
    runs = [outcome.run for outcome in outcomes if outcome.run]
    if dealt := sum(not run.count_off_start for run in runs):
        yield f"Cards were dealt at {counted(dealt, 'table')}."
    if starts := [run.count_off_start for run in runs if run.count_off_start]:
        chips = listed([str(start) for start in sorted(set(starts))], "or")
        yield f"Counted off from chip {chips} at {counted(len(starts), 'table')}."
