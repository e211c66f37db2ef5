"""All that the page and the command line need to know of a question, declared in one place."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from time import monotonic
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from fairdraw.engine.work import Work
from fairdraw.errors import Changes
from fairdraw.payloads import Report, Table, Text
from fairdraw.reading.options import Followed, Option, Options
from fairdraw.results import Result

Form = TypeVar("Form")
Answer = TypeVar("Answer", bound=Report)
Edit = TypeVar("Edit")
T = TypeVar("T")

# A question is answered in steps, and may be paused or dropped after any of them. A step is the
# share done of some slow work, or the answer so far, or None where there is nothing to tell.
Steps = Iterator[float | Answer | None]

_A_QUICK_ANSWER_SECONDS = 0.04


def promptly(work: Work[T]) -> Generator[float | None, None, T]:
    """Return the work's result. If it is quick, the page hears nothing else, and paints once."""
    until, has_paused = monotonic() + _A_QUICK_ANSWER_SECONDS, False
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if monotonic() > until:
            yield done if has_paused else None
            has_paused = True


class Command(NamedTuple):
    summary: str
    subject: str
    """The option that may also be given as plain words."""
    examples: Sequence[str]
    join: Callable[[Sequence[str]], str] = " ".join
    """How those words become the subject's text."""
    reads: Literal["one text", "a question a line"] | None = None
    """What standard input holds, if `-` reads it."""
    options: Sequence[Option[Any]] = ()
    """Flags that a link does not have."""
    vocabulary: Mapping[str, Sequence[str]] = {}
    """Names for --help to list."""
    check_after: Callable[[Options], None] | None = None
    """Raises InputError for whatever the printed answer had to leave out."""
    converse: Callable[[Options, Callable[[str], str | None]], Iterator[str]] | None = None
    """In place of the report: what to print, given a way to ask for a line. None ends the input."""
    for_its_table: Callable[[Options], Options] | None = None
    """Adds whatever the report needs before it has the table that --csv prints."""


class View(NamedTuple, Generic[Form, Answer, Edit]):
    options: Sequence[Option[Any]]
    example: Mapping[str, str]
    """What a link with no options means, so it is as fixed as any option's name."""
    form: Callable[[Options], Form]
    """How each field was understood, for the page's controls. It never raises InputError."""
    answer: Callable[[Options], Steps[Answer]]
    edit: Callable[[Options, Edit], Changes | Followed]
    """What a control that needs the rules does to the options, perhaps with a notice."""
    result: Callable[[Options], Result]
    """What its Python function returns, and so what --json prints."""
    paragraphs: Callable[[Answer, Form], Iterable[Text | Table]]
    """What the terminal prints between the headline's notes and the later ones."""
    command: Command
    opening: Mapping[str, str] | None = None
    """Where its tab takes a newcomer, if not to the example. No link's meaning depends on it."""
    follow: Callable[[Options, Options], Followed] | None = None
    """Given the options before and after a change, brings along any that refer to the others."""
    retains: Sequence[Option[Any]] = ()
    """Options that it keeps when it takes over a goal from another view that has none of them."""
    is_patched: bool = False
    """Whether the page is sent only what has changed. Such a view never alters what it has sent."""
    needs_machine: bool = False
    """Whether it has no use for a target, and so neither takes one over nor replaces one."""
    accumulates: bool = False
    """Whether its input is gathered from other views, so that Back to them must not undo it."""
