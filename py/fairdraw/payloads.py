"""An answer put into words, ready for the page, the terminal or a blog post."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

Json = dict[str, Any]


class Column(TypedDict):
    label: str
    kind: Literal["text", "number", "fraction"]


class Table(TypedDict):
    caption: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[str]]


class Report(TypedDict):
    """What every answer has. Each view adds what its pictures need."""

    question: str
    headline: str
    notes: list[str]
    table: Table


def text_column(label: str) -> Column:
    return {"label": label, "kind": "text"}


def number_columns(*labels: str) -> list[Column]:
    return [{"label": label, "kind": "number"} for label in labels]


EXACT: Column = {"label": "Exact", "kind": "fraction"}
