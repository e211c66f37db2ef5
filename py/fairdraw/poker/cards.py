"""Playing cards as integers. A higher number is a higher card: by rank, then by suit."""

from collections.abc import Iterable

Card = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_WORDS = ("club", "diamond", "heart", "spade")

DEUCE, FIVE, TEN, JACK, KING, ACE = map(RANKS.index, "25TJKA")
JOKER: Card = 52
CODES = (*(rank + suit for rank in RANKS for suit in SUITS), "Jk")


def card_of(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    return card // 4


def suit_of(card: Card) -> int:
    return card % 4


def codes(cards: Iterable[Card]) -> tuple[str, ...]:
    """
    >>> codes([51, 33, JOKER])
    ('As', 'Td', 'Jk')
    """
    return tuple([CODES[card] for card in cards])


def shown(card_codes: Iterable[str]) -> str:
    """
    >>> shown(["As", "Td", "Jk"])
    'A♠ 10♦ Joker'
    """
    return " ".join(map(_SHOWN.__getitem__, card_codes))


def rank_plural(rank: int) -> str:
    """
    >>> rank_plural(4), rank_plural(ACE)
    ('sixes', 'aces')
    """
    word = RANK_WORDS[rank]
    return word + ("es" if word.endswith("x") else "s")


_SHOWN = {"Jk": "Joker"} | {
    code: code[0].replace("T", "10") + SUIT_SYMBOLS[SUITS.index(code[1])] for code in CODES[:JOKER]
}
