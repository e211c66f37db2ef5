"""A chart's price, against published figures and a plain player."""

import json
from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest

from fairdraw import InputError, draw_odds, game_odds, strategy_chart
from fairdraw.cli.main import main
from fairdraw.engine import batches
from fairdraw.engine.deals import Deals
from fairdraw.poker.cards import codes
from fairdraw.poker.presets import GAMES
from tests.charts import player
from tests.enumerated.test_game_against_one_hand import deal_of
from tests.examples import ROOT

SIMPLE = ROOT / "tests/data/simple-chart.json"


@pytest.fixture
def chart_file(tmp_path):
    def write(content):
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / "chart.json").write_text(text, encoding="utf-8-sig")
        return tmp_path / "chart.json"

    return write


def lines(*holds):
    return {"lines": [{"text": f"Hold {at}", "holds": each} for at, each in enumerate(holds, 1)]}


@pytest.mark.parametrize(("game", "worth"), json.loads(SIMPLE.read_text())["returns"].items())
def test_the_published_simple_chart(game, worth):
    chart = strategy_chart(game, file=SIMPLE)
    assert chart.expected_return == Fraction(worth)
    assert chart.perfect_return == game_odds(game).expected_return
    assert sum(each.cost for each in chart.exceptions) == chart.cost
    assert sum(line.chance for line in chart.lines) == 1


@pytest.mark.parametrize(
    ("game", "length"),
    [
        *((game, 14) for game in ("bonus-8-5", "deuces-full-pay", "double-joker-9-5-4")),
        pytest.param("deuces-and-joker-12-9-6", "full", marks=pytest.mark.slow),
    ],
)
def test_against_a_plain_player_over_seeded_deals_of_every_shape(game, length, monkeypatch):
    written = strategy_chart(game, lines=length).chart
    goal = {"game": game, "pays": "royal-flush=801"}  # so that no other test meets the sample
    deck, random, sample = GAMES[game].family.deck, Random(3), []
    for whole in batches._layouts(deck):
        lanes = random.sample(range(whole.lanes.count), min(4, whole.lanes.count))
        lanes = {0, *lanes} if length == "full" else lanes  # the first has the royals
        ranks, keys = ([each[n] for n in lanes] for each in (whole.shape.ranks, whole.shape.keys))
        sample.append(Deals(whole.shape._replace(ranks=ranks, keys=keys), deck))
    monkeypatch.setattr(batches, "_layouts", lambda _: sample)
    chart = strategy_chart(**goal, chart=written)

    worth, erring, chances = 0, 0, Counter()
    for deals in sample:
        for ranks in deals.shape.ranks:
            for pattern, ways in deals.patterns.items():
                hand = codes(deal_of(deals.shape, ranks, pattern, deck))
                place, holds = player.play(chart.lines, hand, deck.name)
                ranked = draw_odds(hand, **goal).holds
                chance = Fraction(ways, comb(deck.size, 5))
                value = next(hold.value for hold in ranked if hold.cards == holds[0])
                worth += chance * value
                erring += chance * (value < ranked[0].value)
                chances[place] += chance
    assert chart.expected_return == worth
    assert [line.chance for line in chart.lines] == [chances[n] for n in range(len(chart.lines))]
    assert sum(each.chance for each in chart.exceptions) == erring > 0


def test_where_no_line_fits_five_are_drawn(chart_file):
    chart = strategy_chart(target="flush", file=chart_file(lines(["AAAA"])))
    assert chart.lines[0].chance == Fraction(48, comb(52, 5))
    always = strategy_chart(target="flush", file=chart_file(lines(["none"], ["AKs"])))
    assert always.expected_return == Fraction(4 * comb(13, 5), comb(52, 5))
    assert (always.lines[1].chance, always.lines[1].example) == (0, ())


def test_the_json_reads_back_as_a_file(chart_file, capsys):
    main(["chart", "FPDW", "--lines", "20", "--json"])
    first = json.loads(capsys.readouterr().out)
    main(["chart", "FPDW", "--file", str(chart_file(first)), "--json"])
    again = json.loads(capsys.readouterr().out)
    assert (again["return"], again["lines"]) == (first["return"], first["lines"])


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("JoB", '{"lines": [\n{"text": "x",}]}', "line 2, column"),
        ("JoB", [], 'needs "lines"'),
        ("JoB", {"lines": [{"holds": ["AA"]}]}, 'Line 1 needs its "text"'),
        ("JoB", lines(["AA"], "KK"), 'Line 2, “Hold 2”, needs "holds"'),
        ("JoB", lines(["AA"], ["KKs"]), "Line 2, “Hold 2”, has “KKs”, which is no hold code"),
        ("JoB", lines([77]), "Line 1, “Hold 1”, has “77”, which is no hold code"),
        ("JoB", lines(["AA"], ["WA"]), "Line 2.*for another deck"),
        ("FPDW", lines(["22"]), "Line 1.*for another deck"),
        ("DJ", lines(["W"]) | {"wild": "joker"}, "line 1, this chart is for a wild joker"),
        ("JoB", lines(*[["AA"]] * 201), "Line 201 is past the limit"),
        ("JoB", " " * 1_000_001, "too large"),
        ("JoB", "[" * 100_000, "not JSON"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_named_by_its_line(game, content, cause, chart_file):
    with pytest.raises(InputError, match=cause) as refusal:
        strategy_chart(game, file=chart_file(content))
    assert refusal.value.option == "file"


def test_a_chart_with_no_wild_card_is_queried_in_a_wild_game(chart_file):
    [warning] = strategy_chart("Joker", file=chart_file(lines(["AA"]))).warnings
    assert "No line holds a wild card" in warning
