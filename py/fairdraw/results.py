"""What every result of a Python function can do: turn into JSON's types, and show in Jupyter."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from fairdraw.poker.cards import shown

_CARD = "border:1px solid #999;border-radius:3px;padding:0 2px;background:#fff;color:"

Cell = str | tuple[str, ...]  # text, or some cards


class ResultTable(NamedTuple):
    caption: str
    labels: Sequence[str]
    rows: Iterable[Sequence[Cell]]


class Result:
    def to_dict(self) -> dict[str, Any]:
        """Return what the command prints with --json. Exact numbers are strings, such as "9/47"."""
        return {key: _as_json(value) for key, value in self._entries().items()}

    def _entries(self) -> Mapping[str, object]:
        """The JSON's keys, with values as the result holds them."""
        raise NotImplementedError

    def _table(self) -> ResultTable:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        """Return the table and any warnings as HTML. Jupyter looks for this method."""
        from html import escape  # noqa: PLC0415 (the page never needs it, and it is large)

        def cell(content: Cell) -> str:
            return escape(content) if isinstance(content, str) else _cards(content)

        caption, labels, rows = self._table()
        head = "".join(f"<th>{label}</th>" for label in labels)
        cells = ("".join(f"<td>{cell(content)}</td>" for content in row) for row in rows)
        body = "".join(f"<tr>{row}</tr>" for row in cells)
        warnings = "".join(f"<p>Warning: {escape(w)}</p>" for w in getattr(self, "warnings", ()))
        return f"<table><caption>{escape(caption)}</caption><tr>{head}</tr>{body}</table>{warnings}"


def _as_json(value: object) -> object:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: _as_json(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_as_json(each) for each in value]
    return str(value) if isinstance(value, Fraction) else value


def _cards(codes: tuple[str, ...]) -> str:
    spans = (
        f'<span style="{_CARD}{"#c22" if code[1] in "dh" else "#111"}">{shown([code])}</span>'
        for code in codes
    )
    return " ".join(spans) or "nothing"
