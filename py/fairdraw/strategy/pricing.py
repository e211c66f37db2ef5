"""What a chart returns: every deal is played by it, and the values of those holds are summed."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate, groupby
from math import comb
from typing import NamedTuple

from fairdraw.engine.batches import Batch, batches, value_of_a_coin
from fairdraw.engine.choosing import TAG_BITS, hold_scoring, merits, score
from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import Key
from fairdraw.engine.subsets import ALL, BY_PREFERENCE, SUBSETS, Subset, cards_held
from fairdraw.engine.work import Work, part, remembered
from fairdraw.poker.cards import Card
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.hold_codes import first_lane_code
from fairdraw.strategy.rules import ByPlace, Rule, overruling, ranks_and_suits


class Usage(NamedTuple):
    """How often one line is played, with a deal that plays it."""

    chance: Fraction
    example: tuple[Card, ...] = ()  # none, if it never is
    held: tuple[Card, ...] = ()


class Overruled(NamedTuple):
    """One lane of deals to which a rule applies."""

    gain: int  # in each deal
    batch: Batch
    lane: int


class BatchPlay(NamedTuple):
    """How a chart plays a batch: in each lane, the score and the value of its hold."""

    batch: Batch
    scores: Row
    values: Row


class Price(NamedTuple):
    """A chart's exact return on one pay table, and how it comes about."""

    table: PayTable
    chart: Chart
    expected_return: Fraction
    perfect_return: Fraction
    usage: list[Usage]  # one more than there are lines, for the deals that none fits
    played: list[BatchPlay]
    overruled: dict[tuple[int, Rule], list[Overruled]]  # by each rule, with its line's index
    scale: Fraction = Fraction(1)  # from a loss in the table's aims to a loss of return

    @property
    def cost(self) -> Fraction:
        """Return what the chart gives up against perfect play, per coin bet."""
        return self.perfect_return - self.expected_return

    def shown(self) -> list[int]:
        """Return the indexes of the lines to print: all but the fallbacks that no deal reaches."""
        lines = enumerate(self.chart.lines)
        return [at for at, line in lines if self.usage[at].chance or not line.is_fallback]


def price(table: PayTable, chart: Chart) -> Work[Price]:
    """Return the price of a chart on a pay table."""
    return _price((table, chart))


def line_finder(chart: Chart) -> Callable[[int], int]:
    """Return a function from the score of a hold that the chart plays to the index of its line."""
    by_priority = dict(chart.priorities.values())
    return lambda one_score: by_priority[one_score >> TAG_BITS]


@remembered(4)
def _price(both: tuple[PayTable, Chart]) -> Work[Price]:
    table, chart = both
    if any(line.rules for line in chart.lines):
        plain = yield from part(_price((table, chart.without_rules())), 0, 0.5)
        return (yield from part(_with_rules(plain, chart), 0.5, 1))
    valued = yield from part(batches(table), 0, 0.6)
    played, value, perfect_value = [], 0, 0
    for batch, scores in _chosen_holds(valued, chart):
        played.append(_batch_play(batch, scores))
        value += batch.ways * sum(batch.deals.lanes.unpack(played[-1].values))
        perfect_value += batch.perfect
        yield 0.6 + 0.4 * len(played) / len(valued)
    worth, perfect = (Fraction(n, value_of_a_coin(table.deck)) for n in (value, perfect_value))
    return Price(table, chart, worth, perfect, list(_usage(chart, played)), played, {})


def _batch_play(batch: Batch, scores: Row) -> BatchPlay:
    rows = [batch.values[hold] for hold in BY_PREFERENCE]
    return BatchPlay(batch, scores, batch.deals.lanes.pick(rows, scores, TAG_BITS))


def _with_rules(plain: Price, chart: Chart) -> Work[Price]:
    """A rule changes the hold in a lane's score, and leaves its priority to tell the line."""
    deck, line_of, played = plain.table.deck, line_finder(chart), []
    overruled = defaultdict(list)
    for before in plain.played:
        batch, lanes = before.batch, before.batch.deals.lanes
        ranks, suits = places_in_lanes(batch, deck)
        scores, changed = list(lanes.unpack(before.scores)), []
        for one_score, own in lanes_by_score(before).items():
            index, held = line_of(one_score), hold_scoring(one_score)
            rules = chart.lines[index].rules if index < len(chart.lines) else ()
            for lane in own if rules else ():
                if found := overruling(rules, ranks[lane], suits, held):
                    scores[lane] = one_score & ~ALL | BY_PREFERENCE.index(found[1])
                    changed.append((lane, index, found[0]))
        played.append(_batch_play(batch, lanes.pack(scores)) if changed else before)
        gains = lanes.unpack(played[-1].values - before.values)
        for lane, index, rule in changed:
            overruled[index, rule].append(Overruled(gains[lane], batch, lane))
        yield len(played) / len(plain.played)
    gain = sum(each.gain * each.batch.ways for own in overruled.values() for each in own)
    worth = plain.expected_return + Fraction(gain, value_of_a_coin(deck))
    return plain._replace(chart=chart, expected_return=worth, played=played, overruled=overruled)


