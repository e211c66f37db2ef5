"""Which hold each deal plays. docs/methods/game.md has the method, and how to write a chooser."""

from collections.abc import Callable, Iterator
from functools import cache, reduce

from fairdraw.engine.deals import Deals
from fairdraw.engine.lanes import Row
from fairdraw.engine.patterns import Pattern
from fairdraw.engine.subsets import ALL, BY_PREFERENCE, SUBSETS, Subset, subsets_of
from fairdraw.engine.tallies import flushes_never_hurt
from fairdraw.engine.valuing import HoldValues
from fairdraw.poker.paytable import PayTable

# A way to play. For each of the deals' patterns it yields a row of the scores of the holds played.
Chooser = Callable[[Deals, PayTable], Iterator[tuple[Pattern, Row]]]

TAG_BITS = 5  # enough to number the 32 holds


def score(deals: Deals, hold: Subset, merit: Row) -> Row:
    """Return a hold's merit in each lane, from 0 to under 2⁵⁸, tagged with its place in ties.

    So one maximum of scores picks the hold of most merit, breaks ties and remembers the choice.
    """
    return (merit << TAG_BITS) + deals.lanes.ones * BY_PREFERENCE.index(hold)


def merits(deals: Deals, scores: Row) -> Row:
    """Return the merit in each lane of a row of scores."""
    return (scores - (scores & deals.lanes.ones * ALL)) >> TAG_BITS


def hold_scoring(one_score: int) -> Subset:
    """Return the hold that a score is for."""
    return BY_PREFERENCE[one_score & ALL]


def deals_by_hold(deals: Deals, pattern: Pattern, scores: Row) -> dict[Subset, Row]:
    """Return, for each hold in a chooser's row, how many deals in each lane play it."""
    every_deal = deals.lanes.ones * deals.patterns[pattern]
    by_tag = deals.lanes.split(every_deal, scores, TAG_BITS)
    return {BY_PREFERENCE[tag]: row for tag, row in by_tag.items()}


def best_hold(deals: Deals, table: PayTable) -> Iterator[tuple[Pattern, Row]]:
    """Yield each pattern with the scores of perfect play, in which a hold's merit is its value."""
    values, maximum = HoldValues(deals, table), deals.lanes.maximum
    by_rank = values.by_rank()
    scores = [score(deals, hold, by_rank[hold]) for hold in SUBSETS]

    if not flushes_never_hurt(table):
        for pattern in deals.patterns:
            own = list(scores)
            for flush_draw in pattern:
                for hold, correction in values.flush_correction(flush_draw).items():
                    own[hold] += correction << TAG_BITS
            yield pattern, reduce(maximum, own)
        return

    # A flush never lowers a pay, so in every pattern some hold scores at least this.
    floor = reduce(maximum, scores)

    # With no natural card held, a flush of any suit can come. Other holds have one suit at most.
    suitless_holds = subsets_of(deals.wild_cards)

    @cache
    def within(flush_draw: Subset) -> tuple[Row, dict[Subset, Row]]:
        """With one suit's flushes: the best score, and what they add to each suitless hold's."""
        best, added_to_suitless = floor, {}
        for hold, correction in values.flush_correction(flush_draw).items():
            added = correction << TAG_BITS
            if hold in suitless_holds:
                added_to_suitless[hold] = added
            else:
                best = maximum(best, scores[hold] + added)
        return best, added_to_suitless

    for pattern in deals.patterns:
        contenders = []
        suitless_scores = {hold: scores[hold] for hold in suitless_holds}
        for flush_draw in pattern:
            best, added_to_suitless = within(flush_draw)
            if flush_draw != deals.wild_cards:  # a suit that was not dealt offers only the floor
                contenders.append(best)
            for hold, added in added_to_suitless.items():
                suitless_scores[hold] += added
        yield pattern, reduce(maximum, [*contenders, *suitless_scores.values()])
