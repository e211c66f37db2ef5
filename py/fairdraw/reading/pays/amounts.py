"""One pay: `6`, `2.5`, `x 250`, `750 : 1`, `4000/5` for five coins, or `$1,850` on a meter."""

import re
from fractions import Fraction

from fairdraw.errors import InputError
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import MAX_PAY, UNITS_PER_COIN, is_whole_units
from fairdraw.reading.money import FULL_BET, NUMBER, SIGN, Coin, number_in
from fairdraw.wording import quoted

FOR_FIVE = f"/{FULL_BET}"
UNIT = r"\s?(?:coins?|credits?|(?:per|a) (?:coin|credit)|(?::|to|for)\s?1(?![\d.]))"

_PAY = re.compile(
    rf"(?i)(?:[x×]|{SIGN})?\s*(?P<number>{NUMBER})\s*(?:[x×]|{SIGN}|{UNIT})?"
    rf"\s*(?P<for_five>/\s*{FULL_BET})?"
)


def read_pay(text: str, line: Line, coin: Coin | None = None) -> Fraction:
    """A pay per coin. Money is rounded to the four decimals that a pay may have.

    >>> from fairdraw.poker.lines import FLUSH
    >>> [float(read_pay(text, FLUSH)) for text in ("2.5", "1,000", "4000/5", "750 : 1")]
    [2.5, 1000.0, 800.0, 750.0]
    """
    typed = text.removesuffix(FOR_FIVE)  # which the page, or the reading of a list, may have added
    pay = face_value(text)
    if pay is None:
        cause = f"not {quoted(typed)}" if typed.strip() else "but has none"
        raise InputError(f"{line.label} needs a pay such as 6 or 2.5, {cause}.", "pays")
    pays = f"{line.label} pays {quoted(typed)}"
    if is_money(text):
        if not coin:
            raise InputError(f"{pays}, which is money. Give the coin too, such as 0.25.", "pays")
        pay = Fraction(round(pay / coin.bet * UNITS_PER_COIN), UNITS_PER_COIN)
    elif is_for_five(text):
        pay, pays = pay / FULL_BET, f"{pays} for five coins"
    if pay > MAX_PAY:
        raise InputError(f"{pays}; the limit is {MAX_PAY:,} a coin.", "pays")
    if not is_whole_units(pay):
        raise InputError(f"{pays}; the limit is four decimals a coin.", "pays")
    return pay


def face_value(text: str) -> Fraction | None:
    """The number in a pay, whatever its unit. None if the text is no pay."""
    found = _PAY.fullmatch(text.strip())
    return number_in(found["number"]) if found else None


def is_money(text: str) -> bool:
    return bool(re.search(SIGN, text))


def is_for_five(text: str) -> bool:
    return "/" in text or is_money(text)


def for_five(text: str) -> str:
    return text if is_for_five(text) else text + FOR_FIVE
