"""A line's name, as people type it and as machines and web pages print it."""

import re
from functools import lru_cache

from fairdraw.errors import InputError
from fairdraw.poker.cards import ACE, RANK_WORDS, RANKS, rank_plural
from fairdraw.poker.decks import DEUCES, DEUCES_AND_JOKER, Deck
from fairdraw.poker.lines import (
    CATEGORIES,
    FIVE_OF_A_KIND,
    FIVE_WILDS,
    FIVE_WITH_ONE_WILD,
    FLUSH,
    FOUR_DEUCES,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    HIGH_PAIRS,
    PAIR,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
    WILD_ROYAL,
    HandType,
    Line,
    deck_can_make,
    pair_or_better,
)
from fairdraw.wording import quoted

MAX_LINES = 40

_NICKNAMES = {
    FIVE_WILDS: ("five wild", "5w"),
    ROYAL_FLUSH: ("rf", "nrf", "nat rf", "ace high straight flush"),
    WILD_ROYAL: ("wrf", "wr"),
    FOUR_DEUCES: ("four ducks", "four wilds", "four wild deuces", "4d"),
    FIVE_OF_A_KIND: ("five kind", "5k", "5oak", "quints"),
    STRAIGHT_FLUSH: ("sf", "str flush", "st flush", "strt flush", "str8 flush"),
    FOUR_OF_A_KIND: ("four kind", "4k", "4oak", "quads"),
    FULL_HOUSE: ("fh", "fullhouse", "boat", "full boat"),
    FLUSH: ("fl",),
    STRAIGHT: ("st", "str", "strt", "str8"),
    THREE_OF_A_KIND: ("three kind", "3k", "3oak", "trips", "triplets"),
    TWO_PAIR: ("two pairs", "2p", "2pair"),
    PAIR: ("one pair",),
    **dict(zip(HIGH_PAIRS, (("kob",), ("job",), ("tob",)), strict=True)),
}
_NAMED = {line.name.replace("-", " "): line for line in CATEGORIES} | {
    nickname: line for line, nicknames in _NICKNAMES.items() for nickname in nicknames
}
_COUNTS = {"1": "one", "2": "two", "3": "three", "4": "four", "5": "five"}
_FILLERS = {
    "an",
    "any",
    "all",
    "other",
    "the",
    "kicker",
    "kickers",
    "card",
    "cards",
    "made",
    "others",
}
_WILD_WORDS = {"wild", "wilds", "deuce", "deuces", "joker", "jokers", "2s", "dirty"}
_RANK_WORDS = {
    spelling: RANKS[rank]
    for rank, word in enumerate(RANK_WORDS)
    for spelling in (word, rank_plural(rank))
} | {"deuce": "2", "deuces": "2", "trey": "3", "treys": "3", "face": "JQK", "faces": "JQK"}

# The "a" in "with a 2, 3 or 4" is no ace, as it is in "with A, 2, 3 or 4".
_JOINER = "(?:or|to|thru|through) "
_ARTICLE = re.compile(
    rf"((?i:with|w/)) +(?:a (?!{_JOINER}|\w+ (?!{_JOINER})\w+ \w+$)|A (?=\w+[,/–-]))"
)
_GROUP = re.compile(r"(four|five|quads?)(?: of a kind| kind)?[ ,]*(.*?)[ ,]*(?:with ?(.+))?")
_FOUR_DEUCES, _AND = "(?:four|4) (?:wild )?(?:deuces|2s|twos|ducks)", "(?: with| ,)+"
_FIVE_WILDS = re.compile(
    rf"(?:five wilds? )?(?:{_FOUR_DEUCES}{_AND}(?: a| 1| one)? joker|joker{_AND} {_FOUR_DEUCES})"
)
_NO_JOKER = re.compile(rf"{_FOUR_DEUCES} (?:no|without|with o|with no) joker")
_NEEDS = {HandType.FOUR_DEUCES: DEUCES.phrase, HandType.FIVE_WILDS: DEUCES_AND_JOKER.phrase}
_HIGH_PAIR = re.compile(
    r"(?P<pair>(?:one )?pair[ ,]+(?:of )?)?(.+?)(?:(?: ,)? (better|higher|up))?"
)


def read_line(text: str, option: str) -> Line:
    """Return the line that text names, or refuse it.

    >>> [read_line(text, "pays").name for text in ("Full House", "quads", "4 Aces w/ 2,3,4")]
    ['full-house', 'four-of-a-kind', 'four-A-with-234']
    """
    line = line_named(text)
    if not line:
        raise InputError(
            f"{quoted(text)} is not a line. Lines look like flush, two-pair, jacks-or-better "
            "and four-A-with-234.",
            option,
        )
    check_kicker(line, text, option)
    return line


def check_kicker(line: Line, text: str, option: str) -> None:
    """Raise InputError if a line's kicker can only be of the rank that it goes with."""
    if "-with-" in line.name and not (line.kickers or line.one_wild):
        raise InputError(f"No hand makes {quoted(text)}: a kicker is another rank.", option)


