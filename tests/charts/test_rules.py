"""Expert charts: how good their rules are, and whether a reader of the words plays as priced.

The suite samples the deals of a few games. FAIRDRAW_SWEEP=1 checks every kind of deal in every
released preset, at about a minute a game; add `-k jacks-9-6` for one.
"""

import json
import os
from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from fairdraw import InputError, draw_odds, strategy_chart
from fairdraw.cli.main import main
from fairdraw.engine.choosing import hold_scoring
from fairdraw.engine.subsets import cards_held
from fairdraw.engine.work import finish
from fairdraw.poker.cards import CODES, codes, rank_of, suit_of
from fairdraw.poker.presets import GAMES
from fairdraw.strategy.links import read_chart
from fairdraw.strategy.pricing import price
from tests.charts import reader
from tests.examples import cases

IS_SWEEP = bool(os.environ.get("FAIRDRAW_SWEEP"))
RELEASED = {case["game"]: case for case in cases("released-charts")}
SOME = ["jacks-9-6", "double-bonus-10-7", "deuces-not-so-ugly"]
SOME += [pytest.param("joker-two-pair-20-10-6", marks=pytest.mark.slow)]


@pytest.fixture(scope="module", params=RELEASED if IS_SWEEP else SOME)
def game(request):
    return request.param


def test_jacks_is_perfect_with_no_more_rules_than_experts_use():
    chart = strategy_chart("jacks-9-6", lines="expert")
    assert (chart.cost, chart.exceptions) == (0, ())
    assert len(chart.rules) <= 6
    assert "to suited Q-10 or J-10 if you would throw a card of that suit." in str(chart.rules)


@pytest.mark.parametrize(  # open-video-poker-trainer's expert charts
    ("name", "percent"), [("double-bonus-10-7", "100.1715"), ("double-double-bonus-9-6", "98.9796")]
)
def test_as_good_as_the_published_expert_charts(name, percent):
    assert 100 * strategy_chart(name, lines="expert").expected_return >= Fraction(percent)


def test_rules_win_back_half_and_add_up(game):
    full, expert = strategy_chart(game), strategy_chart(game, lines="expert")
    assert full.cost <= Fraction(RELEASED[game]["cost"])
    assert (expert.lines, full.rules) == (full.lines, ())
    assert 0 < len(expert.rules) <= 20
    assert sum(rule.gain for rule in expert.rules) == full.cost - expert.cost >= full.cost / 2
    assert sum(each.cost for each in expert.exceptions) == expert.cost


def test_a_released_chart_plays_as_it_did(game):
    chart = strategy_chart(game, chart=RELEASED[game]["chart"])
    assert chart.cost == Fraction(RELEASED[game]["cost"])
    assert len(chart.lines) == RELEASED[game]["lines"]
    assert strategy_chart(game, chart=chart.chart).lines == chart.lines


def test_each_rule_has_two_hands_one_card_apart(game):
    full, expert = strategy_chart(game), strategy_chart(game, lines="expert")
    for rule in expert.rules:
        assert sum(a != b for a, b in zip(rule.example, rule.contrast, strict=True)) == 1
        assert expert.play(rule.example) == rule.hold != full.play(rule.example)
        assert expert.play(rule.contrast) == rule.contrast_hold == full.play(rule.contrast)
        value = {hold.cards: hold.value for hold in draw_odds(rule.example, game=game).holds}
        assert value[rule.hold] > value[full.play(rule.example)]


@pytest.mark.parametrize("level", ["pocket", "expert"])
def test_a_reader_of_the_words_plays_as_priced(game, level):
    chart, table = strategy_chart(game, lines=level), GAMES[game].table()
    priced, deck, random = finish(price(table, read_chart(chart.chart))), table.deck, Random(1)
    high = 15 if (lowest := priced.chart.variant.lowest_high_card) is None else lowest + 2
    sections, rules = defaultdict(list), defaultdict(list)
    for line in chart.lines:
        assert len(line.text) <= 70
        sections[line.holds[0].count("W")].append(line.text)
    for rule in chart.rules:
        rules[chart.lines[rule.line - 1].text].append(rule.text)
    ruled = {(id(each.batch), each.lane) for own in priced.overruled.values() for each in own}

    def naturals(cards):
        own = [(rank_of(c) + 2, suit_of(c)) for c in cards if c not in deck.wild_cards]
        return tuple(sorted(own, reverse=True))

    for batch, scores, _ in priced.played:
        for lane, score in enumerate(batch.deals.lanes.unpack(scores)):
            if IS_SWEEP or random.random() < (0.2 if (id(batch), lane) in ruled else 0.015):
                hand = batch.hand(lane, deck)
                held, cards = cards_held(hand, hold_scoring(score)), naturals(hand)
                wilds = 5 - len(cards)
                allowed = reader.play(sections[wilds], rules, cards, wilds, high)
                assert naturals(held) in allowed, codes(hand)
                if random.random() < (0.05 if IS_SWEEP else 0.5):
                    assert chart.play(codes(hand)) == codes(held)


def test_play_ignores_the_order_and_the_suits_names(game):
    chart, random = strategy_chart(game, lines="expert"), Random(2)
    for hand in [hand for rule in chart.rules for hand in (rule.example, rule.contrast)]:
        suits = dict(zip("cdhsk", [*random.sample("cdhs", 4), "k"], strict=True))
        renamed = [card[0] + suits[card[1]] for card in random.sample(hand, 5)]
        values = [
            {h.cards: h.value for h in draw_odds(each, game=game).holds}[chart.play(each)]
            for each in (hand, renamed)
        ]
        assert values[0] == values[1]


def test_play_takes_text_and_refuses_a_bad_hand():
    chart = strategy_chart("JoB", lines="expert")
    assert chart.play("Q♠ 10♠ A♥ 4♣ 7♦") == ("Qs", "Ts")
    with pytest.raises(InputError, match="five cards"):
        chart.play(CODES[:4])


def test_rules_travel_in_a_link_and_in_a_file(tmp_path, capsys):
    expert = strategy_chart("NSUD", lines="expert")
    assert strategy_chart("NSUD", chart=expert.chart).rules == expert.rules
    main(["chart", "NSUD", "--lines", "expert", "--json"])
    (tmp_path / "chart.json").write_text(text := capsys.readouterr().out, "utf-8")
    assert Fraction(json.loads(text)["return"]) == expert.expected_return
    assert strategy_chart("NSUD", file=tmp_path / "chart.json").rules == expert.rules


@pytest.mark.parametrize("rule", ["QTs", "QTs:AQ", "QTs:AQ:f", "QTs:AQ:!_", "QTs:ZZ:f_", "::_"])
def test_a_damaged_rule_is_refused(rule):
    with pytest.raises(InputError, match="damaged: line 1"):
        strategy_chart("JoB", chart=f"none:J:QTs={rule}/none")
