"""Where a chart plays worse than perfect play, or than another chart.

mistake     one lane of deals, in which the two ways of playing differ in value
deviation   the mistakes between the same two holds, as one thing that a player could learn
rival       the way of playing that the chart is compared with
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import compress
from math import comb
from typing import NamedTuple

from fairdraw.engine.batches import Batch, value_of_a_coin
from fairdraw.engine.choosing import hold_scoring, merits
from fairdraw.engine.shapes import Key
from fairdraw.engine.subsets import cards_held
from fairdraw.engine.work import Work
from fairdraw.poker.decks import Deck
from fairdraw.strategy.causes import Misplay, cause_of
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.draw_words import NUMBERS
from fairdraw.strategy.hold_codes import HoldCode, code_from_key
from fairdraw.strategy.hold_types import HoldType, hold_types_of
from fairdraw.strategy.pricing import BatchPlay, Price, line_finder
from fairdraw.strategy.words import clause_key, describe

_CAUSES_SOUGHT = 60  # for the costliest pairs of holds
_DEALS_WITH_A_CAUSE = 600  # at most; one discard never explains more lanes than this
_LONGEST_NAME = 60


class _Mistake(NamedTuple):
    """One lane of deals in which the chart's hold and the rival's differ in value."""

    loss: int  # in each deal
    batch: Batch
    lane: int
    score: int
    rival_score: int

    def deal(self, deck: Deck) -> Misplay:
        hand = self.batch.hand(self.lane, deck)
        played, better = hold_scoring(self.score), hold_scoring(self.rival_score)
        return Misplay(tuple(hand), cards_held(hand, played), cards_held(hand, better))


def _perfect_play(batch: Batch) -> BatchPlay:
    return BatchPlay(batch, batch.best, merits(batch.deals, batch.best))


def _mistakes(played: BatchPlay, rival: BatchPlay) -> Iterator[_Mistake]:
    """Yield the mistakes in one batch. The loss is negative where the rival does worse."""
    if rival.values == played.values:
        return
    lanes = played.batch.deals.lanes
    losses = lanes.unpack(rival.values - played.values)
    scores, rival_scores = lanes.unpack(played.scores), lanes.unpack(rival.scores)
    for lane in compress(range(lanes.count), losses):
        yield _Mistake(losses[lane], played.batch, lane, scores[lane], rival_scores[lane])


def _chance_of(found: Sequence[_Mistake], deck: Deck) -> Fraction:
    return Fraction(sum(mistake.batch.ways for mistake in found), comb(deck.size, 5))


def _cost_of(found: Sequence[_Mistake], deck: Deck) -> Fraction:
    """Return what the mistakes cost per coin bet, over the whole game."""
    loss = sum(mistake.batch.ways * mistake.loss for mistake in found)
    return Fraction(loss, value_of_a_coin(deck))


def _worst(found: Sequence[_Mistake]) -> _Mistake:
    return max(found, key=lambda mistake: mistake.loss)


class Deviation(NamedTuple):
    """Deals in which one hold beats another that the chart plays. Both are given in words."""

    line_index: int  # of the line that is played
    played: str
    better: str
    cause: str
    example: Misplay
    chance: Fraction
    cost: Fraction
    is_within_one_line: bool = False


class _NamedHold(NamedTuple):
    """A hold, as narrowly as it can be named."""

    hold_type: HoldType | None
    size: int
    line_index: int | None  # of the first line that has it


_HoldPair = tuple[_NamedHold, _NamedHold]  # the chart's hold, and the better one


def exceptions(price: Price) -> Work[list[Deviation]]:
    """Return the deviations from perfect play, costliest first. They sum to the chart's cost."""
    chart, deck = price.chart, price.table.deck
    by_holds = yield from _mistakes_by_holds(price)
    pairs = sorted(by_holds, key=lambda pair: -_cost_of(by_holds[pair], deck))
    alike: dict[tuple[Hashable, Hashable, str], list[_HoldPair]] = defaultdict(list)
    for position, (played, better) in enumerate(pairs):
        found, cause = by_holds[played, better], ""
        if position < _CAUSES_SOUGHT and len(found) <= _DEALS_WITH_A_CAUSE:
            found.sort(key=lambda mistake: mistake.loss)
            cause = cause_of([mistake.deal(deck) for mistake in found], price)
            yield 0.3 + 0.7 * position / _CAUSES_SOUGHT
        alike[played.line_index, _merge_key(better), cause].append((played, better))

    deviations = []
    for (*_, cause), members in alike.items():
        found = [mistake for pair in members for mistake in by_holds[pair]]
        names = [_holds_text(holds, chart) for holds in zip(*members, strict=True)]
        deviation = _deviation(found, price, names, cause)
        played, better = members[0]
        if _merge_key(played) == _merge_key(better):  # the same ranks could stand on both sides
            deviation = deviation._replace(
                played=_line_text(chart, deviation.line_index), is_within_one_line=True
            )
        deviations.append(deviation)
    return sorted(deviations, key=lambda deviation: -deviation.cost)


