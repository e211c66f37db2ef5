"""Playing cards as integers. A higher number is a higher card: by rank, then by suit."""

from collections.abc import Collection, Iterable

Card = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_WORDS = ("club", "diamond", "heart", "spade")

DEUCE, FIVE, EIGHT, TEN, JACK, QUEEN, KING, ACE = map(RANKS.index, "258TJQKA")
JOKER: Card = 52
SECOND_JOKER: Card = 53  # written as the first is
CODES = (*(rank + suit for rank in RANKS for suit in SUITS), "Jk", "Jk")


def card_of(rank: int, suit: int) -> Card:
    """Return the card of this rank and suit."""
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    """Return a card's rank, from 0 for a deuce to 12 for an ace."""
    return card // 4


def suit_of(card: Card) -> int:
    """Return a card's suit, as an index into `SUITS`."""
    return card % 4


def codes(cards: Iterable[Card]) -> tuple[str, ...]:
    """Return the cards as answers give them.

    >>> codes([51, 33, JOKER])
    ('As', 'Td', 'Jk')
    """
    return tuple([CODES[card] for card in cards])


def shown(card_codes: Iterable[str]) -> str:
    """Return the cards as people read them.

    >>> shown(["As", "Td", "Jk"])
    'A♠ 10♦ Joker'
    """
    return " ".join(map(_SHOWN.__getitem__, card_codes))


def rank_plural(rank: int) -> str:
    """Return the word for several cards of a rank.

    >>> rank_plural(4), rank_plural(ACE)
    ('sixes', 'aces')
    """
    word = RANK_WORDS[rank]
    return word + ("es" if word.endswith("x") else "s")


def rank_runs(ranks: Collection[int], suffix: str = "") -> str:
    """Return the ranks as text from low to high, with neighbours joined and a lone ace first.

    >>> rank_runs({0, 1, 2, ACE}), rank_runs({TEN, JACK, FIVE}, suffix="s")
    ('A, 2–4', '5s, 10s–Js')
    """
    runs: list[list[int]] = []
    for rank in sorted(ranks):
        if rank - 1 in ranks:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    if runs[-1] == [ACE]:
        runs.insert(0, runs.pop())

    written = []
    for run in runs:
        first, last = rank_shown(run[0]) + suffix, rank_shown(run[-1]) + suffix
        written.append(first if len(run) == 1 else f"{first}–{last}")
    return ", ".join(written)


def rank_shown(rank: int) -> str:
    """Return a rank as it is printed on a card."""
    return "10" if rank == TEN else RANKS[rank]


_SHOWN = {"Jk": "Joker"} | {
    CODES[card]: rank_shown(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)] for card in range(JOKER)
}
