"""What five cards are, cut down to all that a line can see of them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import count, repeat
from typing import NamedTuple

from fairdraw.poker.cards import ACE, DEUCE, FIVE, TEN, Card, rank_of, suit_of
from fairdraw.poker.decks import Deck

NO_PAIR = -1
_LOW_ACE = DEUCE - 1

# A rank for each group of a hand, high to low among groups of one size.
Ranks = tuple[int, ...]


class FinalHand(NamedTuple):
    """Thousands of hands share each one. A wild card stands for any card."""

    suited: bool
    wilds: int
    groups: tuple[int, ...]  # natural cards of each rank, the largest group first
    top_pair: int  # the highest rank that can be paired
    in_a_row: bool
    ten_to_ace: bool
    ranks: Ranks  # kept only where four of a kind is made, as no lesser line needs them
    deuces: int = 0  # among the wild cards

    def of_a_kind(self) -> int:
        """Return the most cards of one rank, with the wild cards counted in."""
        return self.groups[0] + self.wilds

    def is_royal(self) -> bool:
        """Return whether it makes a royal flush, natural or wild."""
        return self.suited and self.ten_to_ace

    def is_full_house(self) -> bool:
        """Return whether it makes a full house."""
        return len(self.groups) <= 2 and self.groups[0] <= 3

    def has_two_pair(self) -> bool:
        """Return whether it contains two pair, as a full house does."""
        in_two_pairs = sum(min(size, 2) for size in self.groups[:2])
        return in_two_pairs + self.wilds >= 4


# With no natural card, the largest group is empty, and the hand is suited whatever comes.
_ALL_WILD = FinalHand(True, 5, (0,), ACE, in_a_row=True, ten_to_ace=True, ranks=())


def final_hand(cards: Collection[Card], deck: Deck) -> FinalHand:
    """Return the final hand that five cards make."""
    naturals = [card for card in cards if card not in deck.wild_cards]
    is_suited = len(set(map(suit_of, naturals))) == 1
    ranks = [deck.rank(card) for card in naturals]
    hand = with_the_bug(ranks) if deck.is_bug and len(ranks) < 5 else hand_of_ranks(ranks, False)
    hand = with_wild_cards(hand, [card for card in cards if card in deck.wild_cards])
    return suited(hand) if is_suited else hand


def with_wild_cards(hand: FinalHand, wild_cards: Iterable[Card]) -> FinalHand:
    """Return the hand with what a line can see of which wild cards it has."""
    deuces = [rank_of(card) for card in wild_cards].count(DEUCE)
    return hand._replace(deuces=deuces) if deuces else hand


def with_the_bug(natural_ranks: Sequence[int]) -> FinalHand:
    """Return the unsuited hand of four natural cards and the bug, which no line sees as wild."""
    as_an_ace = hand_of_ranks([*natural_ranks, ACE], False)
    ranks = tuple(sorted(set(natural_ranks), reverse=True))
    if len(ranks) < len(natural_ranks):
        return as_an_ace
    return as_an_ace._replace(in_a_row=fits_a_straight(ranks), ten_to_ace=fits_a_royal(ranks))


def hand_of_ranks(natural_ranks: Sequence[int], is_suited: bool) -> FinalHand:
    """Return the final hand of natural cards with these ranks, made up to five by wild cards."""
    size_of = Counter(natural_ranks)
    ranks = tuple(sorted(size_of, key=lambda rank: (size_of[rank], rank), reverse=True))
    groups = tuple(size_of[rank] for rank in ranks)
    [hand], _ = unsuited_hands(5 - len(natural_ranks), groups, [ranks])
    return suited(hand) if is_suited else hand


@cache
def suited(hand: FinalHand) -> FinalHand:
    """Return the hand as it would be with all its natural cards in one suit."""
    return hand._replace(suited=True)


def unsuited_hands(
    wilds: int, groups: tuple[int, ...], choices: Sequence[Ranks]
) -> tuple[list[FinalHand], list[int]]:
    """Return the few different hands that the choices of ranks make, and which one each makes."""
    if not groups:
        return [_ALL_WILD], [0]
    # There are thousands of choices, so each field is worked out for all of them at once.
    top_pairs = _top_pairs(wilds, groups, choices)
    in_a_row: Iterable[bool] = repeat(False)
    ten_to_ace: Iterable[bool] = repeat(False)
    if groups[0] == 1:
        in_a_row = map(fits_a_straight, choices)
        ten_to_ace = map(fits_a_royal, choices)
    kept_ranks = choices if groups[0] + wilds >= 4 else [()] * len(choices)

    number_of: dict[tuple[int, bool, bool, Ranks], int] = defaultdict(count().__next__)
    all_fields = zip(top_pairs, in_a_row, ten_to_ace, kept_ranks, strict=False)
    numbers = list(map(number_of.__getitem__, all_fields))  # new fields take the next number
    return [FinalHand(False, wilds, groups, *fields) for fields in number_of], numbers


def _top_pairs(wilds: int, groups: tuple[int, ...], choices: Sequence[Ranks]) -> Iterable[int]:
    if wilds >= 2:
        return repeat(ACE)
    if wilds == 1 or groups == (3, 2):  # every rank in the hand can be paired
        return map(max, choices)
    if groups[0] >= 2:
        return [ranks[0] for ranks in choices]
    return repeat(NO_PAIR)


# The functions below take different ranks, from high to low.


def fits_a_straight(ranks: Ranks) -> bool:
    """Return whether the ranks all fit in one straight, with the ace high or low."""
    return ranks[0] - ranks[-1] < 5 or is_ace_low(ranks)


def fits_a_royal(ranks: Ranks) -> bool:
    """Return whether the ranks are all ten or higher."""
    return ranks[-1] >= TEN


def is_ace_low(ranks: Ranks) -> bool:
    """Return whether the ranks are an ace and others that fit in A-2-3-4-5."""
    return ranks[0] == ACE and len(ranks) > 1 and ranks[1] <= FIVE


@cache
def straight_gaps(ranks: Ranks) -> int | None:
    """Return the gaps in a straight draw, or None if the ranks fit in no straight.

    Each gap is one straight fewer that they fit in, so lying near either end counts as a gap.

    >>> [straight_gaps(ranks) for ranks in ((7, 6, 5), (7, 6, 4), (2, 1, 0), (ACE, 1, 0), (7, 0))]
    [0, 1, 1, 2, None]
    """
    if not fits_a_straight(ranks):
        return None
    if is_ace_low(ranks):
        ranks = (*ranks[1:], _LOW_ACE)
    span = max(ranks[0], FIVE) - min(ranks[-1], TEN) + 1
    return span - len(ranks)
