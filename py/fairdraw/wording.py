"""Exact numbers as people read them. Nothing else in the package rounds for display."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt
from typing import TypeVar

T = TypeVar("T")

MINUS = "\N{MINUS SIGN}"
NOT_APPLICABLE = "\N{EN DASH}"


def fixed(number: Fraction | int, places: int) -> str:
    """Return a number to so many decimal places. It is rounded once, halves away from zero.

    >>> fixed(Fraction(-98765, 8), 2)
    '−12,345.63'
    """
    numerator, denominator = number.as_integer_ratio()
    return _decimal(numerator, denominator, places)


def trimmed(number: Fraction | int, places: int = 4) -> str:
    """Return a number with no zeros at the end of its decimals.

    >>> trimmed(Fraction(4000)), trimmed(Fraction(5, 2))
    ('4,000', '2.5')
    """
    return fixed(number, places).rstrip("0").rstrip(".")


def amount(number: Fraction, places: int) -> str:
    """Return a quantity, which reads as zero only when it is zero.

    >>> amount(Fraction(1, 10**6), 4), amount(Fraction(0), 4)
    ('<0.0001', '0')
    """
    if not number:
        return "0"
    text = fixed(number, places)
    return text if text.strip("0.") else f"<{text[:-1]}1"


def signed(number: Fraction, places: int = 2) -> str:
    """Return a quantity with its plus or minus.

    >>> signed(Fraction(125, 42)), signed(Fraction(-1, 2)), signed(Fraction(0))
    ('+2.98', '−0.50', '0')
    """
    sign = "+" if number > 0 else MINUS if number < 0 else ""
    return sign + amount(abs(number), places)


def percent(share: Fraction, places: int = 2) -> str:
    """Return a share as a percentage. Only the impossible is 0%, and only the certain 100%.

    >>> [percent(Fraction(n, 10**6)) for n in (0, 1, 191_489, 999_999, 10**6)]
    ['0%', '<0.01%', '19.15%', '>99.99%', '100%']
    """
    numerator, denominator = share.as_integer_ratio()
    if numerator == 0:
        return "0%"
    if numerator == denominator:
        return "100%"
    text = _decimal(100 * numerator, denominator, places)
    if text == "0." + "0" * places:
        return f"<{text[:-1]}1%"
    if text == "100." + "0" * places:
        return _beside_100(numerator < denominator, places)
    return text + "%"


def whole_percent(chance: Fraction) -> int:
    """Return a chance in per cent, truncated.

    >>> whole_percent(Fraction(76, 5405))
    1
    """
    return 100 * chance.numerator // chance.denominator


def one_in(chance: Fraction) -> str:
    """Return a chance in the form "1 in N".

    >>> one_in(Fraction(9, 47)), one_in(Fraction(1, 40_391))
    ('1 in 5.22', '1 in 40,391')
    """
    return f"1 in {reciprocal(chance)}" if chance else NOT_APPLICABLE


def reciprocal(chance: Fraction) -> str:
    """Return the N of "1 in N". Only a certainty reads as 1."""
    text = _ratio(chance.denominator, chance.numerator)
    return "<1.01" if text == "1" and chance != 1 else text


def odds_against(chance: Fraction) -> str:
    """Return a chance in the form "N to 1".

    >>> odds_against(Fraction(9, 47))
    '4.22 to 1'
    """
    wins, losses = chance.numerator, chance.denominator - chance.numerator
    if not wins or not losses:
        return NOT_APPLICABLE
    return f"{_ratio(losses, wins)} to 1" if losses >= wins else f"1 to {_ratio(wins, losses)}"


def counted(count: int, noun: str) -> str:
    """Return a count and its noun, in the plural if need be.

    >>> counted(1, "chip"), counted(1200, "chip")
    ('1 chip', '1,200 chips')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capitalised(text: str) -> str:
    """Return text with its first letter in upper case, and the rest as it was."""
    return text[:1].upper() + text[1:]


def square_root(number: Fraction) -> Fraction:
    """Return a root floored at five places, which leaves any rounding to fewer unchanged."""
    return Fraction(isqrt(number.numerator * 10**10 // number.denominator), 10**5)


def listed(items: Sequence[str], word: str = "and") -> str:
    """Return items as a phrase, with `word` before the last.

    >>> listed(["North", "East", "South"], "or")
    'North, East or South'
    """
    return "".join(listed_pieces(items, word))


def listed_briefly(items: Sequence[str], most: int = 3) -> str:
    """Return the first few items as a phrase, with a count of the others.

    >>> listed_briefly(["North", "East", "South", "West"])
    'North, East and 2 others'
    """
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} others"]
    return listed(items)


def listed_pieces(items: Sequence[T], word: str) -> list[T | str]:
    """Return the items of a list, with the commas and the word that go between them."""
    pieces: list[T | str] = [items[0]]
    for item in items[1:-1]:
        pieces += [", ", item]
    if len(items) > 1:
        pieces += [f" {word} ", items[-1]]
    return pieces


def quoted(text: str) -> str:
    """Return a user's text for a message: in quotes, cut short and safe to print."""
    shown = "".join(char if char.isprintable() else " " for char in text[:60]).strip()
    return f"“{shown}{'…' if len(text) > 60 else ''}”"


def _beside_100(below: bool, places: int) -> str:
    return f">99.{'9' * places}%" if below else f"<100.{'1'.zfill(places)}%"


def _ratio(numerator: int, denominator: int) -> str:
    if numerator >= 1000 * denominator:
        return _decimal(numerator, denominator, 0)
    return _decimal(numerator, denominator, 2).rstrip("0").rstrip(".")


def _decimal(numerator: int, denominator: int, places: int) -> str:
    units = (2 * abs(numerator) * 10**places + denominator) // (2 * denominator)
    whole, part = divmod(units, 10**places)
    sign = MINUS if numerator < 0 else ""
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"
