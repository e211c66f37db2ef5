"""The race, for Python programs."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import partial

from fairdraw.questions.race.odds import RaceOdds
from fairdraw.questions.race.options import OPTIONS
from fairdraw.questions.race.question import read_race
from fairdraw.questions.race.reading.amounts import amount_in, read_amount
from fairdraw.questions.race.reading.seats import written
from fairdraw.reading import values
from fairdraw.reading.values import Labelled, Number, options_from, refusal

_MAX_SEED_DIGITS = 400
_MISSING = ("None", "nan", "<NA>", "NaT")  # how Python and pandas print a gap


def race_odds(
    chips: str | Iterable[Number] | Labelled,
    *,
    from_: Number = 5,
    to: Number = 25,
    stacks: bool = False,
    rounding: str = "half-up",
    last: str | Iterable[Number] = (),
    rescue: str = "extra",
    cards: str | Iterable[Number] | None = None,
    deal: str | int | None = None,
    count_off: Number | None = None,
) -> RaceOdds:
    """Each seat's chance of a new chip and, given `cards`, `deal` or `count_off`, the winners.

    >>> race_odds({"North": 1, "East": 2}).seats[1].chance
    Fraction(2, 3)
    """
    kinds: dict[str, values.Kind] = {
        "from_": values.whole_number,
        "to": values.whole_number,
        "stacks": values.switch,
        "rounding": values.text,
        "last": values.whole_numbers,
        "rescue": values.text,
        "cards": _dealt_cards,
        "deal": _seed,
        "count_off": values.whole_number,
    }
    # What a count given as text means, as in ["6.175"], depends on whether it is a stack.
    are_stacks = options_from(OPTIONS, kinds, stacks=stacks).switch("stacks")
    kinds["chips"] = partial(_seats, stacks=are_stacks)
    options = options_from(
        OPTIONS,
        kinds,
        chips=chips,
        from_=from_,
        to=to,
        stacks=stacks,
        rounding=rounding,
        last=last,
        rescue=rescue,
        cards=cards,
        deal=deal,
        count_off=count_off,
    )
    return read_race(options).solve()


class ChipRace:
    """The race from $5 chips to $25 chips under the usual rules."""

    def chances(self, chips: Iterable[Number]) -> list[float]:
        """
        >>> ChipRace().chances([3, 2, 3])
        [0.725, 0.55, 0.725]
        """
        return [float(seat.chance) for seat in race_odds(chips).seats]


def _seats(value: object, stacks: bool) -> str:
    """One seat a line, with counts as bare digits."""
    if isinstance(value, str):
        return values.text(value)
    labelled = values.labelled_items(value)
    if labelled is None:
        values.check_ordered(value)
        rows = [_seat(item, stacks) for item in values.items_of(value)]
    else:
        rows = [f"{_name(label)} {_count(held, stacks)}" for label, held in labelled]
    # A ruled line is skipped, and stops a lone row from being read as a list of several seats.
    return "\n".join(["---", *rows])


def _seat(item: object, stacks: bool) -> str:
    """A count, or text with a name and a count."""
    if isinstance(item, str) and any(map(str.isdigit, item)) and not amount_in(item.strip()):
        return " ".join(item.strip().splitlines())
    return _count(item, stacks)


def _count(held: object, stacks: bool) -> str:
    if not isinstance(held, str):
        return values.whole_number(held)
    amount = amount_in(held.strip())
    if not amount:
        raise refusal(held, "is not a number of chips. Give each seat one count")
    return str(read_amount(amount, stacks))


def _name(label: object) -> str:
    name = _printed(label)
    if isinstance(label, bytes) or (name in _MISSING and not isinstance(label, str)):
        raise refusal(label, "is not a name. Label each seat with text")
    return written(name)


def _dealt_cards(value: object) -> str:
    """By name or by number."""
    values.check_ordered(value)
    return ";".join(
        values.text(card) if isinstance(card, str) else values.whole_number(card)
        for card in values.items_of(value)
    )


def _seed(value: object) -> str:
    """A seed means nothing, so any will do that gives the same text on every run.

    The text decides the shuffle and must never change: 7 and 7.0 are different seeds.
    """
    if isinstance(value, bytes | bytearray):
        return ";".join(map(str, value))
    values.check_ordered(value)
    return ";".join(map(_seed_part, values.items_of(value)))


def _seed_part(part: object) -> str:
    if isinstance(part, Fraction):
        part = Decimal(_printed(part.numerator)) / Decimal(_printed(part.denominator))
    if not isinstance(part, Decimal):
        return _printed(part)
    if abs(part.adjusted()) > _MAX_SEED_DIGITS:
        raise refusal(part, f"is too long. Keep a seed to {_MAX_SEED_DIGITS} digits")
    return f"{part:f}"


def _printed(value: object) -> str:
    """For a name or a seed, where any text is as good as another."""
    try:
        text = str(value)
    except ValueError:  # Python will not write out an integer of thousands of digits
        raise refusal(value, "is too long. Give a shorter one") from None
    if text == object.__repr__(value):  # its address, which changes from run to run
        raise refusal(value, "has no text of its own. Give a string")
    return text
