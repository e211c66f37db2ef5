"""Hold types: the holds that a player can name. Each line of a chart is a few of them.

Types overlap, as the words do: four to a straight flush is also four to a flush. Links store their
names, so what a name means can never change.

HoldCode   exact ranks, such as "suited Q-J"
MadeHand   a hand that is complete already, such as "full house"
Draw       cards towards a hand, such as "three to a straight flush, one gap, no high card"
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple, TypeGuard

from fairdraw.poker.cards import DEUCE, FIVE
from fairdraw.poker.decks import Deck
from fairdraw.poker.hands import (
    FinalHand,
    fits_a_royal,
    fits_a_straight,
    hand_of_ranks,
    is_ace_low,
    straight_gaps,
)
from fairdraw.poker.lines import HandType
from fairdraw.poker.paytable import PayTable
from fairdraw.strategy.hold_codes import HoldCode

# The hands that need all five cards. Pairs, trips and quads are named by their ranks instead.
_PAT_HANDS = (
    HandType.ROYAL_FLUSH,
    HandType.WILD_ROYAL,
    HandType.STRAIGHT_FLUSH,
    HandType.FULL_HOUSE,
    HandType.FLUSH,
    HandType.STRAIGHT,
)


class DrawTo(Enum):
    """The hand that a draw is to. Links store the values."""

    ROYAL = "rf"
    STRAIGHT_FLUSH = "sf"
    FLUSH = "fl"
    STRAIGHT = "st"


class StraightHeight(IntEnum):
    """How low a straight draw lies."""

    ACE_LOW = 0
    TO_THE_SIX = 1  # told apart only where deuces are wild, since no natural 2 can come
    HIGHER = 2


class MadeHand(NamedTuple):
    wilds: int
    hand_type: HandType

    def __str__(self) -> str:
        return "W" * self.wilds + self.hand_type.line_name


class DrawType(NamedTuple):
    wilds: int
    draw_to: DrawTo
    naturals: int
    gaps: int = 0  # ranks missing between the cards
    highs: int = 0
    height: StraightHeight = StraightHeight.HIGHER
    lost_at_edge: int = 0  # straights lost by lying near the top or, if negative, near the bottom

    @property
    def needs_a_straight(self) -> bool:
        return self.draw_to in (DrawTo.STRAIGHT, DrawTo.STRAIGHT_FLUSH)

    @property
    def broad_name(self) -> str:
        """The name that it shares with draws that fit in as many straights, wherever they lie."""
        lost = self.gaps + abs(self.lost_at_edge)
        gaps, highs = (f"g{lost}" if lost else ""), f"h{self.highs}" if self.highs else ""
        height = ("a", "b", "")[self.height]
        return f"{'W' * self.wilds}{self.draw_to.value}{self.naturals}{gaps}{highs}{height}"

    def __str__(self) -> str:
        """
        >>> str(DrawType(1, DrawTo.STRAIGHT_FLUSH, 3, 1, 1, StraightHeight.ACE_LOW, -1))
        'Wsf3g2h1au1'
        """
        place = (
            f"{'t' if self.lost_at_edge > 0 else 'u'}{abs(self.lost_at_edge)}"
            if self.lost_at_edge
            else "m"
        )
        return self.broad_name + (place if self.needs_a_straight else "")


HoldType = HoldCode | MadeHand | DrawType


class Variant(NamedTuple):
    """All of a game that the meaning of a hold type depends on."""

    deck: Deck
    lowest_high_card: int | None

    @classmethod
    def of(cls, table: PayTable) -> "Variant":
        """Return a pay table's variant. A high card is one whose pair pays."""
        pairs = [line for line, pay in table.pays().items() if pay and line.is_high_pair]
        return cls(table.deck, min((min(line.ranks) for line in pairs), default=None))

    def is_high(self, rank: int) -> bool:
        """Return whether a card of this rank is a high card."""
        return self.lowest_high_card is not None and rank >= self.lowest_high_card


def hold_types_of(code: HoldCode, variant: Variant) -> list[HoldType]:
    """Return the hold types that a code belongs to, the narrowest first."""
    own: list[HoldType] = [code] if is_named_by_its_ranks(code) else []
    return [*own, *_hands_and_draws_of(code, variant)]


def codes_in(hold_type: HoldType, variant: Variant) -> list[HoldCode]:
    """Return a hold type's codes in order of preference: the higher cards, then the suited."""
    return (
        [hold_type]
        if isinstance(hold_type, HoldCode)
        else hands_and_draws(variant, hold_type.wilds)[hold_type]
    )


@lru_cache(maxsize=16)
def hands_and_draws(variant: Variant, wilds: int) -> dict[MadeHand | DrawType, list[HoldCode]]:
    """Return every made hand and draw with that many wild cards, each with its codes."""
    codes = defaultdict(list)
    for code in sorted(_possible_codes(variant.deck, wilds), reverse=True):
        for hold_type in _hands_and_draws_of(code, variant):
            codes[hold_type].append(code)
    return dict(codes)


