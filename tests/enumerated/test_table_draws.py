"""Lowball, several draws and the bug, against stored answers and against dealing every card."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from fairdraw import draw_odds
from fairdraw.engine.shapes import shapes
from fairdraw.engine.strengths import strengths
from fairdraw.poker.cards import CODES
from fairdraw.poker.decks import ALL_DECKS, PLAIN
from fairdraw.poker.rankings import RANKINGS
from tests.enumerated import table
from tests.examples import cases


@pytest.mark.parametrize("case", cases("table-draws"))
def test_stored_answers(case):
    values = {hold.cards: hold.value for hold in draw_odds(case["hand"], **case["options"]).holds}
    assert values[tuple(case["hold"])] == Fraction(case["value"])


@pytest.mark.parametrize(("ranking", "hands"), [("high", 7462), ("2-7", 7462), ("A-5", 6175)])
def test_the_number_of_distinct_hands(ranking, hands):
    plain, suited = strengths(RANKINGS[ranking], PLAIN)
    found = {plain[key] for shape in shapes(PLAIN, 5) for key in shape.keys}
    found |= {
        suited[key] for shape in shapes(PLAIN, 5) if shape.can_be_suited for key in shape.keys
    }
    assert len(found) == hands


def test_published_counts_of_pat_hands():
    """From Kevin Haney, in Card Player."""
    ranking, lows = RANKINGS["2-7"], Counter()
    for ranks in combinations(range(13), 5):
        lows[ranking.line(ranking.strength(ranks, False)).name] += 4**5 - 4
    assert [lows[f"{top}-low"] for top in "789J"] == [4080, 14280, 34680, 127500]


@pytest.mark.parametrize(
    ("ranking", "wild"),
    [("high", "bug"), ("high", "joker"), ("high", "deuces"), ("2-7", "none"), ("A-5", "joker")],
)
def test_a_ranking_orders_hands_as_trying_every_wild_card_does(ranking, wild):
    random, deck = Random(1), table.deck_for(wild)
    close = [card for card in deck if card[0] in "A2345K" or card[1] in "sk"]
    hands = [random.sample(close, 5) for _ in range(500)]
    hands = [hand for hand in hands if sum(card in table.WILD[wild] for card in hand) < 3]
    hands += [[table.WILD[wild][0], *hand[1:]] for hand in hands[:200] if wild in ("bug", "joker")]
    hands = [hand for hand in hands if len(set(hand)) == 5]

    def strength(hand):
        return RANKINGS[ranking].strength_of([CODES.index(card) for card in hand], ALL_DECKS[wild])

    pairs = sorted({(strength(hand), table.value(hand, ranking, wild)) for hand in hands})
    assert [plain for _, plain in pairs] == sorted({plain for _, plain in pairs})
    assert len({own for own, _ in pairs}) == len(pairs) > 200


@pytest.mark.parametrize(
    ("hand", "stock", "ranking", "wild", "target", "weakest", "draws"),
    [
        (
            "7h 5h 3h Kd Kc",
            "2h 4h 4c 6h 6d 8h 8s 2c Qs Js",
            "2-7",
            "none",
            "8-6",
            "8s 6h 5d 4c 3c",
            3,
        ),
        (
            "6s 5h 4d 3c Kd",
            "2h 2c 7h 7c 8s 9d 9c 5s Qs Js",
            "2-7",
            "none",
            "9",
            "9s 8h 7d 6c 4c",
            2,
        ),
        (
            "Jk 2h 9c Kd Kc",
            "As Ah 3d 4d 4c 8s 7s 2c Qs",
            "A-5",
            "joker",
            "9-7",
            "9s 7h 6d 5c 4c",
            2,
        ),
        (
            "As 2h 9c Kd Kc",
            "Jk 3h 3d 4d 5c 8s 7s 2c Qs",
            "A-5",
            "joker",
            "K-8",
            "Ks 8h 7d 6c 5c",
            2,
        ),
        ("7h 5h 3h 2h 2c", "4h 4c 6h 6d 8h Ah Ac 3s", "2-7", "none", "A-7", "As 7h 6d 5c 4c", 1),
    ],
)
def test_draws_to_a_low_against_every_draw_and_choice(
    hand, stock, ranking, wild, target, weakest, draws
):
    hand, stock = hand.split(), stock.split()
    dead = [card for card in table.deck_for(wild) if card not in hand + stock]
    odds = draw_odds(hand, dead=dead, ranking=ranking, wild=wild, target=target, draws=draws)
    holds = [hold for size in range(2 * (draws > 1), 6) for hold in combinations(hand, size)]
    plain = {hold: table.low_chance(hold, stock, draws, weakest, ranking, wild) for hold in holds}
    expected = {hold: chance for hold, chance in plain.items() if chance or draws == 1}
    assert {hold.cards: hold.value for hold in odds.holds} == expected
    assert odds.holds[0].value == max(plain.values()) > 0


def test_every_hold_with_the_bug_against_every_draw():
    hand, stock = (
        ["Jk", "As", "4s", "5s", "5d"],
        ["Ah", "Ad", "Ac", "2s", "3s", "3d", "Ks", "5h", "5c", "6s", "7d"],
    )
    dead = [card for card in table.deck_for("bug") if card not in hand + stock]
    for target, level in (("two-pair+", 2), ("straight+", 4), ("flush+", 5), ("five-of-a-kind", 9)):
        for hold in draw_odds(hand, dead=dead, wild="bug", target=target).holds:
            draws = list(combinations(stock, 5 - len(hold.cards)))
            made = sum(table.value((*hold.cards, *d), "high", "bug")[0] >= level for d in draws)
            assert hold.value == Fraction(made, len(draws))


def test_a_single_card_is_ranked_when_no_two_will_do():
    hand, stock = (
        ["2h", "2c", "Kd", "Kc", "Qs"],
        ["3h", "4h", "4c", "5h", "7h", "7d", "6c", "Js", "Jd"],
    )
    dead = [card for card in table.deck_for("none") if card not in hand + stock]
    odds = draw_odds(hand, dead=dead, ranking="2-7", target="7", draws=2)
    weakest = "7s 6h 5d 4c 2c"
    plain = {(card,): table.low_chance([card], stock, 2, weakest, "2-7") for card in hand[:2]}
    assert {hold.cards: hold.value for hold in odds.holds} == plain
