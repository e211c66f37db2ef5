"""Practice, as the page and the command line see it."""

from typing import Literal, TypedDict, cast

from fairdraw.engine.work import quietly
from fairdraw.errors import Changes, InputError
from fairdraw.questions.practice.api import result_of
from fairdraw.questions.practice.dealer import DealRequest, serve_deals
from fairdraw.questions.practice.identity import options_for
from fairdraw.questions.practice.marking import hold_losses
from fairdraw.questions.practice.report import PracticeReport, practice_report
from fairdraw.questions.practice.rounds import OPTIONS, Round, follow_round, read_round, with_a_seed
from fairdraw.questions.practice.terminal import converse
from fairdraw.reading.goal_edits import GoalEdit, edit_goal
from fairdraw.reading.goal_form import GoalOnlyForm, goal_only_form
from fairdraw.reading.goals import GOAL, VOCABULARY, read_goal
from fairdraw.reading.option_types import Switch
from fairdraw.reading.options import Followed, Option, Options
from fairdraw.view import Command, Steps, View


class OpenRecord(TypedDict):
    kind: Literal["open-record"]
    id: str


PracticeEdit = GoalEdit | OpenRecord | DealRequest

# The page's order for deals comes as an edit, and rides with the options. No link or flag has it.
_ORDER = Option("order", Switch(), "")


def _edit(options: Options, edit: PracticeEdit) -> Changes | Followed:
    if edit["kind"] == "deal":
        return Followed(Options((*OPTIONS, _ORDER), {**options.given, _ORDER.name: edit}))
    if edit["kind"] == "open-record":
        return {**dict.fromkeys(option.name for option in GOAL), **options_for(edit["id"])}
    return edit_goal(options, edit)


def _answer(options: Options) -> Steps[PracticeReport]:
    if isinstance(order := options.given.get(_ORDER.name), dict):
        yield from _deals(cast(DealRequest, order), options)
        return
    dealt, deals = (yield from read_round(options)), []
    if not dealt.hands and (blank := [name for name in ("seed", "deals") if name in options.given]):
        raise InputError("Give a seed or your own hands, or start a new round.", blank[0])
    for hand in dealt.hands:
        deals.append(hold_losses(hand, dealt.goal.for_this_deal()))
        yield None
    yield practice_report(dealt, deals)


def _deals(order: DealRequest, options: Options) -> Steps[PracticeReport]:
    goal = yield from quietly(read_goal(options).planned())
    bare = practice_report(Round(goal, []), [])
    for dealt in serve_deals(order, options, goal):
        yield {**bare, "dealt": dealt} if dealt else None


VIEW: View[GoalOnlyForm, PracticeReport, PracticeEdit] = View(
    options=OPTIONS,
    example={"game": "jacks-9-6"},
    form=goal_only_form,
    answer=_answer,
    edit=_edit,
    follow=follow_round,
    result=result_of,
    paragraphs=lambda report, _: [report["table"]],
    command=Command(
        "a round of hands to play, or with --json or --csv its key",
        subject="game",
        examples=(
            "JoB",
            "NSUD --drill hard --hands 10",
            "DDB --line 12 --judge chart",
            "JoB --seed monday --json",
        ),
        vocabulary=VOCABULARY,
        converse=converse,
        for_its_table=with_a_seed,
    ),
)
