"""The decks, which of their cards are wild, and what those may stand for."""

from typing import NamedTuple

from fairdraw.poker.cards import ACE, DEUCE, JOKER, SECOND_JOKER, SUITS, Card, card_of, rank_of

WILD = 13  # wild cards are counted as one more rank


class Deck(NamedTuple):
    name: str  # as it is typed
    label: str  # as a choice of wild cards
    phrase: str  # as in "a flush, with …"
    size: int = 52
    wild_cards: tuple[Card, ...] = ()
    natural_ranks: range = range(DEUCE, ACE + 1)
    is_bug: bool = False  # whether its joker is only an ace, unless it fills a straight or a flush

    def rank(self, card: Card) -> int:
        """Return a card's rank in this deck, which is `WILD` for a wild card."""
        return WILD if card in self.wild_cards else rank_of(card)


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

DECKS = {deck.name: deck for deck in (PLAIN, DEUCES, WITH_JOKER, TWO_JOKERS)}

# No machine has the bug.
BUG = Deck("bug", "The bug (53 cards)", "the bug", 53, (JOKER,), is_bug=True)
ALL_DECKS = DECKS | {BUG.name: BUG}
