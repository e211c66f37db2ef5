"""A hand that is told in a sentence, reduced to its ranks and suits."""

import re

from fairdraw.poker.cards import RANK_WORDS, RANKS, SUIT_WORDS, rank_plural
from fairdraw.reading.cells import respelt

RANK_SPELLINGS = {"10": RANKS.index("T"), "deuce": 0, "deuces": 0, "trey": 1, "treys": 1} | {
    spelling: rank
    for rank, word in enumerate(RANK_WORDS)
    for spelling in (RANKS[rank].lower(), word, rank_plural(rank))
}

_RANK = "|".join(RANK_SPELLINGS)
_WORD = "|".join(word for word in RANK_SPELLINGS if word.isdigit() or word[1:])
_PLURAL = "|".join(word for word in RANK_SPELLINGS if word.endswith("s")) + r"|(?:10|[2-9])'?s"
_SUIT = f"(?:{'|'.join(SUIT_WORDS)})s?"
_AND = "(?:,? (?:and|&) |, ?)(?:of )?"
_FILLERS = (
    r"(?i)\b(?:as (?:well as|well|follows|shown|dealt|my|your|our|(?:an?|the)(?: \w+)? hand)"
    r"|i|i['’](?:ve|m)|you|my|hand|cards?|have|had|got|is|was|were|are|am|dealt|hold|holding|with"
    r"|plus|also|an|in|all|both|what(?:['’]s)?|which|how|do|should|keep|play|best|starting|then"
    r"|along|followed by|next to|to go|another|kicker|first|second|third"
    r"|fourth|fifth|last)\b|[?!]|\bw/(?= )"
)
# Two words or more that lead up to the first card, and could not spell one.
_OF_A_CARD = rf"{_WORD}|{_SUIT}|jokers?|jkr|wild|not|no|but|(?!(?-i:at|that|had)\b)[tjqkashdcw]+"
_LEAD_IN = rf"(?i)^(?:(?!(?:{_OF_A_CARD})\b)[a-z'’]+[ ,:?!.]+){{2,}}"
_BEFORE_A_CODE = r"\b{} (?=(?i:(?:10|[2-9tjqka])[shdc♠♥♦♣])(?!\w))"
# In "a 5 of hearts" the "a" is no ace, as it is in "a k q of hearts".
_ARTICLE = rf"\b{{}} (?=(?i:(?:{_WORD})(?:,| of\b| and\b| {_SUIT})|joker))"
_COLOURS = {"red": "hearts and diamonds", "black": "clubs and spades"}
_SHORTHANDS = {
    rf"(?i)\b(?:an? )?royal(?: flush)? (?:in|of) ({_SUIT})": r"10 J Q K A \1",
    rf"(?i)\b(?:all four|four|4|quad) ({_PLURAL})\b(?! (?:of|in) |\W*{_SUIT})": (
        rf"\1 of {', '.join(SUIT_WORDS)}"
    ),
    **{
        rf"(?i)\b(?:(?:two|2|a pair of) )?{colour} ({_PLURAL})\b": rf"\1 of {suits}"
        for colour, suits in _COLOURS.items()
    },
}
_SHARED_RANK = (
    rf"(?i)\b(?:(?:(?:a )?pair of|two|three|trip) )?({_PLURAL})(?: of | in |\W+)"
    rf"({_SUIT}(?:{_AND}{_SUIT})+)\b\)?"
)
_RUN = rf"(?i)\b({_RANK}) (?:to|through|thru) (?:the )?({_RANK})\b"


def plain_cards(text: str) -> str:
    """Return the text without the rest of its sentence, and with each card spelt out.

    >>> plain_cards("I got red jacks and a 4 through 6 of clubs").split()
    ['jacks', 'hearts', 'jacks', 'diamonds', 'and', '4', '5', '6', 'of', 'clubs']
    """
    # One "a" before a code may be an ace whose suit was left out, unless it is in a sentence.
    articles = len(re.findall(_BEFORE_A_CODE.format("a"), text))
    if articles > 1 or (articles and re.search(_FILLERS, text)):
        text = re.sub(_BEFORE_A_CODE.format("(?:a|^A)"), "", text)
    if not re.search(r"(?i)[a-z]{3}|\b(?:of|an)\b", text):
        return text
    is_prose = re.search(rf"{_ARTICLE.format('a')}|(?i:jack|queen|king|ace)", text)
    text = re.sub(_SHARED_RANK, _each_suit, respelt(text, _SHORTHANDS))
    text = re.sub(_ARTICLE.format("[aA]" if is_prose else "a"), "", text)
    if re.search(r"\bof\b", text):  # "and a spade" does not say which
        text = re.sub(rf"\ba (?=(?:{'|'.join(SUIT_WORDS)})\b)", "", text)
    text = re.sub(_RUN, _each_rank, re.sub(rf"\ba (?=(?i:{_RANK}) (?:to|thr))", "", text))
    return re.sub(_FILLERS, " ", text)


def without_lead_in(text: str) -> str:
    """Return the text from its first card on.

    >>> without_lead_in("The machine gave me five to nine of clubs")
    'five to nine of clubs'
    """
    return re.sub(_LEAD_IN, "", text)


def _each_suit(found: re.Match[str]) -> str:
    rank = re.sub(r"(?<=\d)'?s", "", found[1])
    return " ".join(f"{rank} {suit}" for suit in re.findall(f"(?i){_SUIT}", found[2]))


def _each_rank(found: re.Match[str]) -> str:
    """An ace is low in a run that ends at five or less."""
    low, high = sorted(RANK_SPELLINGS[word.lower()] for word in found.groups())
    is_wheel = RANKS[high] == "A" and RANKS[low] in "2345"
    return " ".join("A" + RANKS[: low + 1] if is_wheel else RANKS[low : high + 1])
