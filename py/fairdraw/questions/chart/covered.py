"""The holds that each line really plays, once the lines above it have had their pick."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from fairdraw.engine.choosing import TAG_BITS
from fairdraw.engine.work import Work
from fairdraw.poker.cards import rank_shown
from fairdraw.poker.decks import Deck
from fairdraw.strategy.hold_codes import HoldCode
from fairdraw.strategy.pricing import Price
from fairdraw.strategy.words import ranks_in_order, wild_cards
from fairdraw.wording import capitalised

_MOST_LISTED = 30  # a flush can be made in over a thousand ways


class HoldGroup(TypedDict):
    """Holds that differ only in their ranks."""

    label: str
    holds: list[str]
    more: str  # how many are left unlisted, if any are


def covered(price: Price) -> Work[list[list[HoldGroup]]]:
    """Return the holds of each line that is shown, the highest cards first."""
    scores: set[int] = set()
    for done, played in enumerate(price.played):
        scores.update(played.batch.deals.lanes.unpack(played.scores))
        yield done / len(price.played)
    reached = {score >> TAG_BITS for score in scores}
    by_line = defaultdict(list)
    for code, (priority, index) in price.chart.priorities.items():
        if priority in reached:
            by_line[index].append(code)
    return [_grouped(by_line[index], price.table.deck) for index in price.shown()]


def _grouped(holds: Sequence[HoldCode], deck: Deck) -> list[HoldGroup]:
    by_label = defaultdict(list)
    for code in sorted(holds, reverse=True):
        if code.ranks:
            by_label[_label(code, deck)].append(code)
    return [
        {
            "label": label,
            "holds": [_ranks(code.ranks) for code in own[:_MOST_LISTED]],
            "more": f"and {len(own) - _MOST_LISTED:,} more" if own[_MOST_LISTED:] else "",
        }
        for label, own in by_label.items()
    ]


def _label(code: HoldCode, deck: Deck) -> str:
    could_be_suited = len(set(code.ranks)) == len(code.ranks) > 1
    suits = "suited" if code.suited else "unsuited" if could_be_suited else ""
    wilds = f"{wild_cards(code.wilds, deck)} with" if code.wilds_held else ""
    return capitalised(f"{wilds} {suits}".strip())


def _ranks(ranks: tuple[int, ...]) -> str:
    """
    >>> _ranks((12, 1, 1, 1)), _ranks((5, 4, 2))
    ('3-3-3-A', '4-6-7')
    """
    if len(set(ranks)) == len(ranks):
        return ranks_in_order(ranks)
    return "-".join(map(rank_shown, sorted(ranks, key=ranks.count, reverse=True)))
