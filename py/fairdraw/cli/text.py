"""Replies as text for a terminal."""

from collections.abc import Iterable, Iterator
from unicodedata import combining, east_asian_width

from fairdraw.errors import InputError
from fairdraw.payloads import Json, Table
from fairdraw.poker.cards import shown

LONGEST_FRACTION = 32


def paragraphs(view: str, replies: Iterable[Json]) -> Iterator[str]:
    """Each paragraph as soon as it is known."""
    reading: Json = {}
    answer: Json = {}
    for reply in replies:
        reading = reply.get("reading", reading)
        if error := reply.get("error"):
            raise InputError(error["message"], error["option"])
        if "answer" in reply:
            answer = reply["answer"]
            yield "\n".join((answer["question"], "", answer["headline"], *answer["notes"]))
            yield from filter(None, _BODIES[view](answer, reading))
        elif more := reply.get("more"):
            yield from _chosen_hold(answer, more, reading) if view == "draw" else more.values()


def table_text(table: Table) -> str:
    """A column of fractions too long to read is left to --json."""
    lines = [[column["label"] for column in table["columns"]], *table["rows"]]
    columns = []
    for column, cells in zip(table["columns"], zip(*lines, strict=True), strict=True):
        width = max(map(_width, cells))
        if column["kind"] != "fraction" or width <= LONGEST_FRACTION:
            pads = [(" " * (width - _width(cell)), cell) for cell in cells]
            columns.append([c + pad if column["kind"] == "text" else pad + c for pad, c in pads])
    return "\n".join(
        (table["caption"], *("  ".join(r).rstrip() for r in zip(*columns, strict=True)))
    )


def _width(text: str) -> int:
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)


def _race(answer: Json, _reading: Json) -> Iterator[str]:
    yield answer["reading"]
    if run := answer["run"]:
        dealt = (f"  {seat['name']}: {seat['text']}" for seat in run["seats"] if seat["text"])
        yield "\n".join((run["sentence"], *dealt))
    yield table_text(answer["table"])
    yield answer["causes"]
    yield table_text(answer["comparison"])


def _draw(answer: Json, reading: Json) -> Iterator[str]:
    yield _typed_pays(reading["goal"])
    yield table_text(answer["table"])


def _game(answer: Json, reading: Json) -> Iterator[str]:
    yield _typed_pays(reading["goal"])
    facts = [("Exact return", answer["exact"]), *answer["facts"]]
    yield "\n".join(f"{label:20}{value}" for label, value in facts)
    yield table_text(answer["table"])


_BODIES = {"race": _race, "draw": _draw, "game": _game}


def _typed_pays(goal: Json) -> str:
    pays = ", ".join(f"{row['label'].lower()} {row['pays'][0]}" for row in goal["rows"])
    return f"{goal['echo']}\nPer coin: {pays}." if goal["echo"] else ""


def _chosen_hold(answer: Json, more: Json, reading: Json) -> Iterator[str]:
    chosen = answer["holds"][0]["cards"] if reading["hold"] is None else reading["hold"]
    for hold, details in zip(answer["holds"], more["details"], strict=True):
        if set(hold["cards"]) == set(chosen):
            outs = (f"  {out['label']}: {shown(out['cards'])}" for out in details["outs"])
            yield "\n".join((details["cost"], *outs))
            yield table_text(details["table"])
            return
    yield "The house limit on discards does not allow that hold."
