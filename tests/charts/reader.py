"""Playing a chart from its printed words, with nothing from the package.

A hold is its natural cards, each a rank from 2 to 14 and a suit. Wild cards are always kept,
so the lines that throw one, or that ask for deuces, are tested in test_deuces_and_joker.py.
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations

NUMBERS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
RANKS = {"ace": 14, "king": 13, "queen": 12, "jack": 11, "A": 14, "K": 13, "Q": 12, "J": 11}
RANK = r"ace|king|queen|jack|[AKQJ]|\d+"
SPELT = r"[\dAKQJ]+(?:-[\dAKQJ]+)+"
STRAIGHTS = [{14 if rank == 1 else rank for rank in range(low, low + 5)} for low in range(1, 11)]
MADE = r"royal flush|wild royal|straight flush|full house|flush|straight|two pair"


@cache
def ranks_in(words):
    found = [RANKS.get(word) or int(word) for word in re.findall(RANK, words)]
    for low, high in re.findall(rf"({RANK})s? to ({RANK})", words):
        found += range(ranks_in(low)[0] + 1, ranks_in(high)[0])
    for low in re.findall(rf"({RANK}) or higher", words):
        found += range(ranks_in(low)[0] + 1, 15)
    return sorted(found, reverse=True)


def fits_a_straight(ranks):
    return len(set(ranks)) == len(ranks) and any(set(ranks) <= each for each in STRAIGHTS)


def is_ace_low(ranks):
    return ranks[0] == 14 and ranks[1] <= 5


def gaps(ranks):
    ranks = [*ranks[1:], 1] if is_ace_low(ranks) else ranks
    return ranks[0] - ranks[-1] + 1 - len(ranks)


def is_open(ranks):
    return sum(set(ranks) <= each for each in STRAIGHTS) == 2


def within(words, count):
    numbers = [NUMBERS[word] for word in words.split() if word in NUMBERS]
    least, most = 0 if "at most" in words else numbers[0], 5 if "at least" in words else numbers[-1]
    return least <= count <= most


def meets(condition, ranks, high):
    if "gap" in condition or "high card" in condition:
        return within(
            condition, gaps(ranks) if "gap" in condition else sum(r >= high for r in ranks)
        )
    if condition.startswith("all from"):
        return set(ranks) <= set(ranks_in(condition))
    if condition.startswith("no card under"):
        return min(ranks) >= ranks_in(condition)[0]
    return {
        "open-ended": is_open(ranks), "inside": not is_open(ranks), "no ace": 14 not in ranks,
        "ace low": is_ace_low(ranks), "not ace low": not is_ace_low(ranks),
    }[condition]  # fmt: skip


def fits_draw(found, wilds, ranks, suited, high):
    size, end, aim, rest = found.groups("")
    if wilds + len(ranks) != NUMBERS[size] or len(set(ranks)) < len(ranks) or len(ranks) < 2:
        return False
    if ("flush" in aim and not suited) or ("straight" in aim and not fits_a_straight(ranks)):
        return False
    if named := re.findall(SPELT, rest):
        return list(ranks) in map(ranks_in, named)
    conditions = filter(None, [end, *rest.strip(" ,()").split(", ")])
    return all(meets(c, ranks, high) for c in conditions) and ("royal" not in aim or min(ranks) > 9)


def fits_made(words, wilds, ranks, suited):
    groups = sorted(Counter(ranks).values())
    is_whole = wilds + len(ranks) == 5 and len(groups) > 1
    is_straight = is_whole and fits_a_straight(ranks)
    is_royal = is_whole and suited and min(ranks) >= 10
    return {
        "royal flush": is_royal, "wild royal": is_royal, "straight flush": is_straight and suited,
        "full house": is_whole and len(groups) == 2 and groups[-1] <= 3,
        "flush": is_whole and suited, "straight": is_straight, "two pair": groups == [2, 2],
    }[words]  # fmt: skip


@cache
def fits(words, wilds, ranks, suited, high):
    if found := re.fullmatch(
        r"(\w+) to an? (?:(open-ended|inside) )?([a-z ]+[a-z])([,: ].*)?", words
    ):
        return fits_draw(found, wilds, ranks, suited, high)
    if re.fullmatch(MADE, words):
        return fits_made(words, wilds, ranks, suited)
    if found := re.fullmatch(r"(?:any |high |low )?pair(.*)|(three|four|five) (.*)", words):
        size, counts = NUMBERS.get(found[2], 2), Counter(ranks).most_common()
        of, _, kicker = (found[1] or found[3] or "").partition("with")
        if len(counts) != 1 + bool(kicker) or counts[0][1] + wilds != size or counts[0][1] < 2:
            return False
        has_kicker = not kicker or (
            counts[1][1] == 1 and counts[1][0] in (ranks_in(kicker) or ranks)
        )
        return has_kicker and counts[0][0] in (ranks_in(of) or ranks)
    if "suited" in words:
        is_named = list(ranks) in map(ranks_in, re.findall(SPELT, words))
        return is_named and suited != ("unsuited" in words)
    return len(ranks) == 1 and ranks[0] in ranks_in(words) if ranks_in(words) else not ranks


@cache
def names_in(text):
    """Only made hands share a line."""
    text = re.sub(r"^[\w ]+ (deuce|joker|wild card)s?( or more)?: ", "", text)
    text = text[0].lower() + text[1:]
    if " to a" in re.sub("to aces", "", text):
        return [text]
    return re.split(rf"(?:, | or )(?={MADE}|three |four |five )", text)


@cache
def preference(text, wilds, ranks, suited, high):
    """None if the words do not name this hold. Of two that they do, the greater is kept."""
    for at, words in enumerate(names_in(text)):
        if fits(words, wilds, ranks, suited, high):
            if " to a " not in words.replace(" an ", " a ") or "royal" in words:
                return -at, ranks
            highs = sum(rank >= high for rank in ranks)
            if "straight" not in words:
                return highs, ranks
            missing = not is_open(ranks) if len(ranks) == 4 else gaps(ranks)
            return -missing, highs, not is_ace_low(ranks), ranks
    return None


def throws(words, hold, cards):
    """Whether keeping `hold` throws any of the things that the words list."""
    thrown = [card for card in cards if card not in hold]
    ranks, suits = [rank for rank, _ in hold], {suit for _, suit in hold}
    counts = {
        r"of (?:that|its own) suit": sum({suit} == suits for _, suit in thrown),
        r"that (?:each )?fits? a straight": sum(
            bool(ranks) and fits_a_straight([rank, *ranks]) for rank, _ in thrown
        ),
        r"that pairs": sum(rank in ranks for rank, _ in thrown),
    }
    for kind, count in counts.items():
        if any(count >= 1 + (n == "two") for n in re.findall(rf"(a|two) cards? {kind}", words)):
            return True
    return any(rank in ranks_in(words) for rank, _ in thrown)


def is_true(test, old, new, cards):
    _, *parts = re.split(r"(you|the new hold) would throw ", test)
    whose = zip(parts[::2], parts[1::2], strict=True)
    return any(throws(words, old if who == "you" else new, cards) for who, words in whose)


@cache
def parts_of(rule):
    """The better hold, the line's, the tests that must be true, and one that must not."""
    holds, needs, bans = re.fullmatch(
        r"Prefer (.*?)(?: if (.*?))?(?:,? unless (.*))?\.", rule
    ).groups("")
    better, played = holds.split(" over " if " over " in holds else " to ")
    return better, played, [*filter(None, needs.split(", and "))], bans


