"""Which of two hands wins at a table: the high ranking, and the two low ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from fairdraw.poker.cards import (
    ACE,
    QUEEN,
    RANK_WORDS,
    RANKS,
    Card,
    rank_of,
    rank_plural,
    rank_shown,
    suit_of,
)
from fairdraw.poker.decks import ALL_DECKS, PLAIN, WITH_JOKER, Deck
from fairdraw.poker.lines import HandType, Line, whole

# Of two hands the one with more strength wins, in a low ranking too.
Strength = int

# A hand's height, which a low ranking counts against it: its type, and then its five ranks from
# the most telling to the least. Each is one hexadecimal digit.
Height = int

_TYPES = (
    *(HandType.NOTHING, HandType.PAIR, HandType.TWO_PAIR, HandType.THREE_OF_A_KIND),
    *(HandType.STRAIGHT, HandType.FLUSH, HandType.FULL_HOUSE, HandType.FOUR_OF_A_KIND),
    *(HandType.STRAIGHT_FLUSH, HandType.FIVE_OF_A_KIND),
)
_STRAIGHT, _FLUSH, _STRAIGHT_FLUSH = 4, 5, 8

# The type of a hand, by how many of its cards match each card, added up.
_TYPE_BY_MATCHES = {5: 0, 7: 1, 9: 2, 11: 3, 13: 6, 17: 7, 25: 9}


@dataclass(frozen=True, eq=False)
class Ranking:
    name: str  # as it is typed
    label: str
    order: str  # of the ranks, from the lowest
    straights: str  # any five neighbours here are a straight
    has_flushes: bool
    is_low: bool
    decks: tuple[Deck, ...]

    def strength(self, naturals: Sequence[int], is_suited: bool, deck: Deck = PLAIN) -> Strength:
        """Return the strength of natural cards of these ranks, made up to five by wild cards.

        >>> seven, eight = [5, 3, 2, 1, 0], [6, 3, 2, 1, 0]
        >>> DEUCE_TO_SEVEN.strength(seven, False) > DEUCE_TO_SEVEN.strength(eight, False)
        True
        """
        is_flush = is_suited and self.has_flushes
        if len(naturals) == 5:
            height = self._height(naturals, is_flush)
            return -height if self.is_low else height
        hands = self._filled(naturals, is_flush, deck)
        heights = [self._height(ranks, is_flush and len(set(ranks)) == 5) for ranks in hands]
        return -min(heights) if self.is_low else max(heights)

    def strength_of(self, cards: Sequence[Card], deck: Deck) -> Strength:
        """Return the strength of five cards."""
        naturals = [card for card in cards if card not in deck.wild_cards]
        is_suited = len(set(map(suit_of, naturals))) == 1
        return self.strength([rank_of(card) for card in naturals], is_suited, deck)

    def ranks(self, strength: Strength) -> list[int]:
        """Return a hand's five ranks, from the most telling to the least."""
        return [self._by_place[abs(strength) >> shift & 15] for shift in (16, 12, 8, 4, 0)]

    def line(self, strength: Strength) -> Line:
        """Return a hand's type. In a low ranking, a hand of no type goes by its highest card."""
        hand_type = _TYPES[abs(strength) >> 20]
        if self.is_low and hand_type is HandType.NOTHING:
            return low_line(self._by_place[abs(strength) >> 16])
        return _whole(hand_type)

    def is_made(self, strength: Strength) -> bool:
        """Return whether a hand needs all five cards: a low, or else a straight or better."""
        level = abs(strength) >> 20
        return not level if self.is_low else level >= _STRAIGHT

    def is_worth_standing_on(self, strength: Strength) -> bool:
        """Return whether players would think of standing pat: on a made hand, up to a queen low."""
        is_too_high = self.is_low and self.place[self.ranks(strength)[0]] > self.place[QUEEN]
        return self.is_made(strength) and not is_too_high

    def phrase(self, strength: Strength) -> str:
        """Return a hand as players name it.

        >>> ACE_TO_FIVE.phrase(ACE_TO_FIVE.strength([6, 4, ACE, 0, 1], True))
        'an 8-6 low'
        """
        line, ranks = self.line(strength), self.ranks(strength)
        if line.hand_type is HandType.PAIR:
            return f"a pair of {rank_plural(ranks[0])}"
        if line.hand_type is not HandType.NOTHING:
            return line.phrase
        return low_phrase(ranks[:2]) if self.is_low else f"{RANK_WORDS[ranks[0]]} high"

    @cached_property
    def place(self) -> list[int]:
        """For each rank, how many are lower in this ranking."""
        return [self.order.index(rank) for rank in RANKS]

    @cached_property
    def _by_place(self) -> list[int]:
        return [RANKS.index(rank) for rank in self.order]

    @cached_property
    def _runs(self) -> dict[frozenset[int], list[int]]:
        """Each straight's ranks from its top, by their set."""
        ranks = [RANKS.index(rank) for rank in reversed(self.straights)]
        runs = [ranks[top : top + 5] for top in range(len(ranks) - 4)]
        return {frozenset(run): run for run in runs}

    def _height(self, ranks: Sequence[int], is_flush: bool) -> Height:
        place = self.place
        cards = sorted([(ranks.count(rank), place[rank]) for rank in ranks], reverse=True)
        level = _TYPE_BY_MATCHES[sum([matches for matches, _ in cards])]
        if not level and (run := self._runs.get(frozenset(ranks))):
            level = _STRAIGHT_FLUSH if is_flush else _STRAIGHT
            cards = [(1, place[rank]) for rank in run]
        elif is_flush:
            level = _FLUSH
        for _, digit in cards:
            level = 16 * level + digit
        return level

    def _filled(self, naturals: Sequence[int], is_flush: bool, deck: Deck) -> Iterator[list[int]]:
        """The few hands that wild cards could best make."""
        wilds = 5 - len(naturals)
        lacking = [rank for rank in self._by_place if rank not in naturals]
        if self.is_low:
            yield [*naturals, *lacking[:wilds]]
            return
        most_held = max(naturals, key=lambda rank: (naturals.count(rank), rank), default=ACE)
        yield [*naturals, *[ACE if deck.is_bug else most_held] * wilds]
        if len(set(naturals)) == len(naturals):
            yield from (run for ranks, run in self._runs.items() if ranks.issuperset(naturals))
            if is_flush:
                yield [*naturals, *lacking[-wilds:]]


