"""The bankroll, as the page and the command line see it."""

from collections.abc import Iterator

from fairdraw.errors import Changes
from fairdraw.payloads import Table, Text
from fairdraw.questions.bankroll.api import averages, result_of, with_chances
from fairdraw.questions.bankroll.chances import chances
from fairdraw.questions.bankroll.report import BankrollReport, bankroll_report
from fairdraw.questions.bankroll.trip import OPTIONS, read_trip
from fairdraw.questions.bankroll.units import UnitEdit, convert_length
from fairdraw.reading.goal_edits import GoalEdit, edit_goal, follow_goal
from fairdraw.reading.goal_form import GoalOnlyForm, goal_only_form, pays_as_read
from fairdraw.reading.goals import VOCABULARY
from fairdraw.reading.machines import COIN
from fairdraw.reading.options import Options
from fairdraw.view import Command, Steps, View


def _answer(options: Options) -> Steps[BankrollReport]:
    """The averages first, if the rest will take a while."""
    trip = read_trip(options)
    solved = yield from averages(trip)
    machine, deals = solved.trip.machine, solved.trip.hands
    if machine.deal_cost > 1 and next(chances(machine, deals), None) is not None:
        yield bankroll_report(trip, solved)
    yield bankroll_report(trip, (yield from with_chances(solved)))


def _edit(options: Options, edit: GoalEdit | UnitEdit) -> Changes:
    return convert_length(options, edit) if edit["kind"] == "unit" else edit_goal(options, edit)


def _paragraphs(report: BankrollReport, form: GoalOnlyForm) -> Iterator[Text | Table]:
    yield pays_as_read(form["goal"])
    yield report["table"]
    yield from report["small_print"]


VIEW: View[GoalOnlyForm, BankrollReport, GoalEdit | UnitEdit] = View(
    options=OPTIONS,
    example={"game": "jacks-9-6", "coin": "0.25", "bankroll": "200"},
    form=goal_only_form,
    answer=_answer,
    edit=_edit,
    follow=follow_goal,
    retains=(COIN,),  # or the bankroll would turn from money into coins
    needs_machine=True,
    result=result_of,
    paragraphs=_paragraphs,
    command=Command(
        "what a trip costs, and how much money to bring",
        subject="game",
        examples=(
            "JoB --coin 25c --bankroll 200 --hours 4",
            "FPDW --coin 1 --cashback 0.25 --risk 1",
            "'DDB ten play Hot Roll' --coin 25c --coin-in 10000 --free-play 50",
        ),
        vocabulary=VOCABULARY,
    ),
)
