"""Pays with no reading are refused for their real cause. Odd ones are answered with a warning."""

import pytest

from fairdraw import InputError, draw_odds
from tests.input.machines import machine
from tests.input.test_pay_doubts import NINE_SIX, rows
from tests.input.test_pay_layouts import jacks, ladder


def warnings(**goal):
    return " ".join(draw_odds("3c 4d 6h 8s 9c", **goal).warnings)


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"game": "JoB", "pays": "straight=7"}, "pays 7 here, more than the 6 for a flush"),
        ({"game": "DB", "pays": "four-of-a-kind=100"}, "“Four 2s–4s” can never be paid"),
        ({"game": "DDB", "pays": "four-A-with-234=100"}, "“Four aces with 2–4” can never be"),
        ({"pays": "four-of-a-kind=50,four-5-K=40"}, "“Four 5s–Ks” can never be paid"),
        ({"game": "NSUD", "pays": "two-pair=1,five-2=9"}, "“Five twos” can never be paid"),
        ({"game": "JoB", "pays": "royal=$100", "coin": "0.03"}, "rounded to 666.6667 a coin"),
        ({"pays": jacks(straight="")}, "no line for a straight."),
        ({"pays": jacks(royal_flush="")}, "no line for a royal flush."),
    ],
)
def test_true_remarks_are_warnings(options, warning):
    assert warning in warnings(**options)


def test_a_narrower_line_is_paid_though_the_preset_would_outbid_it():
    def pay_for(rank, pays):
        hand = [rank + suit for suit in "cdhs"] + ["9c"]
        return draw_odds(hand, game="DB", pays=pays, max_discards=0).holds[0].value

    assert [pay_for(rank, "four-K=40") for rank in "KQ2A"] == [40, 50, 80, 160]
    assert [pay_for(rank, "four-2=30") for rank in "2345"] == [30, 80, 80, 50]
    assert warnings(game="DB", pays="four-5-K=40") == warnings(game="DB", pays="four-5-K=60") == ""


@pytest.mark.parametrize("coin", ["0.25", "25¢", "$.25", "25c", "quarters", "0,25 €", 0.25])
def test_a_meter_is_money_for_five_coins(coin):
    odds = draw_odds("As Ks Qs Js Ts", game="JoB", pays="Royal flush $1,850.00", coin=coin)
    assert odds.holds[0].value == 1480


@pytest.mark.parametrize(
    ("options", "option", "cause"),
    [
        ({"game": "JoB", "pays": "flush=2;5,straight=4"}, "pays", "not “2;5”"),
        ({"game": "JoB", "pays": "flush=5,straight"}, "pays", "not “5,straight”"),
        ({"game": "JoB", "pays": "flush=abc/5"}, "pays", "not “abc”"),
        ({"game": "JoB", "pays": "flush=9999999/5"}, "pays", "“9999999” for five coins; the"),
        ({"game": "JoB", "pays": "$1,850-50-25-9-6-4-3-2-1"}, "pays", "1,850”, which is money"),
        ({"game": "JoB", "coin": "lots"}, "coin", "not “lots”"),
        ({"game": "JoB", "coin": "0"}, "coin", "whole cents"),
        ({"pays": jacks(flush="Flush")}, "pays", "Flush needs a pay"),
        ({"pays": jacks(flush="Flush #DIV/0!")}, "pays", "not “#DIV/0!”"),
        ({"pays": jacks(royal_flush="Royal Flush 8OO")}, "pays", "not “8OO”"),
        ({"pays": jacks(flush="Flush -6")}, "pays", "Flush needs a pay"),
        ({"pays": jacks(flush="Flush +1")}, "pays", "does not give the pay itself"),
        ({"pays": jacks(flush="Flush - down 1")}, "pays", "does not give the pay itself"),
        ({"pays": jacks(flush="Flush is not 5")}, "pays", "does not give the pay itself"),
        ({"pays": jacks(flush="Flush: no longer 6")}, "pays", "does not give the pay itself"),
        (
            {"pays": rows(*zip(*map(ladder, NINE_SIX), strict=True)).replace("\t45", "")},
            "pays",
            "“Full house 9 18 27 36” has 4 figures, where others have 5",
        ),
        (
            {"pays": rows(*zip(*map(ladder, NINE_SIX), strict=True)).replace("\t45", "\t")},
            "pays",
            "Full house needs a pay",
        ),
        (
            {"pays": rows(*zip(*map(ladder, NINE_SIX), strict=True)).replace("\t45", "\tNaN")},
            "pays",
            "Full house needs a pay such as 6 or 2.5, not “NaN”",
        ),
        ({"pays": rows(NINE_SIX), "pay_column": 2}, "pay-column", "no column 2"),
        ({"game": "JoB", "pays": "flush pays 5 but formerly 6"}, "pays", "not one line and its"),
        ({"game": "JoB", "pays": "flush beats straight 6"}, "pays", "not one line and its pay"),
        (
            {"pays": rows(*zip(*map(ladder, NINE_SIX), strict=True)).replace("\t", "")},
            "pays",
            "run together, as in “Royal flush25050075010004000”",
        ),
        ({"pays": "Flush 6\n" * 100}, "pays", "100 rows; the limit"),
    ],
)
def test_a_refusal_names_the_real_cause(options, option, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        machine(**options)
    assert (refusal.value.option, refusal.value.choices) == (option, ())


def test_naming_every_rank_of_fours_over_the_same_game_is_no_fault():
    assert warnings(game="DDB", pays="four-5-K=50") == ""


@pytest.mark.parametrize(
    "text",
    [
        jacks(royal_flush="Royal flush 8O0"),
        jacks(straight_flush="Straight flush – 5O : 1"),
        jacks(flush="Flush: 6-fr-1"),
        jacks(three_of_a_kind="Thee of a kind 3").replace("\n", " "),
        jacks(jacks_or_better="Jacks or better l").replace("\n", " "),
        "A royal is 800. Quads pay twenty-five, and a full house pays nine.",
    ],
    ids=range(6),
)
def test_a_typo_beside_a_figure_does_not_change_a_pay_in_silence(text):
    with pytest.raises(InputError):
        machine(pays=text)