HIGH = Ranking(
    "high",
    "High",
    RANKS,
    "A" + RANKS,
    has_flushes=True,
    is_low=False,
    decks=tuple(ALL_DECKS.values()),
)
DEUCE_TO_SEVEN = Ranking(
    "2-7", "2-7 lowball", RANKS, RANKS, has_flushes=True, is_low=True, decks=(PLAIN,)
)
ACE_TO_FIVE = Ranking(
    "A-5",
    "A-5 lowball",
    "A" + RANKS[:-1],
    "",
    has_flushes=False,
    is_low=True,
    decks=(PLAIN, WITH_JOKER),
)

RANKINGS = {ranking.name: ranking for ranking in (HIGH, DEUCE_TO_SEVEN, ACE_TO_FIVE)}

_whole = cache(whole)


@cache
def low_line(top: int) -> Line:
    """Return the line of the lows whose highest card is of this rank."""
    label = f"{RANK_WORDS[top].capitalize()} low"
    return Line(HandType.NOTHING, f"{RANKS[top]}-low", label, low_phrase([top]), frozenset([top]))


def low_phrase(ranks: Sequence[int]) -> str:
    """Return a low's name from its highest cards.

    >>> low_phrase([6]), low_phrase([8, 5]), low_phrase([ACE, 3])
    ('an eight low', 'a 10-7 low', 'an A-5 low')
    """
    name = RANK_WORDS[ranks[0]] if len(ranks) == 1 else "-".join(map(rank_shown, ranks))
    return f"{'an' if RANKS[ranks[0]] in '8A' else 'a'} {name} low"
