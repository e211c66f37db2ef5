"""Playing a chart from its JSON, a deal at a time, with nothing from the package."""

from itertools import combinations

RANKS = "23456789TJQKA"


def code(cards, wild):
    naturals = [card for card in cards if card != "Jk" and ("deuces" not in wild or card[0] != "2")]
    ranks = "".join(sorted((card[0] for card in naturals), key=RANKS.index, reverse=True))
    is_suited = len(naturals) > 1 and len({card[1] for card in naturals}) == 1
    return "W" * (len(cards) - len(naturals)) + ranks + ("s" if is_suited else "") or "none"


def codes(cards, hand, wild):
    found = [code(cards, wild)]
    if wild == "deuces-and-joker" and all(card[0] == "2" for card in cards):
        deuces = "D" * len(cards)
        found += [deuces] * bool(cards) + [f"{deuces or 'none'}-W"] * ("Jk" in hand)
    if len(cards) == 4 and "W" not in found[0] and "W" in code(hand, wild):
        found.append(f"{found[0]}-W")
    return found


def play(lines, hand, wild):
    """The line's place, and every hold with the first code on offer."""
    offered = {}
    for size in range(6):
        for cards in combinations(hand, size):
            for each in codes(cards, hand, wild):
                offered.setdefault(each, []).append(cards)
    for place, line in enumerate(lines):
        for hold in line.holds:
            if hold in offered:
                return place, offered[hold]
    return len(lines), [()]
