"""The lines that throw a wild card, and those that tell the deuces from the joker."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from fairdraw import InputError, draw_odds, strategy_chart
from fairdraw.engine.choosing import hold_scoring
from fairdraw.engine.subsets import cards_held
from fairdraw.engine.work import finish
from fairdraw.poker.cards import JOKER, codes, rank_of, suit_of
from fairdraw.poker.presets import GAMES
from fairdraw.strategy.links import read_chart
from fairdraw.strategy.pricing import price
from tests.charts import player, reader

GAME, WILD = "deuces-and-joker-12-9-6", "deuces-and-joker"
THROWING = "One wild card: throw the wild card from a wild royal"


def test_the_full_chart_throws_the_wild_card_from_a_royal():
    chart = strategy_chart(GAME)
    assert 100 * chart.cost < Fraction("0.005")
    assert sum(each.cost for each in chart.exceptions) == chart.cost
    assert THROWING in [line.text for line in chart.lines]
    for index, line in enumerate(chart.lines):
        assert player.play(chart.lines, line.example, WILD)[0] == index
    for hand, held in {
        "Jk Ks Qs Js Ts": "Ks Qs Js Ts",
        "As Ks Qs Js Ts": "As Ks Qs Js Ts",
        "2c 2d 3h 6h Ks": "2c 2d",
        "2c Jk 3h 6h Ks": "2c Jk 3h 6h",
        "2c 2d 2h Jk Ks": "2c 2d 2h Jk",
    }.items():
        assert chart.play(hand) == tuple(held.split()) == draw_odds(hand, game=GAME).holds[0].cards
    assert strategy_chart(GAME, chart=chart.chart).lines == chart.lines


def test_a_large_progressive_throws_the_deuce_too():
    chart = strategy_chart("NSUD", pays={"royal-flush": 2000})
    assert "One deuce: throw the deuce from a wild royal" in [line.text for line in chart.lines]
    assert chart.play("2c Ks Qs Js Ts") == ("Ks", "Qs", "Js", "Ts")


def test_aiming_at_four_deuces_throws_the_joker():
    chart = strategy_chart(target="four-deuces", wild=WILD)
    assert chart.cost == 0
    assert chart.lines[1].text == "Four wild cards: three deuces alone (throw the joker)"
    assert chart.play("2c 2d 2h Jk Ks") == ("2c", "2d", "2h")
    assert chart.play("2c 2d 2h 2s Ks") == ("2c", "2d", "2h", "2s")
    for index, line in enumerate(chart.lines):
        assert player.play(chart.lines, line.example, WILD)[0] == index
    assert strategy_chart(target="four-deuces", wild=WILD, chart=chart.chart).cost == 0


@pytest.mark.parametrize("chart", ["deuces:-:DD/WW/none", "joker:-:none-W/W/none"])
def test_only_this_deck_tells_its_wild_cards_apart(chart):
    with pytest.raises(InputError, match="damaged: line 1"):
        read_chart(chart)


@pytest.mark.slow
def test_rich_four_deuces_break_a_pat_hand_that_the_joker_would_keep():
    chart = strategy_chart(GAME, pays={"four-deuces": 200, "five-wilds": 1000})
    assert chart.play("2c 2d 2h 9s 9h") == ("2c", "2d", "2h")
    assert chart.play("2c 2d Jk 9s 9h") == ("2c", "2d", "Jk", "9s", "9h")


@pytest.mark.slow
@pytest.mark.parametrize("level", ["pocket", "expert"])
def test_a_reader_of_the_words_plays_as_priced(level):
    chart, table = strategy_chart(GAME, lines=level), GAMES[GAME].table()
    assert 100 * chart.cost < Fraction("0.1" if level == "pocket" else "0.001")
    assert all(len(line.text) <= 70 and line.chance for line in chart.lines)
    sections, rules, random = defaultdict(list), defaultdict(list), Random(1)
    for line in chart.lines:
        sections[reader.NUMBERS[line.text.split()[0].lower()]].append(line.text)
    for rule in chart.rules:
        rules[chart.lines[rule.line - 1].text].append(rule.text.replace(" (no joker)", ""))

    def naturals(cards):
        own = [(rank_of(c) + 2, suit_of(c)) for c in cards if c not in table.deck.wild_cards]
        return tuple(sorted(own, reverse=True))

    for batch, scores, _ in finish(price(table, read_chart(chart.chart))).played:
        for lane, score in enumerate(batch.deals.lanes.unpack(scores)):
            hand = batch.hand(lane, table.deck)
            held, cards = cards_held(hand, hold_scoring(score)), naturals(hand)
            wilds = 5 - len(cards)
            is_royal = wilds == 1 and reader.fits_made(
                "wild royal", 1, [rank for rank, _ in cards], len({s for _, s in cards}) == 1
            )
            if is_royal and THROWING in sections[1]:
                assert (len(held), naturals(held)) == (4, cards)
            elif wilds > 1 or random.random() < 0.1:
                texts = [text for text in sections[wilds] if text != THROWING]
                texts = [text for text in texts if JOKER not in hand or "no joker" not in text]
                assert naturals(held) in reader.play(texts, rules, cards, wilds, 15), codes(hand)
                assert len(held) - len(naturals(held)) == wilds
                assert chart.play(codes(hand)) == codes(held)
