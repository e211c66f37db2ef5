"""How answers speak of a hold that is paid now, and also earns multipliers for the next deal."""

from fractions import Fraction

from fairdraw.goals.money import FULL_BET, Coin, Stake
from fairdraw.goals.words import MachineWords
from fairdraw.odds import Hold
from fairdraw.payloads import Piece, Step, Table, number_columns, text_column
from fairdraw.poker.paytable import UNITS_PER_COIN, PayTable
from fairdraw.wording import amount, counted, fixed, trimmed


class UltimateXWords(MachineWords):
    """Sums are for all the hands together, with `total` as the sum of their multipliers."""

    hold_labels = ("Worth", "This deal", "Next deal")
    best_play, has_exact_holds = "the best single strategy", False

    def __init__(
        self,
        title: str,
        table: PayTable,
        coin: Coin | None,
        full_title: str,
        stake: Stake,
        total: Fraction | int,
    ) -> None:
        super().__init__(title, table, coin, full_title, stake)
        self._total = total

    def value(self, value: Fraction) -> str:
        return self._sum(value) + ("" if self.coin else " coins")

    def hold_figures(self, hold: Hold) -> list[str]:
        return [self._sum(part) for part in (hold.value, *_parts(hold))]

    def hold_outcome(self, hold: Hold) -> list[Piece]:
        now, later = map(self._sum, _parts(hold))
        split = f" ({now} in this deal, and {later} in the next)."
        return ["worth ", {"figure": self.value(hold.value)}, split]

    def hold_working(self, hold: Hold) -> list[Step]:
        rows = [
            [entry.line.label, trimmed(entry.pay), trimmed(_coins(aim - entry.units)), f"{count:,}"]
            for entry, aim in zip(self.table.entries, self.table.aims, strict=True)
            if (count := hold.paying.get(entry.line.name))
        ]
        table: Table = {
            "caption": "What the draws are paid, and what their multipliers add",
            "columns": [text_column("Line"), *number_columns("Pay", "Multiplier’s worth", "Draws")],
            "rows": rows,
        }
        how = (
            "Count each paying draw once. Its multiplier is worth the extra pay that it brings in "
            "the next deal, shared over the multipliers showing now."
        )
        now, later = (amount(part, 4) for part in _parts(hold))
        result = (
            f"Over {counted(hold.draws, 'draw')}, that is {now} per coin now and {later} later. "
            f"With five coins, and multipliers that total {trimmed(Fraction(self._total), 2)}, it "
            f"comes to {self.value(hold.value)}."
        )
        return [{"text": how, "table": table}, {"text": result}]

    def _sum(self, per_coin: Fraction) -> str:
        coins = FULL_BET * self._total * per_coin
        return self.coin.sign + amount(coins * self.coin.value, 2) if self.coin else fixed(coins, 2)


def _parts(hold: Hold) -> tuple[Fraction, Fraction]:
    pay = hold.value if hold.pay is None else hold.pay
    return pay, hold.value - pay


def _coins(units: int) -> Fraction:
    return Fraction(units, UNITS_PER_COIN)
