"""The draw's report, against dealing out every draw from a short deck."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

import pytest

from fairdraw.payloads import plain
from tests.enumerated.plain import DECK, deck_for, paid, play_hold
from tests.examples import cases
from tests.reports import by_hand
from tests.reports.asking import answers, column, first_answer, marked, notes, rows
from tests.reports.by_hand import amount, percent, shown

GAMES = {game["id"]: game for game in cases("games")}
CATEGORIES = (
    *("royal-flush", "straight-flush", "four-of-a-kind", "full-house", "flush", "straight"),
    *("three-of-a-kind", "two-pair", "pair"),
)


class Draw(NamedTuple):
    """A hand and the cards left to draw. The rest are dead."""

    hand: list[str]
    live: list[str]
    goal: dict[str, str]
    pays: dict[str, int]
    wild: str = "none"

    @property
    def options(self):
        dead = [card for card in deck_for(self.wild) if card not in self.hand + self.live]
        return {"hand": " ".join(self.hand), "dead": " ".join(dead), **self.goal}

    @property
    def is_target(self):
        return "target" in self.goal

    @property
    def lines(self):
        return [*(CATEGORIES if self.is_target else self.pays), "nothing"]

    def value(self, hold):
        return play_hold(hold, self.live, self.pays, self.wild)[0]

    def result(self, cards):
        """The line that five cards are counted under, and their pay."""
        line, pay = paid(cards, self.pays, self.wild)
        if self.is_target:
            line, _ = paid(cards, dict.fromkeys(CATEGORIES, 1), self.wild)
        return line, pay

    def results(self, hold):
        draws = combinations(self.live, 5 - len(hold))
        return Counter(self.result((*hold, *draw)) for draw in draws)


def playing(game, hand, live):
    preset = GAMES[game]
    wild = preset["wild"] or "none"
    return Draw(hand.split(), live.split(), {"game": game}, preset["pays"], wild)


def aiming(target, hand, live):
    return Draw(hand.split(), live.split(), {"target": target}, dict.fromkeys(target.split(","), 1))


DRAWS = {
    "a game": playing("jacks-9-6", "Th Jh Qh Kh Ks", "Ah 9h 3h 2h Ac Kd Js Td 4c"),
    "deuces": playing("deuces-full-pay", "2c 9s Ts Js 9d", "2d Qs Ks 9h 8c 4d 5h"),
    "a joker": playing("joker-kings-full-pay", "Kd 7d 7c 4d 9d", "Jk Ks 7h 2d 3c 4s 8h Ah"),
    "a target": aiming("straight,flush", "As 4s 8s 3s Jc", "2s 5s Ks 2d 5h 4d Jh 8c 9c"),
    "a tie": aiming("flush", "As 4s 8h 3h Jc", "2s 5s Ks 2h 5h Kh 9c"),
    "a pay of nothing": Draw(
        ["9s", "9h", "8h", "3h", "2h"],
        ["9d", "8s", "Kh", "4h", "3c", "Ad"],
        {"pays": "flush=6,two-pair=0"},
        {"flush": 6, "two-pair": 0},
    ),
    "some pairs": aiming("jacks-or-better", "Qs 9h 8c 4d 2s", "Qh Qd 9s 9d Ac Ad 8h 3c"),
}
each_draw = pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)


def holds_in(report):
    return [tuple(hold["cards"]) for hold in report["holds"]]


def value_text(draw, value):
    if draw.is_target:
        return percent(value)
    return f"{value if value.denominator == 1 else amount(value, 4)} per coin"


@each_draw
def test_every_hold_is_ranked(draw):
    report = first_answer("draw", draw.options)
    values = {hold: draw.value(hold) for size in range(6) for hold in combinations(draw.hand, size)}
    assert sorted(holds_in(report)) == sorted(values)
    in_order = [values[hold] for hold in holds_in(report)]
    assert in_order == sorted(in_order, reverse=True)

    for hold, row, bar in zip(
        holds_in(report), rows(report["table"]), report["holds"], strict=True
    ):
        value, results = values[hold], draw.results(hold)
        hits = Fraction(sum(n for (_, pay), n in results.items() if pay), results.total())
        rank = 1 + sum(other > value for other in in_order)
        figures = {"Chance": percent(value), "1 in N": by_hand.one_in(value)}
        if not draw.is_target:
            figures = {
                "Per coin": amount(value, 4),
                "Five coins": amount(5 * value, 4),
                "Pays anything": percent(hits),
            }
        assert row == {
            "Rank": f"{rank}=" if in_order.count(value) > 1 else str(rank),
            "Hold": shown(hold) or "Nothing",
            **figures,
            "Exact": str(value),
        }
        assert (bar["best"], bar["size"]) == (rank == 1, by_hand.size(value / in_order[0]))


@each_draw
def test_every_hold_is_broken_down(draw):
    report = answers("draw", draw.options)[-1]
    for hold, details in zip(holds_in(report), report["details"], strict=True):
        results, value = draw.results(hold), draw.value(hold)
        expected = []
        for line, pay in sorted(results, key=lambda one: (draw.lines.index(one[0]), -one[1])):
            chance = Fraction(results[line, pay], results.total())
            misses = draw.is_target and not pay and line != "nothing"
            expected.append(
                {
                    "Final hand": by_hand.label(line) + (" (misses)" if misses else ""),
                    "Draws": str(results[line, pay]),
                    "Chance": percent(chance),
                    "1 in N": by_hand.one_in(chance),
                    "Odds against": by_hand.odds_against(chance),
                    "Share of value": percent(pay * chance / value) if pay else "–",
                }
            )
        assert rows(details["table"]) == expected
        assert details["table"]["caption"] == f"The draws after holding {shown(hold) or 'nothing'}"


@each_draw
def test_every_hold_has_its_cost(draw):
    report = answers("draw", draw.options)[-1]
    values = [draw.value(hold) for hold in holds_in(report)]
    for hold, value, details in zip(holds_in(report), values, report["details"], strict=True):
        cost = max(values) - value
        lost = f"{amount(100 * cost, 2)} points" if draw.is_target else value_text(draw, cost)
        verdict = f", which is {lost} less than the best."
        if not cost:
            verdict = ": it ties for best." if values.count(value) > 1 else ": it is the best hold."
        assert plain(details["cost"]) == (
            f"Holding {shown(hold) or 'nothing'} gives {value_text(draw, value)}{verdict}"
        )


@each_draw
def test_a_draw_of_one_lists_its_winning_cards(draw):
    report = answers("draw", draw.options)[-1]
    highest_first = sorted(draw.live, key=deck_for(draw.wild).index, reverse=True)
    for hold, details in zip(holds_in(report), report["details"], strict=True):
        outs = {line: [] for line in draw.lines}
        for card in highest_first if len(hold) == 4 else []:
            line, pay = draw.result((*hold, card))
            if pay:
                outs[line].append(card)
        assert details["outs"] == [
            {"label": by_hand.label(line), "cards": cards} for line, cards in outs.items() if cards
        ]


@each_draw
def test_the_exact_answer(draw, exact):
    holds = []
    for hold in holds_in(first_answer("draw", draw.options)):
        counts = Counter(line for line, _ in draw.results(hold).elements())
        value = str(draw.value(hold))
        holds.append(
            {"hold": list(hold), "draws": counts.total(), "value": value, "counts": counts}
        )
    assert exact("draw", draw.options) == {"hand": draw.hand, "holds": holds, "warnings": []}


def ask(hand, **options):
    options = {name.replace("_", "-"): text for name, text in options.items()}
    return first_answer("draw", {"hand": hand, **options})


@pytest.mark.parametrize(
    ("hand", "target", "play", "wins", "draws"),
    [
        ("As 4s 8s 3s Jc", "flush", "A♠ 4♠ 8♠ 3♠ and draw one", 9, "47 cards"),
        ("As 4s 8s 3d Jc", "flush", "A♠ 4♠ 8♠ and draw two", comb(10, 2), "1,081 draws"),
        ("As 4s 8h 3d Jc", "flush", "A♠ 4♠ and draw three", comb(11, 3), "16,215 draws"),
        ("As 4s 8h 3d 7c", "royal", "A♠ and draw four", 1, "178,365 draws"),
        ("2s 4s 8h 3d 7c", "royal", "nothing and draw five", 4, "1,533,939 draws"),
        # The last two nines and any other card, one nine and any two, or three of another rank.
        (
            *("9s 9h 8h 3d Jc", "trips", "9♠ 9♥ and draw three"),
            *(45 + 2 * comb(45, 2) + 9 * 4 + 3, "16,215 draws"),
        ),
    ],
)
def test_the_headline_for_a_target(hand, target, play, wins, draws):
    chance = Fraction(wins, int(draws.split()[0].replace(",", "")))
    report = ask(hand, target=target)
    assert plain(report["headline"]) == f"Hold {play}: {percent(chance)}, {wins:,} of {draws}."
    assert marked(report["headline"], "figure") == [percent(chance)]
    assert (
        report["whole_percent"]
        == f"The best chance, truncated to a whole percent, is {int(100 * chance)}%."
    )


def test_the_headline_for_a_game():
    # A royal, a straight flush, seven flushes, six straights and nine high pairs.
    value = Fraction(800 + 50 + 7 * 6 + 6 * 4 + 9 * 1, 47)
    report = ask("Th Jh Qh Kh 2c", game="jacks-9-6")
    assert plain(report["question"]) == "Playing 9/6 Jacks or Better: 10♥ J♥ Q♥ K♥ 2♣"
    assert plain(report["headline"]) == (
        f"Hold 10♥ J♥ Q♥ K♥ and draw one: worth {amount(value, 4)} per coin, "
        f"or {amount(5 * value, 4)} for five coins."
    )
    assert marked(report["headline"], "figure") == [f"{amount(value, 4)} per coin"]
    assert marked(report["headline"], "cards") == [("Th", "Jh", "Qh", "Kh")]
    assert report["whole_percent"] == ""


@pytest.mark.parametrize(
    ("goal", "headline"),
    [
        ({"target": "flush"}, "Hold all five: 100%, with no card to draw."),
        ({"game": "jacks-9-6"}, "Hold all five: worth 800 per coin, or 4,000 for five coins."),
    ],
)
def test_standing_pat(goal, headline):
    assert plain(ask("Th Jh Qh Kh Ah", **goal)["headline"]) == headline


@pytest.mark.parametrize(
    ("goal", "aim"), [({"target": "flush"}, "make it"), ({"pays": "flush=6"}, "win anything")]
)
def test_a_hopeless_hand(goal, aim):
    report = ask("As 4s 8h 3d Jc", max_discards="2", **goal)
    assert plain(report["headline"]) == f"No hold can {aim}: 0% whatever you keep."
    assert marked(report["headline"], "figure") == ["0%"]
    assert notes(report) == ["The house allows at most 2 discards."]
    assert {hold["size"] for hold in report["holds"]} == {0}
    assert set(column(report["table"], "Rank")) == {"1="}


@pytest.mark.parametrize(
    ("hand", "target", "limit", "ties", "others"),
    [
        ("As 4s 8h 3h Jc", "flush", "5", 2, "8♥ 3♥"),
        ("As Kh Qd 3c 4c", "royal", "5", 3, "K♥ or Q♦"),
        ("As Kh Qd Jc 4c", "royal", "5", 4, "K♥, Q♦ or J♣"),
        ("9s 9h 9d 9c 4c", "trips", "1", 6, "9♠ 9♥ 9♦ 9♣ 4♣, 9♠ 9♥ 9♣ 4♣ or 3 more"),
    ],
)
def test_ties_are_named(hand, target, limit, ties, others):
    report = ask(hand, target=target, max_discards=limit)
    tie = f"{ties} holds tie for best: holding {others} is exactly as good."
    assert notes(report)[0] == f"{tie} This one tends to end as the stronger hand."


def test_five_ties_are_too_many_to_name():
    # Any four of these make a pair with 12 cards.
    report = ask("As Kh Qd Jc 9s", target="pair", max_discards="1")
    assert notes(report)[0] == (
        "5 holds tie for best: holding A♠ K♥ Q♦ 9♠, A♠ K♥ J♣ 9♠ or 2 more is exactly as good."
        " This one tends to end as the stronger hand."
    )


def test_only_a_certainty_is_truncated_to_100():
    report = ask("As 4s 8s 3s Js", target="flush")
    assert report["whole_percent"] == "The best chance, truncated to a whole percent, is 100%."


@pytest.mark.parametrize(
    ("hand", "goal", "note"),
    [
        ("As 4s 8s 3s Js", {"target": "flush"}, "the hand already makes a flush."),
        ("As 4s 8s 3s Js", {"game": "JoB"}, "the hand is a flush and already pays 6 per coin."),
        (
            *("9s 9h 8s 3d Jc", {"pays": "kings-or-better=2,tens-or-better=1,flush=6"}),
            "a pair of nines is too low: it takes a pair of tens or higher.",
        ),
        (
            *("Ts Th 8s 3d Jc", {"target": "jacks-or-better"}),
            "a pair of tens is too low: it takes a pair of jacks or higher.",
        ),
        (
            *("9s 9h 8s 3d Jc", {"pays": "jacks-or-better=0,flush=6"}),
            "the hand is a pair of nines, which pays nothing here.",
        ),
        (
            *("9s 9h 8s 8d Jc", {"pays": "jacks-or-better=1"}),
            "the hand is two pair, which pays nothing here.",
        ),
        ("9s 9h 8s 3d Jc", {"target": "flush"}, None),
        ("As 4s 8s 3s Jc", {"game": "JoB"}, None),
    ],
)
def test_the_hand_as_dealt(hand, goal, note):
    said = [text for text in notes(ask(hand, **goal)) if text.startswith("As dealt")]
    assert said == ([f"As dealt, {note}"] if note else [])


@pytest.mark.parametrize(
    ("house", "note"),
    [
        ({"dead": "2c Kh 9d"}, "Out of the deck: K♥ 9♦ 2♣, which leaves 44 cards."),
        ({"dead": "2c", "wild": "joker"}, "Out of the deck: 2♣, which leaves 47 cards."),
        ({"max_discards": "0"}, "The house allows no discards."),
        ({"max_discards": "1"}, "The house allows at most 1 discard."),
        (
            {"max_discards": "3", "four_with_ace": "1"},
            "The house allows at most 3 discards, or four to an ace.",
        ),
        ({"max_discards": "4", "four_with_ace": "1"}, "The house allows at most 4 discards."),
        ({"four_with_ace": "1"}, None),
    ],
)
def test_the_house_rules(house, note):
    assert notes(ask("As 4s 8s 3s Jc", **house)) == ([note] if note else [])


@pytest.mark.parametrize(
    ("wild", "cards"), [("none", set()), ("deuces", set(DECK[:4])), ("joker", {"Jk"})]
)
def test_wild_cards_are_flagged(wild, cards):
    assert set(ask("As 4s 8s 3s Jc", wild=wild)["wild"]) == cards


def test_only_a_long_table_is_cut_short_for_a_post():
    hand = "As Ah Ad Ac 9h"
    assert ask(hand)["excerpt"] == {"caption": "The best 5 of 32 holds", "rows": 5}
    assert ask(hand, max_discards="1")["excerpt"]["caption"] == "The best 5 of 6 holds"
    # Standing pat, and four lone aces.
    assert "excerpt" not in ask(hand, max_discards="0", four_with_ace="1")


@pytest.mark.parametrize(("hold", "also"), [("", set()), ("Jc As", {("As", "Jc")}), ("none", {()})])
def test_the_holds_on_screen_are_explained_first(hold, also):
    first, last = answers("draw", {"hand": "As 4s 8s 3s Jc", "hold": hold})
    explained = {
        cards for cards, details in zip(holds_in(first), first["details"], strict=True) if details
    }
    assert explained == {("As", "4s", "8s", "3s"), *also}
    assert first | {"details": []} == last | {"details": []}


def test_a_hold_in_money():
    answer = first_answer("draw", {"hand": "2s 5s 8s Js Ks", "game": "JoB", "coin": "€0.50"})
    assert answer["headline"][-1] == ", or €15 for a bet of €2.50."
