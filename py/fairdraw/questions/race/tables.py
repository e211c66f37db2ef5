"""A race's figures, seat by seat and method by method."""

from collections.abc import Sequence
from typing import TypedDict

from fairdraw.payloads import EXACT, Column, Table, Text, number_columns, text_column
from fairdraw.questions.race.odds import Method, SeatOdds
from fairdraw.questions.race.rules import Race
from fairdraw.questions.race.running import Run, payouts
from fairdraw.wording import percent, signed

METHOD_LABELS = {
    "race": "This race",
    "round-up": "Round up",
    "round-nearest": "Round to nearest",
    "round-down": "Round down",
    "winner-takes-all": "Winner takes all",
    "count-off": "Count-off",
}


class MethodBars(TypedDict):
    label: str
    added: str
    sizes: list[float]


def seat_table(seats: Sequence[SeatOdds], run: Run | None) -> Table:
    columns: list[Column] = [
        text_column("Seat"),
        *number_columns("Odd chips", "Chance", "Fair share", "Gain", "From rounding", "From cap"),
    ]
    rows = [
        [
            *(seat.name, str(seat.odd), percent(seat.chance), percent(seat.fair_share)),
            *map(signed, (seat.gain, seat.from_rounding, seat.from_cap)),
        ]
        for seat in seats
    ]
    extra: list[tuple[Column, list[str]]] = []
    if any(seat.from_rescue for seat in seats):
        [column] = number_columns("From rescue")
        extra.append((column, [signed(seat.from_rescue) for seat in seats]))
    if run:
        results = dict.fromkeys(run.winners, "Wins") | dict.fromkeys(run.rescued, "Kept in")
        extra.append((text_column("Result"), [results.get(i, "") for i in range(len(rows))]))
    extra.append((EXACT, [str(seat.chance) for seat in seats]))
    for column, cells in extra:
        columns.append(column)
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    return {"caption": "Each seat’s chance and expected gain", "columns": columns, "rows": rows}


def payout_table(race: Race, run: Run, stacks: bool) -> Table:
    """The dealer's sheet."""
    labels = ["Exchange", "Race", "Rescue", "New chips"]
    paid = payouts(race, run)
    counts = [[*payout, payout.chips] for payout in paid]
    if stacks:
        labels.append("New stack")
        counts = [
            [*row, payout.chips * race.large] for row, payout in zip(counts, paid, strict=True)
        ]
    names = [*(seat.label for seat in race.seats), "In all"]
    counts.append([sum(column) for column in zip(*counts, strict=True)])
    return {
        "caption": f"The {race.large:,}s to hand each player",
        "columns": [text_column("Seat"), *number_columns(*labels)],
        "rows": [[name, *(f"{n:,}" for n in row)] for name, row in zip(names, counts, strict=True)],
    }


def every_seat(tables: Sequence[tuple[str, Table, Table | None]]) -> Table:
    """Each table's name, odds and payouts, joined into one table for a spreadsheet or a post."""
    columns = {"Table": text_column("Table")} if len(tables) > 1 else {}
    rows: list[dict[str, Text]] = []
    # Only a table with a rescue has a column for it.
    _, *fullest = max(tables, key=lambda table: len(table[1]["columns"]))
    columns |= {column["label"]: column for part in fullest if part for column in part["columns"]}
    for name, odds, paid in tables:
        for at in range(len(odds["rows"])):
            rows.append({"Table": name, **_cells(odds, at), **(_cells(paid, at) if paid else {})})
    return {
        "caption": tables[0][1]["caption"],
        "columns": list(columns.values()),
        "rows": [[row.get(label, "0") for label in columns] for row in rows],
    }


def _cells(table: Table, row: int) -> dict[str, Text]:
    return {c["label"]: cell for c, cell in zip(table["columns"], table["rows"][row], strict=True)}


def comparison(seats: Sequence[SeatOdds], methods: Sequence[Method]) -> Table:
    rows = [
        [seat.name, *(signed(method.gains[index]) for method in methods)]
        for index, seat in enumerate(seats)
    ]
    return {
        "caption": "Expected gain under each way to colour up",
        "columns": [
            text_column("Seat"),
            *number_columns(*(METHOD_LABELS[method.name] for method in methods)),
        ],
        "rows": [*rows, ["Added to play", *(signed(m.value_added) for m in methods)]],
    }


def chart(methods: Sequence[Method]) -> list[MethodBars]:
    """Each gain as a share of the largest, so that all methods are drawn to one scale."""
    largest = max(abs(gain) for method in methods for gain in method.gains) or 1
    return [
        {
            "label": METHOD_LABELS[method.name],
            "added": signed(method.value_added),
            "sizes": [round(float(gain / largest), 3) for gain in method.gains],
        }
        for method in methods
    ]
