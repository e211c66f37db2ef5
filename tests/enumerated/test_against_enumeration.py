from collections import Counter
from itertools import permutations
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from fairdraw import draw_odds, race_odds
from fairdraw.poker.decks import PLAIN
from fairdraw.poker.hands import final_hand
from fairdraw.poker.lines import category
from tests.enumerated import plain
from tests.strategies import deals, races


@given(races(most_seats=6))
@settings(max_examples=200)
def test_race_under_every_rule(race):
    last = [number - 1 for number in race["last"]]
    ratio = race["to"] // race["from_"]
    expected = plain.race_chances(race["chips"], ratio, race["rounding"], last, race["rescue"])
    assert [seat.chance for seat in race_odds(**race).seats] == expected


@pytest.mark.parametrize("rounding", ["half-up", "roberts"])
def test_every_order_of_the_cards_gives_the_odds(rounding):
    rules = {"chips": [1, 2, 2, 1], "from_": 25, "to": 100, "rounding": rounding}
    orders = list(permutations(range(1, 7)))
    wins = Counter(seat for order in orders for seat in race_odds(**rules, cards=order).winners)
    expected = [seat.chance * len(orders) for seat in race_odds(**rules).seats]
    assert [wins[seat] for seat in (1, 2, 3, 4)] == expected


@given(deals(), st.integers(5, 13))
def test_every_hold_with_dead_cards(deal, left):
    table, deck = deal
    hand, live, dead = deck[:5], deck[5 : 5 + left], deck[5 + left :]
    holds = draw_odds(hand, dead=dead, **table).holds
    assert len(holds) == 32
    for hold in holds:
        assert (hold.value, hold.counts) == plain.play_hold(hold.cards, live, **table)


@given(deals())
@settings(max_examples=25)
def test_short_draws_from_the_whole_deck(deal):
    table, deck = deal
    for hold in draw_odds(deck[:5], max_discards=2, **table).holds:
        assert (hold.value, hold.counts) == plain.play_hold(hold.cards, deck[5:], **table)


@given(deals())
@settings(max_examples=25)
def test_a_target_wins_as_a_table_of_ones_does(deal):
    table, deck = deal
    ones = {"pays": dict.fromkeys(table["pays"], 1), "wild": table["wild"]}
    odds = draw_odds(deck[:5], dead=deck[14:], target=list(ones["pays"]), wild=ones["wild"])
    for hold in odds.holds:
        assert hold.value == plain.play_hold(hold.cards, deck[5:14], **ones)[0]
        assert sum(hold.counts.values()) == hold.draws == comb(9, 5 - len(hold.cards))


# The weakest rank that phevaluator gives each category; 1 is its strongest.
WEAKEST = {
    "royal-flush": 1, "straight-flush": 10, "four-of-a-kind": 166, "full-house": 322,
    "flush": 1599, "straight": 1609, "three-of-a-kind": 2467, "two-pair": 3325,
    "pair": 6185, "nothing": 7462,
}  # fmt: skip


def test_all_7462_kinds_of_hand_against_phevaluator():
    random, seen = Random(1), set()
    for ranks in plain.combinations_with_replacement(range(13), 5):
        if len(set(ranks)) == 1:
            continue
        offset = random.randrange(4)
        hands = [[4 * rank + (at + offset) % 4 for at, rank in enumerate(ranks)]]
        if len(set(ranks)) == 5:
            hands.append([4 * rank + offset for rank in ranks])
        for hand in hands:
            seen.add(rank := evaluate_cards(*hand))
            expected = next(name for name, weakest in WEAKEST.items() if rank <= weakest)
            assert category(final_hand(hand, PLAIN)).name == expected
    assert len(seen) == 7462
