"""The page's way in: a request as JSON, and a stream of replies, any of which may be the last."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from time import monotonic
from typing import Any, Generic, TypedDict

from fairdraw.errors import InputError
from fairdraw.patches import patch_between
from fairdraw.payloads import Problem, problem
from fairdraw.reading.options import Followed, Options
from fairdraw.view import Answer, Edit, Form, View

_PROGRESS_SECONDS = 0.25  # repainting the bar more often would only slow the work

_last_sent: dict[str, object] = {}


class Reply(TypedDict, Generic[Form, Answer], total=False):
    options: dict[str, str]  # if Python has changed them
    notice: str  # what it had to drop in doing so
    refusal: Problem  # why one of those edits was not made
    form: Form
    progress: float
    answer: Answer
    error: Problem  # in place of an answer


def view_named(name: str) -> View[Any, Any, Any]:
    """Return a question's view, which is imported only when first needed."""
    view: View[Any, Any, Any] = import_module(f"fairdraw.questions.{name}.view").VIEW
    return view


def replies(
    name: str,
    typed: Mapping[str, str],
    edits: Sequence[object] = (),
    before: Mapping[str, str] | None = None,
) -> Iterator[Reply[Any, Any]]:
    """Yield the replies to one request from the page. An empty one is only a chance to pause.

    `before` are the options as they last stood with every field readable, if they have changed.
    """
    view = view_named(name)
    return _replies(view, *_edited(view, typed, edits, before))


def respond(request: str) -> Iterator[str | None]:
    """Yield `replies` as JSON for the worker, with "" where there is nothing to tell.

    None follows each answer, to say that the page needs time to paint it. Only strings and None
    are yielded, because JavaScript would have to destroy any other Python object.
    """
    asked = json.loads(request)
    stream = replies(asked["view"], asked["options"], asked.get("edits", ()), asked.get("before"))
    is_patched = asked.get("takes_patches") and view_named(asked["view"]).is_patched
    told_at = monotonic()
    for reply in stream:
        is_too_soon = reply.keys() == {"progress"} and monotonic() - told_at < _PROGRESS_SECONDS
        if is_too_soon or not reply:
            yield ""
        else:
            told_at = monotonic()
            yield json.dumps(_as_patches(reply) if is_patched else reply)
        if "answer" in reply:
            yield None


def _as_patches(reply: Reply[Any, Any]) -> dict[str, object]:
    """The page hears every reply, even to a question that it has dropped, so it keeps in step."""
    rest: dict[str, object] = dict(reply)
    large: dict[str, object] = {key: rest.pop(key) for key in ("form", "answer") if key in rest}
    patches = {key: patch_between(_last_sent.get(key), value) for key, value in large.items()}
    _last_sent.update(large)
    return {**rest, "patches": patches}


def _edited(
    view: View[Form, Answer, Edit],
    typed: Mapping[str, str],
    edits: Sequence[Edit],
    before: Mapping[str, str] | None,
) -> tuple[Options, Reply[Form, Answer]]:
    """The options to answer for, and what the page must hear of how they came about."""
    reply: Reply[Form, Answer] = {}

    def told(result: Followed) -> Options:
        if result.notice:
            reply["notice"] = result.notice
        return result.options

    def followed(old: Options, new: Options) -> Options:
        return told(view.follow(old, new)) if view.follow else new

    options = Options(view.options, typed)
    if before is not None:
        options = followed(Options(view.options, before), options)
    for edit in edits:
        try:
            made = view.edit(options, edit)
            edited = told(made) if isinstance(made, Followed) else options.changed(made)
            options = followed(options, edited)
        except InputError as error:
            reply["refusal"] = problem(error)
    if edits or options.typed != typed:
        reply["options"] = dict(options.typed)
    return options, reply


def _replies(
    view: View[Form, Answer, Edit], options: Options, reply: Reply[Form, Answer]
) -> Iterator[Reply[Form, Answer]]:
    # The form goes with the first step, so that a quick answer is painted once.
    reply["form"] = view.form(options)
    try:
        options.check_names()
        for step in view.answer(options):
            if isinstance(step, float | int):
                reply["progress"] = step
            elif step:
                reply["answer"] = step
            yield reply
            reply = {}
    except InputError as error:
        reply["error"] = problem(error)
        yield reply
