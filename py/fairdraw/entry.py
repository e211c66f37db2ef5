"""The page's way in: a request as JSON, and a stream of replies, any of which may be the last."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, TypedDict

from fairdraw.errors import InputError
from fairdraw.reading.options import Options
from fairdraw.view import Answer, Edit, Form, View


class Problem(TypedDict):
    option: str
    message: str


class Reply(TypedDict, Generic[Form, Answer], total=False):
    options: dict[str, str]  # the options after the request's edits, if it had any
    refusal: Problem  # why one of those edits was not made
    form: Form
    progress: float
    answer: Answer
    error: Problem  # in place of an answer


def view_named(name: str) -> View[Any, Any, Any]:
    view: View[Any, Any, Any] = import_module(f"fairdraw.questions.{name}.view").VIEW
    return view


def replies(
    name: str, typed: Mapping[str, str], edits: Sequence[object] = ()
) -> Iterator[Reply[Any, Any]]:
    """An empty reply is only a chance to pause."""
    return _replies(view_named(name), typed, edits)


def respond(request: str) -> Iterator[str]:
    """`replies`, for the worker."""
    question = json.loads(request)
    for reply in replies(question["view"], question["options"], question.get("edits", ())):
        yield json.dumps(reply) if reply else ""


def _replies(
    view: View[Form, Answer, Edit], typed: Mapping[str, str], edits: Sequence[Edit]
) -> Iterator[Reply[Form, Answer]]:
    options = Options(view.options, typed)
    reply: Reply[Form, Answer] = {}
    for edit in edits:
        try:
            options = options.changed(view.edit(options, edit))
        except InputError as error:
            reply["refusal"] = _problem(error)
        reply["options"] = dict(options.typed)

    # The form goes with the first step, so that a quick answer is painted once.
    reply["form"] = view.form(options)
    try:
        for step in view.answer(options):
            if isinstance(step, float | int):
                reply["progress"] = step
            elif step:
                reply["answer"] = step
            yield reply
            reply = {}
    except InputError as error:
        reply["error"] = _problem(error)
        yield reply


def _problem(error: InputError) -> Problem:
    return {"option": error.option, "message": str(error)}
