"""The one grammar of numbers: `1,500`, `1 500,25`, `2.5k`, `1.5E+04`, `$950`, `25¢`, `4 hours`.

Only one form has two readings. `4.000` is four in Boston and four thousand in Berlin, so both are
returned, and the caller strikes out whichever makes no sense.
"""

import re
from fractions import Fraction
from typing import NamedTuple

MAX_DIGITS = 15
THIN_SPACES = "\u00a0\u2009\u202f"
CURRENCY = "[$€£¥]"
FOR_DIGITS = str.maketrans("OolI", "0011")  # letters that are typed or scanned in their place

# For finding a number among other text. There a plain space parts two numbers, and so does any
# comma that does not group thousands.
NUMBER = (
    rf"(?:[1-9]\d{{0,2}}(?:[,'’{THIN_SPACES}]\d{{3}})+(?!\d)(?:\.\d+)?"
    r"|[1-9]\d{0,2}(?:\.\d{3}){2,}(?!\d)|\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d\d?\b|[kKmM]\b)?"
)

_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
_AMOUNT = rf"""(?ix) \+? (?P<minus>[-−])? (?P<before>{CURRENCY})? \ * (?P<late_minus>[-−])?
    (?P<digits>\.?\d (?:[\d.,'’] | [\ {THIN_SPACES}](?=\d{{3}}))*)
    (?:e(?P<exponent>[+-]?\d\d?) | \ ?(?P<scale>[km])\b)?
    \s* (?P<after>{CURRENCY})? [\s-]* (?P<unit>[%¢] | [a-z][a-z\ ]*)?"""
_GROUPED = (
    rf"(?P<whole>[1-9]\d{{0,2}}(?P<mark>[,.'’ {THIN_SPACES}])\d{{3}}(?:(?P=mark)\d{{3}})*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>\d*))?"
)
_PLAIN = r"\d*[.,]?\d*"


class Amount(NamedTuple):
    """A number, with the currency sign and the lower-case unit that were written beside it."""

    readings: tuple[Fraction, ...]
    currency: str = ""
    unit: str = ""


def amount_in(text: str) -> Amount | None:
    """Return the amount that is all of `text`, or None if it is anything else.

    >>> [[float(n) for n in amount_in(text).readings] for text in ("1,500", "0,5", "2.5k", "4.000")]
    [[1500.0], [0.5], [2500.0], [4.0, 4000.0]]
    >>> amount_in("$ 1 850,25")[1:], amount_in("25-cent")[1:], amount_in("1,2,3")
    (('$', ''), ('', 'cent'), None)
    """
    if text.isdecimal() and len(text) <= MAX_DIGITS:  # by far the commonest
        return Amount((Fraction(int(text)),))
    found = re.fullmatch(_AMOUNT, text.strip())
    if not found or sum(map(str.isdigit, found["digits"])) > 2 * MAX_DIGITS:
        return None
    scale = _SCALES[(found["scale"] or "").lower()] * Fraction(10) ** int(found["exponent"] or 0)
    readings = _readings(found["digits"], is_scaled=bool(found["scale"] or found["exponent"]))
    if not readings:
        return None
    if found["minus"] or found["late_minus"]:
        scale = -scale
    return Amount(
        tuple(number * scale for number in readings),
        found["before"] or found["after"] or "",
        (found["unit"] or "").strip().lower(),
    )


def whole_in(text: str) -> int | None:
    """Return the whole number, with no sign or unit, that is all of `text`, or else None.

    >>> [whole_in(text) for text in ("12", "12.0", "1.2k", "1.5", "$12", "-1", "4.000")]
    [12, 12, 1200, None, None, None, None]
    """
    amount = amount_in(text)
    if not amount or amount.currency or amount.unit or amount.readings[1:]:
        return None
    [number] = amount.readings
    return int(number) if number >= 0 and number.denominator == 1 else None


def plainly(number: Fraction | int) -> str:
    """Return a decimal number as text that has one reading.

    >>> plainly(4000), plainly(Fraction(5, 2)), plainly(Fraction(9, 8))
    ('4000', '2.5', '1.1250')
    """
    places = next(n for n in range(2 * MAX_DIGITS) if 10**n % number.denominator == 0)
    if places == 3:  # which could be taken for thousands
        places = 4
    whole, part = divmod(int(number * 10**places), 10**places)
    return f"{whole}.{part:0{places}}" if places else str(whole)


def _readings(digits: str, is_scaled: bool) -> list[Fraction]:
    """A lone comma before three digits groups thousands. A lone point may, but not in 1.250k."""
    grouped, readings = re.fullmatch(_GROUPED, digits), []
    if re.fullmatch(_PLAIN, digits) and not (grouped and grouped["mark"] == ","):
        readings.append(Fraction(digits.replace(",", ".")))
    if grouped and not (readings and is_scaled):
        whole = grouped["whole"].replace(grouped["mark"], "")
        readings.append(Fraction(f"{whole}.{grouped['decimals'] or 0}"))
    return readings
