"""The lines of a pay table, and the hands that make them. A hand makes every line it contains."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum

from fairdraw.poker.cards import ACE, JACK, KING, RANKS, TEN, rank_plural, rank_runs
from fairdraw.poker.decks import Deck
from fairdraw.poker.hands import NO_PAIR, FinalHand


class HandType(Enum):
    """The strongest first: a name, a phrase, a rule and the wild cards that the deck must have."""

    FIVE_WILDS = "five-wilds", "five wild cards", lambda hand: hand.wilds == 5, 5
    ROYAL_FLUSH = "royal-flush", "a royal flush", lambda hand: hand.is_royal() and not hand.wilds
    FOUR_DEUCES = "four-deuces", "four deuces", lambda hand: hand.deuces == 4, 4
    WILD_ROYAL = "wild-royal", "a wild royal", lambda hand: hand.is_royal() and hand.wilds > 0, 1
    FIVE_OF_A_KIND = "five-of-a-kind", "five of a kind", lambda hand: hand.of_a_kind() == 5, 1
    STRAIGHT_FLUSH = "straight-flush", "a straight flush", lambda h: h.suited and h.in_a_row
    FOUR_OF_A_KIND = "four-of-a-kind", "four of a kind", lambda hand: hand.of_a_kind() >= 4
    FULL_HOUSE = "full-house", "a full house", FinalHand.is_full_house
    FLUSH = "flush", "a flush", lambda hand: hand.suited
    STRAIGHT = "straight", "a straight", lambda hand: hand.in_a_row
    THREE_OF_A_KIND = "three-of-a-kind", "three of a kind", lambda hand: hand.of_a_kind() >= 3
    TWO_PAIR = "two-pair", "two pair", FinalHand.has_two_pair
    PAIR = "pair", "a pair", lambda hand: hand.top_pair != NO_PAIR
    NOTHING = "nothing", "nothing", lambda hand: True

    def __init__(
        self, line_name: str, phrase: str, rule: Callable[[FinalHand], bool], wild_cards: int = 0
    ) -> None:
        self.line_name = line_name
        self.phrase = phrase
        self.rule = rule
        self.wild_cards = wild_cards


_WEAKEST_FIRST = list(reversed(HandType))

# The hand types that can be split by rank, with how many cards of the rank they take.
_GROUPS = {HandType.FOUR_OF_A_KIND: (4, "four"), HandType.FIVE_OF_A_KIND: (5, "five")}


@dataclass(frozen=True)
class Line:
    """A hand type, perhaps narrowed by rank and kicker. Two spellings of one line are equal.

    >>> line = FOUR_OF_A_KIND.of("234").with_kicker("A234")
    >>> line.name, line.label
    ('four-234-with-A234', 'Four 2s–4s with A, 2–4')
    """

    hand_type: HandType
    name: str = field(compare=False)  # as it is typed, and as answers give it
    label: str = field(compare=False)
    phrase: str = field(compare=False)  # as in "the chance of …"
    ranks: frozenset[int] = frozenset()  # of the pair, the four or the five; if none, any
    kickers: frozenset[int] = frozenset()  # of the fifth card; if none, any
    one_wild: bool = False  # whether the hand must have exactly one wild card

    def __hash__(self) -> int:
        """Tables are the keys of many caches, and an enum is slow to hash."""
        return hash((self.hand_type.phrase, self.ranks, self.kickers))

    def of(self, ranks: str) -> "Line":
        """Return this four or five of a kind, narrowed to some ranks."""
        _, number = _GROUPS[self.hand_type]
        chosen = frozenset(map(RANKS.index, ranks))
        words = rank_plural(min(chosen)) if len(chosen) == 1 else rank_runs(chosen, suffix="s")
        label = f"{number.capitalize()} {words}"
        return Line(self.hand_type, f"{number}-{ranks}", label, f"{number} {words}", chosen)

    def with_kicker(self, kickers: str) -> "Line":
        """Return this four of some ranks, or four deuces, narrowed by the fifth card."""
        chosen = frozenset(map(RANKS.index, kickers))
        return replace(
            self,
            name=f"{self.name}-with-{kickers}",
            label=f"{self.label} with {rank_runs(chosen)}",
            phrase=f"{self.phrase} with {rank_runs(chosen)}",
            kickers=chosen - self.ranks if len(self.ranks) == 1 else chosen,
        )

    @property
    def is_by_rank(self) -> bool:
        """Return whether it is four or five of a kind, narrowed by nothing but rank."""
        return self.hand_type in _GROUPS and not self.kickers and not self.one_wild

    @property
    def is_high_pair(self) -> bool:
        """Return whether it is a pair of some rank or better."""
        return self.hand_type is HandType.PAIR and bool(self.ranks)

    @property
    def target_label(self) -> str:
        """Return its label as a target, where "Jacks or better" would seem to admit any hand."""
        if self.is_high_pair:
            return f"Pair, {rank_plural(min(self.ranks))} or higher"
        return self.label

    @property
    def strength(self) -> tuple[int, ...]:
        """Return a sort key: hand type, a kicker over none, the higher rank, the narrower line."""
        return (
            _WEAKEST_FIRST.index(self.hand_type),
            bool(self.kickers) or self.one_wild,
            max(self.ranks, default=-1),
            -len(self.ranks),
            -len(self.kickers),
            *sorted(self.ranks),
            *sorted(self.kickers),
        )

    def made_by(self, hand: FinalHand) -> bool:
        """Return whether a hand makes this line, whatever stronger lines it also makes."""
        if not self.hand_type.rule(hand) or (self.one_wild and hand.wilds != 1):
            return False
        if not self.ranks:  # beside four deuces, a fifth wild card is any kicker
            return not self.kickers or not self.kickers.isdisjoint(hand.ranks) or hand.wilds == 5
        if self.hand_type is HandType.PAIR:
            return hand.top_pair in self.ranks
        return any(self._made_of(rank, hand) for rank in self.ranks)

    def _made_of(self, rank: int, hand: FinalHand) -> bool:
        size, _ = _GROUPS[self.hand_type]
        naturals = hand.groups[hand.ranks.index(rank)] if rank in hand.ranks else 0
        spare_wilds = hand.wilds - (size - naturals)
        if spare_wilds < 0:
            return False
        if not self.kickers:
            return True
        kickers = self.kickers - {rank}
        return any(spare_wilds > 0 or kicker in hand.ranks for kicker in kickers)


def whole(hand_type: HandType) -> Line:
    """Return the line for every hand of a type, narrowed by nothing."""
    name = hand_type.line_name
    return Line(hand_type, name, name.replace("-", " ").capitalize(), hand_type.phrase)


def pair_or_better(lowest: int) -> Line:
    """Return the line for a pair of this rank or higher."""
    plural = rank_plural(lowest)
    and_up = {ACE: "", KING: " or aces"}.get(lowest, " or higher")
    return Line(
        HandType.PAIR,
        name=f"{plural}-or-better",
        label=f"{plural.capitalize()} or better",
        phrase=f"a pair of {plural}{and_up}",
        ranks=frozenset(range(lowest, ACE + 1)),
    )


def strongest_first(lines: Iterable[Line]) -> list[Line]:
    """Return the lines from the strongest to the weakest."""
    return sorted(lines, key=lambda line: line.strength, reverse=True)


def deck_can_make(line: Line, deck: Deck) -> bool:
    """Return whether the deck has the wild cards that a line needs."""
    if deck.is_bug and (line.one_wild or line.hand_type is HandType.WILD_ROYAL):
        return False  # a royal with the bug is a royal flush
    return len(deck.wild_cards) >= line.hand_type.wild_cards


def or_better(floor: Line, deck: Deck) -> set[Line]:
    """Return the lines that together admit `floor` and every stronger hand."""
    lines = {floor}
    for line in CATEGORIES:
        if line.strength > floor.strength and deck_can_make(line, deck):
            lines.add(line)
    if floor.hand_type in _GROUPS and floor.ranks:
        higher_ranks = RANKS[min(floor.ranks) + 1 :]
        if higher_ranks:
            lines.add(whole(floor.hand_type).of(higher_ranks))
    return lines


def category(hand: FinalHand) -> Line:
    """Return the line of the strongest hand type that a hand makes, whatever a table pays for."""
    for line in CATEGORIES:
        if line.hand_type.rule(hand):
            return line
    return NOTHING


FIVE_WILDS = whole(HandType.FIVE_WILDS)
ROYAL_FLUSH = whole(HandType.ROYAL_FLUSH)
FOUR_DEUCES = whole(HandType.FOUR_DEUCES)
WILD_ROYAL = whole(HandType.WILD_ROYAL)
FIVE_OF_A_KIND = whole(HandType.FIVE_OF_A_KIND)
STRAIGHT_FLUSH = whole(HandType.STRAIGHT_FLUSH)
FOUR_OF_A_KIND = whole(HandType.FOUR_OF_A_KIND)
FULL_HOUSE = whole(HandType.FULL_HOUSE)
FLUSH = whole(HandType.FLUSH)
STRAIGHT = whole(HandType.STRAIGHT)
THREE_OF_A_KIND = whole(HandType.THREE_OF_A_KIND)
TWO_PAIR = whole(HandType.TWO_PAIR)
PAIR = whole(HandType.PAIR)
NOTHING = whole(HandType.NOTHING)

FIVE_WITH_ONE_WILD = Line(
    HandType.FIVE_OF_A_KIND,
    "five-with-one-wild",
    "Five with one wild",
    "five of a kind with one wild card",
    one_wild=True,
)

CATEGORIES = tuple(whole(hand_type) for hand_type in HandType if hand_type is not HandType.NOTHING)
HIGH_PAIRS = tuple(pair_or_better(rank) for rank in (KING, JACK, TEN))

# The lines that have a name of their own, as against one that spells out ranks.
LINES = {line.name: line for line in strongest_first([*CATEGORIES, *HIGH_PAIRS])}