def is_named_by_its_ranks(code: HoldCode) -> bool:
    """Return whether a code is a hold type of its own.

    That is so for two cards at most, for cards of one rank with or without a kicker, and for part
    of a royal.
    """
    groups = sorted(Counter(code.ranks).values(), reverse=True)
    if len(groups) <= 1 or groups[1:] == [1]:
        return True
    is_royal_part = groups[0] == 1 and fits_a_royal(code.ranks) and code.size < 5
    return is_royal_part and (code.suited or len(groups) == 3)


def is_nameable(code: HoldCode) -> bool:
    """Return whether a line can name this code by its ranks."""
    is_a_draw = len(set(code.ranks)) == len(code.ranks) and code.size < 5
    return is_a_draw or is_named_by_its_ranks(code)


def is_weak(hold_type: HoldType) -> bool:
    """Return whether its natural cards are one card, or two that are no pair."""
    if isinstance(hold_type, HoldCode):
        return 0 < len(set(hold_type.ranks)) == len(hold_type.ranks) <= 2
    return isinstance(hold_type, DrawType) and hold_type.naturals <= 2


def with_kickers(like: HoldCode, ranks: Iterable[int], kickers: Iterable[int]) -> list[HoldCode]:
    """Return each pair, or three or four of a kind, with each kicker. `like` gives the size."""
    pairs = product(sorted(ranks, reverse=True), sorted(kickers, reverse=True))
    sets = ([rank] * (len(like.ranks) - 1) + [kicker] for rank, kicker in pairs if rank != kicker)
    return [HoldCode(like.wilds, tuple(sorted(each, reverse=True))) for each in sets]


def has_a_kicker(hold_type: HoldType) -> TypeGuard[HoldCode]:
    """Return whether it names cards of two ranks, at least one of them paired."""
    return isinstance(hold_type, HoldCode) and len(hold_type.ranks) > len(set(hold_type.ranks)) == 2


def _possible_codes(deck: Deck, wilds: int) -> Iterator[HoldCode]:
    """Yield every code that could be a made hand or a draw."""
    ranks = deck.natural_ranks[::-1]
    for naturals in range(2, 6 - wilds):
        for different in combinations(ranks, naturals):
            yield HoldCode(wilds, different, suited=True)
            if fits_a_straight(different):
                yield HoldCode(wilds, different)
        for high, low in combinations(ranks, 2):
            for count in range(1, naturals if naturals > 2 else 0):
                yield HoldCode(wilds, (high,) * count + (low,) * (naturals - count))


def _hands_and_draws_of(code: HoldCode, variant: Variant) -> list[MadeHand | DrawType]:
    wilds, ranks, suited = code.wilds, code.ranks, code.suited
    different = len(set(ranks))
    if different < 2 or code.throws_wild:
        return []
    if code.size == 5:
        return [*_pat_hands(hand_of_ranks(ranks, suited))]
    if different == len(ranks):
        return [*_draws(code, variant)]
    is_two_pair = list(Counter(ranks).values()) == [2, 2]
    return [MadeHand(wilds, HandType.TWO_PAIR)] if is_two_pair else []


@cache
def _pat_hands(hand: FinalHand) -> list[MadeHand]:
    return [MadeHand(hand.wilds, hand_type) for hand_type in _PAT_HANDS if hand_type.rule(hand)]


def _draws(code: HoldCode, variant: Variant) -> Iterator[DrawType]:
    wilds, ranks, suited = code.wilds, code.ranks, code.suited
    lost, highs = straight_gaps(ranks), sum(map(variant.is_high, ranks))
    height = StraightHeight.HIGHER
    if is_ace_low(ranks):
        height = StraightHeight.ACE_LOW
    elif DEUCE not in variant.deck.natural_ranks and ranks[0] <= FIVE + 1:
        height = StraightHeight.TO_THE_SIX

    gaps = (lost or 0) if len(ranks) == 4 else gaps_between(ranks)  # four are open-ended or inside
    lost_at_edge = ((lost or 0) - gaps) * (1 if fits_a_royal(ranks) else -1)

    if suited and fits_a_royal(ranks):
        yield DrawType(wilds, DrawTo.ROYAL, len(ranks))
    if suited and lost is not None:
        yield DrawType(wilds, DrawTo.STRAIGHT_FLUSH, len(ranks), gaps, highs, height, lost_at_edge)
    if suited:
        yield DrawType(wilds, DrawTo.FLUSH, len(ranks), highs=highs)
    if lost is not None:
        yield DrawType(wilds, DrawTo.STRAIGHT, len(ranks), gaps, highs, height, lost_at_edge)


def gaps_between(ranks: tuple[int, ...]) -> int:
    """Return how many ranks are missing between these, as anyone would count them.

    >>> gaps_between((11, 10, 9)), gaps_between((12, 2, 1))  # K-Q-J and A-3-4
    (0, 1)
    """
    highest, lowest = (ranks[1], DEUCE - 1) if is_ace_low(ranks) else (ranks[0], ranks[-1])
    return highest - lowest + 1 - len(ranks)


def kicker_ranks(code: HoldCode) -> tuple[int, int]:
    """Return the rank that is paired, and the kicker's."""
    (rank, _), (kicker, _) = Counter(code.ranks).most_common()
    return rank, kicker
