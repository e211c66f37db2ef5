"""Answers as text for a terminal."""

from collections.abc import Iterator
from unicodedata import combining, east_asian_width

from fairdraw.payloads import Report, Table, plain
from fairdraw.reading.options import Options
from fairdraw.view import Answer, Edit, Form, View

LONGEST_FRACTION = 32


def paragraphs(view: View[Form, Answer, Edit], options: Options) -> Iterator[str]:
    """Yield each paragraph of the answer as soon as it is known."""
    printed = 0
    for answer in settled(view, options):
        known = list(filter(None, _known_so_far(view, answer, view.form(options))))
        yield from known[printed:]
        printed = len(known)


def settled(view: View[Form, Answer, Edit], options: Options) -> Iterator[Answer]:
    """Yield the answers that later ones add to and never change."""
    for step in view.answer(options):
        if not (step is None or isinstance(step, float | int) or step.get("is_partial")):
            yield step


def _known_so_far(view: View[Form, Answer, Edit], answer: Answer, form: Form) -> Iterator[str]:
    yield "\n".join(map(plain, (answer["question"], "", answer["headline"], *answer["notes"])))
    yield _warnings(answer)
    for paragraph in view.paragraphs(answer, form):
        yield plain(paragraph) if isinstance(paragraph, str | list) else table_text(paragraph)
    yield from _later_notes(answer)


def _warnings(report: Report) -> str:
    return "\n".join(f"Warning: {warning['text']}" for warning in report.get("warnings", []))


def _later_notes(report: Report) -> list[str]:
    return [note["text"] for note in report.get("later", []) if not note["pending"]]


def table_text(table: Table) -> str:
    """Return a table in aligned columns. Fractions too long to read are left to --json."""
    columns = []
    for at, column in enumerate(table["columns"]):
        cells = [column["label"], *(plain(row[at]) for row in table["rows"])]
        width = max(map(_width, cells))
        if column["kind"] != "fraction" or width <= LONGEST_FRACTION:
            columns.append([_padded(cell, width, column["kind"] == "text") for cell in cells])
    lines = ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    return "\n".join((table["caption"], *lines))


def _padded(cell: str, width: int, to_the_left: bool) -> str:
    padding = " " * (width - _width(cell))
    return cell + padding if to_the_left else padding + cell


def _width(text: str) -> int:
    """In terminal columns, where an accent takes none and an East Asian letter two."""
    spacing = [char for char in text if not combining(char)]
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in spacing)
