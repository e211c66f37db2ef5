"""What a Python user would otherwise do."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations

from phevaluator import evaluate_cards


def brute_force_hand() -> None:
    """One hand's 32 holds: 2,598,960 evaluations. Cards are integers, its quick form."""
    hand, deck = range(5), range(5, 52)
    for size in range(6):
        for held in combinations(hand, size):
            for drawn in combinations(deck, 5 - size):
                evaluate_cards(*held, *drawn)


def walk_over_winners(chips: list[int], prizes: int) -> list[Fraction]:
    """A race, by carrying the chance of each set of winners forward a prize at a time."""
    reached = {frozenset[int](): Fraction(1)}
    for _ in range(prizes):
        following: dict[frozenset[int], Fraction] = defaultdict(Fraction)
        for winners, chance in reached.items():
            racing = [seat for seat in range(len(chips)) if seat not in winners]
            cards = sum(chips[seat] for seat in racing)
            for seat in racing:
                following[winners | {seat}] += chance * Fraction(chips[seat], cards)
        reached = following
    return [
        sum((chance for winners, chance in reached.items() if seat in winners), Fraction())
        for seat in range(len(chips))
    ]
