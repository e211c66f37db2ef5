"""Pay tables as people type them: `flush=6,straight=4`, `800-50-25-9-6-4-3-2-1` or `8/5`."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.lines import FLUSH, FULL_HOUSE, STRAIGHT, Line
from fairdraw.poker.paytable import MAX_PAY, Pay, is_whole_units
from fairdraw.reading.games import Game
from fairdraw.reading.lines import read_line
from fairdraw.reading.options import GROUPED
from fairdraw.wording import listed, quoted

FULL_BET = 5  # coins

_NAMING_LINES = (FULL_HOUSE, FLUSH, STRAIGHT)  # as in "9/7/5"
_PAY = re.compile(rf"\$?((?:{GROUPED}|\d+)(?:\.\d*)?|\.\d+)\s*(/\s*{FULL_BET})?")


class TypedPays(NamedTuple):
    """Each line's pay, still as text, and how they were understood."""

    pays: dict[Line, str]
    echo: str = ""


def split_pays(text: str, game: Game | None) -> TypedPays:
    text = text.strip().strip("{}[]\"'")
    if not text:
        return TypedPays({})
    if re.search(r"[^\W\d]", text):  # any letter
        typed = TypedPays(_named(text))
    elif game:
        typed = _listed(text, game)
    else:
        raise InputError("Choose the game that those pays are for, or name each line.", "pays")
    caution = _five_coin_caution(typed.pays, game.pays()) if game else ""
    return typed._replace(echo=f"{typed.echo} {caution}".strip())


def _five_coin_caution(typed: dict[Line, str], preset: dict[Line, Pay]) -> str:
    """A pay of just five times the preset's was probably copied from the wrong column."""
    for line, pay in preset.items():
        usual = str(FULL_BET * pay)
        if typed.get(line, "").replace(",", "") == usual:
            return f"Pays are per coin: if {usual} for {line.phrase} is for five, write {usual}/5."
    return ""


def read_pay(text: str, line: Line) -> Fraction:
    """A pay per coin. `4000/5` is 4,000 for five coins.

    >>> [float(read_pay(text, FLUSH)) for text in ("2.5", "1,000", "4000/5")]
    [2.5, 1000.0, 800.0]
    """
    typed = _PAY.fullmatch(text.strip())
    if not typed:
        number = text.removesuffix(f"/{FULL_BET}")
        cause = f"not {quoted(number)}" if number.strip() else "but has none"
        raise InputError(f"{line.label} needs a pay such as 6 or 2.5, {cause}.", "pays")
    number, for_five_coins = typed.groups()
    pay = Fraction(number.replace(",", ""))
    if for_five_coins:
        pay /= FULL_BET
    if pay > MAX_PAY:
        limit = f"{MAX_PAY:,}"
        raise InputError(f"{line.label} pays {quoted(text)}; the limit is {limit} a coin.", "pays")
    if not is_whole_units(pay):
        raise InputError(f"{line.label} pays {quoted(text)}; the limit is four decimals.", "pays")
    return pay


def readable_pays(text: str) -> dict[Line, str]:
    """The items that can be read, of a list that as a whole cannot."""
    pays: dict[Line, str] = {}
    for item in _items(text):
        with suppress(InputError):
            pays |= _named(item)
    return pays


def _items(text: str) -> list[str]:
    # A comma starts a new item only where a name follows, so 4,000 stays in one piece.
    items = re.split(r"[;\r\n]|,(?=[^,]*[=:]|\s*[^\W\d]|\s*$)", text)
    return [item for item in items if item.strip()]


def _named(text: str) -> dict[Line, str]:
    pays = {}
    for item in _items(text):
        name, separator, pay = re.sub("[:\t]", "=", item.strip(), count=1).partition("=")
        if not separator:
            name, _, pay = name.rpartition(" ")
        if not name or not (separator or _PAY.fullmatch(pay)):
            raise InputError(f"{quoted(item)} needs a line and a pay, as in flush=6.", "pays")
        line = read_line(name, "pays")
        if line in pays:
            raise InputError(f"{line.label} ({line.name}) is given twice.", "pays")
        pays[line] = pay.strip(" \t\"'")
    return pays


def _listed(text: str, game: Game) -> TypedPays:
    if re.search(r"(^|[,;/|-]\s*)-|\s-\d|\N{MINUS SIGN}", text):
        raise InputError(f"Pays cannot be negative, as in {quoted(text)}.", "pays")
    preset = game.pays()
    lines = list(preset)
    numbers = re.findall(r"[^\s,;/|\-–—]+", text)
    if len(numbers) != len(lines):
        numbers = re.findall(rf"{GROUPED}(?![\d,])|[^\s,;/|\-–—]+", text)
    is_short_name = len(numbers) in (2, 3) and len(numbers[0]) < 3
    if is_short_name and not game.family.deck.wild_cards:  # wild games are named by other lines
        named = dict(zip(_NAMING_LINES, numbers, strict=False))
        return TypedPays(named, f"Read as the pays for {listed([n.phrase for n in named])}.")
    if len(numbers) != len(lines):
        raise InputError(
            f"{game.family.name} has {len(lines)} pays, as in {game.preset.written_pays}; "
            f"this has {len(numbers)}.",
            "pays",
        )
    pays = [read_pay(number, line) for number, line in zip(numbers, lines, strict=True)]
    if pays[0] == pays[-1] and pays != pays[::-1]:
        raise InputError("Both ends pay alike, so the order is unclear. Name the lines.", "pays")
    order = "from the royal down"
    if pays[0] < pays[-1]:
        numbers, order = numbers[::-1], "from the lowest hand up"
    bet = "per coin"
    if _are_for_five_coins(pays, preset):
        numbers, bet = [f"{number}/{FULL_BET}" for number in numbers], "for five coins"
    return TypedPays(dict(zip(lines, numbers, strict=True)), f"Read as pays {bet}, {order}.")


def _are_for_five_coins(pays: list[Fraction], preset: dict[Line, Pay]) -> bool:
    """The least is five times the preset's, and divides all but the royal, at either end."""
    least = min(pays)
    return least == FULL_BET * min(preset.values()) and all(pay % least == 0 for pay in pays[1:-1])
