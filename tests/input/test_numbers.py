"""Every option and both readers share one grammar of numbers."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairdraw import race_odds
from fairdraw.poker.lines import FLUSH
from fairdraw.reading.numbers import NUMBER, amount_in, plainly
from tests.input.machines import machine


@pytest.mark.parametrize(
    "text",
    [
        *("12500", "12,500", "12 500", "12\u202f500", "12'500", "12500.", "12500.00", "12500,0"),
        *("12,500.00", "12.500,00", "12.5k", "12,5 K", "12.500k", "0.0125m", "1.25E+04", "+12500"),
        *("$12,500", "$ 12500", "12 500 €", "12500 hands", "１２５００"),
    ],
)
def test_ways_to_write_one_number(text):
    assert amount_in(text).readings == (12_500,)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("4.000", ["4", "4000"]),
        ("1.125", ["9/8", "1125"]),
        ("0.125", ["1/8"]),
        ("0,125", ["1/8"]),
        ("1234.125", ["9873/8"]),
        ("1.250.000", ["1250000"]),
        ("-3", ["-3"]),
        ("$−3", ["-3"]),
    ],
)
def test_only_a_lone_point_before_three_digits_has_two_readings(text, readings):
    assert list(map(str, amount_in(text).readings)) == readings


@pytest.mark.parametrize("text", ["", "T5", "1,2,3", "1.2.3", "2 3", "1,000.000.5", "²", "9" * 99])
def test_what_is_no_number(text):
    assert amount_in(text) is None


@given(st.integers(0, 10**12), st.integers(0, 6))
def test_a_number_written_plainly_reads_back(digits, places):
    number = Fraction(digits, 10**places)
    assert amount_in(plainly(number)).readings == (number,)


@given(st.text("0123456789,.' ke+", max_size=12))
def test_whatever_is_found_in_text_can_be_read(text):
    assert all(map(amount_in, re.findall(NUMBER, text)))


@pytest.mark.parametrize("five", ["5", "5.", "5.0", "5e0"])
def test_a_whole_number_within_a_list_is_read_as_any_other(five):
    ultimate_x = {"game": "JoB", "feature": "ultimate-x", "plays": 3}
    assert machine(**ultimate_x, showing=five) == machine(**ultimate_x, showing=5)
    assert machine(**ultimate_x, multipliers=f"flush={five}").earned[FLUSH] == 5
    seats = [1, 2, 3, 4, 1]
    assert race_odds(seats, last=f"1, {five}") == race_odds(seats, last=[1, 5])


@pytest.mark.parametrize(
    ("name", "coin"),
    [
        *(("$1,50 9/6 Jacks", "$1.50"), ("9/6 Jacks €1,50", "€1.50"), ("0,25€ 9/6 Jacks", "€0.25")),
        *(("$1,000 Jacks", "$1000"), ("$1k Jacks", "$1000"), ("25p Jacks", "£0.25")),
        *(("$1,9/6 Jacks", "$1"), ("$.25 9-6 Jacks", "$0.25"), ("Jacks 9/6 $5", "$5")),
        *((".25 9/6 job", "0.25"), ("9/6 job 0,25", "0.25"), ("9/6 Jacks 1.00", "1")),
        ("quarter Jacks, max bet, 99.54", "0.25"),
    ],
)
def test_a_coin_in_a_games_name_is_read_as_any_other(name, coin):
    assert machine(game=name) == machine(game="JoB", coin=coin)
