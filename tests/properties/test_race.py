from collections import Counter
from fractions import Fraction
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairdraw import InputError, race_odds
from tests.strategies import races


def chances(*args, **rules):
    return " ".join(str(seat.chance) for seat in race_odds(*args, **rules).seats)


@given(races(most_seats=60).filter(lambda race: race["rounding"] != "roberts"))
def test_chances_sum_to_the_chips_awarded(race):
    odds = race_odds(**race | {"last": []})
    assert sum(seat.chance for seat in odds.seats) == odds.awarded


def test_chances_sum_to_the_chips_awarded_at_the_limits():
    odds = race_odds([*range(1, 21)] * 4 + [8] * 20, from_=1, to=21)
    assert sum(seat.chance for seat in odds.seats) == odds.awarded == 48


@given(races(most_seats=12))
def test_seat_order_changes_nothing(race):
    seats = len(race["chips"])
    mirrored = race | {"chips": race["chips"][::-1], "last": [seats + 1 - n for n in race["last"]]}
    assert chances(**mirrored).split() == chances(**race).split()[::-1]


@given(races(most_seats=12))
def test_the_cap_only_moves_value_and_gains_follow_from_chances(race):
    seats = race_odds(**race).seats
    assert sum(seat.from_cap for seat in seats) == 0
    assert [s.gain for s in seats] == [s.chance * race["to"] - s.odd * race["from_"] for s in seats]


@given(races(most_seats=12))
def test_a_count_off_gives_each_seat_exactly_its_share_and_never_two(race):
    ratio = race["to"] // race["from_"]
    runs = [race_odds(**race, count_off=start).winners for start in range(1, ratio + 1)]
    assert all(len(set(winners)) == len(winners) for winners in runs)
    wins = Counter(seat for winners in runs for seat in winners)
    assert [wins[seat] for seat in range(1, len(race["chips"]) + 1)] == race["chips"]


@given(races(most_seats=5), st.integers())
def test_a_deal_leaves_nobody_raced_out(race, seed):
    odds = race_odds(**race, deal=seed)
    assert set(race["last"]) <= {*odds.winners, *odds.rescued}
    assert odds.awarded <= len(odds.winners) <= odds.awarded + (race["rounding"] == "roberts")


def test_worked_house_rules():
    assert race_odds([3, 3, 3, 1], from_=25, to=100).awarded == 3
    assert chances([3, 2, 3], rounding="roberts") == "29/40 1/4 29/40"
    assert (
        chances([1, 2, 3, 3], from_=25, to=100, rounding="roberts")
        == "16/63 139/180 739/840 739/840"
    )
    assert chances([1, 4], last=[1]) == "1 4/5"
    assert chances([1, 4], last=[1], rescue="pool") == "1 0"
    assert chances([5, 45], stacks=True) == "1 4/5"


def test_worked_causes_and_alternatives():
    odds = race_odds([2, 3, 1, 0, 2])
    assert (odds.seats[0].from_rounding, odds.seats[0].from_cap) == (
        Fraction(5, 2),
        Fraction(10, 21),
    )
    assert {method.name: (method.gains[1], method.value_added) for method in odds.methods} == {
        "race": (Fraction(55, 28), 10),
        "round-up": (10, 60),
        "round-nearest": (10, -15),
        "round-down": (-15, -40),
        "winner-takes-all": (Fraction(15, 4), 10),
        "count-off": (0, 0),
    }
    assert [seat.from_rescue for seat in race_odds([1, 4], last=[1], rescue="pool").seats] == [
        20,
        -20,
    ]


def test_cards_dealt_by_hand():
    assert race_odds([2, 3, 1, 0, 2], cards="49 35 2 24 4 27 3 15").winners == (1, 3)
    assert race_odds([1] * 4, cards="Kc Kh Ks Kd", from_=1, to=2).winners == (3, 2)


def test_a_seed_deals_the_same_in_every_release():
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    deck.sort(key=lambda card: sha256(f"friday:{card}".encode()).digest())
    assert race_odds([4] * 13, deal="friday").winners == race_odds([4] * 13, cards=deck).winners
    assert race_odds([2, 3, 1, 0, 2], deal=7).winners == (2, 1)


def test_past_one_deck_there_are_odds_but_no_deal():
    assert chances([4] * 15) == " ".join(["4/5"] * 15)
    with pytest.raises(InputError, match="52"):
        race_odds([4] * 15, deal=1)
