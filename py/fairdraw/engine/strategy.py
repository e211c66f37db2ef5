"""The best hold of every deal of one shape, all lanes at once. docs/game.md explains it."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row
from fairdraw.engine.patterns import Pattern
from fairdraw.engine.shapes import Key
from fairdraw.engine.subsets import BY_PREFERENCE, SUBSETS, Subset, exclude_discards, subsets_of

# A score is a hold's value with its preference in the low bits, so one maximum picks the hold,
# breaks ties and remembers the choice.
TAG_BITS = 5


class Pays(NamedTuple):
    """The total pay of the hands that contain each set of ranks."""

    by_rank: Mapping[Key, int]
    flush_bonus: Mapping[Key, int]


def best_holds(
    deals: Deals, pays: Pays, scale: list[int]
) -> Iterator[tuple[Pattern, dict[Subset, Row]]]:
    """For each suit pattern, how many deals in each lane play each hold.

    `scale` puts holds with different numbers of draws over one denominator.
    """
    lanes, wild_only = deals.lanes, subsets_of(deals.wild_cards)
    values = deals.gather(pays.by_rank, set(SUBSETS))
    exclude_discards(values)
    scores = [
        values[hold] * (scale[hold] << TAG_BITS) + lanes.ones * BY_PREFERENCE.index(hold)
        for hold in SUBSETS
    ]
    # Suits never lower a pay, so the best score without them is a floor for every pattern.
    floor = reduce(lanes.maximum, scores)

    suited = {subset for cards in deals.flush_draws for subset in subsets_of(cards)}
    flush_totals = deals.gather(pays.flush_bonus, suited)
    best_within, wild_only_bonus = {}, {}
    for cards in deals.flush_draws:
        bonuses = flush_totals.copy()
        exclude_discards(bonuses, cards)
        bonus = {hold: bonuses[hold] * (scale[hold] << TAG_BITS) for hold in subsets_of(cards)}
        wild_only_bonus[cards] = {hold: bonus.pop(hold) for hold in wild_only}
        best_within[cards] = reduce(lanes.maximum, (scores[h] + bonus[h] for h in bonus), floor)

    for pattern, ways in deals.patterns.items():
        contenders = [best_within[cards] for cards in pattern if cards != deals.wild_cards]
        for hold in wild_only:  # with no natural card held, a flush of any suit can come
            contenders.append(
                sum((wild_only_bonus[cards][hold] for cards in pattern), scores[hold])
            )
        chosen = lanes.split(lanes.ones * ways, reduce(lanes.maximum, contenders), TAG_BITS)
        yield pattern, {BY_PREFERENCE[tag]: row for tag, row in chosen.items()}
