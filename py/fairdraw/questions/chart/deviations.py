"""Exceptions, and differences between two charts, in words."""

from collections.abc import Sequence
from typing import TypedDict

from fairdraw.payloads import Table, number_columns, text_column
from fairdraw.poker.cards import codes
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.deviations import Deviation
from fairdraw.strategy.legend import section_title
from fairdraw.wording import MINUS, amount, fixed


class ShownDeviation(TypedDict):
    text: str
    hand: Sequence[str]
    played: Sequence[str]
    better: Sequence[str]
    how_often: str
    cost: str


def deviation_text(deviation: Deviation, chart: Chart) -> str:
    """Return a deviation as a sentence."""
    lines = chart.lines
    section = (
        section_title(lines[deviation.line_index].wilds, chart)
        if deviation.line_index < len(lines)
        else ""
    )
    opening = f"{section}: " if section else ""
    if deviation.is_within_one_line:
        when = f"only when {deviation.cause}" if deviation.cause else "in some deals"
        return f"{opening}Of two holds that fit “{deviation.played}”, the later is better {when}."
    if deviation.cause:
        return (
            f"{opening}“{deviation.better}” beats “{deviation.played}” only when {deviation.cause}."
        )
    return f"{opening}“{deviation.better}” can beat “{deviation.played}”."


def difference_text(difference: Deviation, chart: Chart) -> str:
    """Return a difference as a sentence. Its line may be another chart's, of the same deck."""
    hand, deck = difference.example.hand, chart.variant.deck
    wilds = sum(card in deck.wild_cards for card in hand)
    section = section_title(max(n.wilds for n in chart.lines if n.wilds <= wilds), chart)
    return f"{section}{': ' * bool(section)}“{difference.better}” replaces “{difference.played}”."


def shown_deviation(deviation: Deviation, text: str) -> ShownDeviation:
    """Return a deviation with its example and its figures as the page shows them."""
    hand, played, better = map(codes, deviation.example)
    return {
        "text": text,
        "hand": hand,
        "played": played,
        "better": better,
        "how_often": f"1 in {fixed(1 / deviation.chance, 0)}",
        "cost": (MINUS if deviation.cost < 0 else "") + amount(100 * abs(deviation.cost), 5),
    }


def deviations_table(caption: str, deviations: Sequence[ShownDeviation]) -> Table:
    """Return the deviations as a table, for the command line."""
    texts = map(text_column, ("Example", "Hold", "Rule"))
    return {
        "caption": caption,
        "columns": [*number_columns("Points", "How often"), *texts],
        "rows": [
            [
                deviation["cost"],
                deviation["how_often"],
                [{"cards": deviation["hand"]}],
                [{"cards": deviation["better"]}] if deviation["better"] else "Nothing",
                deviation["text"],
            ]
            for deviation in deviations
        ],
    }
