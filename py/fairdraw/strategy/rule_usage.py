"""What each of a chart's rules is worth, with a pair of hands that shows it at work."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import nlargest
from itertools import islice
from math import comb
from typing import NamedTuple

from fairdraw.engine.batches import value_of_a_coin
from fairdraw.engine.holds import House, rank_holds
from fairdraw.engine.work import Work, remembered
from fairdraw.poker.cards import JOKER, Card, codes, rank_of, suit_of
from fairdraw.poker.paytable import PayTable
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.pricing import Overruled, Price, price
from fairdraw.strategy.rules import Rule

_DEALS_TRIED = 6
_CHANGES_TRIED = 8

Hand = tuple[Card, ...]


class ExamplePlay(NamedTuple):
    hand: Hand = ()
    held: Hand = ()


class RuleUsage(NamedTuple):
    line_index: int
    rule: Rule
    chance: Fraction
    gain: Fraction  # per coin bet, over the whole game
    example: ExamplePlay  # where it applies; empty if it never does
    contrast: ExamplePlay  # one card apart, where the line's own hold stands


def rule_usage(priced: Price) -> Work[list[RuleUsage]]:
    """Return the usage of each rule, in the chart's order."""
    found = yield from _rule_usage((priced.table, priced.chart))
    return [each._replace(gain=each.gain * priced.scale) for each in found]


@remembered(4)
def _rule_usage(both: tuple[PayTable, Chart]) -> Work[list[RuleUsage]]:
    priced, found = (yield from price(*both)), []
    deck, plain = priced.table.deck, priced.chart.without_rules()
    for index, line in enumerate(priced.chart.lines):
        for rule in line.rules:
            lanes = priced.overruled.get((index, rule), [])
            chance = Fraction(sum(each.batch.ways for each in lanes), comb(deck.size, 5))
            gain = Fraction(sum(e.batch.ways * e.gain for e in lanes), value_of_a_coin(deck))
            found.append(RuleUsage(index, rule, chance, gain, *_pair(lanes, priced, plain)))
            yield index / len(priced.chart.lines)
    return found


def _pair(
    lanes: Sequence[Overruled], priced: Price, plain: Chart
) -> tuple[ExamplePlay, ExamplePlay]:
    """Return two hands that the chart plays perfectly, or failing that, just differently."""
    pairs = []
    for _, batch, lane in nlargest(_DEALS_TRIED, lanes, key=lambda each: each.gain):
        hand = tuple(batch.hand(lane, priced.table.deck))
        example = ExamplePlay(hand, priced.chart.play(hand).held)
        is_best = _is_best(example, priced.table)
        for contrast in islice(_contrasts(example, priced.chart, plain), _CHANGES_TRIED):
            pairs.append((example, contrast))
            if is_best and _is_best(contrast, priced.table):
                return pairs[-1]
    return pairs[0] if pairs else (example if lanes else ExamplePlay(), ExamplePlay())


def _contrasts(example: ExamplePlay, chart: Chart, plain: Chart) -> Iterator[ExamplePlay]:
    """Yield the hand with one card changed, a spare card and the least change first."""
    hand, wild_cards = example.hand, chart.variant.deck.wild_cards
    usual = plain.play(hand)

    def distance(old: Card, new: Card) -> tuple[int, int, int]:
        kept = (old in usual.held) + (old in example.held)
        changes = (rank_of(old) != rank_of(new)) + (suit_of(old) != suit_of(new))
        return kept, changes, abs(rank_of(old) - rank_of(new))

    news = [card for card in range(JOKER) if card not in hand and card not in wild_cards]
    swaps = [(old, new) for old in hand if old not in wild_cards for new in news]
    for old, new in sorted(swaps, key=lambda swap: distance(*swap)):
        changed = tuple(new if card == old else card for card in hand)
        decision = chart.play(changed)
        if decision.line_index == usual.line_index and not decision.rule:
            yield ExamplePlay(changed, decision.held)


def _is_best(played: ExamplePlay, table: PayTable) -> bool:
    best = rank_holds(played.hand, table, House()).best
    return any(hold.cards == codes(played.held) for hold in best)
