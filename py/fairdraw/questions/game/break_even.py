"""The royal-flush pay at which a losing game returns 100%."""

from fractions import Fraction
from math import ceil

from fairdraw.engine.play import GameOdds, play
from fairdraw.engine.work import Work, finish
from fairdraw.poker.lines import ROYAL_FLUSH
from fairdraw.poker.paytable import MAX_PAY, PayTable
from fairdraw.reading.goal import Goal

STEP = Fraction(1, 100)


def break_even(table: PayTable, odds: GameOdds) -> Work[Fraction | None]:
    """The least pay per coin, in hundredths, that breaks even; None if `odds` already do.

    A bigger royal changes the strategy, so each guess replays the game. The return is convex in
    the pay: a tangent never guesses too low, and Newton's method closes in from above.
    """
    if odds.expected_return >= 1:
        return None
    enough = Fraction(MAX_PAY)
    while True:
        guess = min(_tangent_guess(table, odds), enough - STEP)
        table = PayTable.of(table.deck, table.pays() | {ROYAL_FLUSH: guess})
        odds = yield from play(table)
        if odds.expected_return < 1:
            return enough
        enough = guess


def _tangent_guess(table: PayTable, odds: GameOdds) -> Fraction:
    """The pay that would break even if the strategy stayed as it is."""
    royal = odds.lines[0]  # the strongest line, if the table has it
    if ROYAL_FLUSH not in table.pays() or not royal.chance:
        return Fraction(MAX_PAY)
    return ceil((royal.pay + odds.house_edge / royal.chance) / STEP) * STEP


def break_even_pay(goal: Goal, odds: GameOdds) -> Fraction | None:
    """`break_even` in one go. A target has no royal to raise."""
    return None if goal.is_target else finish(break_even(goal.table, odds))
