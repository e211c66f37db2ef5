"""How answers speak of a goal. A target's values are chances, and a machine's are coins."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from fairdraw.goals.money import CENT, FULL_BET, QUARTER, Coin, Stake
from fairdraw.odds import GameOdds, Hold
from fairdraw.payloads import Piece, Step, Table, Text, number_columns, text_column
from fairdraw.poker.paytable import Outcome, PayTable
from fairdraw.wording import (
    MINUS,
    amount,
    capitalised,
    counted,
    one_in,
    percent,
    reciprocal,
    trimmed,
    whole_percent,
)


class HoldWords(ABC):
    """How to speak of one hand's holds. Each example is for a target, and then for a machine."""

    aim: ClassVar[str]  # before the title
    win: ClassVar[str]  # as in "No hold can …"
    hold_labels: ClassVar[Sequence[str]]
    has_exact_holds: ClassVar[bool] = True

    @abstractmethod
    def value(self, value: Fraction) -> str:
        """Return a hold's value: "19.15%", "0.8237 per coin"."""

    @abstractmethod
    def loss(self, loss: Fraction) -> str:
        """Return the gap between two holds: "2.13 points", "0.1428 per coin"."""

    @abstractmethod
    def hold_figures(self, hold: Hold) -> list[str]:
        """Return a hold's cells under `hold_labels`."""

    @abstractmethod
    def hold_outcome(self, hold: Hold) -> list[Piece]:
        """Return what follows "Hold …:" in a headline."""

    def topcoder_percent(self, value: Fraction) -> str:
        """Return the best value as TopCoder's problem asks for it, if it is a chance."""
        return ""


class Words(HoldWords):
    """How to speak of a whole game as well."""

    score: ClassVar[tuple[str, str]]  # before and after a player's own return
    best_play: ClassVar[str] = "perfect play"

    def __init__(self, title: str, table: PayTable, coin: Coin | None = None) -> None:
        self.title, self.table, self.coin = title, table, coin

    @abstractmethod
    def hold_working(self, hold: Hold) -> list[Step]:
        """Return the steps from a hold's winning draws to its value."""

    @abstractmethod
    def as_dealt(self, dealt: Outcome, made: str) -> Iterator[str]:
        """Yield a note on what a hand wins before the draw. `made` is what it is, if anything."""

    @abstractmethod
    def returns(self, share: Fraction) -> list[Piece]:
        """Return what a way to play achieves: "makes it 5.2% of the time", "returns 99.5%"."""

    @abstractmethod
    def game_summary(self, odds: GameOdds) -> tuple[str, Text, str]:
        """Return the question, the headline and its meaning, for perfect play of every deal."""

    @abstractmethod
    def game_fact(self, odds: GameOdds) -> tuple[str, str]:
        """Return the label and value of the first figure under that headline."""

    @abstractmethod
    def loss_sentence(self, cost: Fraction, pace: int) -> str:
        """Return what a loss of return comes to: one more miss in so many, or money an hour."""

    @abstractmethod
    def loss_in_brief(self, cost: Fraction, pace: int) -> str:
        """Return a loss of return in a few words: points of chance, or money an hour."""


class ChanceWords(HoldWords):
    aim, win = "Drawing to", "make it"
    hold_labels = ("Chance", "1 in N")

    def value(self, value: Fraction) -> str:
        return percent(value)

    def loss(self, loss: Fraction) -> str:
        return f"{amount(100 * loss, 2)} points"

    def hold_figures(self, hold: Hold) -> list[str]:
        return [percent(hold.value), one_in(hold.value)]

    def hold_outcome(self, hold: Hold) -> list[Piece]:
        chance: Piece = {"figure": self.value(hold.value)}
        if len(hold.cards) == 5:
            return [chance, ", with no card to draw."]
        draws = counted(hold.draws, "card" if len(hold.cards) == 4 else "draw")
        return [chance, f", {sum(hold.paying.values()):,} of {draws}."]


class TargetWords(ChanceWords, Words):
    score = "You make it ", " of the time"

    def hold_working(self, hold: Hold) -> list[Step]:
        return winning_draws(hold, self.table.labels())

    def as_dealt(self, dealt: Outcome, made: str) -> Iterator[str]:
        if dealt.pay:
            yield f"As dealt, the hand already makes {dealt.line.phrase}."

    def returns(self, share: Fraction) -> list[Piece]:
        return ["makes it ", {"figure": percent(share, 4)}, " of the time"]

    def game_summary(self, odds: GameOdds) -> tuple[str, Text, str]:
        chance = odds.expected_return
        opening = f"From a fresh deal, the best draw makes {self.title} "
        return (
            f"Every deal, played for {self.title}",
            [opening, {"figure": percent(chance)}, " of the time."],
            f"That is {one_in(chance)} deals, with the best hold every time.",
        )

    def game_fact(self, odds: GameOdds) -> tuple[str, str]:
        return "Return, at 1 for 1", percent(odds.expected_return, 4)

    def loss_sentence(self, cost: Fraction, pace: int) -> str:
        return f"That is one more miss in {reciprocal(cost)} deals."

    def loss_in_brief(self, cost: Fraction, pace: int) -> str:
        return f"{amount(100 * cost, 4)} points"

    def topcoder_percent(self, value: Fraction) -> str:
        return f"The best chance, truncated to a whole percent, is {whole_percent(value)}%."