def play(lines, rules, cards, wilds, high):
    """Return every hold that the words allow. `lines` are the texts of the deal's own section."""
    holds = [
        hold for size in range(len(cards) + 1) for hold in combinations(sorted(cards)[::-1], size)
    ]
    named = [
        (hold, tuple([rank for rank, _ in hold]), len(hold) > 1 and len({s for _, s in hold}) == 1)
        for hold in holds
    ]

    def best(text, allowed=lambda _: True):
        fitting = {
            hold: order
            for hold, ranks, suited in named
            if (order := preference(text, wilds, ranks, suited, high)) and allowed(hold)
        }
        return [hold for hold, order in fitting.items() if order == max(fitting.values())]

    line, usual = next((line, own) for line in lines if (own := best(line)))

    def after_rules(old):
        for better, played, needs, bans in map(parts_of, rules.get(line, ())):

            def passes(new, needs=needs, bans=bans):
                is_needed = all(is_true(need, old, new, cards) for need in needs)
                return new != old and is_needed and not is_true(bans, old, new, cards)

            if best(played, lambda hold: hold == old) and (new := best(better, passes)):
                return new
        return [old]

    return [hold for old in usual for hold in after_rules(old)]


def lets_through(text, code, high):
    letters = code.replace("none", "").lstrip("W").removesuffix("s")
    ranks = tuple("--23456789TJQKA".index(letter) for letter in letters)
    return preference(text, code.count("W"), ranks, code[-1] == "s", high) is not None
