"""An answer put into words, ready for the page, the terminal or a blog post.

Whatever reaches the page is a TypedDict, from which its own types are generated.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NotRequired, TypedDict

from fairdraw.errors import InputError
from fairdraw.poker.cards import shown


class Cards(TypedDict):
    cards: Sequence[str]


class Figure(TypedDict):
    """The number that a headline is about."""

    figure: str


Piece = str | Cards | Figure

# Words, in pieces where some are to be drawn their own way.
Text = str | list[Piece]


class Column(TypedDict):
    label: str
    kind: Literal["text", "number", "fraction"]


class Table(TypedDict):
    caption: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Text]]


class Later(TypedDict):
    """A note that takes longer than the answer. While pending, its text says what is awaited."""

    text: str
    pending: bool


class Excerpt(TypedDict):
    """The part of a table that suits a post. Its columns are otherwise the first four."""

    caption: NotRequired[str]
    rows: NotRequired[int]
    columns: NotRequired[list[str]]


class QuizQuestion(TypedDict):
    """A question whose answer is folded away."""

    question: Text
    answer: Text


class Step(TypedDict):
    """Part of the working, which a reader can check by hand."""

    text: Text
    table: NotRequired[Table]


class Button(TypedDict):
    """A button, and the change that it makes to the options. None removes one."""

    label: str
    options: dict[str, str | None]


class AnswerWarning(TypedDict):
    """A true remark on the answer to the question as asked, and perhaps a better question."""

    text: str
    fix: NotRequired[Button]


class Report(TypedDict):
    """What every answer has. Each view adds what its pictures need."""

    question: Text
    statement: str  # the question with whatever changes its answer, for all that leaves the page
    headline: Text
    notes: list[Text]
    table: Table
    warnings: NotRequired[list[AnswerWarning]]
    later: NotRequired[list[Later]]
    small_print: NotRequired[list[str]]  # what must go with the table, wherever that goes
    quiz: NotRequired[list[QuizQuestion]]  # what a post shows in place of the table
    is_partial: NotRequired[bool]  # whether what it already says may yet change
    excerpt: NotRequired[Excerpt]


class Problem(TypedDict):
    """Why there is no answer. For a doubt, each choice is one reading of the input."""

    option: str
    message: str
    choices: list[Button]
    view: NotRequired[str]  # where the choices lead, if that is another view


def problem(error: InputError) -> Problem:
    """Return an error as the page shows it."""
    choices: list[Button] = [{"label": c.label, "options": dict(c.changes)} for c in error.choices]
    shown: Problem = {"option": error.option, "message": error.message, "choices": choices}
    if error.view:
        shown["view"] = error.view
    return shown


def plain(text: Text) -> str:
    """Return rich text as a plain string.

    >>> plain(["Hold ", {"cards": ["As", "Td"]}, ": ", {"figure": "4%"}])
    'Hold A♠ 10♦: 4%'
    """
    return text if isinstance(text, str) else "".join(map(_plain_piece, text))


def _plain_piece(piece: Piece) -> str:
    match piece:
        case {"cards": list(cards) | tuple(cards)}:
            return shown(cards)
        case {"figure": str(figure)}:
            return figure
    return str(piece)


def statement(question: Text, *conditions: Text) -> str:
    """Return a question and its conditions as plain sentences.

    >>> statement(["Playing ", {"cards": ["As"]}], "No discards.")
    'Playing A♠. No discards.'
    """
    return " ".join([f"{plain(question)}.", *filter(None, map(plain, conditions))])


def text_column(label: str) -> Column:
    """Return a column of text."""
    return {"label": label, "kind": "text"}


def number_columns(*labels: str) -> list[Column]:
    """Return a column of numbers for each label."""
    return [{"label": label, "kind": "number"} for label in labels]


EXACT: Column = {"label": "Exact", "kind": "fraction"}


def numbered(steps: Sequence[Step]) -> Iterator[Text | Table]:
    """Yield the working as a terminal's paragraphs, with its steps numbered."""
    yield "The working"
    for number, step in enumerate(steps, 1):
        yield f"{number}. {plain(step['text'])}"
        if "table" in step:
            yield step["table"]
