"""Each hold explained: its draws by final hand, its winning cards and its cost."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from fairdraw.goals.holds import held
from fairdraw.goals.outcome_bar import OutcomeShare
from fairdraw.goals.words import HoldWords
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import Piece, Step, Table, number_columns, text_column
from fairdraw.poker.cards import CODES, shown
from fairdraw.poker.lines import Line
from fairdraw.questions.draw.question import DrawQuestion
from fairdraw.questions.draw.working import working
from fairdraw.wording import odds_against, one_in, percent


class Outs(TypedDict):
    label: str
    cards: list[str]


class HoldDetails(TypedDict):
    cost: list[Piece]
    outs: list[Outs]
    outcomes: list[OutcomeShare]
    table: Table
    working: list[Step]


def hold_details(question: DrawQuestion, odds: DrawOdds, hold: Hold) -> HoldDetails:
    """Return what one hold costs, how its draws turn out, and its working."""
    cost = _cost(hold, odds, question.words)
    if len(hold.cards) < 5 and (keep := question.next_keep(hold)):
        cost.append(f" {keep}")
    return {
        "cost": cost,
        "outs": _winning_cards(question, hold) if len(hold.cards) == 4 else [],
        "outcomes": question.outcomes(hold),
        "table": question.breakdown(hold),
        "working": working(question, hold),
    }


def chance_cells(count: int, hold: Hold) -> list[str]:
    """Return the cells of `draws_table` that follow from a number of draws."""
    chance = Fraction(count, hold.draws)
    return [f"{count:,}", percent(chance), one_in(chance), odds_against(chance)]


def draws_table(hold: Hold, last_label: str, rows: Sequence[Sequence[str]]) -> Table:
    """Return a hold's draws by final hand."""
    figures = number_columns("Draws", "Chance", "1 in N", "Odds against", last_label)
    caption = f"The draws after holding {shown(hold.cards) or 'nothing'}"
    return {"caption": caption, "columns": [text_column("Final hand"), *figures], "rows": rows}


def _cost(hold: Hold, odds: DrawOdds, words: HoldWords) -> list[Piece]:
    cost = odds.holds[0].value - hold.value
    if cost:
        verdict = f", which is {words.loss(cost)} less than the best."
    else:
        verdict = ": it ties for best." if len(odds.best) > 1 else ": it is the best hold."
    return ["Holding ", held(hold.cards), f" gives {words.value(hold.value)}{verdict}"]


def _winning_cards(question: DrawQuestion, hold: Hold) -> list[Outs]:
    kept = [CODES.index(code) for code in hold.cards]  # either joker will do
    outs: dict[Line, list[str]] = {}
    for code in hold.winning_cards:
        outs.setdefault(question.line_of([*kept, CODES.index(code)]), []).append(code)
    lines = sorted(outs, key=lambda line: list(hold.paying).index(line.name))
    return [{"label": line.label, "cards": outs[line]} for line in lines]
