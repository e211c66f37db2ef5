"""The comparison, as the page and the command line see it."""

from fairdraw.engine.work import quietly
from fairdraw.errors import InputError
from fairdraw.questions.compare.api import best_first, machine_odds, readable_entries, result_of
from fairdraw.questions.compare.form import CompareForm, ListEdit, compare_form, edit_list
from fairdraw.questions.compare.machines import OPTIONS
from fairdraw.questions.compare.report import CompareReport, RankedMachines, compare_report
from fairdraw.reading.goals import VOCABULARY
from fairdraw.reading.machine_lists import written_list
from fairdraw.reading.options import PACE, Options
from fairdraw.view import Command, Steps, View


def _answer(options: Options) -> Steps[CompareReport]:
    """Again before each machine that has yet to be played."""
    entries, problems = readable_entries(options)
    pace = options[PACE]
    solved: RankedMachines = []
    for done, entry in enumerate(entries):
        is_slow = next(machine_odds(entry, pace), None) is not None
        if is_slow and solved:
            yield compare_report(solved, entries[done:], problems, pace)
        solved = best_first([*solved, (entry, (yield from quietly(machine_odds(entry, pace))))])
    yield compare_report(solved, [], problems, pace)


def _check_all_were_read(options: Options) -> None:
    if problems := readable_entries(options)[1]:
        raise InputError(" ".join(problems), "games")


VIEW: View[CompareForm, CompareReport, ListEdit] = View(
    options=OPTIONS,
    example={"games": "9/6 Jacks; 8/5 Bonus | cashback=0.5; 9/6 Double Double Bonus; NSUD"},
    form=compare_form,
    answer=_answer,
    edit=edit_list,
    accumulates=True,
    is_patched=True,
    result=result_of,
    paragraphs=lambda report, _: [report["table"], *report["small_print"]],
    command=Command(
        "some machines side by side",
        subject="games",
        examples=(
            "'9/6 JoB' '8/5 Bonus' NSUD",
            "'9/6 DDB | coin=1 | cashback=0.5 | name=By the bar' '8/5 JoB | pays=royal=$1,850'",
        ),
        join=written_list,
        vocabulary=VOCABULARY,
        check_after=_check_all_were_read,
    ),
)
