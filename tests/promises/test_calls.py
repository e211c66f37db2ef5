"""A program that called the released functions and classes still gets the same values."""

import inspect
from datetime import date
from decimal import Decimal
from fractions import Fraction
from pprint import pformat

import pytest

import fairdraw
from tests.promises.recorded import recorded


def seats(odds):
    return [(seat.name, seat.odd) for seat in odds.seats]


def best(odds):
    return odds.holds[0].cards, odds.holds[0].value, len(odds.holds)


def fresh_five(**goal):
    """One figure that depends on every pay: these discards leave each line within reach."""
    holds = fairdraw.draw_odds("3c 4d 6h 8s 9c", **goal).holds
    return next(hold.value for hold in holds if not hold.cards)


def fields(result, names):
    return [getattr(result, name) for name in names.split()]


def outcome(call):
    """As text, which tells a tuple from a list and a Fraction from an int."""
    public = {name: getattr(fairdraw, name) for name in fairdraw.__all__}
    others = (seats, best, fresh_five, fields, date, Decimal, Fraction)
    names = public | {other.__name__: other for other in others}
    try:
        return {"gives": pformat(eval(call, names), width=10_000)}
    except fairdraw.InputError as error:
        return {"refuses": error.option}


def parameters(name):
    """Those that may be given by position, in order, and each one's default by keyword."""
    function = eval(name, vars(fairdraw).copy())
    found = inspect.signature(function).parameters.values()
    return {
        "positional": [p.name for p in found if p.kind is p.POSITIONAL_OR_KEYWORD],
        "keywords": {p.name: None if p.default is p.empty else repr(p.default) for p in found},
    }


@pytest.mark.parametrize("case", recorded("calls"), ids=lambda case: case["call"][:70])
def test_call(case):
    assert {"call": case["call"]} | outcome(case["call"]) == case


@pytest.mark.parametrize("case", recorded("signatures"), ids=lambda case: case["name"])
def test_signature(case):
    assert case["name"].partition("(")[0] in fairdraw.__all__
    today = parameters(case["name"])
    assert today["positional"][: len(case["positional"])] == case["positional"]
    for name, default in case["keywords"].items():
        assert name in today["keywords"]
        assert default in (None, today["keywords"][name])
    required = {name for name, default in today["keywords"].items() if default is None}
    assert required <= set(case["keywords"])
