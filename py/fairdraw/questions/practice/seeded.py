"""Deals that a seed fixes. Saved quizzes replay `random_deal`, so it must never change."""

from collections.abc import Iterable
from hashlib import sha256

from fairdraw.poker.cards import Card
from fairdraw.poker.decks import Deck

Hand = tuple[Card, ...]


def random_deal(seed: str, number: int, deck: Deck) -> Hand:
    """The top five of a deck that is sorted by a hash. Deals are numbered from 1."""
    return tuple(shuffled(range(deck.size), f"{seed}:{number}")[:5])


def shuffled(numbers: Iterable[int], seed: str) -> list[int]:
    return sorted(numbers, key=lambda number: large_number(f"{seed}:{number}"))


def large_number(seed: str) -> int:
    return int.from_bytes(sha256(seed.encode(errors="replace")).digest(), "big")
