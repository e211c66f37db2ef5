"""The three decks, and which of their cards are wild."""

from typing import NamedTuple

from fairdraw.poker.cards import DEUCE, JOKER, SUITS, Card, card_of, rank_of

WILD = 13  # wild cards are counted as one more rank


class Deck(NamedTuple):
    name: str
    size: int
    wild_cards: tuple[Card, ...]
    natural_ranks: range

    def rank(self, card: Card) -> int:
        return WILD if card in self.wild_cards else rank_of(card)


PLAIN = Deck("none", 52, (), range(13))
DEUCES = Deck("deuces", 52, tuple(card_of(DEUCE, s) for s in range(len(SUITS))), range(1, 13))
WITH_JOKER = Deck("joker", 53, (JOKER,), range(13))
DECKS = {deck.name: deck for deck in (PLAIN, DEUCES, WITH_JOKER)}
