"""Why a chart errs: a discard takes away a card that one of the two holds could have drawn.

A cause is named only if it is present in every one of the deals, and if changing one discard to
remove it puts the chart right.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fairdraw.engine.holds import House, rank_holds
from fairdraw.poker.cards import CODES, JOKER, Card, rank_of, suit_of
from fairdraw.poker.hands import fits_a_straight
from fairdraw.strategy.hold_types import Variant
from fairdraw.strategy.pricing import Price

# Whether a card would help the natural cards of a hold.
Helps = Callable[[Card, Sequence[Card], Variant], bool]

_DEALS_TRIED = 2
_CHANGES_TRIED = 4


class Misplay(NamedTuple):
    """A hand, the cards that the chart holds, and the cards that would do better."""

    hand: tuple[Card, ...]
    played: tuple[Card, ...]
    better: tuple[Card, ...]


def _flush(card: Card, held: Sequence[Card], _: Variant) -> bool:
    return set(map(suit_of, held)) == {suit_of(card)}


def _straight(card: Card, held: Sequence[Card], _: Variant) -> bool:
    ranks = tuple(sorted(set(map(rank_of, (card, *held))), reverse=True))
    return 0 < len(held) == len(ranks) - 1 and fits_a_straight(ranks)


def _pair(card: Card, held: Sequence[Card], _: Variant) -> bool:
    return rank_of(card) in map(rank_of, held)


def _high(card: Card, _: Sequence[Card], variant: Variant) -> bool:
    return variant.is_high(rank_of(card))


def _flush_or_straight(card: Card, held: Sequence[Card], variant: Variant) -> bool:
    return _flush(card, held, variant) or _straight(card, held, variant)


def _pair_or_straight(card: Card, held: Sequence[Card], variant: Variant) -> bool:
    return _pair(card, held, variant) or _straight(card, held, variant)


class _Cause(NamedTuple):
    """Either the chart's hold loses a penalty card, or the better hold loses none."""

    helps: Helps
    hurts_the_chart: bool
    words: str

    def is_present_in(self, deal: Misplay, variant: Variant) -> bool:
        hold = deal.played if self.hurts_the_chart else deal.better
        naturals = [card for card in hold if card not in variant.deck.wild_cards]
        loses = any(self.helps(card, naturals, variant) for card in _shared_discards(deal, variant))
        return loses == self.hurts_the_chart


_NARROW = (
    _Cause(_flush, True, "a discard is of the suit that the chart holds"),
    _Cause(_straight, True, "a discard is one that the chart’s straight needs"),
    _Cause(_pair, True, "a discard pairs a card that the chart holds"),
    _Cause(_high, True, "a discard is a high card"),
    _Cause(_flush, False, "no discard is of the better hold’s suit"),
    _Cause(_straight, False, "no discard is one that the better hold’s straight needs"),
)
_BROAD = (
    _Cause(_flush_or_straight, True, "a discard is one that the chart’s flush or straight needs"),
    _Cause(
        _pair_or_straight, True, "a discard would give the chart’s hold a pair or a straight card"
    ),
)


def cause_of(deals: Sequence[Misplay], price: Price) -> str:
    """Return the cause that these deals share, in words, or "" if they share none.

    The deals with the smallest loss should come first.
    """
    found = [cause for cause in _NARROW if _explains(cause, deals, price)]
    found = found or [cause for cause in _BROAD if _explains(cause, deals, price)][:1]
    return ", and ".join(cause.words for cause in found[:2])


def _explains(cause: _Cause, deals: Sequence[Misplay], price: Price) -> bool:
    variant = price.chart.variant
    if not all(cause.is_present_in(deal, variant) for deal in deals):
        return False
    for deal in deals[:_DEALS_TRIED]:
        changed = (
            each
            for each in _one_discard_changed(deal, variant)
            if not cause.is_present_in(each, variant)
        )
        if any(_chart_is_right(each, price) for each in islice(changed, _CHANGES_TRIED)):
            return True
    return False


def _shared_discards(deal: Misplay, variant: Variant) -> list[Card]:
    """Return the natural cards that both holds discard."""
    kept = {*deal.played, *deal.better, *variant.deck.wild_cards}
    return [card for card in deal.hand if card not in kept]


def _one_discard_changed(deal: Misplay, variant: Variant) -> Iterator[Misplay]:
    """Yield the deal with one shared discard swapped, for the most similar card first."""
    ranks = set(map(rank_of, deal.hand))
    swaps = [
        (abs(rank_of(old) - rank_of(new)) + (suit_of(old) != suit_of(new)), old, new)
        for old in _shared_discards(deal, variant)
        for new in range(JOKER)
        if new not in deal.hand
        and new not in variant.deck.wild_cards
        and (rank_of(new) == rank_of(old) or rank_of(new) not in ranks)
    ]
    for _, old, new in sorted(swaps):
        yield deal._replace(hand=tuple(new if card == old else card for card in deal.hand))


def _chart_is_right(deal: Misplay, price: Price) -> bool:
    """Return whether the chart holds the same cards as before, and they are now best."""
    if set(price.chart.play(deal.hand).held) != set(deal.played):
        return False
    played = sorted(CODES[card] for card in deal.played)
    best = rank_holds(deal.hand, price.table, House()).best
    return any(sorted(hold.cards) == played for hold in best)
