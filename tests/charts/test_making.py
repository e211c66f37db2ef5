"""The charts that Fairdraw makes: how good they are, and whether their words are true."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise

import pytest

from fairdraw import draw_odds, game_odds, strategy_chart
from fairdraw.engine.work import finish
from fairdraw.poker.decks import DECKS
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.options import Options
from fairdraw.strategy.hold_types import Variant, hands_and_draws
from fairdraw.strategy.making import make_charts
from fairdraw.strategy.pricing import price
from fairdraw.strategy.words import describe
from tests.charts import player, reader
from tests.examples import ROOT

# A goal, its deck and its lowest high card.
GOALS = {
    "jacks": ({"game": "jacks-9-6"}, "none", 11),
    "kickers": ({"game": "9/6 TDB", "pays": "royal-flush=1200"}, "none", 11),
    "deuces": ({"game": "NSUD"}, "deuces", 15),
    "bonus deuces": ({"game": "BDW"}, "deuces", 15),
    "joker": ({"game": "joker-kings-full-pay"}, "joker", 13),
    "two jokers": ({"game": "8/5/4 Double Joker"}, "two-jokers", 15),
    "target": ({"target": "straight,flush"}, "none", 15),
}


SLOW_GOALS = ("kickers", "bonus deuces", "two jokers")


@pytest.fixture(
    scope="module",
    params=[pytest.param(each, marks=[pytest.mark.slow] * (each in SLOW_GOALS)) for each in GOALS],
)
def made(request):
    goal, wild, high = GOALS[request.param]
    return goal, wild, high, [strategy_chart(**goal, lines=n) for n in ("full", "pocket", 10)]


def every_code(wilds, wild):
    ranks = "AKQJT9876543" + ("" if wild == "deuces" else "2")
    for count in range(6 - wilds):
        for chosen in map("".join, combinations_with_replacement(ranks, count)):
            if count < 5 or len(set(chosen)) > 1:
                yield "W" * wilds + chosen or "none"
            if len(set(chosen)) == count > 1:
                yield "W" * wilds + chosen + "s"


def test_lengths_and_costs(made):
    goal, wild, _, (full, pocket, shortest) = made
    most_points = "0.03" if wild == "two-jokers" else "0.02"
    assert len(shortest.lines) <= 10
    assert len(pocket.lines) < len(full.lines) <= 70
    assert 100 * full.cost <= Fraction(most_points)
    assert 100 * pocket.cost <= Fraction("0.1")
    assert full.perfect_return == game_odds(**goal).expected_return


def test_the_words_name_exactly_the_holds(made):
    _, wild, high, charts = made
    codes = {wilds: list(every_code(wilds, wild)) for wilds in range(5)}
    for line in {line.text: line for chart in charts[:2] for line in chart.lines}.values():
        assert len(line.text) <= 70
        assert not re.search(";|else|first", line.text)
        in_section = codes[line.holds[0].count("W")]
        named = {code for code in in_section if reader.lets_through(line.text, code, high)}
        assert named == set(line.holds), line.text


def test_each_example_plays_its_line(made):
    _, wild, _, charts = made
    for chart in charts:
        assert sum(line.chance for line in chart.lines) == 1
        for index, line in enumerate(chart.lines):
            assert player.play(chart.lines, line.example, wild)[0] == index


def test_exceptions_add_up_and_their_examples_are_errors(made):
    goal, wild, _, charts = made
    for chart in charts:
        costs = [each.cost for each in chart.exceptions]
        assert costs == sorted(costs, reverse=True)
        assert sum(costs) == chart.cost
        for each in chart.exceptions:
            value = {hold.cards: hold.value for hold in draw_odds(each.example, **goal).holds}
            assert each.played in player.play(chart.lines, each.example, wild)[1]
            assert value[each.played] < value[each.better] == max(value.values())
            assert each.cost <= each.chance * (value[each.better] - value[each.played])


def test_the_search_knows_each_lengths_exact_cost(made):
    table = read_goal(Options(GOAL, made[0])).table
    found = finish(make_charts(table))
    for a, b in pairwise(found.candidates):
        assert a.length < b.length
        assert a.cost + a.hidden > b.cost + b.hidden
    for candidate in found.candidates[::5]:
        assert finish(price(table, found.chart(candidate))).cost == candidate.cost


@pytest.mark.parametrize(
    ("game", "lines", "percent"),
    [
        ("jacks-9-6", 16, "99.459"),  # the Wizard of Odds' simple strategy
        ("jacks-9-6", 30, "99.5421"),  # this and the next three: open-video-poker-trainer
        ("bonus-8-5", 30, "99.1620"),
        ("double-bonus-10-7", 30, "100.0813"),
        ("double-double-bonus-9-6", 30, "98.9428"),
        ("deuces-full-pay", 52, "100.7414"),  # this and the next: JaeminBBQ/VideoPokerStats
        ("deuces-not-so-ugly", 60, "99.7139"),
    ],
)
def test_as_good_as_the_published_charts(game, lines, percent):
    chart = strategy_chart(game, lines=lines)
    assert len(chart.lines) <= lines
    assert 100 * chart.expected_return >= Fraction(percent)


def test_well_known_penalty_cards_are_found():
    texts = " ".join(each.text for each in strategy_chart("jacks-9-6").exceptions)
    assert "“A lone king” beats “Suited K-10” only when a discard is of the suit" in texts
    assert "and a discard is one that the chart’s straight needs" in texts


def test_lines_that_never_compete_stand_strongest_first():
    texts = [line.text for line in strategy_chart("jacks-9-6").lines]
    assert texts[0] == "Royal flush, straight flush, four of a kind or full house"
    assert texts.index("Four to a flush") < texts.index("Low pair: 2s to 10s")


def test_a_full_chart_hides_no_order_within_a_line(made, tmp_path):
    goal, _, _, (full, *_) = made
    reordered = []
    for line in full.lines:  # with their own tie rule kept for holds that are named alike
        is_a_list = " or " in line.text and " to a" not in line.text.replace("to aces", "")
        reordered.append({"text": line.text, "holds": line.holds[:: -1 if is_a_list else 1]})
    (tmp_path / "chart.json").write_text(json.dumps({"lines": reordered}))
    assert abs(strategy_chart(**goal, file=tmp_path / "chart.json").cost - full.cost) < 1e-6


def test_a_line_names_what_is_left_for_it():
    texts = [line.text for line in strategy_chart("jacks-9-6").lines]
    assert "Suited K-10" in texts
    assert not any(text.startswith("Two to a") for text in texts)


@pytest.mark.parametrize("wild", DECKS)
@pytest.mark.parametrize("high", [None, 8, 9, 11, 12])
def test_every_draw_has_words_of_its_own(wild, high):
    variant = Variant(DECKS[wild], high)
    for wilds in range(min(2, len(variant.deck.wild_cards)) + 1):
        for draw, codes in hands_and_draws(variant, wilds).items():
            text = describe((draw,), variant)
            assert ";" not in text
            lowest = 15 if high is None else high + 2
            assert all(reader.lets_through(text, str(code), lowest) for code in codes[:9]), text


def test_wild_cards_that_never_help_have_no_section():
    chart = strategy_chart(target="royal-flush", wild="deuces")
    assert chart.cost == 0
    assert not any("W" in hold for line in chart.lines for hold in line.holds)


def test_a_table_that_pays_nothing():
    chart = strategy_chart(pays="flush=0")
    assert [line.holds for line in chart.lines] == [("none",)]


def test_a_chart_does_not_depend_on_the_hash_seed(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "5")
    script = "import fairdraw; print(fairdraw.strategy_chart('NSUD').chart)"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "py", text=True)
    assert output.strip() == strategy_chart("NSUD").chart
