"""A table's text as rows, each a line's name and its figures."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.lines import Line
from fairdraw.reading.cells import Row, is_rule, tidy, words_in
from fairdraw.reading.lines import line_named, read_line
from fairdraw.reading.money import FULL_BET, NUMBER, SIGN
from fairdraw.reading.pays.amounts import UNIT, face_value
from fairdraw.wording import counted, quoted

_FIGURE = re.compile(
    rf"(?i)(?:1 in |[x×] ?|{SIGN})?[<>]?(?:{NUMBER})(?:e-?\d+)?"
    rf"(?: ?%| ?{SIGN}(?!\d)|[x×]|{UNIT})?(?: ?/ ?{FULL_BET})?|[–-](?!\S)"
)
_GAP = re.compile(r"(?:[\s|;\"']|,\s|,$)+|$")
_WHERE_FIGURES_MAY_START = re.compile(rf"(?i)(?:[\s|;:,\"']|\.\.+|\s[–—-]\s)+(?=[\d.x×<]|{SIGN})")
_BEFORE_ANOTHER_NAME = re.compile(r"(?=[,;][^,;]*[^\W\d])")
_PAY_THEN_NAME = re.compile(r"[\d.,]+[\s,;|:]+(.+)")
_DECORATION = re.compile(r"(?m)[*†‡]|\[\d\]|^[ \t]*(?:\d+[.)]|•)[ \t]+")  # footnotes and bullets
_LONGEST_NAME = 80
_MOST_COMMAS_IN_A_NAME = 8

_HEADER_WORDS = {"hand", "hands", "line", "coin", "coins", "credit", "credits", "bet", "prize"} | {
    "pay", "pays", "payout", "payoff", "paytable",
}  # fmt: skip
_CLOSING_WORDS = {"nothing", "total", "totals", "other", "else", "nonwinner", "return", "variance"}


class PayRow(NamedTuple):
    line: Line
    figures: list[str]


class Rows(NamedTuple):
    rows: list[PayRow]
    left_out: list[str]  # apart from a header and totals
    is_pasted: bool  # as against typed, with equals signs


class _Item(NamedTuple):
    """In "Four of a kind 4 8 12", the name could end in three places. Each is a reading."""

    text: str
    readings: dict[int, PayRow]  # by their number of figures


def read_rows(text: str) -> Rows:
    items = _items(text)
    is_table = sum(bool(item.readings) for item in items) > 2
    has_title = is_table and re.fullmatch(r"\D+[\d.]+ ?%", items[0].text)  # with the return
    if has_title or (len(items) > 1 and _is_header(items[0].text)):
        del items[0]
    width = _usual_width(items)
    given = {row.line for item in items for row in item.readings.values()}
    rows: list[PayRow] = []
    left_out = []
    for item in items:
        words, has_figure = words_in(item.text), bool(re.search(r"\d", item.text))
        if item.readings or "=" in item.text or not is_table:
            rows.append(_row(item, width))
        elif has_figure and _leading_line(item.text) not in (None, *given):
            raise _unreadable(item.text)
        elif words & (_CLOSING_WORDS if rows else _HEADER_WORDS) or not words:
            continue
        elif rows and has_figure:
            raise _unreadable(item.text)
        else:
            left_out.append(item.text)
    return Rows(rows, left_out, is_pasted=is_table and "=" not in text)


def _is_header(text: str) -> bool:
    words = words_in(text)
    return bool(words) and words <= _HEADER_WORDS and not re.search(r"[=\d]", text)


def readable_pays(text: str) -> dict[Line, str]:
    """The items that can be read, of a list that as a whole cannot."""
    pays = {}
    for item in _items(text):
        with suppress(InputError):
            line, [pay] = _row(item, 1)
            pays[line] = pay
    return pays


def _items(text: str) -> list[_Item]:
    lines: list[str] = []
    for line in _DECORATION.sub("", tidy(text)).split("\n"):
        if is_rule(line):
            continue
        if lines and _figures(line.strip(" |\t")):  # a page may copy as one cell to a line
            lines[-1] += f"\t{line}"
        else:
            lines.append(line)
    return [item for line in lines for item in _items_in(line)]


def _items_in(line: str) -> list[_Item]:
    """A comma may part two rows or stand within a name, so each row is the longest that reads."""
    parts = _BEFORE_ANOTHER_NAME.split(line)
    items = []
    while parts:
        for count in range(min(len(parts), _MOST_COMMAS_IN_A_NAME), 0, -1):
            text = "".join(parts[:count]).strip(" \t,;|")
            readings = {len(row.figures): row for row in reversed(list(_readings(text)))}
            if readings:
                break
        if text:
            items.append(_Item(text, readings))
        del parts[:count]
    is_prose = "=" not in line and not any(item.readings for item in items)
    return [_Item(line.strip(" \t,;|"), {})] if is_prose else items


def _readings(text: str) -> Iterator[PayRow]:
    """From the shortest name to the longest."""
    if "=" in text:
        name, _, pay = text.partition("=")
        if face_value(_unquoted(pay)) is not None and line_named(name):
            yield PayRow(read_line(name, "pays"), [_unquoted(pay)])
        return
    for gap in _WHERE_FIGURES_MAY_START.finditer(text, 0, _LONGEST_NAME):
        name, rest = text[: gap.start()], text[gap.end() :]
        is_csv = gap[0].strip('"') == ","
        figures = (
            _csv_figures(text[text.index(",", gap.start()) + 1 :]) if is_csv else _figures(rest)
        )
        if figures and line_named(name):
            yield PayRow(read_line(name, "pays"), figures)


def _figures(text: str) -> list[str]:
    """Empty unless the text is nothing else.

    >>> _figures("x 250 | 1,000  0.01%  1 in 40,391")
    ['x 250', '1,000', '0.01%', '1 in 40,391']
    """
    figures, at = [], 0
    while at < len(text):
        figure = _FIGURE.match(text, at)
        gap = figure and _GAP.match(text, figure.end())
        if not figure or not gap:
            return []
        figures.append(figure[0])
        at = gap.end()
    return figures


def _csv_figures(text: str) -> list[str]:
    cells = [cell.text for cell in Row(text, 0).split(",") if cell.text]
    return cells if all(map(_FIGURE.fullmatch, cells)) else []


def _usual_width(items: list[_Item]) -> int:
    """The number of figures that most rows can have. A tie goes to five, and then to one."""
    rows_with = Counter(width for item in items for width in item.readings)
    return max(rows_with, key=lambda n: (rows_with[n], n == FULL_BET, n == 1, n), default=1)


def _row(item: _Item, width: int) -> PayRow:
    if width in item.readings:
        return item.readings[width]
    if item.readings:
        own = counted(max(item.readings), "figure")
        raise InputError(f"{quoted(item.text)} has {own}, where other rows have {width}.", "pays")
    name, equals, pay = item.text.partition("=")
    if not equals or not name.strip() or width > 1:
        raise _unreadable(item.text)
    return PayRow(read_line(name, "pays"), [_unquoted(pay)])  # its fault is told beside its cell


def _leading_line(text: str) -> Line | None:
    """The line that the text's first words name, whatever follows them."""
    names = (text[: word.end()] for word in re.finditer(r"\w+", text[:_LONGEST_NAME]))
    return next(filter(None, map(line_named, names)), None)


def _unreadable(text: str) -> InputError:
    name = re.sub(r"[\s\d.,:;|]+$", "", text)
    if re.search(r"\d", text) and _leading_line(text) and not line_named(name):
        cause = "has more than a line's name and its pays"
        return InputError(f"{quoted(text)} {cause}. Leave only those in its row.", "pays")
    if (pay_first := _PAY_THEN_NAME.fullmatch(text)) and line_named(pay_first[1]):
        return InputError(f"{quoted(text)} has its pay first. Put the line's name first.", "pays")
    if name != text and name and not line_named(name):
        message = f"{quoted(name)} is not a line that Fairdraw knows. Correct or delete its row."
        return InputError(message, "pays")
    return InputError(f"{quoted(text)} needs a line and a pay, as in flush=6.", "pays")


def _unquoted(pay: str) -> str:
    return pay.strip(" \t\"'")
