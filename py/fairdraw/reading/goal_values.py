"""A goal as programs pass it. It stands apart so that a race loads no reader of pay tables."""

import re
from collections.abc import Iterable

from fairdraw.reading.lines import read_line
from fairdraw.reading.pays.amounts import face_value, read_pay
from fairdraw.reading.values import (
    Kind,
    Labelled,
    Number,
    check_ordered,
    items_of,
    labelled_items,
    money,
    names,
    text,
    to_places,
    whole_number,
)

PAY_PLACES = 4

Pays = str | Labelled | Iterable[Number]


def pays(value: object) -> str:
    """
    >>> from fractions import Fraction
    >>> pays({"flush": Fraction(9, 8), "royal": "4000/5"}), pays([9.0, 6])
    ('flush=1.125;royal-flush=4000/5', '9;6')
    """
    labelled = labelled_items(value)
    if labelled is not None:
        return ";".join(_named_pay(text(label), _pay(pay)) for label, pay in labelled)
    found = [_pay(item) for item in items_of(value)]
    if any(re.fullmatch(r"[\W\d]+", item) for item in found):  # a pay that names no line
        check_ordered(value)
    return ";".join(found)


GOAL_KINDS: dict[str, Kind] = {
    "target": names,
    "game": text,
    "pays": pays,
    "pay_column": whole_number,
    "pays_for": whole_number,
    "coin": money,
    "wild": text,
}


def _named_pay(label: str, pay: str) -> str:
    line = read_line(label, "pays")
    if face_value(pay) is None:  # so that neither can hold a second line
        read_pay(pay, line)
    return f"{line.name}={pay}"


def _pay(value: object) -> str:
    return to_places(value, PAY_PLACES, "cannot be a pay: the limit is four decimals. Round it")