@lru_cache(maxsize=512)
def line_named(text: str) -> Line | None:
    """Return the line that text names, or None."""
    name = in_plain_words(text)
    if _FIVE_WILDS.fullmatch(name):
        return FIVE_WILDS
    if _NO_JOKER.fullmatch(name):
        return FOUR_DEUCES
    return _NAMED.get(name) or _royal(name) or _group(name) or _high_pair(name)


def check_lines(lines: list[Line], deck: Deck, option: str) -> None:
    """Raise InputError if there are too many lines, or one that the deck cannot make."""
    if len(lines) > MAX_LINES:
        raise InputError(f"That is {len(lines)} lines; the limit is {MAX_LINES}.", option)
    for line in lines:
        if not deck_can_make(line, deck):
            needs = _NEEDS.get(line.hand_type, "wild cards")
            raise InputError(f"This deck cannot make {line.name}: it needs {needs}.", option)


def in_plain_words(text: str) -> str:
    """Return lower-case words between spaces, with a comma for whatever parts a list.

    >>> in_plain_words("4 Aces w/ any 2's, 3's or 4's")
    'four aces with 2s , 3s , 4s'
    """
    text = re.sub("['’]", "", _ARTICLE.sub(r"\1 ", text).lower())
    text = re.sub(r"\b(flush|house|straight|royal|boat)e?s\b", r"\1", text)
    text = re.sub(r"^(?:4(?=a\b)|aaa(?=a\b)|4(?:k|oak)\b(?=\W*\w))", "four kind ", text)
    text = re.sub(
        r"(?<=or )(?:four|4) (?=[a-z]+s\b(?<!kickers))", "", text
    )  # four aces or four eights
    text = re.sub(r"\bprs?\b", "pair", text)
    text = re.sub(r"^high pair(?=\W+\w)", "pair", text)
    text = re.sub(r"\+\s*$", " or better", text)
    text = re.sub(r"\bw\b/?|\+|\bplus\b", " with ", text)
    text = re.sub(r"(?:(?:[,&/]|\band\b|\bor\b)\s*)+", ",", text)
    words = [word for word in re.findall(r"[^\W_]+|,", text) if word not in _FILLERS]
    if words[:1] == ["a"] and words[1:2] != [","]:
        del words[0]
    if len(words) > 1 and words[1] != ",":
        words[0] = _COUNTS.get(words[0], words[0])
    return " ".join(words)


def _royal(name: str) -> Line | None:
    words = set(name.split()) - {"straight", "flush", "with", "a", ","}
    if "royal" not in words or re.search(r"flush.* (straight|flush)|royal.* royal", name):
        return None
    others = words - {"royal"}
    if others - _WILD_WORDS in ({"no"}, {"without"}, {"o"}) or others <= {"natural", "nat"}:
        return ROYAL_FLUSH  # "w/o" comes here as "with o"
    return WILD_ROYAL if others <= _WILD_WORDS else None


def _group(name: str) -> Line | None:
    """Four or five of a kind, narrowed by rank, by kicker or by its wild card."""
    found = _GROUP.fullmatch(name)
    if not found:
        return None
    size, of, kicker = found.groups("")
    if size == "five" and kicker:
        count, _, card = kicker.partition(" ")
        return (
            FIVE_WITH_ONE_WILD if not of and count in ("1", "one") and card in _WILD_WORDS else None
        )
    ranks, kickers = _ranks(of), _ranks(kicker)
    if not ranks or (kicker and not kickers):
        return None
    line = (FIVE_OF_A_KIND if size == "five" else FOUR_OF_A_KIND).of(ranks)
    if (size, of) == ("four", "deuces"):
        line = FOUR_DEUCES
    return line.with_kicker(kickers) if kickers else line


def _high_pair(name: str) -> Line | None:
    found = _HIGH_PAIR.fullmatch(name)
    if not found:
        return None
    says_pair, of, and_up = found.groups()
    ranks = sorted(map(RANKS.index, _ranks(of)))
    if not ranks or not (says_pair or and_up == "better"):
        return None
    reaches_the_ace = len(ranks) == 1 if and_up else ranks == list(range(ranks[0], ACE + 1))
    return pair_or_better(ranks[0]) if reaches_the_ace else None


def _ranks(words: str) -> str:
    """Empty if they are not ranks. Two with nothing between them are the ends of a run.

    >>> [_ranks(words) for words in ("jqk", "5s thru ks", "a , 2 4", "2 3 4", "k 5", "a 2 to 4")]
    ['JQK', '56789TJQK', 'A234', '234', '', '']
    """
    ranks = ""
    for item in words.split(","):
        found = [_rank(word) for word in item.split() if word not in ("to", "thru", "through")]
        is_a_run, says_so = list(map(len, found)) == [1, 1], len(found) < len(item.split())
        if not found or not all(found) or (says_so and not is_a_run):
            return ""
        run = _run(*found) if is_a_run else "".join(found)
        if not run:
            return ""
        ranks += run
    return "".join(dict.fromkeys(ranks))


def _rank(word: str) -> str:
    letters = _RANK_WORDS.get(word) or word.removesuffix("s").replace("10", "t").upper()
    return letters if set(letters) <= set(RANKS) else ""


def _run(first: str, last: str) -> str:
    order = "A" + RANKS if last in "2345" else RANKS
    return order[order.index(first) : order.rindex(last) + 1]
