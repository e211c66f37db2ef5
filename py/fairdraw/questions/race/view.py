"""The chip race, as the page and the command line see it."""

from collections.abc import Iterator, Sequence

from fairdraw.engine.work import quietly
from fairdraw.payloads import Table, Text, numbered, plain
from fairdraw.questions.race.api import result_of
from fairdraw.questions.race.dealing import read_outcomes
from fairdraw.questions.race.editing import RaceEdit, edit_race
from fairdraw.questions.race.form import RaceForm, race_form
from fairdraw.questions.race.options import OPTIONS
from fairdraw.questions.race.question import read_room
from fairdraw.questions.race.report import RaceReport, race_report
from fairdraw.questions.race.state import follow
from fairdraw.questions.race.table_report import TableReport, table_report
from fairdraw.questions.race.working import race_working, tree_text
from fairdraw.reading.options import Options
from fairdraw.view import Command, Steps, View
from fairdraw.wording import listed_briefly, quoted

_ROWS_NAMED = 6
_TABLES_TO_A_STEP = 4


def _answer(options: Options) -> Steps[RaceReport]:
    room = read_room(options)
    outcomes = read_outcomes(options, room)
    reports: list[TableReport] = []
    for table, outcome in zip(room.tables, outcomes, strict=True):
        if reports and not len(reports) % _TABLES_TO_A_STEP:
            yield None
        reports.append(table_report(table.name, table.race, outcome, room.roster.stacks))
    yield race_report(room, outcomes, reports, (yield from quietly(race_working(room, options))))


def _paragraphs(report: RaceReport, form: RaceForm) -> Iterator[Text | Table]:
    if left_out := [f"{quoted(row['text'])} ({row['why']})" for row in form["sheet"]["left_out"]]:
        yield f"Left out: {listed_briefly(left_out, _ROWS_NAMED)}."
    yield from _figures(report)
    if form["explain"] and report["working"]:
        yield from numbered(report["working"]["steps"])
        yield tree_text(report["working"]["tree"])


def _figures(report: RaceReport) -> Iterator[Text | Table]:
    yield report["read_as"]
    if by_table := report["totals"]["table"]:
        yield by_table
        for table in report["tables"]:
            yield "\n".join((f"== {table['name']} ==", plain(table["headline"]), *table["notes"]))
            yield from _result(table) if table["run"] else [table["odds"]]
        return
    [table] = report["tables"]
    yield "\n".join(f"{label}: {value}" for label, value in report["totals"]["facts"])
    yield from _result(table)
    yield table["odds"]
    yield table["causes"]
    yield table["comparison"]


def _result(table: TableReport) -> Iterator[Text | Table]:
    if table["run"] and table["payouts"]:
        dealt = (
            f"  {seat['name']}: {seat['text']}" for seat in table["run"]["seats"] if seat["text"]
        )
        yield "\n".join((table["run"]["sentence"], *dealt))
        yield table["payouts"]


def _join(words: Sequence[str]) -> str:
    """A word such as 'North 3' is a whole seat."""
    return "\n".join(words) if any(" " in word for word in words) else " ".join(words)


VIEW: View[RaceForm, RaceReport, RaceEdit] = View(
    options=OPTIONS,
    example={"chips": "2,3,1,0,2"},
    form=race_form,
    answer=_answer,
    edit=edit_race,
    follow=follow,
    is_patched=True,
    result=result_of,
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
            "--file room.csv --columns table,seat,name,skip,chips --stacks --deal friday",
        ),
    ),
)
