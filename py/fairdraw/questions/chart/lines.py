"""A chart's lines and their rules, as the page draws them and as tables."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from string import ascii_lowercase
from textwrap import wrap
from typing import TypedDict

from fairdraw.payloads import Piece, Table, Text, number_columns, text_column
from fairdraw.poker.cards import codes
from fairdraw.questions.chart.terms import Worded, worded
from fairdraw.strategy.legend import line_label
from fairdraw.strategy.links import written_line
from fairdraw.strategy.making import MOST_CHARS
from fairdraw.strategy.pricing import Price
from fairdraw.strategy.rule_usage import RuleUsage
from fairdraw.wording import fixed, percent


class ShownPlay(TypedDict):
    hand: Sequence[str]
    held: Sequence[str]


class ShownRule(TypedDict):
    number: str  # its line's, and a letter
    text: str
    worded: Worded
    pair: list[ShownPlay]  # a deal to which it applies, then one where the line stands
    differs: int | None  # the place of the one card in which those two differ
    how_often: str


class ShownLine(TypedDict):
    number: int
    name: str  # for an edit to know it by
    text: str
    label: str  # with its section's title
    worded: Worded
    hand: Sequence[str]
    held: Sequence[str]
    how_often: str
    in_full: Text  # how often, and the example, as sentences
    is_fixed: bool
    rules: list[ShownRule]


Rows = Iterator[list[Text]]


def shown_lines(price: Price, rules: Sequence[RuleUsage]) -> list[ShownLine]:
    """Return the lines to print, each with its rules."""
    return [
        _line(price, index, number, [each for each in rules if each.line_index == index])
        for number, index in enumerate(price.shown(), 1)
    ]


def rule_number(line_number: int, place: int) -> str:
    """Return a rule's number: that of its line, and a letter.

    >>> rule_number(12, 1)
    '12b'
    """
    return f"{line_number}{ascii_lowercase[place]}"


def lines_table(lines: Sequence[ShownLine]) -> Table:
    """Return the chart with a row for each line and each rule."""
    return _table(lines, _rule_in_one_row)


def narrow_table(lines: Sequence[ShownLine]) -> Table:
    """Return the chart with each rule wrapped, since a terminal does not wrap a cell."""
    return _table(lines, _rule_in_short_rows)


def _line(price: Price, index: int, number: int, rules: Sequence[RuleUsage]) -> ShownLine:
    line, (chance, example, held) = price.chart.lines[index], price.usage[index]
    return {
        "number": number,
        "name": written_line(line),
        "text": line.text,
        "label": line_label(price.chart, index),
        "worded": worded(line.text),
        "hand": codes(example),
        "held": codes(held),
        "how_often": percent(chance) if chance else "Never",
        "in_full": _in_full(chance, {"hand": codes(example), "held": codes(held)}),
        "is_fixed": line.is_fallback,
        "rules": [_rule(usage, rule_number(number, at)) for at, usage in enumerate(rules)],
    }


def _in_full(chance: Fraction, example: ShownPlay) -> Text:
    if not chance:
        return "No deal reaches this line: the lines above take them all."
    often = f"It decides 1 deal in {fixed(1 / chance, 0 if chance < Fraction(1, 10) else 1)}."
    return [f"{often} From ", {"cards": example["hand"]}, ", hold ", _held(example), "."]


def _rule(usage: RuleUsage, number: str) -> ShownRule:
    example, contrast = usage.example, usage.contrast
    places = enumerate(zip(example.hand, contrast.hand, strict=False))
    return {
        "number": number,
        "text": usage.rule.text,
        "worded": worded(usage.rule.text),
        "pair": [
            {"hand": codes(hand), "held": codes(held)} for hand, held in (example, contrast) if hand
        ],
        "differs": next((at for at, (one, other) in places if one != other), None),
        "how_often": f"1 in {fixed(1 / usage.chance, 0)}" if usage.chance else "Never",
    }


def _held(play: ShownPlay) -> Piece:
    return {"cards": play["held"]} if play["held"] else "nothing"


def _table(lines: Sequence[ShownLine], rule_rows: Callable[[ShownRule], Rows]) -> Table:
    rows: list[list[Text]] = []
    for line in lines:
        label = f"{line['number']}. {line['label']}"
        rows.append([label, [{"cards": line["hand"]}], line["how_often"]])
        rows += [row for rule in line["rules"] for row in rule_rows(rule)]
    return {
        "caption": "Play the first line that fits",
        "columns": [text_column("Line"), text_column("Example"), *number_columns("How often")],
        "rows": rows,
    }


def _rule_in_one_row(rule: ShownRule) -> Rows:
    pair: list[Piece] = []
    for opening, play in zip(("Hold ", ", but "), rule["pair"], strict=False):
        pair += [opening, _held(play), " from ", {"cards": play["hand"]}]
    yield [f"{rule['number']}. {rule['text']}", pair, rule["how_often"]]


def _rule_in_short_rows(rule: ShownRule) -> Rows:
    opening = f"   {rule['number']}. "
    indent = " " * len(opening)
    rows = wrap(
        rule["text"],
        MOST_CHARS,
        initial_indent=opening,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )
    for at, row in enumerate(rows):
        yield [row, "", "" if at else rule["how_often"]]
    for verb, play in zip(("Hold ", "but "), rule["pair"], strict=False):
        yield [[indent + verb, _held(play), " from"], [{"cards": play["hand"]}], ""]
