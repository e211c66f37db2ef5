"""The royal-flush pay at which a game returns 100%."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from fairdraw.engine.play import play_once
from fairdraw.engine.work import Work
from fairdraw.goals.goal import Machine
from fairdraw.goals.money import Coin
from fairdraw.odds import GameOdds
from fairdraw.poker.lines import ROYAL_FLUSH
from fairdraw.poker.paytable import MAX_PAY, UNITS_PER_COIN, PayTable

_HUNDREDTH = Fraction(1, 100)
_UNIT = Fraction(1, UNITS_PER_COIN)


def pay_to_break_even(machine: Machine, odds: GameOdds) -> Work[Fraction | None]:
    """Return the pay per coin, in hundredths; None for a game that returns 100% already."""
    if odds.expected_return >= 1:
        return None
    return (yield from _least_pay(machine, odds, _HUNDREDTH))


def meter_to_break_even(machine: Machine, odds: GameOdds, coin: Coin) -> Work[Fraction]:
    """Return money, to the cent, from above or below; 0 if the game wins whatever the royal."""
    one_cent = _HUNDREDTH / coin.bet
    pay = yield from _least_pay(machine, odds, one_cent if one_cent % _UNIT == 0 else _UNIT)
    return _rounded_up(pay * coin.bet, _HUNDREDTH)


def _least_pay(machine: Machine, odds: GameOdds, step: Fraction) -> Work[Fraction]:
    """A bigger royal changes the strategy, so each guess replays the game.

    The return is convex in the pay: a tangent never guesses too low, and Newton's method closes in
    from above.
    """
    enough = Fraction(MAX_PAY)
    while enough:
        guess = max(Fraction(), min(_rounded_up(_tangent_guess(odds), step), enough - step))
        table = PayTable.of(machine.table.deck, machine.table.pays() | {ROYAL_FLUSH: guess})
        planned = yield from replace(machine, table=table).planned()
        odds = planned.overall_odds((yield from play_once(planned.table)))
        if odds.expected_return < 1:
            break
        enough = guess
    return enough


def _tangent_guess(odds: GameOdds) -> Fraction:
    """The pay that would break even if the strategy stayed as it is."""
    royal = next((each for each in odds.lines if each.line == ROYAL_FLUSH.name), None)
    if not royal or not royal.chance:
        return Fraction(MAX_PAY if odds.house_edge > 0 else 0)
    return royal.pay + odds.house_edge / (odds.mean_factor * royal.chance)


def _rounded_up(number: Fraction, step: Fraction) -> Fraction:
    return ceil(number / step) * step