def lanes_by_score(played: BatchPlay) -> dict[int, list[int]]:
    """Return the lanes that play each hold by each code."""
    found = defaultdict(list)
    for lane, one_score in enumerate(played.batch.deals.lanes.unpack(played.scores)):
        found[one_score].append(lane)
    return found


def places_in_lanes(batch: Batch, deck: Deck) -> tuple[list[ByPlace], ByPlace]:
    """Return the ranks of each lane's deal, and the suits that they all share."""
    return _ranks_in_lanes(batch.deals), ranks_and_suits(batch.hand(0, deck), deck)[1]


@lru_cache(maxsize=1)
def _ranks_in_lanes(deals: Deals) -> list[ByPlace]:
    shape = deals.shape
    groups = [group for group, size in enumerate(shape.groups) for _ in range(size)]
    return [(*[WILD] * shape.wilds, *[ranks[at] for at in groups]) for ranks in shape.ranks]


def _chosen_holds(valued: list[Batch], chart: Chart) -> Iterator[tuple[Batch, Row]]:
    """Yield each batch with its chosen scores. Priorities stand in for values in the maximum."""
    by_key: dict[bool, dict[Key, int]] = {False: defaultdict(int), True: defaultdict(int)}
    throwing = {code: own for code, (own, _) in chart.priorities.items() if code.throws_wild}
    for code, (priority, _) in reversed(chart.priorities.items()):  # so that the first code stays
        for key in () if code.throws_wild else code.keys_in(chart.variant.deck):
            by_key[code.suited][key] = priority
    structures = {code.structure for code in chart.priorities}

    @lru_cache(maxsize=2)
    def gatherer(deals: Deals, suited: bool) -> Callable[[Subset], Row]:
        priorities = by_key[suited]
        for code, priority in throwing.items():
            if code.suited == suited and code.suits_a_deal_with(deals.shape.wild_ranks):
                priorities = priorities | {code.key: max(priority, priorities[code.key])}
        return deals.gatherer(priorities)

    @lru_cache(maxsize=2 * len(SUBSETS))
    def scores_of(deals: Deals, hold: Subset, suited: bool) -> Row:
        if first_lane_code(deals, hold, suited).structure not in structures:
            return 0
        row = gatherer(deals, suited)(hold)
        return row and score(deals, hold, row)

    for deals, alike in groupby(valued, key=lambda batch: batch.deals):
        by_pattern, maximum = list(alike), deals.lanes.maximum
        # A hold that no pattern suits scores alike in all of them.
        varying = {hold for batch in by_pattern for hold in batch.suited}
        fixed = (scores_of(deals, hold, False) for hold in SUBSETS if hold not in varying)
        floor = reduce(maximum, filter(None, fixed))
        for batch in by_pattern:
            rows = (scores_of(deals, hold, hold in batch.suited) for hold in varying)
            yield batch, reduce(maximum, filter(None, rows), floor)


def _usage(chart: Chart, played: list[BatchPlay]) -> Iterator[Usage]:
    deals: dict[int, int] = defaultdict(int)  # by score
    seen_in: dict[int, BatchPlay] = {}  # the commonest deals come last, and so stay
    for each in sorted(played, key=lambda each: -each.batch.ways)[::-1]:
        ways, counts = each.batch.ways, Counter(each.batch.deals.lanes.unpack(each.scores))
        seen_in.update(dict.fromkeys(counts, each))
        for one_score, lanes in counts.items():
            deals[one_score] += lanes * ways

    line_of, deck = line_finder(chart), chart.variant.deck
    by_line = {index: list(scores) for index, scores in groupby(sorted(deals), key=line_of)}
    for index in range(len(chart.lines) + 1):
        if index not in by_line:
            yield Usage(Fraction())
            continue
        so_far = list(accumulate(map(deals.__getitem__, by_line[index])))
        middle = by_line[index][bisect_left(so_far, so_far[-1] // 2)]
        example = seen_in[middle].batch.hand(_typical_lane(seen_in[middle], middle), deck)
        held = cards_held(example, hold_scoring(middle))
        yield Usage(Fraction(so_far[-1], comb(deck.size, 5)), tuple(example), held)


def _typical_lane(played: BatchPlay, one_score: int) -> int:
    """Return a lane with that score, and one where the chart is right if it ever is."""
    batch, lanes = played.batch, played.batch.deals.lanes
    losses = lanes.unpack(merits(batch.deals, batch.best) - played.values)
    fitting = [lane for lane, each in enumerate(lanes.unpack(played.scores)) if each == one_score]
    fitting = [lane for lane in fitting if not losses[lane]] or fitting
    return fitting[len(fitting) // 2]
