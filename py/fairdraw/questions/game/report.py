"""A whole game's answer in words."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from fairdraw.goals.goal import Goal, Machine
from fairdraw.goals.money import FULL_BET, Coin
from fairdraw.odds import GameOdds, LineOdds
from fairdraw.payloads import Later, Report, Table, number_columns, statement, text_column
from fairdraw.poker.families import Game
from fairdraw.poker.lines import ROYAL_FLUSH
from fairdraw.wording import (
    NOT_APPLICABLE,
    amount,
    capitalised,
    one_in,
    percent,
    square_root,
    trimmed,
)


class ReturnBar(TypedDict):
    label: str
    value: str
    size: float  # as a share of the longest


class GameReport(Report):
    exact: str
    facts: list[tuple[str, str]]
    bars: list[ReturnBar]


def game_report(goal: Goal, odds: GameOdds, later: Sequence[Later]) -> GameReport:
    """Return the report on a whole game."""
    question, headline, meaning = goal.words.game_summary(odds)
    return {
        "question": question,
        "statement": _statement(goal),
        "headline": headline,
        "notes": [meaning, *goal.notes(odds)],
        "warnings": goal.warnings(odds.expected_return),
        "later": list(later),
        "table": _table(goal, odds),
        "excerpt": {"columns": ["Line", "Pays per coin", "1 in N", "Return"]},
        "small_print": goal.small_print,
        "exact": str(odds.expected_return),
        "facts": [goal.words.game_fact(odds), *_facts(odds)],
        "bars": _bars(goal, odds),
    }


def _statement(goal: Goal) -> str:
    cashback = 100 * goal.cashback if isinstance(goal, Machine) else 0
    return statement(
        f"{capitalised(goal.words.best_play)} on every deal, for {goal.stated()}",
        f"Cashback of {trimmed(cashback)}% comes on top of the return." if cashback else "",
    )


def change_note(game: Game, odds: GameOdds, preset: GameOdds) -> str:
    """Return a sentence that compares edited pays with their preset."""
    change = odds.expected_return - preset.expected_return
    points = f"{amount(100 * abs(change), 4)} points {'more' if change > 0 else 'less'} than"
    usual = f"{game.name}, which returns {percent(preset.expected_return, 4)}"
    return f"These pays return {points if change else 'the same as'} {usual}."


def break_even_note(pay: Fraction) -> str:
    """Return a sentence on the royal's pay at which the game breaks even."""
    return (
        f"It breaks even once a royal flush pays {trimmed(pay)} per coin, "
        f"or {trimmed(FULL_BET * pay)} for five coins."
    )


def meter_note(machine: Machine, coin: Coin, meter: Fraction) -> str:
    """Return a sentence on the meter at which the game breaks even."""
    if not meter:
        return "It returns over 100% whatever a royal flush pays."
    lead = machine.table.pays().get(ROYAL_FLUSH, 0) * coin.bet - meter
    where = (
        f"{coin.written(abs(lead))} {'above' if lead > 0 else 'short of'} that" if lead else "there"
    )
    return (
        f"At {coin.written(coin.bet * machine.feature.cost)} a hand, it breaks even with "
        f"{coin.written(meter)} on the royal’s meter. The royal is {where} now."
    )


def _bars(goal: Goal, odds: GameOdds) -> list[ReturnBar]:
    labels = goal.table.labels()
    parts = {labels[line.line]: odds.overall_return(line) for line in odds.lines if line.pay}
    largest = max(parts.values(), default=0) or 1
    return [
        {"label": label, "value": percent(part), "size": round(float(part / largest), 3)}
        for label, part in parts.items()
    ]


def _facts(odds: GameOdds) -> list[tuple[str, str]]:
    return [
        ("Hit frequency", percent(odds.hit_frequency)),
        ("Variance", amount(odds.variance, 4)),
        ("Standard deviation", amount(square_root(odds.variance), 4)),
    ]


def _table(goal: Goal, odds: GameOdds) -> Table:
    labels, worth = goal.table.labels(), odds.expected_return

    def row(line: LineOdds) -> list[str]:
        part = odds.overall_return(line)
        return [
            *(labels[line.line], trimmed(line.pay), percent(line.chance), one_in(line.chance)),
            *(percent(part, 4), percent(part / worth) if worth else NOT_APPLICABLE),
            f"{line.combinations:,}",
        ]

    figures = ("Pays per coin", "Chance", "1 in N", "Return", "Share of return", "Combinations")
    return {
        "caption": "How often each line comes up",
        "columns": [text_column("Line"), *number_columns(*figures)],
        "rows": [row(line) for line in odds.lines],
    }
