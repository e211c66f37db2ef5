"""The figures of a pay table: `6`, `x 250`, `750 : 1`, `4000/5` for five coins, or `$1,850`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.goals.money import FULL_BET, Coin
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import MAX_PAY, UNITS_PER_COIN, Pay, is_whole_units
from fairdraw.reading.numbers import CURRENCY, NUMBER, amount_in, plainly
from fairdraw.wording import quoted

BET = r"(?:[1-9]|10)(?:st|nd|rd|th)?[ -]?(?:coins?|credits?)"

# A note that a pay needs the full bet. It does not say whether the figure is for one coin or five.
AT_FULL_BET = r"(?i)\b(?:max(?:imum)?\b|full (?:bet|coin)|(?:5|five)[ -]?(?:coin|credit))"
AT_SHORT_BET = (
    r"(?i)\b(?:1 ?(?:[-–]|to) ?4 (?:coin|credit)|(?:other|short|smaller) (?:bet|coin)|bet short"
    r"|(?:less|fewer) than (?:5|five|max))"
)
TO_ONE = r"(?:[ -]?(?::|to|for)[ -]?1(?![\d.,]\d|\d| ?[-–] ?\d| to \d))"

SPACES_GROUP_THOUSANDS = {r"(?<![\d,.–-])(\d\d?) (?=\d{3}\b)": r"\1,"}

_FOR_COINS = (
    r"(?: ?/ ?(?=[15])| for (?!1))(?P<coins>[1-5]|five\b)(?![\d.,]?\d)(?: (?:coin|credit)s?)?"
    r"| (?P<per_coin>(?:per|a) (?:coin|credit))"
)
# Something in a figure's place that is no pay: a statistic, a gap, a sheet's error or a typo.
_NO_PAY = (
    rf"(?:1 in|once in|every) {NUMBER}|[<>]?{NUMBER} ?%|[<>]{NUMBER}"
    r"|(?<=\t)(?:[–—-]|nan|inf|n/a)(?=\t|$)|#[a-z/0]+[!?]?|\b(?=\w*\d)\d*[oil][\doil]*x?\b"
    + f"(?:{TO_ONE})?"
)
_IN_A_ROW = (
    rf"(?i)(?P<no_pay>{_NO_PAY})"
    rf"|(?P<x_before>[x×](?=\d))?"
    rf"(?P<amount>(?:(?<![\w.-])[-−])?(?:{CURRENCY} ?)?{NUMBER}(?: ?{CURRENCY}(?!\d))?)"
    rf"(?:{TO_ONE}|{_FOR_COINS})?(?P<x_after>[x×])?"
)
_ALONE = rf"(?i)[x×]? *(?P<amount>.*?) ?(?:[x×]|coins?|credits?|{TO_ONE})?(?:{_FOR_COINS})?"


class Figure(NamedTuple):
    text: str  # as it was written, without its bet
    readings: tuple[Fraction, ...] = ()  # none for a statistic, or for what is no number
    coins: int | None = None  # the bet that it is for, where that is known
    currency: str = ""
    needs_full_bet: bool = False
    is_times: bool = False  # whether an x is written against it, as in 12x

    @classmethod
    def of(cls, number: Pay, coins: int | None = None) -> "Figure":
        return cls(plainly(number), (Fraction(number),), coins)

    @property
    def number(self) -> Fraction:
        return self.readings[0]

    @property
    def per_coin(self) -> Fraction:
        """For a figure that is not money."""
        return self.number / (self.coins or 1)

    @property
    def written(self) -> str:
        """As the pay in `line=pay`."""
        if self.currency or not self.readings:
            return self.text if self.coins != FULL_BET or self.currency else f"{self.text}/5"
        if self.coins in (None, FULL_BET):
            return plainly(self.number) + ("/5" if self.coins else "")
        return f"{plainly(self.per_coin)}/1"

    def bet(self, coin: Coin) -> Fraction:
        """Return the money staked for a figure that is money: five coins, unless it says."""
        return coin.value * (self.coins or FULL_BET)

    def pay(self, line: Line, coin: Coin | None) -> Fraction:
        """Return the pay per coin. Money is rounded to the four decimals that a pay may have."""
        if not self.readings or self.number < 0:
            cause = f"not {quoted(self.text)}" if self.text.strip("-. ") else "but has none"
            raise InputError(f"{line.label} needs a pay such as 6 or 2.5, {cause}.", "pays")
        pay, pays = self.per_coin, f"{line.label} pays {quoted(self.text)}"
        if self.currency:
            if not coin:
                cause = "which is money. Give the coin too, such as 0.25"
                raise InputError(f"{pays}, {cause}.", "pays")
            pay = Fraction(round(self.number / self.bet(coin) * UNITS_PER_COIN), UNITS_PER_COIN)
        elif self.coins == FULL_BET:
            pays += " for five coins"
        if pay > MAX_PAY:
            raise InputError(f"{pays}; the limit is {MAX_PAY:,} a coin.", "pays")
        if not is_whole_units(pay):
            raise InputError(f"{pays}; the limit is four decimals a coin.", "pays")
        return pay


class Row(NamedTuple):
    line: Line
    figures: Sequence[Figure]


class PastedTable(NamedTuple):
    rows: Sequence[Row]  # with the same number of figures
    headings: Sequence[str] = ()  # of those figures, if the header has one for each


def read_figure(text: str) -> Figure:
    """Return the figure that is all of `text`. It has no readings if that is no number.

    >>> [float(read_figure(text).per_coin) for text in ("2,5", "1,000", "4000/5", "750 : 1")]
    [2.5, 1000.0, 800.0, 750.0]
    """
    found = re.fullmatch(_ALONE, " ".join(text.split()).strip("\"'"))
    figure = _figure(found) if found else Figure(text)
    return figure if figure.readings else figure._replace(text=re.sub(_FOR_COINS, "", text).strip())


def figures_in(text: str) -> list[Figure]:
    """Return every figure that stands among a row's other text.

    >>> [figure.text for figure in figures_in("pays x 250 | 1,000  0.01%  1 in 40,391")]
    ['250', '1,000', '0.01%', '1 in 40,391']
    """
    return [
        Figure(found[0])
        if found["no_pay"]
        else _figure(found)._replace(is_times=bool(found["x_before"] or found["x_after"]))
        for found in re.finditer(_IN_A_ROW, re.sub(r"\.\.+", " ", text))
    ]


def bet_in_words(coins: int) -> str:
    """Return a bet as a phrase: "per coin" or "for five coins"."""
    return {1: "per coin", FULL_BET: "for five coins"}.get(coins, f"for {coins} coins")


def _figure(found: re.Match[str]) -> Figure:
    text, amount = found["amount"].strip(), amount_in(found["amount"])
    bet = "1" if found["per_coin"] else found["coins"] or "0"
    coins = (int(bet) if bet.isdigit() else FULL_BET) or None
    if not amount or amount.unit:
        return Figure(text, (), coins)
    return Figure(text, amount.readings, coins, amount.currency)
