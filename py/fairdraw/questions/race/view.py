"""The chip race, as the page and the command line see it."""

from collections.abc import Iterator, Sequence

from fairdraw.payloads import Table, Text
from fairdraw.questions.race.form import RaceForm, WriteSeats, race_form, write_seats
from fairdraw.questions.race.options import OPTIONS
from fairdraw.questions.race.question import read_race
from fairdraw.questions.race.report import RaceReport, race_report
from fairdraw.reading.options import Options
from fairdraw.view import Command, Steps, View


def _answer(options: Options) -> Steps[RaceReport]:
    question = read_race(options)
    yield race_report(question, question.solve())


def _exact(options: Options) -> dict[str, object]:
    odds = read_race(options).solve()
    run = {} if odds.winners is None else {"winners": odds.winners, "rescued": odds.rescued}
    return {
        "awarded": odds.awarded,
        "seats": [vars(seat) for seat in odds.seats],
        "methods": [vars(method) | {"value_added": method.value_added} for method in odds.methods],
        **run,
    }


def _paragraphs(report: RaceReport, _form: RaceForm) -> Iterator[Text | Table]:
    yield report["read_as"]
    if run := report["run"]:
        dealt = (f"  {seat['name']}: {seat['text']}" for seat in run["seats"] if seat["text"])
        yield "\n".join((run["sentence"], *dealt))
    yield report["table"]
    yield report["causes"]
    yield report["comparison"]


def _join(words: Sequence[str]) -> str:
    """A word such as 'North 3' is a whole seat."""
    return "\n".join(words) if any(" " in word for word in words) else " ".join(words)


VIEW: View[RaceForm, RaceReport, WriteSeats] = View(
    options=OPTIONS,
    example={"chips": "2,3,1,0,2"},
    form=race_form,
    answer=_answer,
    edit=write_seats,
    exact=_exact,
    paragraphs=_paragraphs,
    command=Command(
        "each seat's chance in a chip race, and whether it is fair",
        subject="chips",
        join=_join,
        reads="one text",
        examples=(
            "2 3 1 0 2",
            "'North 3' 'East 2' 'South 3' --from 25 --to 100 --deal friday",
            "--file counts.csv --stacks --from 25 --to 100",
        ),
    ),
)
