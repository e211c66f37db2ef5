"""A race's figures, seat by seat and method by method."""

from fairdraw.payloads import EXACT, Column, Json, Table, number_columns, text_column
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


def seat_table(odds: RaceOdds) -> Table:
    rescues = any(seat.from_rescue for seat in odds.seats)
    columns: list[Column] = [
        text_column("Seat"),
        *number_columns("Odd chips", "Chance", "Fair share", "Gain", "From rounding", "From cap"),
        *number_columns("From rescue") * rescues,
    ]
    rows = [
        [
            *(seat.name, str(seat.odd), percent(seat.chance), percent(seat.fair_share)),
            *map(signed, (seat.gain, seat.from_rounding, seat.from_cap)),
            *[signed(seat.from_rescue)] * rescues,
        ]
        for seat in odds.seats
    ]
    extra = [(EXACT, [str(seat.chance) for seat in odds.seats])]
    if odds.winners is not None:
        results = dict.fromkeys(odds.winners, "Wins") | dict.fromkeys(odds.rescued, "Kept in")
        extra.insert(0, (text_column("Result"), [results.get(i + 1, "") for i in range(len(rows))]))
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


def chart(odds: RaceOdds) -> list[Json]:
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
