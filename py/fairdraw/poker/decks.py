"""The decks, which of their cards are wild, and what those may stand for."""

from functools import cache
from typing import NamedTuple

from fairdraw.poker.cards import ACE, DEUCE, JOKER, SECOND_JOKER, SUITS, Card, card_of, rank_of

# Each kind of wild card is counted as one more rank, from this one up. Most decks have one kind.
WILD = 13
MOST_WILD_KINDS = 2


class Deck(NamedTuple):
    name: str  # as it is typed
    label: str  # as a choice of wild cards
    phrase: str  # as in "a flush, with …"
    size: int = 52
    wild_cards: tuple[Card, ...] = ()
    natural_ranks: range = range(DEUCE, ACE + 1)
    is_bug: bool = False  # whether its joker is only an ace, unless it fills a straight or a flush

    def rank(self, card: Card) -> int:
        """Return a card's rank in this deck, which is `WILD` or more for a wild card."""
        return _wild_ranks(self.wild_cards)[card] if card in self.wild_cards else rank_of(card)

    @property
    def wild_kinds(self) -> dict[int, list[Card]]:
        """Return the cards of each wild rank. A line can tell one kind from another."""
        return _wild_kinds(self.wild_cards)


@cache
def _wild_kinds(wild_cards: tuple[Card, ...]) -> dict[int, list[Card]]:
    by_face: dict[int, list[Card]] = {}
    for card in wild_cards:
        by_face.setdefault(rank_of(card), []).append(card)
    return dict(enumerate(by_face.values(), start=WILD))


@cache
def _wild_ranks(wild_cards: tuple[Card, ...]) -> dict[Card, int]:
    return {card: rank for rank, cards in _wild_kinds(wild_cards).items() for card in cards}


PLAIN = Deck("none", "None", "no wild cards")
DEUCES = Deck(
    "deuces",
    "Deuces",
    "deuces wild",
    wild_cards=tuple(card_of(DEUCE, suit) for suit in range(len(SUITS))),
    natural_ranks=range(DEUCE + 1, ACE + 1),
)
WITH_JOKER = Deck("joker", "A joker (53 cards)", "a wild joker", size=53, wild_cards=(JOKER,))
TWO_JOKERS = Deck(
    "two-jokers", "Two jokers (54 cards)", "two wild jokers", 54, (JOKER, SECOND_JOKER)
)
DEUCES_AND_JOKER = Deck(
    "deuces-and-joker",
    "Deuces and a joker (53 cards)",
    "deuces and a joker wild",
    size=53,
    wild_cards=(*DEUCES.wild_cards, JOKER),
    natural_ranks=DEUCES.natural_ranks,
)

DECKS = {deck.name: deck for deck in (PLAIN, DEUCES, WITH_JOKER, TWO_JOKERS, DEUCES_AND_JOKER)}

# No machine has the bug.
BUG = Deck("bug", "The bug (53 cards)", "the bug", 53, (JOKER,), is_bug=True)
ALL_DECKS = DECKS | {BUG.name: BUG}
