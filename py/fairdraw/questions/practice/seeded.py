"""Deals that a seed fixes. Saved quizzes replay `random_deal`, so it must never change."""

from collections.abc import Iterable
from fractions import Fraction
from hashlib import sha256

from fairdraw.poker.cards import CODES, Card
from fairdraw.poker.decks import Deck

Hand = tuple[Card, ...]


def random_deal(seed: str, number: int, deck: Deck) -> Hand:
    """Return the top five of a deck that is sorted by a hash. Deals are numbered from 1."""
    return tuple(shuffled(range(deck.size), f"{seed}:{number}")[:5])


def replacements(hand: Hand, seed: str, number: int, deck: Deck, plays: int = 1) -> list[Hand]:
    """Return each play's next five cards. In a random deal, the first's are the 6th to 10th."""
    rest = shuffled(range(deck.size), f"{seed}:{number}")
    for card in hand:
        rest.remove(next(each for each in rest if CODES[each] == CODES[card]))  # jokers are alike
    further = (shuffled(rest, f"{seed}:{number}:play:{play}") for play in range(2, plays + 1))
    return [tuple(cards[:5]) for cards in (rest, *further)]


def chosen_by_chance(chances: Iterable[tuple[int, Fraction]], seed: str) -> int:
    """Return a seeded choice among numbers whose chances add up to 1."""
    left = Fraction(large_number(seed), 2**256)
    for number, chance in chances:
        left -= chance
        if left < 0:
            return number
    raise ValueError("The chances add up to less than 1.")


def shuffled(numbers: Iterable[int], seed: str) -> list[int]:
    """Return the numbers in the order that a seed gives them."""
    return sorted(numbers, key=lambda number: large_number(f"{seed}:{number}"))


def large_number(seed: str) -> int:
    """Return a seed's hash, as a number of 256 bits."""
    return int.from_bytes(sha256(seed.encode(errors="replace")).digest(), "big")
