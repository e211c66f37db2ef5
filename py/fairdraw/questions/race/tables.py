"""A race's figures, seat by seat and method by method."""

from typing import TypedDict

from fairdraw.payloads import EXACT, Column, Table, number_columns, text_column
from fairdraw.questions.race.odds import RaceOdds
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


def seat_table(odds: RaceOdds) -> Table:
    columns: list[Column] = [
        text_column("Seat"),
        *number_columns("Odd chips", "Chance", "Fair share", "Gain", "From rounding", "From cap"),
    ]
    rows = [
        [
            *(seat.name, str(seat.odd), percent(seat.chance), percent(seat.fair_share)),
            *map(signed, (seat.gain, seat.from_rounding, seat.from_cap)),
        ]
        for seat in odds.seats
    ]
    extra: list[tuple[Column, list[str]]] = []
    if any(seat.from_rescue for seat in odds.seats):
        [column] = number_columns("From rescue")
        extra.append((column, [signed(seat.from_rescue) for seat in odds.seats]))
    if odds.winners is not None:
        results = dict.fromkeys(odds.winners, "Wins") | dict.fromkeys(odds.rescued, "Kept in")
        extra.append((text_column("Result"), [results.get(i + 1, "") for i in range(len(rows))]))
    extra.append((EXACT, [str(seat.chance) for seat in odds.seats]))
    for column, cells in extra:
        columns.append(column)
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    return {"caption": "Each seat’s chance and expected gain", "columns": columns, "rows": rows}


def comparison(odds: RaceOdds) -> Table:
    rows = [
        [seat.name, *(signed(method.gains[index]) for method in odds.methods)]
        for index, seat in enumerate(odds.seats)
    ]
    return {
        "caption": "Expected gain under each way to colour up",
        "columns": [
            text_column("Seat"),
            *number_columns(*(METHOD_LABELS[method.name] for method in odds.methods)),
        ],
        "rows": [*rows, ["Added to play", *(signed(m.value_added) for m in odds.methods)]],
    }


def chart(odds: RaceOdds) -> list[MethodBars]:
    """Each gain as a share of the largest, so that all methods are drawn to one scale."""
    largest = max(abs(gain) for method in odds.methods for gain in method.gains) or 1
    return [
        {
            "label": METHOD_LABELS[method.name],
            "added": signed(method.value_added),
            "sizes": [round(float(gain / largest), 3) for gain in method.gains],
        }
        for method in odds.methods
    ]
