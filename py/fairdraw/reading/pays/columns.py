"""Which column of a table holds the pays, and for what bet."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.goals.money import FULL_BET
from fairdraw.poker.lines import FIVE_WILDS, Line
from fairdraw.poker.paytable import MAX_PAY
from fairdraw.reading.cells import words_in
from fairdraw.reading.pays.evidence import UsualPays, least_contradicted
from fairdraw.reading.pays.figures import Figure, PastedTable
from fairdraw.wording import counted, quoted

_PAYS = words_in("pay pays payout payouts payoff prize win coin coins credits per max bet")
_NO_PAYS = words_in("rank code no id order probability chance frequency cycle")
_NO_PAYS |= words_in("combinations ways return variance contribution occurs")
_MULTIPLIERS = words_in("multiplier multipliers mult next")
_BET_IN_A_HEADING = re.compile(
    r"(?i)(\d+)(?:st|nd|rd|th)?[ -]?(?:coin|credit)|(?:coins?|bet) (\d+)"
)
_MOST_COINS = 10
_LEAST_JUMP = 100  # only a prize this large is ever raised for the full bet


class PayColumn(NamedTuple):
    number: int  # from 1
    heading: str
    figures: dict[Line, Figure]
    coins: int | None = None  # the bet, where a heading or the other columns show it
    base: int | None = None  # the number of the column of which it is a multiple

    @property
    def label(self) -> str:
        """Its heading or number, and its first figures."""
        first = ", ".join(figure.text for figure in list(self.figures.values())[:6])
        return f"{self.heading or f'Column {self.number}'}: {first}…"

    @property
    def is_money(self) -> bool:
        return all(figure.currency for figure in self.figures.values())

    @property
    def values(self) -> tuple[Fraction, ...]:
        """Empty for statistics: chances are under 1, and combinations too large. A gap is 0."""
        values = tuple(
            max(figure.readings, default=Fraction(0)) for figure in self.figures.values()
        )
        is_full = 2 * sum(bool(figure.readings) for figure in self.figures.values()) > len(values)
        return values if is_full and 1 <= max(values) <= FULL_BET * MAX_PAY else ()


def columns_of(table: PastedTable) -> tuple[list[PayColumn], dict[Line, Fraction]]:
    """Return the table's columns with their bets, and apart from them any one of multipliers.

    That is known by its heading, or as the only one of several whose figures are written as 12x.
    """
    columns = [
        PayColumn(at + 1, heading, {row.line: row.figures[at] for row in table.rows})
        for at, heading in enumerate(table.headings or [""] * len(table.rows[0].figures))
    ]
    found = [column for column in columns if words_in(column.heading) & _MULTIPLIERS]
    found = found or [c for c in columns if all(each.is_times for each in c.figures.values())]
    if len(found) == 1 < len(columns) and all(f.readings for f in found[0].figures.values()):
        columns.remove(found[0])
        columns = [column._replace(number=n) for n, column in enumerate(columns, 1)]
        return _with_bets(columns), {line: f.number for line, f in found[0].figures.items()}
    return _with_bets(columns), {}


def pay_column(columns: Sequence[PayColumn], usual: UsualPays, chosen: int | None) -> PayColumn:
    """Return the chosen column, or else the one that can hold the pays. Several are a doubt."""
    if chosen and chosen > len(columns):
        has = counted(len(columns), "column")
        raise InputError(f"There is no column {chosen}: the table has {has}.", "pay-column")
    left = sorted((column for column in columns if column.values), key=lambda c: c.coins or 0)
    if chosen or not left:
        return columns[(chosen or 1) - 1]

    def misfits(column: PayColumn) -> set[int]:
        bets = [column.coins] if column.coins else [1, FULL_BET]
        pays = (zip(column.figures, [n / bet for n in column.values], strict=True) for bet in bets)
        return min(map(usual.misfits, pays), key=len)

    # Of the columns for one machine, only the full bet's counts.
    left = list({column.base if column.coins else column.label: column for column in left}.values())
    left = [c for c in left if not words_in(c.heading) & _NO_PAYS] or left
    left = [c for c in left if not c.is_money] or left
    left = [c for c in left if c.heading and (c.coins or words_in(c.heading) <= _PAYS)] or left
    left = sorted({column.values: column for column in least_contradicted(left, misfits)}.values())
    if len(left) > 1:
        choices = [Choice(column.label, {"pay-column": str(column.number)}) for column in left]
        raise InputError("Which column holds the pays?", "pays", choices)
    return left[0]


def row_out_of_step(
    column: PayColumn, columns: Sequence[PayColumn]
) -> tuple[Line, Figure, str] | None:
    """Return a line whose pay is not the bet times its one-coin figure, that, and the question."""
    if not column.base or not column.coins:
        return None
    for line, one in columns[column.base - 1].figures.items():
        full = column.figures[line]
        if not (one.readings and full.readings):
            continue
        small, large = one.readings[-1], full.readings[-1]
        may_jump = small >= _LEAST_JUMP or line == FIVE_WILDS  # which is for the full bet alone
        is_raised = may_jump and large > small * column.coins
        if large != small * column.coins and not is_raised and one.currency == full.currency:
            pays = f"{quoted(one.text)} for one coin but {quoted(full.text)} for {column.coins}"
            return line, one._replace(coins=1), f"{line.label} pays {pays}. Which is right?"
    return None


def _with_bets(columns: Sequence[PayColumn]) -> list[PayColumn]:
    """Give each column the bet that its heading names, or that its being a multiple shows."""
    alike = [column for column in columns if not column.is_money] or columns
    values = {column.number: own for column in alike if (own := column.values)}
    times = {(a, b): n for a, b in permutations(values, 2) if (n := _factor(values[a], values[b]))}
    bets: dict[int, tuple[int, int]] = {}  # each column's coins, and its base
    for (one, other), factor in times.items():
        if all(one != multiple for _, multiple in times):
            bets |= {one: (1, one), other: (factor, one)}
    if [bets[n][0] for n in sorted(bets)] == [1, 2, 3, 4] and FULL_BET in values.keys() - bets:
        bets[FULL_BET] = FULL_BET, 1  # a royal's row alone, which jumps

    def with_bet(column: PayColumn) -> PayColumn:
        coins, base = bets.get(column.number, (None, None))
        found = _BET_IN_A_HEADING.search(column.heading)
        if found and 0 < (said := int(found[1] or found[2])) <= _MOST_COINS and said != coins:
            coins, base = said, None
        return column._replace(coins=coins, base=base)

    return list(map(with_bet, columns))


def _factor(smaller: Sequence[Fraction], larger: Sequence[Fraction]) -> int | None:
    """Return how many times one column is the other in most rows, if that could be a bet."""
    ratios = [other / one for one, other in zip(smaller, larger, strict=True) if one]
    bets = range(2, _MOST_COINS + 1)
    return next((bet for bet in bets if 2 * ratios.count(Fraction(bet)) > len(smaller)), None)
