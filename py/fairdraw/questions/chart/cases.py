"""Exceptions, and differences between two charts, in words."""

from collections.abc import Sequence
from typing import TypedDict

from fairdraw.payloads import Table, number_columns, text_column
from fairdraw.poker.cards import codes
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.exceptions import Case
from fairdraw.strategy.key import section_title
from fairdraw.wording import MINUS, amount, fixed


class ShownCase(TypedDict):
    text: str
    hand: Sequence[str]
    played: Sequence[str]
    better: Sequence[str]
    how_often: str
    cost: str


def case_text(case: Case, chart: Chart, verb: str = "can beat") -> str:
    rules = chart.rules
    section = section_title(rules[case.place].wilds, chart) if case.place < len(rules) else ""
    opening = f"{section}: " if section else ""
    if case.is_within_its_rule:
        when = f"only when {case.cause}" if case.cause else "in some deals"
        return f"{opening}Of two holds that fit “{case.played}”, the later is better {when}."
    if case.cause:
        return f"{opening}“{case.better}” beats “{case.played}” only when {case.cause}."
    return f"{opening}“{case.better}” {verb} “{case.played}”."


def shown_case(case: Case, text: str) -> ShownCase:
    hand, played, better = map(codes, case.example)
    return {
        "text": text,
        "hand": hand,
        "played": played,
        "better": better,
        "how_often": f"1 in {fixed(1 / case.chance, 0)}",
        "cost": (MINUS if case.cost < 0 else "") + amount(100 * abs(case.cost), 5),
    }


def cases_table(caption: str, cases: Sequence[ShownCase]) -> Table:
    texts = map(text_column, ("Example", "Hold", "Rule"))
    return {
        "caption": caption,
        "columns": [*number_columns("Points", "How often"), *texts],
        "rows": [
            [
                case["cost"],
                case["how_often"],
                [{"cards": case["hand"]}],
                [{"cards": case["better"]}] if case["better"] else "Nothing",
                case["text"],
            ]
            for case in cases
        ],
    }
