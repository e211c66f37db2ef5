"""Figures written out with `decimal`, to check those that Fairdraw rounds in integers."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction


def decimal(number):
    numerator, denominator = number.as_integer_ratio()
    return Decimal(numerator) / denominator


def rounded(number, places):
    return f"{decimal(number).quantize(Decimal(10) ** -places, ROUND_HALF_UP):,}"


def amount(number, places):
    if not number:
        return "0"
    least = Fraction(1, 10**places)
    return f"<{rounded(least, places)}" if number < least / 2 else rounded(number, places)


def signed(number, places=2):
    if number < 0:
        return "−" + amount(-number, places)
    return "+" + amount(number, places) if number else "0"


def percent(share, places=2):
    return f"{100 * share}%" if share in (0, 1) else amount(100 * share, places) + "%"


def ratio(number):
    if number >= 1000:
        return rounded(number, 0)
    return f"{Decimal(rounded(number, 2)).normalize():f}"


def one_in(chance):
    return f"1 in {ratio(1 / chance)}" if chance else "–"


def odds_against(chance):
    if chance in (0, 1):
        return "–"
    against = (1 - chance) / chance
    return f"{ratio(against)} to 1" if against >= 1 else f"1 to {ratio(1 / against)}"


def size(share):
    """A bar's length, which is sent to three places."""
    return round(float(share), 3)


def label(line):
    narrowed = {"four-A": "Four aces", "four-234": "Four 2s–4s"}
    return narrowed.get(line, line.replace("-", " ").capitalize())


def shown(cards):
    symbols = {"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"}
    return " ".join(cards).translate(str.maketrans(symbols)).replace("Jk", "Joker")
