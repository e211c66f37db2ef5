"""A showdown's answer, as programs get it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from fairdraw.poker.cards import shown
from fairdraw.results import Result, ResultTable
from fairdraw.wording import percent


@dataclass(frozen=True)
class PlayerOdds:
    cards: tuple[str, ...]
    """Those kept, if they are known."""
    win: Fraction
    """The chance of winning alone."""
    tie: Fraction
    """The chance of sharing the pot."""
    equity: Fraction
    """The expected share of the pot."""


@dataclass(frozen=True)
class HoldEquity:
    """What one hold of your hand is worth."""

    cards: tuple[str, ...]
    win: Fraction
    equity: Fraction


@dataclass(frozen=True)
class ShowdownOdds(Result):
    """Each player's odds, yours first, and your holds, the best first."""

    players: tuple[PlayerOdds, ...]
    holds: tuple[HoldEquity, ...]
    equity_needed: Fraction | None = None
    """With a pot and a call: the equity at which calling breaks even."""
    expected_gain: Fraction | None = None
    """With a pot and a call: what calling gains over folding, on average."""
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def _entries(self) -> Mapping[str, object]:
        return {
            "players": [vars(player) for player in self.players],
            "holds": [{"hold": h.cards, "win": h.win, "equity": h.equity} for h in self.holds],
            "equity_needed": self.equity_needed,
            "expected_gain": self.expected_gain,
            "warnings": self.warnings,
        }

    def _table(self) -> ResultTable:
        rows = [
            (name, player.cards or "", *map(percent, (player.win, player.tie, player.equity)))
            for name, player in zip(player_names(len(self.players)), self.players, strict=True)
        ]
        caption = f"Holding {shown(self.players[0].cards) or 'nothing'}"
        return ResultTable(caption, ("Player", "Keeps", "Win", "Tie", "Equity"), rows)


def player_names(count: int) -> list[str]:
    """Return what each of so many players is called."""
    return ["You", *(["Opponent"] if count == 2 else (f"Opponent {n}" for n in range(1, count)))]
