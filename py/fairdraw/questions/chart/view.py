"""The chart, as the page and the command line see it."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from fairdraw.engine.work import quietly
from fairdraw.errors import Changes
from fairdraw.payloads import Table, Text
from fairdraw.questions.chart.api import result_of
from fairdraw.questions.chart.covered import covered
from fairdraw.questions.chart.deviations import (
    deviation_text,
    deviations_table,
    difference_text,
    shown_deviation,
)
from fairdraw.questions.chart.levels import expert_level, levels_table
from fairdraw.questions.chart.lines import narrow_table
from fairdraw.questions.chart.question import (
    FILE,
    HAND,
    OPTIONS,
    against_ordinary,
    comparison,
    exceptions_to,
    priced,
)
from fairdraw.questions.chart.report import ChartReport, chart_report, comparison_note
from fairdraw.reading.goal_edits import GoalEdit, edit_goal
from fairdraw.reading.goal_form import GoalOnlyForm, goal_only_form, pays_as_read
from fairdraw.reading.goals import VOCABULARY, read_goal
from fairdraw.reading.hands import read_hand
from fairdraw.reading.options import Followed, Options
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.choice import CHART, follow_chart
from fairdraw.strategy.links import read_chart, written, written_line
from fairdraw.strategy.rule_usage import rule_usage
from fairdraw.view import Command, Steps, View


class LineEdit(TypedDict):
    kind: Literal["up", "down", "drop"]
    line: str
    chart: str  # the one on screen


def edit_line(options: Options, edit: LineEdit) -> Followed:
    """Return the options with one line of the chart edited.

    A line stays in its section, above the ending. An edit that cannot be made does nothing.
    """
    chart = options.get(CHART) or read_chart(edit["chart"])
    lines = list(chart.lines)
    names = [None if line.is_fallback else written_line(line) for line in lines]
    if edit["line"] not in names:
        return Followed(options, "")
    index = names.index(edit["line"])
    other = index + (-1 if edit["kind"] == "up" else 1)
    notice = ""
    if edit["kind"] == "drop":
        if count := len(lines.pop(index).rules):
            notice = f"Its {'rule' if count == 1 else f'{count} rules'} went with it."
    elif names[other]:  # above the first line is the last, which is an ending
        lines[index], lines[other] = lines[other], lines[index]
    else:
        return Followed(options, "")
    edited = written(Chart(chart.variant, tuple(lines)))
    return Followed(options.changed({"chart": edited, "lines": None, "chart-of": None}), notice)


def _answer(options: Options) -> Steps[ChartReport]:
    """The chart and its price, then its details, then Expert's cost or this game's own chart."""
    known = yield from priced(options)
    chart = known.price.chart
    has_rules = any(line.rules for line in chart.lines)
    rules = (yield from quietly(rule_usage(known.price))) if has_rules else []
    report = chart_report(known, rules, options.get(HAND) or "")
    if known.source_game:
        report["later"] = [{"text": "Making this game’s own chart…", "pending": True}]
    yield report.copy()
    report["covered"] = yield from quietly(covered(known.price))
    deviations = yield from exceptions_to(known.price)
    report["exceptions"] = [
        shown_deviation(deviation, deviation_text(deviation, chart)) for deviation in deviations
    ]
    yield report.copy()
    if known.series:
        expert = yield from quietly(expert_level(known))
        report["levels"] = {**report["levels"], "expert": expert}
        yield report.copy()
    if known.source_game:
        compared = yield from comparison(options, known)
        note = comparison_note(known, compared, "This game’s own chart")
    elif known.has_an_ordinary_chart:
        compared = yield from against_ordinary(options, known)
        note = comparison_note(known, compared, "The ordinary game’s chart")
    else:
        return
    report["later"] = [{"text": note, "pending": False}]
    report["differences"] = [
        shown_deviation(each, difference_text(each, chart)) for each in compared.deviations
    ]
    yield report


def _edit(options: Options, edit: GoalEdit | LineEdit) -> Changes | Followed:
    if edit["kind"] == "add-line" or edit["kind"] == "name-game":
        return edit_goal(options, edit)
    return edit_line(options, edit)


def _check_lookup(options: Options) -> None:
    """The page keeps its chart while a hand is half typed, but a command has failed."""
    if HAND in options:
        read_hand(options[HAND], HAND.name, read_goal(options).table.deck)


def _paragraphs(report: ChartReport, form: GoalOnlyForm) -> Iterator[Text | Table]:
    yield pays_as_read(form["goal"])
    if report["lookup"] and not report["lookup"]["is_problem"]:
        yield report["lookup"]["text"]
    yield "\n".join(report["how_to_play"] + report["footnotes"])
    yield narrow_table([line for section in report["sections"] for line in section["lines"]])
    if report["exceptions"]:
        yield deviations_table("Where the chart errs", report["exceptions"])
    if "expert" in report["levels"]:
        yield levels_table(report["levels"])
    if report["differences"]:
        yield deviations_table("Where this game’s own chart differs", report["differences"])


VIEW: View[GoalOnlyForm, ChartReport, GoalEdit | LineEdit] = View(
    options=OPTIONS,
    example={"game": "jacks-9-6"},
    opening={"game": "jacks-9-6", "lines": "pocket"},
    form=goal_only_form,
    answer=_answer,
    edit=_edit,
    follow=follow_chart,
    result=result_of,
    paragraphs=_paragraphs,
    command=Command(
        "a strategy chart for a pay table or target, and what it costs",
        subject="game",
        examples=(
            "'9/6 DDB'",
            "NSUD --lines pocket",
            "8/5 Bonus --chart-of JoB --coin 1",
            "JoB --file my-chart.json",
        ),
        options=(FILE,),
        check_after=_check_lookup,
        vocabulary=VOCABULARY,
    ),
)
