"""The rules of poker hands: what five cards are, and which lines they make.

A hand makes every line that it contains, and a wild card stands for any card.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import repeat
from operator import itemgetter
from typing import NamedTuple

from fairdraw.poker.cards import (
    ACE,
    DEUCE,
    FIVE,
    JACK,
    KING,
    RANKS,
    TEN,
    Card,
    rank_plural,
    suit_of,
)
from fairdraw.poker.decks import DEUCES, WILD, Deck

NO_PAIR = -1


class FinalHand(NamedTuple):
    """All that a line can see of five cards. Thousands of hands share each one."""

    suited: bool
    wilds: int
    groups: tuple[int, ...]  # natural cards of each rank, the largest group first
    top_pair: int  # the highest rank that can be paired
    in_a_row: bool
    ten_to_ace: bool
    four_ranks: tuple[int, ...]  # the groups' ranks, kept only where four of a kind is made

    def of_a_kind(self) -> int:
        return self.groups[0] + self.wilds


def unsuited_hands(
    wilds: int, groups: tuple[int, ...], choices: Sequence[tuple[int, ...]]
) -> list[FinalHand]:
    """A hand for each choice of ranks for `groups`, high to low among groups of one size."""
    top_pairs: Iterable[int] = repeat(ACE if wilds else NO_PAIR)
    if wilds == 1:
        top_pairs = map(max, choices)
    elif not wilds and groups[0] > 1:
        top_pairs = map(max, choices) if groups == (3, 2) else map(itemgetter(0), choices)
    unpaired = groups[0] == 1
    in_a_row = map(_in_a_row, choices) if unpaired else repeat(False)
    ten_to_ace = (ranks[-1] >= TEN for ranks in choices) if unpaired else repeat(False)
    four_ranks = choices if groups[0] + wilds >= 4 else repeat((), len(choices))
    hand = cache(partial(FinalHand, False, wilds, groups))  # so that equal hands are made once
    return list(map(hand, top_pairs, in_a_row, ten_to_ace, four_ranks))


def _in_a_row(ranks: tuple[int, ...]) -> bool:
    return ranks[0] - ranks[-1] < 5 or (ranks[0] == ACE and ranks[1] <= FIVE)


@cache
def suited(hand: FinalHand) -> FinalHand:
    return hand._replace(suited=True)


def final_hand(cards: Iterable[Card], deck: Deck) -> FinalHand:
    naturals = [card for card in cards if deck.rank(card) != WILD]
    by_size = sorted((size, rank) for rank, size in Counter(map(deck.rank, naturals)).items())
    groups, ranks = zip(*reversed(by_size), strict=True)
    [hand] = unsuited_hands(5 - len(naturals), groups, [ranks])
    return suited(hand) if len(set(map(suit_of, naturals))) == 1 else hand


@dataclass(frozen=True)
class Line:
    """A row of a pay table. Two spellings of one line are equal."""

    strength: tuple[int, ...]
    name: str = field(compare=False)
    label: str = field(compare=False)
    phrase: str = field(compare=False)  # as in "the chance of …"
    made_by: Callable[[FinalHand], bool] = field(compare=False)

    @property
    def target_label(self) -> str:
        if self in HIGH_PAIRS:
            return f"Pair, {self.label.split()[0].lower()} or higher"
        return self.label


def _is_royal(hand: FinalHand) -> bool:
    return hand.suited and hand.ten_to_ace


def _has_two_pair(hand: FinalHand) -> bool:
    return sum(min(size, 2) for size in hand.groups[:2]) + hand.wilds >= 4


def _has_pair(lowest: int) -> Callable[[FinalHand], bool]:
    return lambda hand: hand.top_pair >= lowest


_STRONGEST_FIRST: tuple[tuple[str, str, Callable[[FinalHand], bool]], ...] = (
    ("royal-flush", "a royal flush", lambda hand: _is_royal(hand) and not hand.wilds),
    ("four-deuces", "four deuces", lambda hand: hand.wilds == 4),
    ("wild-royal", "a wild royal", lambda hand: _is_royal(hand) and hand.wilds > 0),
    ("five-of-a-kind", "five of a kind", lambda hand: hand.of_a_kind() == 5),
    ("straight-flush", "a straight flush", lambda hand: hand.suited and hand.in_a_row),
    ("four-of-a-kind", "four of a kind", lambda hand: hand.of_a_kind() >= 4),
    ("full-house", "a full house", lambda hand: len(hand.groups) <= 2 and hand.groups[0] <= 3),
    ("flush", "a flush", lambda hand: hand.suited),
    ("straight", "a straight", lambda hand: hand.in_a_row),
    ("three-of-a-kind", "three of a kind", lambda hand: hand.of_a_kind() >= 3),
    ("two-pair", "two pair", _has_two_pair),
    ("kings-or-better", "a pair of kings or aces", _has_pair(KING)),
    ("jacks-or-better", "a pair of jacks or higher", _has_pair(JACK)),
    ("tens-or-better", "a pair of tens or higher", _has_pair(TEN)),
    ("pair", "a pair", _has_pair(DEUCE)),
)

LINES = {
    name: Line((-place,), name, name.replace("-", " ").capitalize(), phrase, made_by)
    for place, (name, phrase, made_by) in enumerate(_STRONGEST_FIRST)
}
ROYAL_FLUSH, FOUR_OF_A_KIND = LINES["royal-flush"], LINES["four-of-a-kind"]
HIGH_PAIRS = tuple(line for line in LINES.values() if line.name.endswith("-or-better"))
CATEGORIES = tuple(line for line in LINES.values() if line not in HIGH_PAIRS)


def four_line(ranks: str, kickers: str = "") -> Line:
    """Four of one of `ranks` and, where `kickers` are given, a fifth card from those.

    >>> line = four_line("234", "A234")
    >>> line.name, line.label
    ('four-234-with-A234', 'Four 2s–4s with A, 2–4')
    """
    fours, fifths = (sorted(map(RANKS.index, set(text))) for text in (ranks, kickers))

    def made_by(hand: FinalHand) -> bool:
        if not hand.four_ranks:
            return False
        held = dict(zip(hand.four_ranks, hand.groups, strict=True))
        for rank in fours:
            spare_wilds = hand.wilds - (4 - held.get(rank, 0))
            kicked = not fifths or any(k != rank and (k in held or spare_wilds) for k in fifths)
            if spare_wilds >= 0 and kicked:
                return True
        return False

    label = f"Four {rank_plural(fours[0]) if len(fours) == 1 else _spans(fours, 's')}"
    name = f"four-{ranks}"
    if kickers:
        name, label = f"{name}-with-{kickers}", f"{label} with {_spans(fifths, '')}"
    # A kicker outranks none; then the higher rank; then the narrower line.
    strength = (bool(fifths), fours[-1], -len(fours), -len(fifths), *fours, *fifths)
    return Line((*FOUR_OF_A_KIND.strength, *strength), name, label, "f" + label[1:], made_by)


def _spans(ranks: list[int], plural: str) -> str:
    runs: list[list[str]] = []
    for rank in ranks:
        if rank - 1 not in ranks:
            runs.append([])
        runs[-1].append(RANKS[rank].replace("T", "10") + plural)
    spans = [run[0] if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs]
    return ", ".join(sorted(spans, key=lambda span: not span.startswith("A")))


def deck_can_make(line: Line, deck: Deck) -> bool:
    if line.name == "four-deuces":
        return deck == DEUCES
    return bool(deck.wild_cards) or line.name not in ("wild-royal", "five-of-a-kind")


def strongest_first(lines: Iterable[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: line.strength, reverse=True)
