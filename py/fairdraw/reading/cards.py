"""Cards as people type them: `As`, `10♥`, `♠A`, `AsKh`, `ace of spades`."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.cards import (
    CODES,
    DEUCE,
    JOKER,
    RANK_WORDS,
    RANKS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    SUITS,
    TEN,
    Card,
    card_of,
    rank_plural,
    shown,
)
from fairdraw.wording import quoted

_RANKS = {"10": TEN, "deuce": DEUCE, "trey": DEUCE + 1} | {
    spelling: rank
    for rank, word in enumerate(RANK_WORDS)
    for spelling in (RANKS[rank].lower(), word, rank_plural(rank))
}
_SUITS = {
    spelling: suit
    for suit, word in enumerate(SUIT_WORDS)
    for spelling in (SUITS[suit], SUIT_SYMBOLS[suit], "♧♢♡♤"[suit], word, word + "s")
} | {"❤": SUITS.index("h")}
_JOKERS = ("joker", "jkr", "jk", "🃏")
_FILLERS = ("of", "and", "the")

_PIECE = re.compile("|".join(sorted([*_RANKS, *_SUITS, *_JOKERS, *_FILLERS], key=len)[::-1]))
_WORD = re.compile(r"""[^\s,;:./|+&_'"`“”‘’«»()\[\]{}<>·•、\-‐–—]+""")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_PICTURE = re.compile("[\U0001f0a1-\U0001f0ce\U0001f0d1-\U0001f0de]")


class _Piece(NamedTuple):
    """A rank, a suit or a joker, and the word it was typed in."""

    spelling: str
    word: str


def read_cards(text: str, option: str) -> tuple[Card, ...]:
    """The cards in the order typed.

    >>> read_cards("ace of spades, 10♦ c2", "hand")
    (51, 33, 0)
    """
    cards = cards_in(text, option)
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise InputError(f"{named(card)} appears twice.", option)
    return tuple(cards)


def cards_in(text: str, option: str) -> list[Card]:
    """The same, from any number of decks."""
    pieces = iter(list(_pieces(text, option)))
    return [
        JOKER if piece.spelling in _JOKERS else _card(piece, next(pieces, None), option)
        for piece in pieces
    ]


def named(card: Card) -> str:
    """A card in a message, both as it is shown and as it is typed."""
    return f"{shown([CODES[card]])} ({CODES[card]})"


def _pieces(text: str, option: str) -> Iterator[_Piece]:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
        text = _PICTURE.sub(_picture_in_words, text)
    for word in _WORD.findall(text):
        spellings = _PIECE.findall(word.lower())
        if "".join(spellings) != word.lower():
            raise InputError(_why_no_card(word), option)
        yield from [_Piece(spelling, word) for spelling in spellings if spelling not in _FILLERS]


def _picture_in_words(picture: re.Match[str]) -> str:
    return f" {unicodedata.name(picture[0], picture[0]).removeprefix('PLAYING CARD ')} "


def _card(first: _Piece, second: _Piece | None, option: str) -> Card:
    if second and (first.word == second.word or (_stands_alone(first) and _stands_alone(second))):
        for rank, suit in ((first, second), (second, first)):
            if rank.spelling in _RANKS and suit.spelling in _SUITS:
                return card_of(_RANKS[rank.spelling], _SUITS[suit.spelling])
    missing = "suit" if first.spelling in _RANKS else "rank"
    raise InputError(
        f"{quoted(first.word)} is missing a {missing}. Give each card both, as in Kh or K♥.", option
    )


def _stands_alone(piece: _Piece) -> bool:
    return piece.spelling == piece.word.lower()


def _why_no_card(word: str) -> str:
    for char in word:
        if char.isalpha() and not char.isascii():
            name = unicodedata.name(char, "unknown letter").capitalize()
            return f"{quoted(word)} is not a card: “{char}” is not a plain Latin letter ({name})."
    return f"{quoted(word)} is not a card. Ranks are 2 to 10, J, Q, K, A; suits are s, h, d, c."