def differences(price: Price, rival: Price) -> Work[list[Deviation]]:
    """Return the deviations from another chart on the same table, the costliest first."""
    line_of, rival_line_of = line_finder(price.chart), line_finder(rival.chart)
    by_lines = defaultdict(list)
    for done, both in enumerate(zip(price.played, rival.played, strict=True)):
        for mistake in _mistakes(*both):
            by_lines[line_of(mistake.score), rival_line_of(mistake.rival_score)].append(mistake)
        yield done / len(price.played)
    deviations = [
        _deviation(found, price, [_line_text(price.chart, own), _line_text(rival.chart, other)])
        for (own, other), found in by_lines.items()
    ]
    return sorted(deviations, key=lambda deviation: -deviation.cost)


def _deviation(found: list[_Mistake], price: Price, names: list[str], cause: str = "") -> Deviation:
    deck, (played, better) = price.table.deck, names
    index, example = line_finder(price.chart)(found[0].score), _worst(found).deal(deck)
    return Deviation(
        index, played, better, cause, example, _chance_of(found, deck), _cost_of(found, deck)
    )


def _mistakes_by_holds(price: Price) -> Work[dict[_HoldPair, list[_Mistake]]]:
    @cache
    def named(key: Key, suited: bool) -> _NamedHold:
        code = code_from_key(key, suited)
        _, index = price.chart.priorities.get(code, (0, None))
        narrowest = next(iter(hold_types_of(code, price.chart.variant)), None)
        return _NamedHold(narrowest, code.size, index)

    def hold_of(mistake: _Mistake, score: int) -> _NamedHold:
        hold = hold_scoring(score)
        return named(mistake.batch.deals.keys_of(hold)[mistake.lane], hold in mistake.batch.suited)

    found = defaultdict(list)
    for done, played in enumerate(price.played):
        for mistake in _mistakes(played, _perfect_play(played.batch)):
            holds = hold_of(mistake, mistake.score), hold_of(mistake, mistake.rival_score)
            found[holds].append(mistake)
        yield 0.3 * done / len(price.played)
    return found


def _merge_key(hold: _NamedHold) -> Hashable:
    return hold.size, hold.line_index, clause_key(hold.hold_type) if hold.hold_type else None


def _holds_text(holds: Sequence[_NamedHold], chart: Chart) -> str:
    """Return the holds' own words if those are short, or else their line's."""
    hold_types = dict.fromkeys(hold.hold_type for hold in holds if hold.hold_type)
    if all(hold.hold_type for hold in holds):
        text = describe(_in_clauses(hold_types), chart.variant)
        if len(text) <= _LONGEST_NAME:
            return text
    if holds[0].line_index is not None:
        return _line_text(chart, holds[0].line_index)
    size = holds[0].size
    return {1: "Another card alone", 5: "Standing pat"}.get(size, f"Another {NUMBERS[size]} cards")


def _in_clauses(hold_types: Iterable[HoldType]) -> tuple[HoldType, ...]:
    by_clause = defaultdict(list)
    for hold_type in hold_types:
        by_clause[clause_key(hold_type)].append(hold_type)
    return tuple(
        hold_type
        for alike in by_clause.values()
        for hold_type in sorted(alike, key=_ranks, reverse=True)
    )


def _ranks(hold_type: HoldType) -> tuple[int, ...]:
    return hold_type.ranks if isinstance(hold_type, HoldCode) else ()


def _line_text(chart: Chart, index: int) -> str:
    return chart.lines[index].text if index < len(chart.lines) else "Draw five new cards"
