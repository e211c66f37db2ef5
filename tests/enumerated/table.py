"""The slow, obvious way to rank hands and play at a table. It shares no code with the solvers."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from tests.enumerated.plain import DECK, RANKS

SHAPES = [(1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), "straight", "flush", (3, 2), (4, 1)]
SHAPES += ["straight flush", (5,)]
WILD = {"none": [], "bug": ["Jk"], "joker": ["Jk"], "deuces": ["2c", "2d", "2h", "2s"]}
WILD["deuces-and-joker"] = [*WILD["deuces"], "Jk"]


def deck_for(wild):
    return DECK + [card for card in WILD[wild] if card not in DECK]


def height(ranks, is_flush, ranking):
    values = [("A" + RANKS).index(r) if ranking == "A-5" else RANKS.index(r) + 1 for r in ranks]
    count = Counter(values)
    values.sort(key=lambda value: (count[value], value), reverse=True)
    shape = tuple(sorted(count.values(), reverse=True))
    if len(count) == 5 and ranking != "A-5":
        if ranking == "high" and values == [13, 4, 3, 2, 1]:
            values = [4, 3, 2, 1, 0]
        names = ["straight"] * (values[0] - values[4] == 4) + ["flush"] * is_flush
        shape = " ".join(names) or shape
    return SHAPES.index(shape), *values


@cache
def _value(ranks, is_flush, ranking, wild):
    heights = []
    for more in product(RANKS, repeat=5 - len(ranks)):
        own = height(ranks + more, is_flush, ranking)
        if wild != "bug" or set(more) <= {"A"} or own[0] in (4, 5, 8):
            heights.append(own)
    return max(heights) if ranking == "high" else tuple(-part for part in min(heights))


def value(cards, ranking, wild="none"):
    """Of two hands, the one with the greater value wins."""
    naturals = [card for card in cards if card not in WILD[wild]]
    ranks = tuple(sorted(card[0] for card in naturals))
    return _value(ranks, len({card[1] for card in naturals}) == 1, ranking, wild)


def showdown(players, stock, ranking, wild):
    """Each player's win, tie and equity. A player is a list of the sets of cards they may keep."""

    def deals(players, stock):
        if not players:
            yield ()
            return
        for kept in players[0]:
            left = [card for card in stock if card not in kept]
            for draw in combinations(left, 5 - len(kept)):
                own = value((*kept, *draw), ranking, wild)
                for rest in deals(players[1:], [card for card in left if card not in draw]):
                    yield own, *rest

    # Opponents first, so that a described one's cards cannot be drawn.
    dealt = deals([*players[1:], players[0]], stock)
    results = Counter(tuple(own == max(deal) for own in (deal[-1], *deal[:-1])) for deal in dealt)
    total = results.total()
    return [
        (
            Fraction(sum(n for won, n in results.items() if won[at] and sum(won) == 1), total),
            Fraction(sum(n for won, n in results.items() if won[at] and sum(won) > 1), total),
            sum(Fraction(n * won[at], sum(won) * total) for won, n in results.items()),
        )
        for at in range(len(players))
    ]


def low_chance(hold, stock, draws, weakest, ranking, wild="none"):
    """The chance of a hand as good as `weakest`, by trying every draw and every choice."""
    floor = value(weakest.split(), ranking)
    too_high = {
        r for r in RANKS if value([r + "s"] * 5, ranking) < value([weakest[:2]] * 5, ranking)
    }

    @cache
    def chance(held, stock, draws):
        if any(card[0] in too_high for card in held - {"Jk"}):
            return Fraction()
        if len(held) == 5:
            return Fraction(value(held, ranking, wild) >= floor)
        if not draws or len({card[0] for card in held if card != "Jk"}) < len(held - {"Jk"}):
            return Fraction()
        best = [
            max(
                chance(held.union(kept), stock.difference(draw), draws - 1)
                for size in range(len(draw) + 1)
                for kept in combinations(draw, size)
            )
            for draw in combinations(stock, 5 - len(held))
        ]
        return sum(best) / len(best)

    return chance(frozenset(hold), frozenset(stock), draws)
