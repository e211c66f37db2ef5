"""Hold codes: a hold with its suits forgotten, except for whether they match.

A code is written as W for each wild card, then the ranks, then s if they are suited: `JJ`, `QJs`,
`WW76s`. Drawing five cards is `none`. Where a joker is wild beside the deuces, W is either, and
`DDD` is three deuces and nothing else. A code that ends in `-W` throws a wild card: `KQJTs-W`
throws any, and `DD-W` the joker.
"""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from fairdraw.engine.deals import Deals
from fairdraw.engine.shapes import KEY_OF_RANK, Key, wild_choices
from fairdraw.engine.subsets import Subset
from fairdraw.poker.cards import ACE, RANKS, TEN, Card, rank_of, suit_of
from fairdraw.poker.decks import WILD, Deck

_WRITTEN = re.compile(rf"(W*)([{RANKS}]*)(S?)(-W)?")


class HoldCode(NamedTuple):
    """Of two codes of one size, the greater has the higher cards."""

    wilds: int
    ranks: tuple[int, ...] = ()  # of the natural cards, from the ace down
    suited: bool = False
    only_deuces: bool = False  # whether a joker will not do; only with no natural card
    throws_wild: bool = False  # whether one of the wild cards counted is thrown

    @property
    def wilds_held(self) -> int:
        return self.wilds - self.throws_wild

    @property
    def size(self) -> int:
        """Return the number of cards held."""
        return self.wilds_held + len(self.ranks)

    @property
    def key(self) -> Key:
        """Return the key of the cards held, with every wild card taken as of one kind."""
        return self.wilds_held * KEY_OF_RANK[WILD] + _key_of(self.ranks)

    def suits_a_deal_with(self, wild_ranks: Collection[int]) -> bool:
        """Return whether a deal with these wild cards has the one that the code throws, if any."""
        if self.throws_wild and self.only_deuces:
            return any(rank > WILD for rank in wild_ranks)
        return len(wild_ranks) >= self.wilds

    def keys_in(self, deck: Deck) -> list[Key]:
        """Return the engine's key for each mix of wild cards that the code allows."""
        if self.only_deuces or not self.wilds_held:
            return [self.key]
        return [_key_of(wilds) + _key_of(self.ranks) for wilds in wild_choices(deck, self.wilds)]

    @property
    def structure(self) -> tuple[int, int, int, bool]:
        """Return the numbers of wild cards, natural cards and ranks, and whether it is suited."""
        return self.wilds_held, len(self.ranks), len(set(self.ranks)), self.suited

    @property
    def is_a_set(self) -> bool:
        """Return whether its natural cards are two or more of one rank, and nothing else."""
        return len(self.ranks) > len(set(self.ranks)) == 1

    def __str__(self) -> str:
        ranks = "".join(map(RANKS.__getitem__, self.ranks))
        wilds = ("D" if self.only_deuces else "W") * self.wilds_held
        return (wilds + ranks + "s" * self.suited or "none") + "-W" * self.throws_wild


# Where a wild royal pays little, the draw to a natural one is worth more.
THROWING_A_WILD = tuple(
    HoldCode(1, ranks, suited=True, throws_wild=True)
    for ranks in combinations(range(ACE, TEN - 1, -1), 4)
)


@cache
def _key_of(ranks: tuple[int, ...]) -> Key:
    return sum(KEY_OF_RANK[rank] for rank in ranks)


def code_of(held: Collection[Card], deck: Deck) -> HoldCode:
    """Return the code of the cards held."""
    naturals = [card for card in held if card not in deck.wild_cards]
    ranks = tuple(sorted(map(rank_of, naturals), reverse=True))
    suited = len(naturals) > 1 and len(set(map(suit_of, naturals))) == 1
    return HoldCode(len(held) - len(naturals), ranks, suited)


def codes_of(held: Collection[Card], hand: Collection[Card], deck: Deck) -> list[HoldCode]:
    """Return every code that some of a hand's cards answer to."""
    code, dealt = code_of(held, deck), [deck.rank(card) for card in hand if card in deck.wild_cards]
    others = throwing_a_wild(code)
    if all(deck.rank(card) == WILD for card in held):
        others += [*deuces_alone(code.wilds, deck), throwing_the_joker(code.wilds)]
    return [code, *(each for each in others if each.suits_a_deal_with(dealt))]


def throwing_the_joker(deuces: int) -> HoldCode:
    """Return the code of that many deuces alone, in a hand with the joker too."""
    return HoldCode(deuces + 1, only_deuces=True, throws_wild=True)


def throwing_a_wild(code: HoldCode) -> list[HoldCode]:
    """Return the code for four to a natural royal in a hand with a wild card, if it is those."""
    if code.wilds or not code.suited:
        return []
    return [each for each in THROWING_A_WILD if each.ranks == code.ranks]


def deuces_alone(wilds: int, deck: Deck) -> list[HoldCode]:
    """Return the code of that many deuces, if the deck has other wild cards to tell them from."""
    can_differ = len(wild_choices(deck, wilds)) > 1
    return [HoldCode(wilds, only_deuces=True)] if can_differ else []


@lru_cache(maxsize=4096)
def code_from_key(key: Key, suited: bool) -> HoldCode:
    """Return the code of the cards that one of the engine's keys counts."""
    counts = [key // index % 5 for index in KEY_OF_RANK]
    ranks = [rank for rank in reversed(range(WILD)) for _ in range(counts[rank])]
    return HoldCode(sum(counts[WILD:]), tuple(ranks), suited)


def first_lane_code(deals: Deals, hold: Subset, suited: bool = False) -> HoldCode:
    """Return a hold's code in the first lane of a batch.

    It speaks for every lane in its structure, and in how it compares with the other holds' codes.
    """
    return code_from_key(deals.keys_of(hold)[0], suited)


def parse_code(text: str) -> HoldCode | None:
    """Return the code that the text spells, with its ranks in any order, or None if it is no hold.

    >>> [str(parse_code(text)) for text in ("WW76s", "10js", "none", "JJs", "")]
    ['WW76s', 'JTs', 'none', 'None', 'None']
    """
    text = text.strip().upper().replace("10", "T")
    if re.fullmatch("(D{1,4}|NONE)-W", text):
        return throwing_the_joker(text.count("D"))
    if re.fullmatch("D{1,4}", text):
        return HoldCode(len(text), only_deuces=True)
    found = _WRITTEN.fullmatch(text)
    if not found or not text:
        return HoldCode(0) if text == "NONE" else None
    wilds, letters, suited, throws = found.groups()
    code = HoldCode(
        len(wilds), tuple(sorted(map(RANKS.index, letters), reverse=True)), bool(suited)
    )
    most_alike = max(map(letters.count, letters), default=0)
    can_be_suited = len(letters) > 1 and most_alike == 1
    if code.size > 5 or most_alike > 4 or (suited and not can_be_suited):
        return None
    return next(iter(throwing_a_wild(code)), None) if throws else code


def is_in_deck(code: HoldCode, deck: Deck) -> bool:
    """Return whether the deck has the cards for this code."""
    if code.only_deuces:
        return len(deck.wild_kinds) > 1
    return code.wilds <= len(deck.wild_cards) and all(r in deck.natural_ranks for r in code.ranks)
