"""Asking a question as the page does, and reading the answer as a person does."""

import json

from fairdraw.entry import replies
from fairdraw.payloads import plain


def stream(view, options, edits=()):
    """Each reply as it stood when it was sent."""
    return [json.loads(json.dumps(reply)) for reply in replies(view, options, edits)]


def answers(view, options):
    return [reply["answer"] for reply in stream(view, options) if "answer" in reply]


def first_reply(view, options, edits=()):
    return json.loads(json.dumps(next(replies(view, options, edits))))


def first_answer(view, options):
    return next(reply["answer"] for reply in replies(view, options) if "answer" in reply)


def notes(report):
    return [plain(note) for note in report["notes"]]


def marked(text, kind):
    """The pieces that the page draws as a "figure" or as "cards"."""
    return [piece[kind] for piece in text if isinstance(piece, dict) and kind in piece]


def rows(table):
    """Each row as its cells by their column's label."""
    labels = [column["label"] for column in table["columns"]]
    return [dict(zip(labels, map(plain, row), strict=True)) for row in table["rows"]]


def column(table, label):
    return [row[label] for row in rows(table)]
