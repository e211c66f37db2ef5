"""Suits for lowball cards that were given by rank alone, as in `7432`: as unlike as they can be."""

import re
from collections.abc import Collection, Iterator, Sequence

from fairdraw.errors import InputError
from fairdraw.poker.cards import JACK, JOKER, KING, SUITS, Card, card_of, rank_plural, suit_of
from fairdraw.poker.decks import Deck
from fairdraw.poker.rankings import Ranking
from fairdraw.reading.cards import TypedCard
from fairdraw.wording import quoted

SUITS_FILLED = "Ranks alone mean no flush draw, so these suits were filled in: "


def with_suits(
    typed: Sequence[TypedCard], option: str, ranking: Ranking, deck: Deck, taken: Collection[Card]
) -> list[TypedCard]:
    """Return the cards, each with a suit if the ranking is low. None is one of those `taken`."""
    if not ranking.is_low:
        return list(typed)
    cards = [card for each in typed for card in _jack_and_king(each, option, deck)]
    bare = [(each.rank, at) for at, each in enumerate(cards) if each.card is None]
    last = None
    for _, rank, at in sorted((ranking.place[r], r, at) for r, at in bare if r is not None):
        own = whole_cards(cards)
        suits = [suit_of(card) for card in own if card < JOKER]
        of_rank = [card_of(rank, suit) for suit in reversed(range(len(SUITS)))]
        free = [card for card in of_rank if card not in taken and card not in own]
        if not free:
            raise InputError(f"That is more than four {rank_plural(rank)} in all.", option)
        # Of five cards two must share a suit. They are the highest, which are thrown first.
        card = min(free, key=lambda card: (suits.count(suit_of(card)), suit_of(card) != last))
        cards[at], last = cards[at]._replace(card=card), suit_of(card)
    return cards


def whole_cards(typed: Sequence[TypedCard]) -> list[Card]:
    """Return the cards that have both a rank and a suit, and any joker."""
    return [each.card for each in typed if each.card is not None]


def filled_in(typed: Sequence[TypedCard], cards: Sequence[Card]) -> list[Card]:
    """Return the cards whose suits were not typed."""
    given = whole_cards(typed)
    return [card for card in cards if card < JOKER and card not in given]


def _jack_and_king(typed: TypedCard, option: str, deck: Deck) -> Iterator[TypedCard]:
    """Among ranks alone, JK is not only a way to write the joker."""
    word = typed.word
    is_among_ranks = len(word) > 2 and re.fullmatch(r"(?i)(?:10|[2-9tjqka])+", word)
    if typed.card != JOKER or not is_among_ranks or "Jk" in word:
        yield typed
    elif JOKER in deck.wild_cards:
        cause = f"{quoted(word)} may have the joker, or a jack and a king. Write Jk or KJ."
        raise InputError(cause, option)
    else:
        yield from (TypedCard(word, None, rank) for rank in (JACK, KING))
