"""The whole-game engine must play each deal as the one-hand solver does, ties included."""

from collections import Counter
from fractions import Fraction
from math import comb, prod
from random import Random

import pytest

from fairdraw import draw_odds, game_odds
from fairdraw.engine import play
from fairdraw.engine.deals import Deals
from fairdraw.engine.patterns import suit_patterns
from fairdraw.engine.shapes import shapes
from fairdraw.engine.work import finish
from fairdraw.poker.cards import CODES, card_of
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.options import Options

TABLES = {
    "preset": {"game": "double-double-bonus-9-6"},
    "deuces": {"game": "deuces-full-pay"},
    "joker": {"game": "joker-kings-full-pay"},
    "five wild cards": {"game": "Deuces and Joker", "pays": "five-wilds=1000000,flush=999999"},
    "all zeros": {"game": "jacks-9-6", "pays": "0-0-0-0-0-0-0-0-0"},
    "lone line": {"pays": "straight=1"},
    "idle flush": {"pays": "straight-flush=1,flush=0,straight=1"},
    "flush under a pair": {"pays": "flush=1,pair=2", "wild": "deuces"},
    "largest": {"pays": "royal-flush=1000000,flush=1000000,pair=1000000", "wild": "joker"},
    "most fractional": {"game": "jacks-9-6", "pays": "two-pair=999999.9999,flush=0.0001"},
}


def deal_of(shape, ranks, pattern, deck):
    cards = shape.wild_cards(deck)
    for rank, size in zip(ranks, shape.groups, strict=True):
        for _ in range(size):
            suit = next(suit for suit, own in enumerate(pattern) if own >> len(cards) & 1)
            cards.append(card_of(rank, suit))
    return cards


def renamed_and_shuffled(cards, random):
    suits = dict(zip("cdhsk", [*random.sample("cdhs", 4), "k"], strict=True))
    return random.sample([CODES[card][0] + suits[CODES[card][1]] for card in cards], 5)


@pytest.mark.parametrize("typed", TABLES.values(), ids=TABLES)
def test_counts_over_seeded_deals_of_every_shape(typed, monkeypatch):
    table, random = read_goal(Options(GOAL, typed)).table, Random(7)
    deck, sample, expected = table.deck, [], Counter()
    for whole in shapes(deck, 5):
        lanes = random.sample(range(len(whole.keys)), min(5, len(whole.keys)))
        shape = whole._replace(
            ranks=[whole.ranks[n] for n in lanes], keys=[whole.keys[n] for n in lanes]
        )
        sample.append(deals := Deals(shape, deck))
        for ranks in shape.ranks:
            for pattern, ways in deals.patterns.items():
                hand = renamed_and_shuffled(deal_of(shape, ranks, pattern, deck), random)
                best = draw_odds(hand, **typed).holds[0]
                for line, count in best.counts.items():
                    expected[line] += Fraction(ways * count, best.draws * comb(deck.size, 5))

    monkeypatch.setattr(play, "all_deals", lambda _: sample)
    lines = finish(play.play(table)).lines
    assert {line.line: line.chance for line in lines if line.chance} == expected


@pytest.mark.parametrize("typed", TABLES.values(), ids=TABLES)
def test_every_deal_is_counted_once(typed):
    lines = game_odds(**typed).lines
    assert sum(line.chance for line in lines) == 1
    assert all(line.chance >= 0 for line in lines)


@pytest.mark.parametrize("pay", ["1000000", "0.0001", "999999.9999"])
@pytest.mark.parametrize("wild", ["none", "deuces", "joker"])
def test_the_size_of_the_pays_changes_no_count(pay, wild):
    ones, scaled = (game_odds(pays={"flush": p, "pair": p}, wild=wild) for p in (1, pay))
    assert scaled.expected_return == Fraction(pay) * ones.expected_return
    assert [line.chance for line in scaled.lines] == [line.chance for line in ones.lines]


def test_there_are_134459_classes_of_deal():
    plain = shapes(read_goal(Options(GOAL, {})).table.deck, 5)
    assert sum(len(s.keys) * len(suit_patterns(0, s.groups)) for s in plain) == 134_459
    for shape in plain:
        assert sum(suit_patterns(0, shape.groups).values()) == prod(
            comb(4, n) for n in shape.groups
        )
