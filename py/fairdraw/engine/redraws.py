"""Best play for a low when several draws are to come.

Cards once held stay held, and discards never come back. A card is useful if some winning hand has
its rank beside those held; all other cards are alike. So a position needs only the useful cards.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb, factorial
from typing import NamedTuple

from fairdraw.engine.work import Work
from fairdraw.poker.cards import Card, rank_of, suit_of
from fairdraw.poker.decks import WILD
from fairdraw.poker.lows import Low

CardSet = int  # a bit for each card
RankSet = int  # the bit of each rank's first card; the joker is a rank of its own
Cards = tuple[Card, ...]

# Every chance is a whole number of these parts, as no deck has more cards.
_CERTAIN = factorial(53)
_EVERY_SUIT = 0b1111


class _Position(NamedTuple):
    held: RankSet
    suit: int | None  # that of all the held cards, while they could spoil as a flush
    useful: CardSet  # of the unseen cards
    unseen: int
    draws: int


class _Completions(NamedTuple):
    """The ways to make a winning hand of some held ranks."""

    each: dict[RankSet, list[int]]  # the ranks lacking, as a set and as a list
    useful: CardSet


# For cards kept from a draw: the chance had nothing useful been thrown, and the position then.
_Promises = dict[Cards, tuple[int, _Position | None]]


class NextDraw(NamedTuple):
    """Some draws that are all alike, and how to play them."""

    useful: Cards  # one such draw, without the cards that are no use
    ways: int
    kept: Cards
    chance: Fraction  # from there on


class Redraws:
    """The chances of one target, from one set of unseen cards."""

    def __init__(self, target: Low, unseen: Collection[Card], draws: int) -> None:
        self._has_flushes, self._winning = target.ranking.has_flushes, _winning_hands(target)
        self._dealt = _Position(0, None, sum(1 << card for card in unseen), len(unseen), draws)
        self._chances: dict[_Position, int] = {}
        self._completions: dict[RankSet, _Completions] = {}

    def next_draws(self, held: Sequence[Card]) -> Work[list[NextDraw]]:
        """Return every kind of next draw to a hold, or none if the hold rules out the target."""
        suit = suit_of(held[0]) if self._has_flushes else None
        start = self._keeping(self._dealt._replace(suit=suit), held)
        if not start:
            return []
        draws = _draws(start, self._completions[start.held])
        played, promises = list[NextDraw](), _Promises()
        for cards, ways, wins in draws:
            chance, kept = (_CERTAIN, cards) if wins else self._choose(start, cards, promises)
            played.append(NextDraw(cards, ways, kept, Fraction(chance, _CERTAIN)))
            yield len(played) / len(draws)
        return played

    def _keeping(self, position: _Position, kept: Sequence[Card]) -> _Position | None:
        """None if those cards rule out the target."""
        held, suit, useful, unseen, draws = position
        for card in kept:
            rank = 1 << 4 * rank_of(card)
            if held & rank:
                return None
            held |= rank
            if suit != suit_of(card):
                suit = None
        if held not in self._completions:
            self._completions[held] = _completions(held, self._winning)
        completions = self._completions[held]
        if not completions.each:
            return None
        return _Position(held, suit, useful & completions.useful, unseen, draws)

    def _chance(self, position: _Position) -> int:
        if (chance := self._chances.get(position)) is not None:
            return chance
        held, _, useful, unseen, draws = position
        needed = 5 - held.bit_count()
        if useful.bit_count() > unseen:
            return _CERTAIN  # a promise, in a deck too short to put the discards back
        if draws == 1:
            total = _CERTAIN * self._winning_draws(position)
        else:
            total, promises = 0, _Promises()
            for cards, ways, wins in _draws(position, self._completions[held]):
                total += ways * (_CERTAIN if wins else self._choose(position, cards, promises)[0])
        chance = self._chances[position] = total // comb(unseen, needed)
        return chance

    def _winning_draws(self, position: _Position) -> int:
        held, suit, useful, _, _ = position
        left = [(useful >> 4 * rank & _EVERY_SUIT).bit_count() for rank in range(WILD + 1)]
        in_suit = 0 if suit is None else useful >> suit
        total = 0
        for lacking, ranks in self._completions[held].each.items():
            ways = 1
            for rank in ranks:
                ways *= left[rank]
            total += ways - (in_suit & lacking == lacking)  # less the flush
        return total

    def _choose(self, position: _Position, drawn: Cards, promises: _Promises) -> tuple[int, Cards]:
        """The best chance after a draw that has not won, and the cards to keep for it.

        Throwing back a useful card can only hurt. So a choice's promise, which is its chance had
        nothing useful been thrown, is a limit. Most choices fall below the best on that alone,
        or once their first discard is counted.
        """
        best, best_kept = 0, Cards()
        for kept in _subsets(drawn, 4 - position.held.bit_count()):
            if kept not in promises:
                after = self._after(position, kept)
                promises[kept] = self._chance(after) if after else 0, after
            chance, after = promises[kept]
            if chance <= best or not after:
                continue
            held, suit, useful, unseen, draws = after
            for card in drawn:
                if useful >> card & 1 and chance > best:
                    useful ^= 1 << card
                    chance = self._chance(_Position(held, suit, useful, unseen, draws))
            if chance > best:
                best, best_kept = chance, kept
        return best, best_kept

    def _after(self, position: _Position, kept: Cards) -> _Position | None:
        """The position for the next draw, had nothing useful been thrown."""
        held, suit, useful, unseen, draws = position
        left = unseen - (5 - held.bit_count())
        return self._keeping(_Position(held, suit, useful, left, draws - 1), kept)


def mean_chance(draws: Collection[NextDraw]) -> Fraction:
    """Return the chance of the target over all these draws."""
    ways_by_chance: dict[Fraction, int] = {}
    for draw in draws:
        ways_by_chance[draw.chance] = ways_by_chance.get(draw.chance, 0) + draw.ways
    total = sum(ways_by_chance.values())
    return sum((chance * ways / total for chance, ways in ways_by_chance.items()), Fraction())


def _draws(position: _Position, completions: _Completions) -> list[tuple[Cards, int, bool]]:
    """The useful cards of each kind of draw, the ways to make it, and whether it wins at once."""
    needed, alike = 5 - position.held.bit_count(), dict[tuple[int, bool], list[Card]]()
    for card in range(position.useful.bit_length()):
        if position.useful >> card & 1:
            alike.setdefault((rank_of(card), suit_of(card) == position.suit), []).append(card)
    # Each draw also has its ranks, and whether all its cards are of the suit held.
    nothing: tuple[Cards, int, RankSet, bool] = ((), 1, 0, position.suit is not None)
    by_size = [[nothing], *([] for _ in range(needed))]
    for (rank, is_suited), kind in alike.items():
        for size in reversed(range(needed)):  # the largest first, so that none takes a kind twice
            for taken in range(1, min(len(kind), needed - size) + 1):
                more, choices = tuple(kind[:taken]), comb(len(kind), taken)
                by_size[size + taken] += [
                    (cards + more, ways * choices, ranks | 1 << 4 * rank, all_suited and is_suited)
                    for cards, ways, ranks, all_suited in by_size[size]
                ]
    others = position.unseen - position.useful.bit_count()
    return [
        (cards, ways * choices, ranks in completions.each and not all_suited)
        for size, draws in enumerate(by_size)
        if (choices := comb(others, needed - size))
        for cards, ways, ranks, all_suited in draws
    ]


@lru_cache(maxsize=4096)
def _subsets(cards: Cards, most: int) -> list[Cards]:
    """The largest first, since keeping more is usually best, and rules the others out."""
    return [kept for size in range(most, -1, -1) for kept in combinations(cards, size)]


def _completions(held: RankSet, winning: Sequence[RankSet]) -> _Completions:
    each, useful = {}, 0
    for lacking in [hand ^ held for hand in winning if hand & held == held]:
        each[lacking] = [rank for rank in range(WILD + 1) if lacking >> 4 * rank & 1]
        useful |= lacking * _EVERY_SUIT
    return _Completions(each, useful)


@lru_cache(maxsize=4)
def _winning_hands(target: Low) -> list[RankSet]:
    ranking, deck = target.ranking, target.deck
    ranks = [rank for rank in range(WILD) if ranking.place[rank] <= ranking.place[target.top[0]]]
    return [
        sum(1 << 4 * rank for rank in five)
        for five in combinations(ranks + [WILD] * len(deck.wild_cards), 5)
        if target.is_made_by(ranking.strength([r for r in five if r != WILD], False, deck))
    ]
