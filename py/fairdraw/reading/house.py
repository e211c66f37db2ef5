"""What a table imposes on a draw: dead cards, and a limit on discards."""

from collections.abc import Sequence

from fairdraw.errors import InputError
from fairdraw.poker.cards import JOKER, Card
from fairdraw.poker.decks import WITH_JOKER, Deck
from fairdraw.poker.rankings import Ranking
from fairdraw.reading.hands import CardsType
from fairdraw.reading.option_types import WholeNumber
from fairdraw.reading.options import Option

DEAD = Option("dead", CardsType(max_length=2000), "cards known to be out of the deck", default=())
MAX_DISCARDS = Option("max-discards", WholeNumber(0, 5), "the house limit on the draw", default=5)


def check_joker(cards: Sequence[Card], ranking: Ranking, deck: Deck, option: str) -> None:
    """Raise InputError if there is a joker among the cards, and none in the deck."""
    if JOKER in cards and JOKER not in deck.wild_cards:
        if WITH_JOKER not in ranking.decks:
            raise InputError(f"{ranking.label} has no joker.", option)
        raise InputError("This deck has no joker. Set the wild cards to joker to add one.", option)
