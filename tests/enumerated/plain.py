"""The slow, obvious way to every answer. It shares no code with the solvers."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]
WILD_CARDS = {
    "none": [],
    "deuces": ["2c", "2d", "2h", "2s"],
    "joker": ["Jk"],
    "two-jokers": ["Jk", "Jk"],
    "deuces-and-joker": ["2c", "2d", "2h", "2s", "Jk"],
}
PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"


def deck_for(wild):
    return DECK + [card for card in WILD_CARDS[wild] if card not in DECK]


def natural_hand_makes(line, ranks, is_flush, wilds, four_deuces):
    count = Counter(ranks)
    paired = {rank for rank in count if count[rank] >= 2}
    most = max(count.values())
    is_royal = is_flush and set(ranks) == set("TJQKA")
    if fours := re.fullmatch(r"four-([2-9TJQKA]+)(?:-with-(\w+))?", line):
        return any(
            count[rank] >= 4 and (not fours[2] or (set(ranks) - {rank}) & set(fours[2]))
            for rank in fours[1]
        )
    if fives := re.fullmatch(r"five-([2-9TJQKA]+)", line):
        return most == 5 and ranks[0] in fives[1]
    if line.startswith("four-deuces-with-"):
        return four_deuces and ranks[0] in line.split("-")[-1]  # the natural card comes first
    if line.endswith("-or-better"):
        return paired & set(RANKS[PLURALS.split().index(line.split("-")[0]) :])
    return {
        "five-wilds": wilds == 5,
        "five-with-one-wild": most == 5 and wilds == 1,
        "royal-flush": is_royal and not wilds,
        "four-deuces": four_deuces,
        "wild-royal": is_royal and wilds,
        "five-of-a-kind": most == 5,
        "straight-flush": is_flush and set(ranks) in STRAIGHTS,
        "four-of-a-kind": most >= 4,
        "full-house": sorted(count.values()) == [2, 3],
        "flush": is_flush,
        "straight": set(ranks) in STRAIGHTS,
        "three-of-a-kind": most >= 3,
        "two-pair": len(paired) == 2,
        "pair": paired,
    }[line]


@cache
def _makes(line, ranks, is_flush, four_deuces):
    wilds = 5 - len(ranks)
    hands = (ranks + more for more in combinations_with_replacement(RANKS, wilds))
    return any(natural_hand_makes(line, hand, is_flush, wilds, four_deuces) for hand in hands)


def paid(cards, pays, wild):
    """The line that pays five cards, and its pay. `pays` lists the strongest line first."""
    naturals = [card for card in cards if card not in WILD_CARDS[wild]]
    ranks = tuple(sorted(card[0] for card in naturals))
    is_flush = len({card[1] for card in naturals}) <= 1
    four_deuces = set(WILD_CARDS["deuces"]) <= set(cards) - set(naturals)
    made = [(line, pay) for line, pay in pays.items() if _makes(line, ranks, is_flush, four_deuces)]
    return max(made, key=lambda item: item[1], default=("nothing", 0))


def play_hold(hold, live, pays, wild):
    """A hold's value and its counts by line, by dealing out every draw."""
    results = [paid((*hold, *draw), pays, wild) for draw in combinations(live, 5 - len(hold))]
    return Fraction(sum(pay for _, pay in results), len(results)), Counter(n for n, _ in results)


def orders_of_winners(chips, length):
    """Every order in which the first `length` seats can come, with its chance."""
    if not length or not any(chips):
        yield [], Fraction(1)
        return
    for seat, held in enumerate(chips):
        if held:
            others = [0 if other == seat else n for other, n in enumerate(chips)]
            for order, chance in orders_of_winners(others, length - 1):
                yield [seat, *order], chance * Fraction(held, sum(chips))


def race_chances(chips, ratio, rounding, last, rescue):
    exact = Fraction(sum(chips), ratio)
    whole, part = int(exact), exact % 1
    half = Fraction(1, 2)
    prizes = whole + {"half-up": part >= half, "half-down": part > half, "up": part > 0}.get(
        rounding, 0
    )
    cards = chips
    if rescue == "pool":
        prizes = max(0, prizes - len(last))
        cards = [0 if seat in last else held for seat, held in enumerate(chips)]
    chances = [Fraction(0)] * len(chips)
    for order, chance in orders_of_winners(cards, prizes + 1):
        winners = order[:prizes]
        if rounding == "roberts" and part:
            winners += [seat for seat in order[prizes:] if Fraction(chips[seat], ratio) >= half]
        for seat in {*winners, *last}:
            chances[seat] += chance
    return chances
