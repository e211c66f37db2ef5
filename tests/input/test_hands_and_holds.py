"""Wild cards, shared suits, and holds without suits."""

import pytest

from fairdraw import InputError, draw_odds
from fairdraw.entry import replies


def reply(**options):
    return next(replies("draw", options))


@pytest.mark.parametrize(
    "text",
    [
        "Q-10-3 of hearts, A-6 of spades",
        "queen, ten and three of hearts and ace and six of spades",
        "Q103♥ A6♠",
        "Q-10-3♥ A-6♠",
        "QT3h A6s",
        "♥QT3 ♠A6",
        "hearts: Q 10 3, spades: A 6",
        "Q 10 3 ♥ As 6s",
    ],
)
def test_a_suit_shared_by_several_ranks(text):
    assert draw_odds(text).hand == ("Qh", "Th", "3h", "As", "6s")


@pytest.mark.parametrize(
    "text",
    [
        "3, 5, 9, jack of clubs and a 5 of hearts",
        "I was dealt the 3, 5, 9 and jack of clubs, plus a five of hearts.",
        "A 3 of clubs, a 5 of clubs, a nine of clubs, the jack of clubs and a 5 of hearts",
        "I have a 3, a 5, a 9 and a jack, all clubs, with a 5 of hearts!",
        "My hand is 3 5 9 J in clubs & 5h",
        "I got 3c 5c 9c Jc 5h as my starting hand",
        "3c 5c 9c Jc as well as 5h",
        "a 3c a 5c a 9c a Jc a 5h",
        "A 3c, a 5c, a 9c, a Jc and a 5h. What do I hold?",
        "What should I keep with 3c 5c 9c Jc and a 5h?",
        "So the machine gave me a 3, a 5, a 9 and a jack of clubs, then a 5 of hearts",
    ],
)
def test_a_hand_in_a_sentence(text):
    assert draw_odds(text).hand == ("3c", "5c", "9c", "Jc", "5h")


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("ten through ace of spades", "Ts Js Qs Ks As"),
        ("a royal flush in diamonds", "Td Jd Qd Kd Ad"),
        ("ace to five, all clubs", "Ac 2c 3c 4c 5c"),
        ("a 6 to 9 of diamonds and the jack of hearts", "6d 7d 8d 9d Jh"),
        ("all four eights and the three of hearts", "8c 8d 8h 8s 3h"),
        ("two black aces, red 5s and the jack of clubs", "Ac As 5h 5d Jc"),
        ("three sixes (clubs, hearts, spades) with the 10 and king of diamonds", "6c 6h 6s Td Kd"),
        ("a pair of tens, spades and diamonds, and the 4, 6 and ace of hearts", "Ts Td 4h 6h Ah"),
        ("Kd, Qd and the 4, 7 and 10 of spades", "Kd Qd 4s 7s Ts"),
    ],
)
def test_runs_and_groups_in_a_sentence(text, hand):
    assert draw_odds(text).hand == tuple(hand.split())


@pytest.mark.parametrize(
    "text",
    [
        "nine of clubs, nine of hearts, 2 and 5 of diamonds and a spade",
        "10, jack, queen, king suited and a 3 of hearts",
        "queen and king of clubs, ace of the same suit, 4 of hearts and 6 of diamonds",
        "three sixes and the 10 and king of diamonds",
    ],
)
def test_a_sentence_that_leaves_a_card_open_is_refused(text):
    with pytest.raises(InputError):
        draw_odds(text)


def test_words_before_a_few_cards_are_not_passed_over():
    with pytest.raises(InputError, match="“everything” is not a card"):
        draw_odds("As Ks Qs Js 3d", dead="everything bar the 2 of clubs")


@pytest.mark.parametrize(
    "text", ["a k q of hearts, an 8 of clubs, 7c", "A K Q of hearts, 8 and 7 of clubs"]
)
def test_an_ace_is_no_article(text):
    assert draw_odds(text).hand == ("Ah", "Kh", "Qh", "8c", "7c")


@pytest.mark.parametrize(
    "text", ["Q Th 3h As 6s", "Q-Th-3h-As-6s", "QTh3hAs6s", "Q T h 3 h A s 6 s"]
)
def test_a_forgotten_suit_is_not_filled_in(text):
    with pytest.raises(InputError, match="missing a suit"):
        draw_odds(text)


@pytest.mark.parametrize(
    "text", ["Ah Kh Qh Jh 9c in deuces wild", "dealt Jh Jd 4c 7s 9h, should I hold the jacks?"]
)
def test_a_word_after_five_cards_is_not_said_to_lack_a_suit(text):
    with pytest.raises(InputError, match=r"has five cards without “(deuces|jacks)”"):
        draw_odds(text)


@pytest.mark.parametrize(
    ("options", "wilds"),
    [
        ({"game": "NSUD"}, ("2c", "2d")),
        ({"game": "NSUD", "dead": "2c W"}, ("2h", "2s")),
        ({"game": "Double Joker"}, ("Jk", "Jk")),
    ],
)
def test_w_is_a_wild_card_that_is_not_elsewhere(options, wilds):
    assert draw_odds("W wild 4s 5s 9d", **options).hand[:2] == wilds


@pytest.mark.parametrize(
    ("hand", "options", "cause"),
    [
        ("W 3c 4s 5s 9d", {}, "this deck has none"),
        ("W W 4s 5s 9d", {"wild": "joker"}, "has no more"),
        ("Jk Jk 4s 5s 9d", {"wild": "joker"}, "appears twice"),
        ("Jk Jk Jk 5s 9d", {"wild": "two-jokers"}, "too often"),
        ("Jk Jk 4s 5s 9d", {"wild": "two-jokers", "dead": "Jk"}, "is in the hand"),
    ],
)
def test_more_wild_cards_than_the_deck_has(hand, options, cause):
    with pytest.raises(InputError, match=cause):
        draw_odds(hand, **options)


@pytest.mark.parametrize(
    ("hold", "cards"),
    [("KK77", "Ks Kd 7c 7h"), ("kings", None), ("K Kd W", "Ks Kd 2c"), ("7-7-2", "7c 7h 2c")],
)
def test_a_hold_needs_no_suits_where_there_is_one_reading(hold, cards):
    heard = reply(hand="Ks Kd 7c 7h 2c", game="NSUD", hold=hold)
    if cards:
        assert heard["form"]["hold"] == tuple(cards.split())
    else:
        assert "could keep K♠ or K♦" in heard["error"]["message"]


def test_either_joker_is_the_same_hold_on_the_page():
    answer = reply(hand="Jk Jk As Ks 4d", game="Double Joker", hold="Jk")["answer"]
    assert len(answer["holds"]) == 24
    assert len(draw_odds("Jk Jk As Ks 4d", game="Double Joker").holds) == 32


def test_as_is_the_ace_of_spades_only_where_it_is_no_word():
    assert draw_odds("ks qs js ts as is my hand").hand[-1] == "As"
    with pytest.raises(InputError, match="this has 4"):
        draw_odds("I have Ks Qs Js Ts as my hand")


def test_a_mistyped_option_in_a_link_is_offered_its_near_spelling():
    near, without = reply(hand="Ks Kd 7c 7h 2c", gmae="NSUD")["error"]["choices"]
    assert near["options"] == {"game": "NSUD", "gmae": None}
    assert without["options"] == {"gmae": None}