class MachineWords(Words):
    aim, win = "Playing", "win anything"
    score = "You play this game at ", ""
    hold_labels = ("Per coin", "Five coins", "Pays anything")

    def __init__(
        self, title: str, table: PayTable, coin: Coin | None, full_title: str, stake: Stake
    ) -> None:
        super().__init__(title, table, coin)
        self.full_title, self.stake = full_title, stake

    def value(self, value: Fraction) -> str:
        return f"{_coins(value)} per coin"

    def loss(self, loss: Fraction) -> str:
        return self.value(loss)

    def hold_figures(self, hold: Hold) -> list[str]:
        hits = Fraction(sum(hold.paying.values()), hold.draws)
        return [amount(hold.value, 4), amount(FULL_BET * hold.value, 4), percent(hits)]

    def hold_outcome(self, hold: Hold) -> list[Piece]:
        coin, in_all = self.coin, f"{_coins(FULL_BET * hold.value)} for five coins"
        if coin:
            cost, wins = (coin.bet * bets for bets in self.stake)
            in_all = f"{coin.written(wins * hold.value)} for a bet of {coin.written(cost)}"
        return ["worth ", {"figure": self.value(hold.value)}, f", or {in_all}."]

    def hold_working(self, hold: Hold) -> list[Step]:
        lines, pays = self.table.lines(), self.table.pays()
        paid = [(lines[name], pays[lines[name]], count) for name, count in hold.paying.items()]
        rows = [[line.label, trimmed(pay), f"{n:,}", trimmed(pay * n)] for line, pay, n in paid]
        table: Table = {
            "caption": "What the draws are paid",
            "columns": [text_column("Line"), *number_columns("Pay", "Draws", "Pay × draws")],
            "rows": rows,
        }
        added = _sum([row[-1] for row in rows], trimmed(hold.value * hold.draws))
        how = "Count each paying draw once, under the line that pays it most."
        draws, each = counted(hold.draws, "draw"), _result(hold.value, amount(hold.value, 4))
        return [
            {"text": how, "table": table},
            {"text": f"That is {added} coins over {draws}: {each} per coin."},
        ]

    def as_dealt(self, dealt: Outcome, made: str) -> Iterator[str]:
        if dealt.pay:
            pays = trimmed(dealt.pay)
            yield f"As dealt, the hand is {dealt.line.phrase} and already pays {pays} per coin."
        elif made:
            yield f"As dealt, the hand is {made}, which pays nothing here."

    def returns(self, share: Fraction) -> list[Piece]:
        return ["returns ", {"figure": percent(share, 4)}]

    def game_summary(self, odds: GameOdds) -> tuple[str, Text, str]:
        edge, returns = odds.house_edge, self.returns(odds.expected_return)
        who = "the house keeps" if edge > 0 else "a perfect player gains"
        outcome = f"{who} {amount(100 * abs(edge), 2)} of every 100 coins bet"
        return (
            "The whole game",
            [f"{capitalised(self.full_title)} ", *returns, f" with {self.best_play}."],
            f"In the long run, {outcome if edge else 'neither the player nor the house gains'}.",
        )

    def game_fact(self, odds: GameOdds) -> tuple[str, str]:
        sign = MINUS if odds.house_edge < 0 else ""
        return "House edge", sign + percent(abs(odds.house_edge), 4)

    def loss_sentence(self, cost: Fraction, pace: int) -> str:
        coin = self.coin or QUARTER
        unit, bet = "hand" if self.stake.cost == 1 else "deal", coin.bet * self.stake.cost
        stakes = f"{counted(pace, unit)} an hour and {coin.written(bet)} a {unit}"
        return f"At {stakes}, that is {self.loss_in_brief(cost, pace)}."

    def loss_in_brief(self, cost: Fraction, pace: int) -> str:
        coin = self.coin or QUARTER
        money = cost * coin.bet * self.stake.cost * pace
        hourly = coin.written(money) if money >= CENT else f"under {coin.written(CENT)}"
        return f"{hourly} an hour"


def winning_draws(hold: Hold, labels: Mapping[str, str]) -> list[Step]:
    """Return the steps from the draws that make a target to its chance."""
    counts = hold.paying
    table: Table = {
        "caption": "The winning draws",
        "columns": [text_column("Final hand"), *number_columns("Draws")],
        "rows": [[labels[name], f"{count:,}"] for name, count in counts.items()],
    }
    added = _sum([f"{count:,}" for count in counts.values()], f"{sum(counts.values()):,}")
    how = "Count each winning draw once, under the best hand that it makes."
    result = _result(hold.value, percent(hold.value))
    return [
        {"text": how, "table": table},
        {"text": f"That is {added} of {hold.draws:,}: {result}."},
    ]


def _coins(value: Fraction) -> str:
    return trimmed(value) if value.denominator == 1 else amount(value, 4)


def _sum(terms: list[str], total: str) -> str:
    return f"{' + '.join(terms)} = {total}" if len(terms) > 1 else total


def _result(value: Fraction, rounded: str) -> str:
    return rounded if value.denominator == 1 else f"{value}, or {rounded}"
