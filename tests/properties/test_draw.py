from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairdraw import draw_odds
from fairdraw.engine.counting import from_short_deck, from_whole_deck
from fairdraw.engine.tallies import hand_tallies
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.hands import read_hand
from fairdraw.reading.options import Options
from tests.strategies import deals


def figures(odds):
    return [(len(hold.cards), hold.value, hold.counts) for hold in odds.holds]


@given(deals(), st.permutations(range(5)), st.permutations("cdhs"))
def test_card_order_and_suit_names_change_nothing(deal, order, suits):
    table, deck = deal
    rename = str.maketrans("cdhs", "".join(suits))
    other = [deck[at].translate(rename) for at in order]
    assert figures(draw_odds(other, **table)) == figures(draw_odds(deck[:5], **table))


@given(deals())
def test_holds_are_ranked_and_keep_the_order_typed(deal):
    table, deck = deal
    holds = draw_odds(deck[:5], **table).holds
    assert [hold.value for hold in holds] == sorted((hold.value for hold in holds), reverse=True)
    in_order = [kept for size in range(6) for kept in combinations(deck[:5], size)]
    assert sorted(hold.cards for hold in holds) == sorted(in_order)
    assert all(sum(hold.counts.values()) == hold.draws for hold in holds)


@given(deals())
def test_the_two_ways_of_counting_agree(deal):
    typed, deck = deal
    pays = ",".join(f"{line}={float(pay):.4f}" for line, pay in typed["pays"].items())
    table = read_goal(Options(GOAL, {"pays": pays, "wild": typed["wild"]})).table
    hand = read_hand(" ".join(deck[:5]), "hand", table.deck)
    tallies = hand_tallies(table)
    assert from_short_deck(hand, tallies, frozenset()) == from_whole_deck(hand, tallies)


def test_house_limits():
    def kept(**limits):
        return [hold.cards for hold in draw_odds("As 4s 8d Ah Jc", **limits).holds]

    assert len(kept(max_discards=3)) == 26
    assert set(kept(max_discards=3, four_with_ace=True)) - set(kept(max_discards=3)) == {
        ("As",),
        ("Ah",),
    }


@pytest.mark.parametrize(
    ("hand", "target", "wins"),
    [
        ("9s 9h 9d 9c 2s", "two-pair", False),
        ("9s 9h 9d 9c 2s", "two-pair+", True),
        ("9s 9h 9d 2c 2s", "two-pair", True),
        ("5s 5h 5d 9c 2s", "jacks-or-better", False),
        ("5s 5h 5d 9c 2s", "jacks-or-better+", True),
        ("Ts Th 5d 9c 2s", "jacks-or-better+", False),
        ("9s 9h 9d 9c 2s", "four-8+", True),
        ("7s 7h 7d 7c 2s", "four-8+", False),
    ],
)
def test_or_better(hand, target, wins):
    assert draw_odds(hand, target=target, max_discards=0).holds[0].value == Fraction(wins)


def test_a_target_counts_draws_by_final_hand():
    best = draw_odds("5s 6s 7s 8s Kd").holds[0]
    assert best.counts == {
        "straight-flush": 2,
        "flush": 7,
        "straight": 6,
        "pair": 12,
        "nothing": 20,
    }
