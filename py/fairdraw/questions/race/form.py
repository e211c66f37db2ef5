"""The race's fields as the page's controls show them, and what those controls write back."""

from typing import Literal, TypedDict

from fairdraw.questions.race.question import read_denominations, read_holdings, read_last
from fairdraw.questions.race.reading.seats import written
from fairdraw.questions.race.rules import MAX_SEATS, default_name
from fairdraw.reading.options import Changes, Options, if_readable


class SeatRow(TypedDict):
    name: str  # empty where the seat has only its number
    amount: int


class RaceForm(TypedDict):
    """A field that cannot be read is None."""

    chips: list[SeatRow] | None
    last: list[int] | None
    denominations: tuple[int, int] | None
    stacks: bool | None
    rounding: str | None
    rescue: str | None
    max_seats: int


class WriteSeats(TypedDict):
    kind: Literal["write-seats"]
    seats: list[SeatRow]


def race_form(options: Options) -> RaceForm:
    return {
        "chips": if_readable(lambda: _seats(options)),
        "last": if_readable(lambda: read_last(options)),
        "denominations": if_readable(lambda: read_denominations(options)),
        "stacks": if_readable(lambda: options.switch("stacks")),
        "rounding": if_readable(lambda: options.choice("rounding")),
        "rescue": if_readable(lambda: options.choice("rescue")),
        "max_seats": MAX_SEATS,
    }


def write_seats(_options: Options, edit: WriteSeats) -> Changes:
    lines = [
        f"{written(seat['name'].strip() or default_name(number))} {seat['amount']}"
        for number, seat in enumerate(edit["seats"], 1)
    ]
    return {"chips": "\n".join(lines)}


def _seats(options: Options) -> list[SeatRow]:
    names, amounts, _ = read_holdings(options)
    return [
        {"name": "" if name == default_name(number) else name, "amount": amount}
        for number, (name, amount) in enumerate(zip(names, amounts, strict=True), 1)
    ]
