"""The list of machines as the page's editor shows it, and the edits that the page makes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from fairdraw.errors import Changes, InputError
from fairdraw.payloads import Problem, problem
from fairdraw.questions.compare.machines import (
    GAMES,
    MAX_MACHINES,
    Defaults,
    default_options,
    editable_fields,
    listed_machine,
    rewritten_list,
)
from fairdraw.questions.compare.pasting import machines_in
from fairdraw.reading.goal_edits import GoalEdit, edit_goal, follow_goal
from fairdraw.reading.goal_form import GoalForm, goal_form
from fairdraw.reading.machine_lists import Fields, written_fields, written_list
from fairdraw.reading.machines import MACHINE
from fairdraw.reading.options import Followed, Options, if_readable


class ListedMachine(TypedDict):
    fields: Fields
    goal: GoalForm
    problem: Problem | None  # whose choices are changes to its own fields


class CompareForm(TypedDict):
    machines: list[ListedMachine]


class AddMachines(TypedDict):
    kind: Literal["add"]
    machines: Sequence[Fields]


class PasteMachines(TypedDict):
    kind: Literal["paste"]
    text: str


class ChangeMachine(TypedDict):
    kind: Literal["change"]
    place: int
    options: Changes
    edit: NotRequired[GoalEdit | None]


class RemoveMachine(TypedDict):
    kind: Literal["remove"]
    place: int


ListEdit = AddMachines | PasteMachines | ChangeMachine | RemoveMachine


def compare_form(options: Options) -> CompareForm:
    """Return each machine's fields, with any fault in them."""
    listed = (if_readable(lambda: options[GAMES]) or [])[: 2 * MAX_MACHINES]
    defaults = if_readable(lambda: default_options(options)) or ()
    return {"machines": [_listed(tuple(cells), defaults) for cells in listed]}


@lru_cache(maxsize=2 * MAX_MACHINES)  # a keystroke changes only one
def _listed(cells: tuple[str, ...], defaults: Defaults) -> ListedMachine:
    fields, fault = editable_fields(cells), None
    try:
        listed_machine(cells, defaults)
    except InputError as error:
        fault = problem(error)
    goal = goal_form(Options(MACHINE, dict(defaults) | fields))
    return {"fields": fields, "goal": goal, "problem": fault}


def edit_list(options: Options, edit: ListEdit) -> Changes | Followed:
    """Return what the edit does to the list."""
    listed = options[GAMES]
    if edit["kind"] == "add" or edit["kind"] == "paste":
        added = edit["machines"] if edit["kind"] == "add" else machines_in(edit["text"])
        if (count := len(listed) + len(added)) > MAX_MACHINES:
            cause = f"That would make {count:,} machines; the limit is {MAX_MACHINES}."
            raise InputError(cause, GAMES.name)
        machines = (*map(editable_fields, listed), *added)
        return {GAMES.name: written_list(map(written_fields, machines))}
    if (place := edit["place"]) >= len(listed):
        return {}
    if edit["kind"] == "remove":
        return {GAMES.name: rewritten_list(listed, place, None)}
    before = Options(MACHINE, editable_fields(listed[place]))
    after = before.changed(edit["options"])
    if own := edit.get("edit"):
        after = after.changed(edit_goal(after, own))
    after, notice = follow_goal(before, after)
    rewritten = rewritten_list(listed, place, after.typed)
    return Followed(options.changed({GAMES.name: rewritten}), notice)
