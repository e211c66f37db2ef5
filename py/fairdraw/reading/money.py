"""Sums of money as people type them: `$1,500`, `1.5k`, `25¢`, `quarters`, `200 credits`."""

import re
from fractions import Fraction
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.goals.money import CENT
from fairdraw.reading import values
from fairdraw.reading.numbers import Amount, amount_in
from fairdraw.reading.option_types import OptionType, one_reading
from fairdraw.wording import trimmed

COINS = "coins"  # in place of a currency sign

COIN_NAMES = {"penny": "1c", "pennies": "1c", "nickel": "5c", "dime": "10c", "quarter": "25c"} | {
    "half dollar": "50c",
    "dollar": "$1",
}
# Each unit's currency, if it names one, and its size.
_UNITS: dict[str, tuple[str, Fraction | int]] = {
    "": ("", 1),
    "¢|c|cents?": ("", CENT),
    "p|pence": ("£", CENT),
    "dollars?|bucks|usd": ("$", 1),
    "euros?|eur": ("€", 1),
    "pounds?|gbp": ("£", 1),
    "coins?|credits?": (COINS, 1),
}


class Sum(NamedTuple):
    value: Fraction
    sign: str  # a currency's, or COINS, or empty where none was given


class MoneyType(OptionType[Sum]):
    """Whole cents, up to `most`."""

    metavar, annotation = "MONEY", "Number"

    def __init__(self, most: int, examples: str, least: Fraction = CENT) -> None:
        self.least, self.most = least, most
        self._wanted = f"whole cents up to {most:,}, such as {examples}"

    def read(self, text: str, name: str) -> Sum:
        word = text.strip().lower()
        amount = amount_in(COIN_NAMES.get(word) or COIN_NAMES.get(word.removesuffix("s"), text))
        amount = amount and _in_whole_units(amount)
        value = one_reading(amount, self._allows, text, name, self._wanted)
        return Sum(value, amount.currency if amount else "")

    def take(self, value: object, name: str) -> Sum:
        number = values.exact(value, 2, "is not whole cents. Round it")
        if not self._allows(number):
            raise InputError(f"Use {self._wanted}, not {trimmed(number)}.", name)
        return Sum(number, "")

    def _allows(self, number: Fraction) -> bool:
        return self.least <= number <= self.most and not number % CENT


def _in_whole_units(amount: Amount) -> Amount | None:
    for unit, (sign, size) in _UNITS.items():
        if re.fullmatch(unit, amount.unit):
            return Amount(tuple(size * each for each in amount.readings), amount.currency or sign)
    return None
