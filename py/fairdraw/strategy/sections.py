"""Splitting the deals into a chart's sections, and finding the hold types that each one needs.

A section is the part of a chart for one number of wild cards.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from fairdraw.engine.batches import Batch, batches
from fairdraw.engine.choosing import merits
from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import Key, Shape
from fairdraw.engine.subsets import SUBSETS, Subset
from fairdraw.engine.work import Work, part
from fairdraw.poker.hands import fits_a_royal
from fairdraw.poker.paytable import PayTable
from fairdraw.strategy.bucketing import section_values
from fairdraw.strategy.draw_words import draw_family
from fairdraw.strategy.hold_codes import (
    THROWING_A_WILD,
    HoldCode,
    code_from_key,
    deuces_alone,
    throwing_a_wild,
    throwing_the_joker,
)
from fairdraw.strategy.hold_types import (
    DrawTo,
    DrawType,
    HoldType,
    MadeHand,
    Variant,
    hands_and_draws,
    has_a_kicker,
    hold_types_of,
    is_weak,
    with_kickers,
)
from fairdraw.strategy.section_values import SectionValues

_MANY_KICKERS = 40
_MANY_TWO_CARDS = 20  # past this they are named by their gaps, which is shorter and far quicker


def sections_of(table: PayTable) -> Work[list[SectionValues]]:
    """Return the values of each section, the one with the most wild cards first."""
    valued = yield from part(batches(table), 0, 0.2)
    best, best_with_a_pair = yield from part(_best_codes(valued), 0.2, 0.3)
    by_wilds: dict[int, list[Batch]] = {wilds: [] for wilds in _section_wilds(best)}
    for batch in valued:
        by_wilds[next(w for w in by_wilds if w <= batch.deals.shape.wilds)].append(batch)

    variant, found, start = Variant.of(table), [], 0.3
    for wilds, own in by_wilds.items():
        hold_types = _hold_types_needed(best[wilds], wilds, variant)
        pairs_win = not wilds and not any(map(is_weak, best_with_a_pair))
        weak = [*filter(is_weak, hold_types)] if pairs_win else []
        end = start + 0.7 * _lanes_in(own) / _lanes_in(valued)
        values = yield from part(section_values(hold_types, weak, own, variant), start, end)
        found.append(values)
        start = end
    return found


def _lanes_in(some: Sequence[Batch]) -> int:
    return sum(batch.deals.lanes.count for batch in some)


class _BestCodes(NamedTuple):
    by_wilds_dealt: dict[int, Counter[HoldCode]]  # how often each code is best
    with_a_pair: set[HoldCode]  # those that ever are, in deals with a pair and no wild card


def _best_codes(valued: Sequence[Batch]) -> Work[_BestCodes]:
    """Return the codes that perfect play holds."""
    best, done = _BestCodes(defaultdict(Counter), set()), 0
    for deals, by_pattern in groupby(valued, key=lambda batch: batch.deals):
        times = {suited: [0] * len(SUBSETS) for suited in (False, True)}  # a row for each hold
        for batch in by_pattern:
            for hold, row in _best_holds(batch):
                times[hold in batch.suited][hold] += row
            done += 1
            yield done / len(valued)
        for suited, rows in times.items():
            by_key: dict[Key, int] = defaultdict(int)
            deals.scatter(rows, by_key)
            codes = Counter[HoldCode]()
            for key, number in by_key.items():
                codes[_code_in(deals.shape, key, suited)] += number
            best.by_wilds_dealt[deals.shape.wilds].update(codes)
            if not deals.shape.wilds and not deals.shape.can_be_suited:
                best.with_a_pair.update(codes)
    return best


def _code_in(dealt: Shape, key: Key, suited: bool) -> HoldCode:
    """To keep the deuces and throw the joker belongs in the section for them all."""
    throwing = throwing_the_joker(dealt.wilds - 1)
    is_thrown = throwing.suits_a_deal_with(dealt.wild_ranks) and key == throwing.key
    return throwing if is_thrown else code_from_key(key, suited)


def _best_holds(batch: Batch) -> Iterator[tuple[Subset, Row]]:
    """Yield each hold with a one in the lanes where it is best. Ties go to the simplest hold."""
    lanes, left = batch.deals.lanes, batch.deals.lanes.ones
    best_value = merits(batch.deals, batch.best)
    for hold in _simplest_first(batch.deals.wild_cards):
        if row := left & lanes.at_least(batch.values[hold], best_value):
            yield hold, row
            left ^= row
            if not left:
                return


@cache
def _simplest_first(wild_cards: Subset) -> list[Subset]:
    return sorted(
        SUBSETS, key=lambda hold: (-(hold & wild_cards).bit_count(), hold.bit_count(), -hold)
    )


def _section_wilds(best: dict[int, Counter[HoldCode]]) -> list[int]:
    """Return the numbers of wild cards that get a section: those that are mostly all held."""
    return [
        wilds
        for wilds, codes in sorted(best.items(), reverse=True)
        if 2 * sum(times for code, times in codes.items() if code.wilds == wilds) > codes.total()
    ]


def _hold_types_needed(best: Counter[HoldCode], wilds: int, variant: Variant) -> list[HoldType]:
    """Return the narrowest type of each code that is ever best, and broad ones that mostly are."""
    hold_types: dict[HoldType, None] = {HoldCode(wilds): None}
    hold_types.update(dict.fromkeys(deuces_alone(wilds, variant.deck)))
    two_cards = Counter(code.suited for code in best if _is_two_low_cards(code))
    for code in sorted(best, reverse=True):
        if code.wilds == wilds:
            fitting = hold_types_of(code, variant)
            is_one_of_many = _is_two_low_cards(code) and two_cards[code.suited] > _MANY_TWO_CARDS
            if is_one_of_many and len(fitting) > 1:
                fitting = fitting[1:]
            hold_types.update(dict.fromkeys(fitting[:1]))
        elif wilds == 1 and throwing_a_wild(code):
            hold_types.update(dict.fromkeys(THROWING_A_WILD))
    broad = hands_and_draws(variant, wilds)
    for hold_type, codes in broad.items():
        if _players_say(hold_type, variant) and 2 * len(best.keys() & codes) >= len(codes):
            hold_types[hold_type] = None

    # The rest of a family may let a line be put more simply.
    draws = [each for each in broad if isinstance(each, DrawType) and each.naturals > 2]
    in_family = Counter(map(draw_family, draws))
    named = Counter(draw_family(draw) for draw in draws if draw in hold_types)
    for draw in draws:
        if 2 * named[draw_family(draw)] >= in_family[draw_family(draw)]:
            hold_types[draw] = None
    kicked = [each for each in hold_types if has_a_kicker(each) and len(each.ranks) == 3]
    if len(kicked) > _MANY_KICKERS:
        ranks = variant.deck.natural_ranks
        hold_types.update(dict.fromkeys(with_kickers(kicked[0], ranks, ranks)))
    return list(hold_types)


def _is_two_low_cards(code: HoldCode) -> bool:
    return code.size == len(set(code.ranks)) == 2 and not fits_a_royal(code.ranks)


def _players_say(hold_type: MadeHand | DrawType, variant: Variant) -> bool:
    """Return whether players would say this. They name high cards, and two unsuited, by rank."""
    if isinstance(hold_type, MadeHand):
        return True
    size = hold_type.wilds + hold_type.naturals
    if hold_type.draw_to is DrawTo.ROYAL or size > 3:
        return True
    if hold_type.draw_to is DrawTo.STRAIGHT:
        return size > 2 and variant.lowest_high_card is None
    return size > 2 or not hold_type.highs
