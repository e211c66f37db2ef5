"""What the page and the command line hear about a race."""

from collections.abc import Iterator

from fairdraw.payloads import Json
from fairdraw.questions.race.question import read_denominations, read_holdings, read_last, read_race
from fairdraw.questions.race.reading.seats import written
from fairdraw.questions.race.report import race_report
from fairdraw.questions.race.rules import default_name
from fairdraw.reading.options import Options


def _seats(options: Options) -> list[Json]:
    names, amounts, _ = read_holdings(options)
    own = ("" if name == default_name(number) else name for number, name in enumerate(names, 1))
    return [
        {"name": name, "written": name and written(name), "amount": amount}
        for name, amount in zip(own, amounts, strict=True)
    ]


READERS = {
    "chips": _seats,
    "last": read_last,
    "denominations": read_denominations,
    "stacks": lambda options: options.switch("stacks"),
    "rounding": lambda options: options.choice("rounding"),
    "rescue": lambda options: options.choice("rescue"),
}


def replies(options: Options) -> Iterator[Json]:
    question = read_race(options)
    yield {"answer": race_report(question, question.solve())}


def exact(options: Options) -> Json:
    odds = read_race(options).solve()
    run = {} if odds.winners is None else {"winners": odds.winners, "rescued": odds.rescued}
    return {
        "awarded": odds.awarded,
        "seats": [vars(seat) for seat in odds.seats],
        "methods": [vars(method) | {"value_added": method.value_added} for method in odds.methods],
        **run,
    }
