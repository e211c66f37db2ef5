"""Sorting a section's deals into buckets by the hold types that they offer, and summing values.

An offer is a set of hold types, as a bit for each in a few bytes. A row of offers has one for each
lane, end to end, so that one operation joins or subtracts the sets in every deal of a batch.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count
from struct import Struct
from typing import NamedTuple

from fairdraw.engine.batches import Batch
from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import Key
from fairdraw.engine.subsets import BY_PREFERENCE, SUBSETS, Subset
from fairdraw.engine.work import Work, steps_at
from fairdraw.strategy.hold_codes import HoldCode, first_lane_code
from fairdraw.strategy.hold_types import HoldType, Variant, codes_in, is_weak
from fairdraw.strategy.section_values import SectionValues, set_bits

_LanesByType = dict[int, list[int]]


class _BatchOffers(NamedTuple):
    batch: Batch
    buckets: list[int]  # of each lane
    holds: dict[Subset, _LanesByType]  # the lanes where each type means that hold


def section_values(
    hold_types: Sequence[HoldType],
    weak: Collection[HoldType],
    batches: Sequence[Batch],
    variant: Variant,
) -> Work[SectionValues]:
    """Return what each hold type is worth in each bucket of these deals."""
    offers, found = _Offers(hold_types, bool(weak), variant), []
    for batch in batches:
        found.append(offers.offered_in(batch))
        yield 0.3 * len(found) / len(batches)

    section = SectionValues(hold_types, weak, list(offers.bucket_of))
    for done, each in enumerate(found):
        yield from steps_at(_add_values(each, section), 0.3 + 0.7 * done / len(found))
    yield from steps_at(section.compute_totals(), 1.0)
    return section


def _add_values(offers: _BatchOffers, section: SectionValues) -> Iterator[None]:
    batch, buckets, holds = offers
    ways = batch.ways
    section.perfect_value += batch.perfect
    for bucket in buckets:
        section.deals[bucket] += ways
    for hold, lanes_by_type in holds.items():
        values = batch.deals.lanes.unpack(batch.values[hold])
        for type_id, lanes in lanes_by_type.items():
            by_bucket = section.value_by_bucket[type_id]
            for lane in lanes:
                by_bucket[buckets[lane]] += ways * values[lane]
        yield None


class _Offers:
    """Finds what each deal offers, and numbers the buckets as they turn up."""

    def __init__(self, hold_types: Sequence[HoldType], pairs_win: bool, variant: Variant) -> None:
        self.bucket_of: dict[bytes, int] = defaultdict(count().__next__)
        self._wilds, self._pairs_win = hold_types[0].wilds, pairs_win
        self._throwing = [t for t in hold_types if isinstance(t, HoldCode) and t.throws_wild]
        self._width = len(hold_types) // 8 + 1
        self._paired = self._as_bytes(1 << len(hold_types))  # a flag, in the bit after the types'
        bits: dict[bool, dict[Key, int]] = {False: defaultdict(int), True: defaultdict(int)}
        for type_id, hold_type in enumerate(hold_types):
            for code in codes_in(hold_type, variant):
                for key in code.keys_in(variant.deck):
                    bits[code.suited][key] |= 1 << type_id
        self._offer_of = {
            suited: {key: self._as_bytes(each) for key, each in by_key.items()}
            for suited, by_key in bits.items()
        }
        self._row = cache(self._offered_by)
        self._lanes_by_type = cache(self._find_lanes)
        self._types_in = cache(lambda offer: set_bits(int.from_bytes(offer, "little")))

    def offered_in(self, batch: Batch) -> _BatchOffers:
        """Return each lane's bucket, and the hold that each type means there."""
        deals, offered, holds = batch.deals, 0, {}
        is_paired = self._pairs_win and not deals.shape.can_be_suited
        if is_paired:
            offered = int.from_bytes(self._paired * deals.lanes.count, "little")
        for hold in _preferred_first(batch):
            is_left_out = is_paired and is_weak(_first_codes(deals)[hold])
            if is_left_out or not self._is_for_this_section(deals, hold):
                continue
            row = self._row(deals, hold, hold in batch.suited)
            if new := row ^ (row & offered):  # a type means its first code on offer
                holds[hold] = self._lanes_by_type(new, deals.lanes.count)
                offered |= new
        buckets = [self.bucket_of[offer] for offer in self._unpacked(offered, deals.lanes.count)]
        return _BatchOffers(batch, buckets, holds)

    def _is_for_this_section(self, deals: Deals, hold: Subset) -> bool:
        wilds, dealt = (hold & deals.wild_cards).bit_count(), deals.shape.wild_ranks
        return wilds == self._wilds or any(
            (code.wilds_held, code.size) == (wilds, hold.bit_count())
            and code.suits_a_deal_with(dealt)
            for code in self._throwing
        )

    def _offered_by(self, deals: Deals, hold: Subset, suited: bool) -> Row:
        offer_of, nothing = self._offer_of[suited], self._as_bytes(0)
        offers = [offer_of.get(key, nothing) for key in deals.keys_of(hold)]
        return int.from_bytes(b"".join(offers), "little")

    def _find_lanes(self, row: Row, lanes: int) -> _LanesByType:
        lanes_by_offer = defaultdict(list)
        for lane, offer in enumerate(self._unpacked(row, lanes)):
            lanes_by_offer[offer].append(lane)
        found: _LanesByType = defaultdict(list)
        for offer, its_lanes in lanes_by_offer.items():
            for type_id in self._types_in(offer):
                found[type_id] += its_lanes
        return found

    def _as_bytes(self, bits: int) -> bytes:
        return bits.to_bytes(self._width, "little")

    def _unpacked(self, row: Row, lanes: int) -> tuple[bytes, ...]:
        return _format(self._width, lanes).unpack(row.to_bytes(self._width * lanes, "little"))


@lru_cache(maxsize=1)
def _format(width: int, lanes: int) -> Struct:
    return Struct(f"{width}s" * lanes)


def _preferred_first(batch: Batch) -> list[Subset]:
    """Return the holds in the order that a hold type prefers their codes."""
    codes = _first_codes(batch.deals)
    return sorted(BY_PREFERENCE, key=lambda hold: (codes[hold], hold in batch.suited))[::-1]


@lru_cache(maxsize=1)
def _first_codes(deals: Deals) -> list[HoldCode]:
    return [first_lane_code(deals, hold) for hold in SUBSETS]
