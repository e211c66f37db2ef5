"""Typed cards as cards of one deck: which joker, which wild card, and which king."""

from collections.abc import Collection, Sequence

from fairdraw.errors import InputError
from fairdraw.poker.cards import JOKER, SECOND_JOKER, Card, codes, rank_of, shown
from fairdraw.poker.decks import Deck
from fairdraw.reading import values
from fairdraw.reading.cards import TypedCard, missing, named, typed_cards
from fairdraw.reading.option_types import OptionType
from fairdraw.wording import listed, quoted


class CardsType(OptionType[Sequence[TypedCard]]):
    metavar, annotation = "CARDS", "Names"
    is_a_list = True

    def __init__(self, max_length: int = OptionType.max_length) -> None:
        self.max_length = max_length

    def read(self, text: str, name: str) -> Sequence[TypedCard]:
        return typed_cards(text, name)

    def take(self, value: object, name: str) -> Sequence[TypedCard]:
        return [card for text in values.strings(value) for card in typed_cards(text, name)]


def deck_cards(
    typed: Sequence[TypedCard], option: str, deck: Deck, elsewhere: Collection[Card] = ()
) -> tuple[Card, ...]:
    """Return the cards in order. `W` and `Jk` are ones that are not `elsewhere`, if any are."""
    spoken_for = {*elsewhere, *(each.card for each in typed if each.card != JOKER)}
    spare = [card for card in deck.wild_cards if card not in spoken_for]
    cards: list[Card] = []
    for word, card, rank in typed:
        if card is None and rank is not None:
            raise missing("suit", word, option)
        if spare and (card is None or (card == JOKER and spare[0] >= JOKER)):
            card = spare.pop(0)
        if card is None:
            has = "no more" if deck.wild_cards else "none"
            raise InputError(f"{quoted(word)} is a wild card, and this deck has {has}.", option)
        if card in cards:
            times = "too often" if card == JOKER and SECOND_JOKER in cards else "twice"
            raise InputError(f"{named(card)} appears {times}.", option)
        cards.append(card)
    return tuple(cards)


def read_hand(text: str, option: str, deck: Deck) -> tuple[Card, ...]:
    """Return just five cards, all of this deck."""
    hand = deck_cards(CardsType().value_of(text, option), option, deck)
    if len(hand) != 5:
        raise InputError(f"A hand has five cards; this has {len(hand)}.", option)
    if max(hand) >= deck.size:
        raise InputError(f"There is no joker in a deck with {deck.phrase}.", option)
    return hand


def read_held(
    text: str, option: str, hand: Sequence[Card], deck: Deck, suitless: Collection[Card] = ()
) -> tuple[Card, ...]:
    """Return some of a hand's cards.

    A suit may be left out where only one card fits, or where those that fit are `suitless`.
    """
    if text.strip().lower() in ("none", "nothing"):
        return ()
    if text.strip().lower() in ("all", "pat"):
        return tuple(hand)
    typed = typed_cards(text, option)
    held: dict[int, Card] = {}
    for place, each in sorted(enumerate(typed), key=lambda item: item[1].card is None):
        fitting = [card for card in hand if _fits(each, card, deck)]
        if not fitting:  # a suit that was filled in can change when other cards do
            fitting = [card for card in hand if card in suitless and rank_of(card) == each.rank]
        free = [card for card in fitting if card not in held.values()]
        if not free:
            raise _not_there(each, bool(fitting), option)
        wanted = sum(other[1:] == each[1:] for other in typed[place:])
        are_alike = free[0] in deck.wild_cards and len(set(map(deck.rank, free))) == 1
        if len(free) > wanted and not are_alike and not {*free} <= {*suitless}:
            choices = listed([shown([code]) for code in codes(free)], "or")
            advice = "Say which" if each.rank is None else "Give its suit"
            raise InputError(f"{quoted(each.word)} could keep {choices}. {advice}.", option)
        held[place] = free[0]
    return tuple(held[place] for place in sorted(held))


def _fits(typed: TypedCard, card: Card, deck: Deck) -> bool:
    if typed.card is not None:
        return typed.card == min(card, JOKER)
    return card in deck.wild_cards if typed.rank is None else rank_of(card) == typed.rank


def _not_there(typed: TypedCard, is_taken: bool, option: str) -> InputError:
    if typed.card is None:
        return InputError(f"{quoted(typed.word)} cannot be held: the hand has too few.", option)
    cause = "appears twice" if is_taken else "cannot be held: it is not in the hand"
    return InputError(f"{named(typed.card)} {cause}.", option)
