"""Draws in a player's words: "three to a straight flush, one gap, no high card".

Every word means just what it says, so that no key is needed.

family      draws with the same cards to the same hand, such as all threes to a flush
condition   words that pick out some of a family, such as "one gap, no high card"
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from fairdraw.poker.cards import ACE, DEUCE, FIVE, JACK, rank_shown
from fairdraw.poker.hands import is_ace_low, straight_gaps
from fairdraw.strategy.hold_types import DrawTo, DrawType, Variant, gaps_between, hands_and_draws

NUMBERS = ("no", "one", "two", "three", "four", "five")

_DRAW_NAMES = {
    DrawTo.ROYAL: "royal flush",
    DrawTo.STRAIGHT_FLUSH: "straight flush",
    DrawTo.FLUSH: "flush",
    DrawTo.STRAIGHT: "straight",
}
_OPEN_OR_INSIDE = ("open-ended", "inside")  # four natural cards that two ranks complete, or one
_BOUNDS = (*range(DEUCE, FIVE + 2), *range(JACK, ACE))  # the ranks near either end

Ranks = tuple[int, ...]
_Words = tuple[str, ...]
_Test = tuple[str, int]  # a phrase, and a bit for each of a family's sets of ranks that passes


class NamedDraws(NamedTuple):
    text: str
    draws: tuple[DrawType, ...]  # that meet it, in order of preference


def draw_family(draw: DrawType) -> DrawType:
    """Return the one draw that stands for all of this draw's family."""
    return DrawType(draw.wilds, draw.draw_to, draw.naturals)


def family_name(family: DrawType) -> str:
    """Return what a family of draws is called.

    >>> family_name(DrawType(1, DrawTo.ROYAL, 2))
    'three to a royal flush'
    """
    return f"{NUMBERS[family.wilds + family.naturals]} to a {_DRAW_NAMES[family.draw_to]}"


@lru_cache(maxsize=128)
def nameable_draws(family: DrawType, variant: Variant) -> dict[frozenset[DrawType], NamedDraws]:
    """Return each set of a family's draws that can be put in words, the fewest words first."""
    codes = hands_and_draws(variant, family.wilds)
    draws = [each for each in codes if isinstance(each, DrawType) and draw_family(each) == family]
    draws.sort(key=_preference)
    ranks: list[Ranks] = []
    bits = {}
    for draw in draws:
        own = [code.ranks for code in codes[draw] if code.suited]
        own = own if draw.needs_a_straight else own[:1]  # they differ in nothing that is said
        bits[draw] = ((1 << len(own)) - 1) << len(ranks)
        ranks += own
    found = {}
    for passing, words in sorted(_wordings(family, ranks, variant).items(), key=_by_length):
        meeting = tuple(draw for draw in draws if bits[draw] & passing)
        if sum(map(bits.__getitem__, meeting)) == passing:
            found[frozenset(meeting)] = NamedDraws(_sentence(family, words), meeting)
    return found


def covering(draws: Collection[DrawType], variant: Variant) -> list[NamedDraws]:
    """Return a few conditions that between them name exactly these draws, in their order."""
    possible = nameable_draws(draw_family(next(iter(draws))), variant)
    chosen, left, whole = [], list(draws), frozenset(draws)
    while left:
        fitting = [each for each in possible if each <= whole and left[0] in each]
        best = max(fitting, key=lambda each: len(each.intersection(left)))
        chosen.append(possible[best])
        left = [draw for draw in left if draw not in best]
    return chosen


def _preference(draw: DrawType) -> tuple[int, ...]:
    """Fewer gaps, then higher cards."""
    return draw.gaps, -draw.highs, -draw.height, -draw.lost_at_edge


def _by_length(wording: tuple[int, _Words]) -> tuple[int, int]:
    _, words = wording
    return len(words), len("".join(words))


def _sentence(family: DrawType, words: _Words) -> str:
    name = family_name(family)
    if words and words[0] in _OPEN_OR_INSIDE:
        return ", ".join((name.replace(" a ", f" an {words[0]} "), *words[1:]))
    return ", ".join((name, *words))


def _wordings(family: DrawType, ranks: Sequence[Ranks], variant: Variant) -> dict[int, _Words]:
    """Return the fewest words for each subset of the ranks that has any."""

    def where(passes: Callable[[Ranks], object]) -> int:
        return sum([1 << at for at, each in enumerate(ranks) if passes(each)])

    found: dict[int, _Words] = {(1 << len(ranks)) - 1: ()}
    ace_low = where(is_ace_low) if family.needs_a_straight else 0

    def add_one_of(tests: Sequence[_Test], unclear: Callable[[_Test], int] = lambda _: 0) -> None:
        for before, words in list(found.items()):
            for test in tests:
                longer = before & test[1], (*words, test[0])
                is_new = longer[0] not in found
                is_shorter = is_new or _by_length(longer) < _by_length((0, found[longer[0]]))
                if longer[0] and is_shorter and not before & unclear(test):
                    found[longer[0]] = longer[1]

    if family.draw_to is DrawTo.ROYAL:
        return found
    if family.needs_a_straight and family.naturals == 4:
        add_one_of([(_OPEN_OR_INSIDE[n], _at([*map(straight_gaps, ranks)], n, n)) for n in (0, 1)])
    elif family.needs_a_straight:
        add_one_of([*_counts([*map(gaps_between, ranks)], "gap")])
    add_one_of([*_counts([sum(map(variant.is_high, each)) for each in ranks], "high card")])
    if family.needs_a_straight:
        no_ace = where(lambda each: ACE not in each)
        lowest, highest = [each[-1] for each in ranks], [each[0] for each in ranks]
        spans = [
            (f"all from {rank_shown(a)} to {rank_shown(b)}", _at(lowest, a, b) & _at(highest, a, b))
            for a, b in combinations(_BOUNDS, 2)
        ]
        add_one_of([("ace low", ace_low), ("no ace", no_ace), ("not ace low", ~ace_low), *spans])
        # A floor is used only where it does not matter whether a low ace is thought of as high.
        floors = [(f"no card under {rank_shown(n)}", _at(lowest, n, ACE)) for n in _BOUNDS]
        add_one_of(floors, lambda test: test[1] & ace_low)
    return found


def _at(values: Sequence[int | None], least: int, most: int) -> int:
    """Return a bit for each value that is within the range."""
    return sum([1 << at for at, value in enumerate(values) if least <= (value or 0) <= most])


def _counts(values: Sequence[int], noun: str) -> Iterator[_Test]:
    for least, most in combinations_with_replacement(sorted(set(values)), 2):
        yield _count(least, most, max(values), noun), _at(values, least, most)


def _count(least: int, most: int, limit: int, noun: str) -> str:
    """
    >>> [_count(*ends, 3, "gap") for ends in ((0, 0), (0, 1), (1, 2), (1, 3))]
    ['no gap', 'at most one gap', 'one or two gaps', 'at least one gap']
    """
    if least == most:
        words, number = NUMBERS[least], least
    elif most == limit and (least != most - 1 or not least):
        words, number = f"at least {NUMBERS[least]}", least
    elif least == 0:
        words, number = f"at most {NUMBERS[most]}", most
    else:
        words, number = f"{NUMBERS[least]} {'or' if most == least + 1 else 'to'} {NUMBERS[most]}", 2
    return f"{words} {noun}{'s' if number > 1 else ''}"
