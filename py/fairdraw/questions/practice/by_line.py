"""Deals for one line of a chart: most that play it, and some where it fits but is outranked."""

from bisect import bisect_right
from itertools import accumulate, combinations

from fairdraw.engine.batches import Batch
from fairdraw.engine.work import Work, part, remembered
from fairdraw.poker.cards import JOKER, SUITS, card_of, rank_of, suit_of
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.questions.practice.seeded import Hand, large_number, shuffled
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.hold_codes import codes_of
from fairdraw.strategy.pricing import Price, line_finder, price
from fairdraw.strategy.rules import Rule

_ONE_TRAP_IN = 3
_CHANGES_TRIED = 40

Lanes = list[tuple[Batch, int]]


def deals_for_line(seed: str, count: int, priced: Price, index: int) -> Work[list[Hand]]:
    """Return some seeded deals that the chart plays by one line."""
    lanes = yield from _lanes_of_line((priced.table, priced.chart, index))
    hands = []
    for number in range(count):
        own_seed = f"{seed}:line:{number}"
        pick, hand = _any_deal(lanes, priced.table.deck, own_seed)
        hands.append(hand if pick % _ONE_TRAP_IN else _trap(hand, priced, index, own_seed))
        yield number / count
    return hands


def deal_for_rule(seed: str, priced: Price, index: int, rule: Rule) -> Hand:
    """Return a seeded deal that the chart plays by one rule."""
    lanes = [(each.batch, each.lane) for each in priced.overruled[index, rule]]
    return _any_deal(lanes, priced.table.deck, seed)[1]


@remembered(8)
def _lanes_of_line(line: tuple[PayTable, Chart, int]) -> Work[Lanes]:
    table, chart, index = line
    lanes: Lanes = []
    line_of = line_finder(chart)
    for batch, scores, _ in (yield from part(price(table, chart), 0, 0)).played:
        indexes = map(line_of, batch.deals.lanes.unpack(scores))
        lanes += [(batch, lane) for lane, own in enumerate(indexes) if own == index]
        yield 0.0
    return lanes


def _any_deal(lanes: Lanes, deck: Deck, seed: str) -> tuple[int, Hand]:
    """A number that is still random, and one of the lanes' deals, each as likely as another."""
    deals_so_far = list(accumulate(batch.ways for batch, _ in lanes))
    pick, deal = divmod(large_number(seed), deals_so_far[-1])
    batch, lane = lanes[bisect_right(deals_so_far, deal)]
    return pick, _disguised(tuple(batch.hand(lane, deck)), seed)


def _disguised(hand: Hand, seed: str) -> Hand:
    suits = shuffled(range(len(SUITS)), f"{seed}:suits")
    cards = [
        card_of(rank_of(card), suits[suit_of(card)]) if card < JOKER else card for card in hand
    ]
    return tuple(shuffled(cards, f"{seed}:order"))


def _trap(hand: Hand, priced: Price, index: int, seed: str) -> Hand:
    """With one card changed so that an earlier line of its section wins; else as it was."""
    chart, deck = priced.chart, priced.table.deck
    line = chart.lines[index]
    unseen = [card for card in range(JOKER) if card not in hand]
    for tried, card in enumerate(shuffled(unseen, f"{seed}:trap")[:_CHANGES_TRIED]):
        changed = (*hand[: tried % 5], card, *hand[tried % 5 + 1 :])
        winner = chart.play(changed).line_index
        if winner < index and chart.lines[winner].wilds == line.wilds:
            holds = (held for size in range(6) for held in combinations(changed, size))
            if any(code in line.holds for held in holds for code in codes_of(held, changed, deck)):
                return changed
    return hand
