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

_RESCUE = "From rescue"
_SEAT_COLUMNS = (
    *("Seat", "Odd chips", "Chance", "Fair share", "Gain", "From rounding", "From cap", _RESCUE),
    *("Result", "Exact", "Exchange", "Race", "New chips", "New stack"),
)


class MethodBars(TypedDict):
    label: str
    added: str
    sizes: list[float]


def seat_table(seats: Sequence[SeatOdds], run: Run | None) -> Table:
    """Return the table of each seat's chance and expected gain."""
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
        [column] = number_columns(_RESCUE)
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
    """Return the dealer's sheet. A stack does not tell how many chips there are to exchange."""
    paid = payouts(race, run)
    columns = {
        "Exchange": [payout.exchange for payout in paid],
        "Race": [payout.raced for payout in paid],
        "New chips": [payout.chips for payout in paid],
    }
    if stacks:
        stack_after = [payout.chips * race.large for payout in paid]
        columns = {"Race": columns["Race"], "New stack": stack_after}
    names = [*(seat.label for seat in race.seats), "In all"]
    rows = zip(names, *([*own, sum(own)] for own in columns.values()), strict=True)
    return {
        "caption": f"The {race.large:,}s to hand each player",
        "columns": [text_column("Seat"), *number_columns(*columns)],
        "rows": [[name, *(f"{count:,}" for count in counts)] for name, *counts in rows],
    }


def with_payouts(odds: Table, paid: Table | None) -> Table:
    """Return each seat's odds, and beside them its payout."""
    if not paid:
        return odds
    rows = [[*own, *payout[1:]] for own, payout in zip(odds["rows"], paid["rows"], strict=False)]
    return {**odds, "columns": [*odds["columns"], *paid["columns"][1:]], "rows": rows}


def shared_columns(tables: Sequence[Table]) -> list[Column]:
    """Return every column that some table has. Only some have a rescue, or a result."""
    found = {column["label"]: column for own in tables for column in own["columns"]}
    return [found[label] for label in _SEAT_COLUMNS if label in found]


def rows_under(labels: Sequence[str], table: Table) -> list[list[Text]]:
    """Return the table's rows, with a cell for each of these columns."""
    own = [column["label"] for column in table["columns"]]
    rows = ({_RESCUE: "0", **dict(zip(own, row, strict=True))} for row in table["rows"])
    return [[row.get(label, "") for label in labels] for row in rows]


def comparison(seats: Sequence[SeatOdds], methods: Sequence[Method]) -> Table:
    """Return the table of each seat's gain under each method."""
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
    """Return each gain as a share of the largest, so that all methods are drawn to one scale."""
    largest = max(abs(gain) for method in methods for gain in method.gains) or 1
    return [
        {
            "label": METHOD_LABELS[method.name],
            "added": signed(method.value_added),
            "sizes": [round(float(gain / largest), 3) for gain in method.gains],
        }
        for method in methods
    ]
