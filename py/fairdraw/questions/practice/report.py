"""The machine that the page plays, and a round's hands with their key."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from fairdraw.goals.goal import Goal
from fairdraw.goals.money import FULL_BET
from fairdraw.payloads import Report, Table, number_columns, statement, text_column
from fairdraw.poker.cards import codes
from fairdraw.questions.practice.dealer import DealReply
from fairdraw.questions.practice.drawing import paying_lines
from fairdraw.questions.practice.identity import record_id
from fairdraw.questions.practice.marking import HoldLosses
from fairdraw.questions.practice.rounds import Round
from fairdraw.questions.practice.stakes import Stakes
from fairdraw.wording import capitalised, counted, trimmed


class PayLine(TypedDict):
    label: str
    credits: float
    text: str
    earns: int  # as a multiplier for the next deal


class CabinetMoney(TypedDict):
    sign: str
    credit: float  # what one is worth


class Cabinet(TypedDict):
    """A target has no money, and pays one credit for each hand that makes it."""

    lines: list[PayLine]
    plays: int
    bet: int  # credits, for a deal with all its plays
    credits_for_one: float  # what a deal is paid on average, for each 1 of a hold's value
    money: CabinetMoney | None
    showing: Sequence[int]  # each play's first multiplier, where they carry from deal to deal
    wild: Sequence[str]


class PracticeReport(Report):
    title: str
    table_id: str
    score_words: tuple[str, str]  # before and after the player's own return
    seed: str | None
    is_random: bool
    by_chart: bool
    correct: str
    cabinet: Cabinet
    hands: list[Sequence[str]]  # none, if play goes on until the player stops
    dealt: NotRequired[DealReply]  # only in reply to an order


def practice_report(dealt: Round, deals: list[HoldLosses]) -> PracticeReport:
    """Return the report on a round, with its deals and their answers."""
    goal, cabinet = dealt.goal, _cabinet(dealt.goal)
    endless = "Today’s hands" if dealt.is_todays else "As many hands as you like"
    length = counted(len(deals), "hand") if deals else endless
    report: PracticeReport = {
        "question": f"{'A quiz on' if deals else 'Practice for'} {goal.title_for_play}",
        "statement": statement(
            f"{f'A quiz of {length} on' if deals else 'Practice for'} {goal.stated()}", dealt.origin
        ),
        "headline": "Which cards would you hold?",
        "notes": [f"{length}, judged against {'the chart' if dealt.by_chart else 'perfect play'}."],
        "warnings": list(dealt.warnings),
        "table": _key(dealt, deals) if deals else _pay_table(cabinet),
        "small_print": goal.small_print,
        "title": capitalised(goal.title_for_play),
        "table_id": record_id(goal),
        "score_words": goal.words.score,
        "seed": dealt.seed,
        "is_random": dealt.is_random,
        "by_chart": dealt.by_chart,
        "correct": dealt.correct,
        "cabinet": cabinet,
        "hands": [codes(deal.hand) for deal in deals],
    }
    if deals:
        report["quiz"] = [
            {
                "question": [f"{number}. ", {"cards": codes(deal.hand)}],
                "answer": ["Hold ", *deal.best_in_words(), f": {goal.words.value(deal.value)}."],
            }
            for number, deal in enumerate(deals, 1)
        ]
    return report


def _cabinet(goal: Goal) -> Cabinet:
    stakes = Stakes.of(goal)
    coin, coins = stakes.coin, FULL_BET if stakes.coin else 1
    return {
        "lines": [
            {
                "label": n.line.label,
                "credits": float(coins * n.pay),
                "text": trimmed(coins * n.pay),
                "earns": goal.earned.get(n.line, 1),
            }
            for n in paying_lines(goal.table)
        ],
        "showing": stakes.showing,
        "plays": stakes.plays,
        "bet": stakes.plays * stakes.coins,
        "credits_for_one": float(coins * stakes.wins),
        "money": {"sign": coin.sign, "credit": float(coin.value)} if coin else None,
        "wild": codes(goal.table.deck.wild_cards),
    }


def _pay_table(cabinet: Cabinet) -> Table:
    return {
        "caption": "The pay table",
        "columns": [text_column("Line"), *number_columns("Credits")],
        "rows": [[line["label"], line["text"]] for line in cabinet["lines"]],
    }


def _key(dealt: Round, deals: list[HoldLosses]) -> Table:
    return {
        "caption": "The key",
        "columns": [
            *map(text_column, ("Hand", "Best hold")),
            *number_columns("Value"),
        ],
        "rows": [
            [
                [f"{number}. ", {"cards": codes(deal.hand)}],
                deal.best_in_words(),
                dealt.goal.words.value(deal.value),
            ]
            for number, deal in enumerate(deals, 1)
        ],
    }
