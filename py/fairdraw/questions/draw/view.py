"""The draw, as the page and the command line see it."""

from collections.abc import Iterator
from dataclasses import replace

from fairdraw.odds import DrawOdds
from fairdraw.payloads import Table, Text, numbered
from fairdraw.poker.cards import codes, shown
from fairdraw.questions.draw.api import result_of
from fairdraw.questions.draw.details import hold_details
from fairdraw.questions.draw.form import DrawForm, draw_form
from fairdraw.questions.draw.options import OPTIONS, follow_draw, read_draw
from fairdraw.questions.draw.report import DrawReport, draw_report
from fairdraw.reading.goal_edits import GoalEdit, edit_goal
from fairdraw.reading.goal_form import pays_as_read
from fairdraw.reading.goals import VOCABULARY
from fairdraw.reading.options import Options
from fairdraw.view import Command, Steps, View, promptly


def _answer(options: Options) -> Steps[DrawReport]:
    """What is on screen first, so that it is painted while the other holds are explained."""
    question = yield from promptly(read_draw(options).planned())
    odds = _without_twins(question.solve())
    on_screen = [sorted(odds.holds[0].cards)]
    if question.hold is not None:
        on_screen.append(sorted(codes(question.hold)))
    first = [
        hold_details(question, odds, hold) if sorted(hold.cards) in on_screen else None
        for hold in odds.holds
    ]
    report = draw_report(question, odds, first)
    yield report

    whole = report.copy()
    whole["details"] = []
    for hold, known in zip(odds.holds, first, strict=True):
        whole["details"].append(known or hold_details(question, odds, hold))
        yield None
    yield whole


def _without_twins(odds: DrawOdds) -> DrawOdds:
    """Keeping one of two jokers is one hold to a reader, whichever it is."""
    distinct = {tuple(sorted(hold.cards)): hold for hold in odds.holds}
    return replace(odds, holds=tuple(distinct.values()))


def _paragraphs(report: DrawReport, form: DrawForm) -> Iterator[Text | Table]:
    yield pays_as_read(form["goal"])
    yield report["table"]
    chosen = report["holds"][0]["cards"] if form["hold"] == "best" else form["hold"]
    for hold, details in zip(report["holds"], report["details"], strict=True):
        if details and sorted(hold["cards"]) == sorted(chosen or ()):
            outs = (f"\n  {out['label']}: {shown(out['cards'])}" for out in details["outs"])
            yield [*details["cost"], *outs]
            yield details["table"]
            yield from numbered(details["working"]) if form["explain"] else ()
            return
    yield report["not_allowed"]


VIEW: View[DrawForm, DrawReport, GoalEdit] = View(
    options=OPTIONS,
    example={"hand": "AS,4S,8S,3S,JC"},
    form=draw_form,
    answer=_answer,
    edit=edit_goal,
    follow=follow_draw,
    result=result_of,
    paragraphs=_paragraphs,
    command=Command(
        "which of five cards to hold",
        subject="hand",
        reads="a question a line",
        examples=(
            "AS,4S,8S,3S,JC",
            "9d 9c 10s Js Qd --game '9/6 JoB' --hold '9d 9c'",
            "7432K --game '2-7 triple draw' --target 8-low",
            "- --target two-pair+ --json < hands.txt",
        ),
        vocabulary=VOCABULARY,
    ),
)
