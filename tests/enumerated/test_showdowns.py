"""Showdowns, against stored answers and against dealing every card of a short deck."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from fairdraw import showdown_odds
from tests.enumerated import table
from tests.examples import cases


def figures(odds):
    return [(player.win, player.tie, player.equity) for player in odds.players]


def ask(hand, against, stock, ranking, wild, **options):
    used = f"{hand} {against} {stock}".replace(";", " ").split()
    dead = [card for card in table.deck_for(wild) if card not in used]
    return showdown_odds(hand, against=against, dead=dead, ranking=ranking, wild=wild, **options)


@pytest.mark.parametrize("case", cases("showdowns"))
def test_stored_answers(case):
    expected = [tuple(map(Fraction, player.values())) for player in case["players"]]
    assert figures(showdown_odds(case["hand"], **case["options"])) == expected


def groups(cards):
    return sorted(Counter("A" if card == "Jk" else card[0] for card in cards).values())


def low_cards(ranks):
    return lambda cards: (
        len({card[0] for card in cards if card[0] in ranks or card == "Jk"}) == len(cards)
    )


SPADES = "Ks Qs Js 9s 2s Jk Kh Kd Ah 9d"
LOWS = "2h 2c 3h 4h 4d 5h 6c 7h 8h Ks"


@pytest.mark.parametrize(
    ("hand", "against", "kept", "fits", "stock", "ranking", "wild"),
    [
        (
            "As Ts 8s 8d 3s",
            "draws 1 to flush",
            4,
            lambda c: {x[1] for x in c} <= {"s", "k"},
            SPADES,
            "high",
            "bug",
        ),
        ("As Ts 8s 8d 3s", "draws 3 to pair", 2, lambda c: groups(c) == [2], SPADES, "high", "bug"),
        (
            "As Ts 8s 8d 3s",
            "draws 1 to two pair",
            4,
            lambda c: groups(c) == [2, 2],
            SPADES,
            "high",
            "bug",
        ),
        (
            "As Ts 8s 8d 3s",
            "draws 3 to kings",
            2,
            lambda c: {x[0] for x in c} == {"K"},
            SPADES,
            "high",
            "bug",
        ),
        (
            "As Ts 8s 8d 3s",
            "draws 2 to trips",
            3,
            lambda c: groups(c) == [3],
            SPADES,
            "high",
            "bug",
        ),
        (
            "As Ts 8s 8d 3s",
            "pat",
            5,
            lambda c: table.value(c, "high", "joker")[0] >= 4,
            SPADES,
            "high",
            "joker",
        ),
        ("9h 6h 5c 3c 7c", "draws 1 to 8", 4, low_cards("2345678"), LOWS, "2-7", "none"),
        (
            "9h 6h 5c 3c 7c",
            "pat 8",
            5,
            lambda c: table.value(c, "2-7") > (0, -8),
            LOWS,
            "2-7",
            "none",
        ),
        ("9h 6h 5c 3c 7c", "draws 2 to 5", 3, low_cards("A2345"), LOWS[3:] + " Jk", "A-5", "joker"),
    ],
)
def test_every_hold_against_a_description(hand, against, kept, fits, stock, ranking, wild):
    sets = [cards for cards in combinations(stock.split(), kept) if fits(cards)]
    odds = ask(hand, against, stock, ranking, wild)
    assert len(odds.holds) == 32
    for hold in odds.holds[::3] + odds.holds[-1:]:
        you, _ = table.showdown([[hold.cards], sets], stock.split(), ranking, wild)
        assert (hold.win, hold.equity) == (you[0], you[2])


@pytest.mark.parametrize("seed", range(24))
def test_known_players(seed):
    """Kept cards are mostly of one suit, and the stock is of few ranks, for flushes and ties."""
    random = Random(seed)
    ranking, wild = [("high", "bug"), ("2-7", "none"), ("A-5", "joker"), ("high", "joker")][
        seed % 4
    ]
    draws = [(1, 1, 1, 1, 1, 1), (2, 2, 2), (3, 2, 1), (1, 5, 0), (2, 3), (0, 1, 4)][seed // 4]
    deck = table.deck_for(wild)
    stock = random.sample([card for card in deck if card[0] in "345" or card == "Jk"], 7)
    players = []
    for seat, drawn in enumerate(draws):
        free = [card for card in deck if card not in stock and all(card not in p for p in players)]
        random.shuffle(free)
        free.sort(key=lambda card: (card[1] != "shdc"[seat % 4], card[0] not in "A267"))
        players.append(free[: 5 - drawn])
    hand, *others = (" ".join(cards) or "draws 5" for cards in players)
    odds = ask(hand, "; ".join(others), " ".join(stock), ranking, wild, hold="all")
    assert figures(odds) == table.showdown([[cards] for cards in players], stock, ranking, wild)


def test_players_with_the_same_ranks_share_the_pot():
    players, stock = ["7s 4h 3d 2c", "7h 4d 3c 2s", "7d 4c 3s 2h"], "5s 5h 5d 6s 6h Kd"
    odds = ask(players[0], "; ".join(players[1:]), stock, "2-7", "none")
    assert figures(odds) == table.showdown(
        [[p.split()] for p in players], stock.split(), "2-7", "none"
    )
    assert odds.players[0].tie > 0


@pytest.mark.parametrize("hand", ["Ts 9h 4d 3c 2s", "Qs Qh 6s 3c 2s"])
def test_the_best_hold_among_three_players_is_the_best_of_all(hand):
    others, stock = ["7s 5h 3d 2c", "8c 6d 4h 2h"], "4s 5s 5c 6h 7d 7c 8s Kd"
    odds = ask(hand, "; ".join(others), stock, "2-7", "none")
    theirs = [[cards.split()] for cards in others]
    plain = {
        hold: table.showdown([[hold], *theirs], stock.split(), "2-7", "none")[0][2]
        for size in range(6)
        for hold in combinations(hand.split(), size)
    }
    assert odds.holds[0].equity == odds.players[0].equity == max(plain.values())
    assert [hold.equity for hold in odds.holds] == [plain[hold.cards] for hold in odds.holds]


def test_two_kinds_of_wild_card():
    players, stock, wild = ["Ks Qs 9s", "7h 7d 8c"], "2s Jk Js Ts 7c 8d 3s", "deuces-and-joker"
    plain = table.showdown([[cards.split()] for cards in players], stock.split(), "high", wild)
    assert figures(ask(*players, stock, "high", wild)) == plain
