"""Cards as people type them: `As`, `10♥`, `♠A`, `AsKh`, `ace of spades`, `Q-10-3 of hearts`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.cards import (
    CODES,
    JOKER,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    SUITS,
    Card,
    card_of,
    shown,
)
from fairdraw.reading.card_phrases import RANK_SPELLINGS, plain_cards, without_lead_in
from fairdraw.wording import quoted

_SUITS = {
    spelling: suit
    for suit, word in enumerate(SUIT_WORDS)
    for spelling in (SUITS[suit], SUIT_SYMBOLS[suit], "♧♢♡♤"[suit], word, word + "s")
} | {"❤": SUITS.index("h")}
_JOKERS = ("joker", "jkr", "jk", "🃏")
_WILDS = ("wild", "w")
_FILLERS = ("of", "and", "the")

_SPELLINGS = [*RANK_SPELLINGS, *_SUITS, *_JOKERS, *_WILDS, *_FILLERS]
_PIECE = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))
_WORD = re.compile(r"""[^\s,;:./|+&_'"`“”‘’«»()\[\]{}<>·•、\-‐–—]+""")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_PICTURE = re.compile("[\U0001f0a1-\U0001f0ce\U0001f0d1-\U0001f0de]")


class TypedCard(NamedTuple):
    """A card, or as much of one as was typed: a rank alone, or only that it is wild."""

    word: str
    card: Card | None = None
    rank: int | None = None


class _Piece(NamedTuple):
    """A rank, a suit, a joker or a wild card, and the word it was typed in."""

    spelling: str
    word: str


def typed_cards(text: str, option: str) -> list[TypedCard]:
    """Return the cards in the order typed, as far as each was given.

    >>> [each.card for each in typed_cards("ace of spades, 10♦ c2, 3-4 of clubs, K", "hand")]
    [51, 33, 0, 4, 8, None]
    """
    try:
        return _typed_cards(text, option)
    except InputError:
        # Before fewer cards, such words may turn the sense round, as "throw away" does.
        with suppress(InputError):
            if len(hand := _typed_cards(without_lead_in(text), option)) == 5:
                return hand
        raise


def _typed_cards(text: str, option: str) -> list[TypedCard]:
    typed: list[TypedCard] = []
    for is_whole, words in groupby(_words(text, option), key=_has_rank_and_suit):
        if is_whole:
            typed += [card for word in words for card in _paired(word, option, in_one_word=True)]
        else:
            typed += _paired([piece for word in words for piece in word], option, in_one_word=False)
    return typed


def cards_in(text: str, option: str) -> list[Card]:
    """Return whole cards only, from any number of decks."""
    cards = []
    for typed in typed_cards(text, option):
        if typed.card is None:
            raise missing("suit", typed.word, option)
        cards.append(typed.card)
    return cards


def missing(part: str, word: str, option: str) -> InputError:
    """Return the error for a card that has no rank, or no suit."""
    message = f"{quoted(word)} is missing a {part}. Give each card both, as in Kh or K♥."
    return InputError(message, option)


def named(card: Card) -> str:
    """Return a card for a message, both as it is shown and as it is typed."""
    return f"{shown([CODES[card]])} ({CODES[card]})"


def _words(text: str, option: str) -> Iterator[list[_Piece]]:
    """Words joined by dashes are one word if they have one suit between them, as in Q-10-3♥."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
        text = _PICTURE.sub(_picture_in_words, text)
    for phrase in re.split(r"[\s,;]+", plain_cards(text)):
        words = [_pieces(word, option) for word in _WORD.findall(phrase)]
        pieces = [piece for word in words for piece in word]
        yield from [pieces] if sum(map(_is_suit, pieces)) == 1 else filter(None, words)


@lru_cache(maxsize=256)  # a keystroke changes one word
def _pieces(word: str, option: str) -> list[_Piece]:
    spellings = _PIECE.findall(word.lower())
    if "".join(spellings) != word.lower():
        raise InputError(_why_no_card(word), option)
    return [_Piece(spelling, word) for spelling in spellings if spelling not in _FILLERS]


def _picture_in_words(picture: re.Match[str]) -> str:
    return f" {unicodedata.name(picture[0], picture[0]).removeprefix('PLAYING CARD ')} "


def _is_suit(piece: _Piece) -> bool:
    return piece.spelling in _SUITS


def _has_rank_and_suit(word: list[_Piece]) -> bool:
    return any(map(_is_suit, word)) and any(piece.spelling in RANK_SPELLINGS for piece in word)


def _paired(pieces: Sequence[_Piece], option: str, in_one_word: bool) -> Iterator[TypedCard]:
    """Each suit goes with the ranks before it or, if there are none, with those after it."""
    left = list(pieces)
    is_only_suit = in_one_word and sum(map(_is_suit, pieces)) == 1
    while left:
        suit = left.pop(0) if _is_suit(left[0]) else None
        ranks = []
        while left and left[0].spelling in RANK_SPELLINGS:
            ranks.append(left.pop(0))
        if not suit and ranks and left and _is_suit(left[0]):
            suit = left.pop(0)
        if suit and not ranks:
            raise missing("rank", suit.word, option)
        if not ranks:
            word = left.pop(0)
            yield TypedCard(word.word, JOKER if word.spelling in _JOKERS else None)
        # A letter among other cards' letters is more likely to follow a typo than to be shared.
        is_shared = suit and (is_only_suit or suit.spelling not in SUITS)
        for rank in ranks:
            has_suit = is_shared or rank is ranks[-1]
            card = (
                card_of(RANK_SPELLINGS[rank.spelling], _SUITS[suit.spelling])
                if suit and has_suit
                else None
            )
            yield TypedCard(rank.word, card, RANK_SPELLINGS[rank.spelling])


def _why_no_card(word: str) -> str:
    for char in word:
        if char.isalpha() and not char.isascii():
            name = unicodedata.name(char, "unknown letter").capitalize()
            return f"{quoted(word)} is not a card: “{char}” is not a plain Latin letter ({name})."
    return f"{quoted(word)} is not a card. Ranks are 2 to 10, J, Q, K, A; suits are s, h, d, c."
