"""What a line's words let through, read as the chart's key tells a player to read them."""

import re
from collections import Counter

NUMBERS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
RANKS = {"ace": 14, "king": 13, "queen": 12, "jack": 11, "A": 14, "K": 13, "Q": 12, "J": 11}
RANK = r"ace|king|queen|jack|[AKQJ]|\d+"


def ranks_in(words):
    found = [RANKS.get(word) or int(word) for word in re.findall(RANK, words)]
    for low, high in re.findall(rf"({RANK})s to ({RANK})s", words):
        found += range(ranks_in(low)[0], ranks_in(high)[0])
    return found


def low_ace(ranks):
    return [*ranks[1:], 1] if ranks[0] == 14 and ranks[1] <= 5 else ranks


def gaps(ranks):
    ranks = low_ace(ranks)
    reach = range(min(*ranks, 10), max(*ranks, 5) + 1)
    return len(reach) - len(ranks) if len(reach) <= 5 else None


def within(words, count):
    if found := re.match(r"(\d)\+", words):
        return count >= int(found[1])
    numbers = [NUMBERS[word] for word in words.split() if word in NUMBERS]
    return (0 if "at most" in words else numbers[0]) <= count <= numbers[-1]


def meets(condition, ranks, high):
    top = 1 if 1 in low_ace(ranks) else ranks[0]
    named = {
        "open": gaps(ranks) == 0, "inside": gaps(ranks) == 1,
        "ace low": top == 1, "not ace low": top > 1,
        "6-high or lower": top <= 6, "5-high or 6-high": 1 < top <= 6, "7-high or higher": top >= 7,
    }  # fmt: skip
    if condition in named:
        return named[condition]
    return within(condition, gaps(ranks) if "gap" in condition else sum(r >= high for r in ranks))


def fits_draw(found, wilds, ranks, suited, high):
    size, end, aim, rest = found.groups("")
    if wilds + len(ranks) != NUMBERS[size] or len(set(ranks)) < len(ranks) or len(ranks) < 2:
        return False
    if ("flush" in aim and not suited) or ("straight" in aim and gaps(ranks) is None):
        return False
    options = [re.split(", | and ", f"{end}, {each}") for each in rest[2:].split(", or ")]
    passes = any(all(meets(c, ranks, high) for c in option if c) for option in options)
    return passes and ("royal" not in aim or min(ranks) >= 10)


def fits_made(words, wilds, ranks, suited):
    groups = sorted(Counter(ranks).values())
    is_whole = wilds + len(ranks) == 5 and len(groups) > 1
    is_straight = is_whole and groups[-1] == 1 and gaps(ranks) is not None
    is_royal = is_whole and suited and min(ranks) >= 10
    return {
        "royal flush": is_royal, "wild royal": is_royal, "straight flush": is_straight and suited,
        "full house": is_whole and len(groups) == 2 and groups[-1] <= 3,
        "flush": is_whole and suited, "straight": is_straight, "two pair": groups == [2, 2],
    }.get(words)  # fmt: skip


def fits(clause, wilds, ranks, suited, high):
    if found := re.fullmatch(r"(\w+) to an? (?:(open|inside) )?([a-z ]+)([,:].*)?", clause):
        return fits_draw(found, wilds, ranks, suited, high)
    if (made := fits_made(clause, wilds, ranks, suited)) is not None:
        return made
    if found := re.fullmatch(r"(?:any |(?=pair))pair(.*)|(three|four|five) (.*)", clause):
        size, (of, _, kicker) = (
            NUMBERS.get(found[2], 2),
            (found[1] or found[3] or "").partition("with"),
        )
        counts = Counter(ranks).most_common()
        if len(counts) != 1 + bool(kicker) or counts[0][1] + wilds != size or counts[0][1] < 2:
            return False
        has_kicker = not kicker or (counts[1][1] == 1 and counts[1][0] in ranks_in(kicker))
        return has_kicker and counts[0][0] in (ranks_in(of) or ranks)
    if "suited" in clause:
        named = [ranks_in(each) for each in re.findall(r"[\dAKQJ]+(?:-[\dAKQJ]+)+", clause)]
        return ranks in named and suited != ("unsuited" in clause)
    return len(ranks) == 1 and ranks[0] in ranks_in(clause) if ranks_in(clause) else not ranks


def clauses(text):
    text = re.sub(r"^[\w ]+ (deuce|joker)s?: ", "", text)
    text = text[0].lower() + text[1:]
    is_one_clause = re.search(r":|\b(gaps?|high|low)\b", text)
    starts = r"any |pair |three|four|five|two (?:pair|to)|royal|wild|full|flush|straight"
    starts += r"|\w*suited|deuce|joker"
    return re.split(
        "; else " if is_one_clause or ";" in text else rf"(?:, | or )(?={starts})", text
    )


def lets_through(text, code, high):
    letters = code.replace("none", "").lstrip("W").removesuffix("s")
    ranks = ["--23456789TJQKA".index(letter) for letter in letters]
    return any(fits(each, code.count("W"), ranks, code[-1] == "s", high) for each in clauses(text))
