"""The unseen cards, and the draws from them, with cards that nobody tells apart taken together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from fairdraw.engine.shapes import KEY_OF_RANK
from fairdraw.poker.cards import SUITS, Card, suit_of
from fairdraw.poker.decks import Deck

# Some cards as one number: a bit for each card, above the `Key` that counts their ranks. Adding
# puts cards together. A mask forgets all but the ranks of the cards whose bits it lacks.
Draw = int
Mask = int

_KEY_BITS = 35  # enough for any key
RANKS_ONLY: Mask = (1 << _KEY_BITS) - 1

# A multiple of the number of ways to make any draw, so that averages over those ways are whole.
SCALE = 5 * 12**5


def as_draw(cards: Iterable[Card], deck: Deck) -> Draw:
    """Return the cards as one number."""
    return sum([KEY_OF_RANK[deck.rank(card)] + (1 << _KEY_BITS + card) for card in cards])


def mask_of(cards: Iterable[Card]) -> Mask:
    """Return the mask that keeps just these cards' bits."""
    return sum([1 << _KEY_BITS + card for card in set(cards)])


def flush_suits(cards: Iterable[Card], deck: Deck) -> Sequence[int]:
    """Return the suits in which these cards could become a flush."""
    suits = {suit_of(card) for card in cards if card not in deck.wild_cards}
    return [suit for suit in range(len(SUITS)) if suits <= {suit}]


class Stock:
    """Cards to draw from. Those that the mask leaves alike are of one kind."""

    def __init__(self, cards: Sequence[Card], deck: Deck, mask: Mask = RANKS_ONLY) -> None:
        self.cards, self.deck, self.mask = cards, deck, mask
        self._kind_of = {card: as_draw([card], deck) & mask for card in cards}
        self._ways: list[dict[Draw, int]] = [{0: 1}]
        self._kinds_in: dict[Draw, tuple[Draw, ...]] = {0: ()}

    def draws(self, count: int) -> dict[Draw, int]:
        """Return every draw of so many cards, and the ways to make it."""
        while len(self._ways) <= count:
            self._ways.append(self._with_one_more(self._ways[-1]))
        return self._ways[count]

    def in_suit(self, suit: int) -> list[Card]:
        """Return the cards that could be part of a flush in this suit."""
        wild = self.deck.wild_cards
        return [card for card in self.cards if suit_of(card) == suit or card in wild]

    def parts(self, draw: Draw, most: int) -> list[Draw]:
        """Return each subset of up to `most` cards, of a draw that `draws` has given."""
        kinds, parts = self._kinds_in[draw], [0]
        if most >= len(kinds):
            for kind in kinds:
                parts += [part + kind for part in parts]
            return parts
        for size in range(1, most + 1):
            parts += map(sum, combinations(kinds, size))
        return parts

    def without(self, draw: Draw) -> "Stock":
        """Return what is left after a draw that `draws` has given."""
        left = list(self.cards)
        for kind in self._kinds_in[draw]:
            left.remove(next(card for card in left if self._kind_of[card] == kind))
        return Stock(left, self.deck, self.mask)

    def _with_one_more(self, draws: dict[Draw, int]) -> dict[Draw, int]:
        """Kinds are added in rising order, so that each draw is reached once."""
        kinds = sorted(Counter(self._kind_of.values()).items())
        onwards = {kind: kinds[at:] for at, (kind, _) in enumerate(kinds)}
        larger = {}
        for draw, ways in draws.items():
            so_far = self._kinds_in[draw]
            for kind, copies in onwards[so_far[-1]] if so_far else kinds:
                if (taken := so_far.count(kind)) < copies:
                    larger[draw + kind] = ways * (copies - taken) // (taken + 1)
                    self._kinds_in[draw + kind] = (*so_far, kind)
        return larger


class Rivals:
    """Weighted draws from a stock, kept so that those which avoid another draw are quick to total.

    Each subset has the weight of the draws that contain it. Those that contain none of another
    draw's cards follow by inclusion and exclusion over its subsets.
    """

    def __init__(self, stock: Stock, most_shared: int) -> None:
        # A subset stands for every way to make it, so each of those has its part of the weight.
        self._shares = {
            part: (-1) ** size * (SCALE // ways)
            for size in range(most_shared + 1)
            for part, ways in stock.draws(size).items()
        }
        self._totals: dict[Draw, int] = defaultdict(int)

    def clear(self) -> None:
        self._totals.clear()

    def add(self, parts: Iterable[Draw], weight: int) -> None:
        """Add a draw, given as its subsets."""
        totals, shares = self._totals, self._shares
        for part in parts:
            totals[part] += weight * shares[part]

    def avoiding(self, parts: Iterable[Draw]) -> int:
        """Return `SCALE` times the weight that shares no card with a draw, given as its subsets."""
        return sum(map(self._totals.__getitem__, parts))
