"""The types of options. Each reads a person's text, or takes a program's value, into one value."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Generic, TypeVar

from fairdraw.errors import Choice, InputError
from fairdraw.reading import values
from fairdraw.reading.numbers import Amount, amount_in, plainly
from fairdraw.wording import listed, quoted, trimmed

T = TypeVar("T")

_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_DECIMAL_PLACES = 6


class OptionType(Generic[T]):
    metavar = "TEXT"  # how --help names the value; a switch has none
    annotation = "str"  # of the Python keyword
    choices: Sequence[str] = ()
    max_length = 400
    is_a_list = False  # of items that semicolons may part, so that a repeated flag adds to it

    def value_of(self, given: object, name: str) -> T:
        """Return the value of text or of a Python object, for the option called `name`."""
        if not isinstance(given, str):
            return self.take(given, name)
        if len(given) > self.max_length:
            limit = f"{self.max_length:,} characters"
            raise InputError(f"That is too long: the limit is {limit}.", name)
        return self.read(values.text(given), name)

    def read(self, text: str, name: str) -> T:
        """Return the value of text, as a person typed it or a link holds it."""
        raise NotImplementedError

    def take(self, value: object, name: str) -> T:
        """Return the value of any other object that a program passed."""
        raise values.refusal(value, "is not text. Give a string")


class TextType(OptionType[str]):
    def __init__(self, metavar: str = "TEXT", max_length: int = OptionType.max_length) -> None:
        self.metavar, self.max_length = metavar, max_length

    def read(self, text: str, name: str) -> str:
        return text


class Seed(TextType):
    """Any text. A whole number seeds as its digits do."""

    annotation = "str | int"

    def __init__(self) -> None:
        super().__init__("SEED")

    def read(self, text: str, name: str) -> str:
        return text.strip()

    def take(self, value: object, name: str) -> str:
        return str(values.whole(value))


class Switch(OptionType[bool]):
    metavar, annotation = "", "bool"

    def read(self, text: str, name: str) -> bool:
        if text.strip().lower() not in _ON + _OFF:
            raise InputError(f"Use 1 or 0 for {name}, not {quoted(text)}.", name)
        return text.strip().lower() in _ON

    def take(self, value: object, name: str) -> bool:
        plain = values.unwrapped(value)
        if isinstance(plain, bool):
            return plain
        if not isinstance(plain, Real | Decimal):
            raise values.refusal(value, "is neither on nor off. Give True or False")
        if (number := values.whole(value)) not in (0, 1):
            raise InputError(f"Use 1 or 0 for {name}, not {number}.", name)
        return number == 1


class OneOf(OptionType[str]):
    def __init__(self, metavar: str, choices: Sequence[str]) -> None:
        self.metavar, self.choices = metavar, choices

    def read(self, text: str, name: str) -> str:
        choice = re.sub(r"[\s_]+", "-", text.strip().lower())
        if choice not in self.choices:
            raise InputError(f"Choose {listed(self.choices, 'or')}, not {quoted(text)}.", name)
        return choice


class WholeNumber(OptionType[int]):
    """`units` is a pattern for the words that may follow the number, such as `hands?`."""

    metavar, annotation = "N", "Number"

    def __init__(self, least: int, most: int, units: str = "") -> None:
        self.least, self.most, self.units = least, most, units
        self._wanted = f"a whole number from {least:,} to {most:,}"

    def read(self, text: str, name: str) -> int:
        amount = _plain_amount(text, self.units)
        return int(one_reading(amount, self._allows, text, name, self._wanted))

    def take(self, value: object, name: str) -> int:
        number = values.whole(value)
        if not self._allows(number):
            raise InputError(f"Use {self._wanted}, not {number:,}.", name)
        return number

    def _allows(self, number: Fraction | int) -> bool:
        return number.denominator == 1 and self.least <= number <= self.most


class DecimalNumber(OptionType[Fraction]):
    metavar, annotation = "N", "Number"

    def __init__(self, least: Fraction | int, most: Fraction | int, units: str = "") -> None:
        self.least, self.most, self.units = least, most, units
        self._wanted = f"a number from {trimmed(least)} to {trimmed(most)}"

    def read(self, text: str, name: str) -> Fraction:
        return one_reading(_plain_amount(text, self.units), self._allows, text, name, self._wanted)

    def take(self, value: object, name: str) -> Fraction:
        number = values.exact(value, _DECIMAL_PLACES, "has over six decimals. Round it")
        if not self._allows(number):
            raise InputError(f"Use {self._wanted}, not {trimmed(number, _DECIMAL_PLACES)}.", name)
        return number

    def _allows(self, number: Fraction) -> bool:
        return self.least <= number <= self.most


class Percent(DecimalNumber):
    """Given in per cent, with or without the sign. Its value is the share: 0.5 is one in 200."""

    metavar = "PERCENT"

    def __init__(self, least: Fraction | int, most: Fraction | int) -> None:
        super().__init__(least, most, "%|per ?cent")
        self._wanted = f"{trimmed(least)}% to {trimmed(most)}%"

    def value_of(self, given: object, name: str) -> Fraction:
        return super().value_of(given, name) / 100


def one_reading(
    amount: Amount | None, allows: Callable[[Fraction], bool], text: str, name: str, wanted: str
) -> Fraction:
    """Return the one reading of an amount that an option allows. Two are a doubt."""
    readings = [number for number in (amount.readings if amount else ()) if allows(number)]
    if not amount or not readings:
        raise InputError(f"Use {wanted}, not {quoted(text)}.", name)
    if len(readings) > 1:
        choices = [
            Choice(trimmed(n), {name: f"{amount.currency}{plainly(n)} {amount.unit}".strip()})
            for n in readings
        ]
        raise InputError(f"Does the point in {quoted(text)} mark thousands?", name, choices)
    return readings[0]


def _plain_amount(text: str, units: str) -> Amount | None:
    amount = amount_in(text)
    is_plain = amount and not amount.currency and re.fullmatch(f"(?:{units})?", amount.unit)
    return amount if is_plain else None
