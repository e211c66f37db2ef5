"""Where the lines' names stand in a row of a pasted table, and which words are descriptions."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from fairdraw.poker.lines import Line
from fairdraw.reading.cells import words_in
from fairdraw.reading.lines import line_named

# Words that may stand beside a line's name without making it another line.
PAY_WORDS = words_in(
    "a all an and any at awards bet both coin coins credit credits each earns either five for get "
    "gets gives is max maximum of on or other pay paying payout pays per played prize respectively "
    "returns now out still the then to when while will win wins with x you"
)

_CARD = r"(?:10|[2-9TJQKA])[♠♥♦♣shdc]?"
# Numbers that are no pays: "5 cards", a date, a time, and an example hand such as A-K-Q-J-10.
_DESCRIPTION = re.compile(
    r"(?i:\b(?:two|three|four|five|[2-5]) (?!wild |face )(?:\w+ )?cards\b)|\b[23] \+ [23]\b"
    r"|\b(?:20\d\d-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d)(?:[ T]\d\d?:[\d:]+)?"
    r"|(?<![\w,/-])(?!2\W4\W6\W8\W10)(?=\d+-|[\d ,]*[TJQKA♠♥♦♣shdc])"
    rf"{_CARD}(, ?|[ -]?){_CARD}(?:\1{_CARD}){{3}}(?![\w,/-])"
)
_PHRASE = re.compile(r"(?:(?!  | [-–—] |(?<!\d):|\bpays?\b)[^\t()])+")
_FIVE_RANKS = re.compile(rf"^ *(?!2\W+4\W+6\W+8\W+10){_CARD}(?:[ ,-]+{_CARD}){{4}} *$")
_COUNT = re.compile(  # a small number that is not followed as a pay is
    r"(?<![\d.])(?<!\b1 in )(?<!once in )(?:10|[2-9])"
    r"(?![^\W\ds]|[.,]?\d\d|\.?\d|\W?(?:to|for|:) ?1\b| (?:at|on|if|when|coins)\b)"
)
_LIKE_A_ROW = re.compile(r"(?i) *(?:[a-z]+ ){1,4}(?<!to )(?<!and )(?<!gh )(?<!jack )\d+ *")
_VERB = r" (?:still |only |just )?(?:pays|is|comes|gives|returns|brings)(?: [a-z]+){0,2} \W?(?=\d)"
_END_OF_PHRASE = re.compile(rf"[\t\d:=,.]|\s[-–—]\s|  |\((?=[^)]*\s[^)]*\s)|(?i:{_VERB})")
# An opener, such as "3 of a kind", is never the tail of another name.
_WORD = re.compile(
    r"(?i)(?P<opener>\w+[ -]?(?:(?:of[ -]a[ -])?kind|pairs?\b)|[34]k\b)|[^\W_]+(?:['’]s)?\+?"
)
_NO_RANK = re.compile(r"(?!10$|234$|345$)\d\d+|[aA][tT]")  # "at" is no ace and ten
MOST_WORDS_IN_A_NAME = 16


class Name(NamedTuple):
    """A line's name, and where it stands in a row."""

    line: Line
    start: int
    end: int


def undescribed(row: str, is_in_a_table: bool) -> str:
    r"""Return a row with blanks for its descriptions' numbers, so that all else keeps its place.

    In a table, a description is a phrase after the name, of five ranks or with other words.

    >>> undescribed("Two pair\tsuch as 8, 8, 4, 4 and 5\t2", True)
    'Two pair\tsuch as  ,  ,  ,   and  \t2'
    """

    def blank(found: re.Match[str]) -> str:
        return " " * len(found[0])

    def without_counts(phrase: re.Match[str]) -> str:
        text, spans = phrase[0], [range(each.start, each.end) for each in names_in(phrase[0])]
        has_words = any(all(w.start() not in span for span in spans) for w in strange_words(text))
        blanked = _COUNT.sub(blank, text)
        is_apart = phrase.start() and not (_LIKE_A_ROW.fullmatch(text) or has_figure(blanked))
        return blanked if has_words and is_apart else text

    row = _DESCRIPTION.sub(blank, row)
    if not is_in_a_table:
        return row
    plain = _PHRASE.sub(lambda each: _FIVE_RANKS.sub(blank, each[0]), row)
    name = next(iter(names_in(plain)), None)
    if not name or not fills_its_phrase(plain, name):
        return row
    before, after = plain[: name.start], _PHRASE.sub(without_counts, plain[name.end :])
    return plain[: name.end] + after if has_figure(before + after) else row


def line_in(text: str) -> Line | None:
    """Return the line that text names in a pay table, where "Pair of kings" is kings or better."""
    has_its_pay = "=" in text or re.search(r"(?i)kind[\s:–—-]+\d+$", text)  # Four of a kind 5
    line = None if has_its_pay else line_named(text.replace("\t", ","))
    if not line and re.fullmatch(r"(?i)(?:1 |one )?pair\b.*[a-z]", text):
        line = line_named(f"{text} or better")
    is_by_rank = line and not line.is_high_pair and (line.ranks or line.kickers)
    return line if is_by_rank or "\t" not in text else None  # only ranks run on into the next cell


@lru_cache(maxsize=256)  # each step looks at the same rows
def names_in(text: str) -> Sequence[Name]:
    """Return the lines' names in order. Of two that overlap, the one that explains more stands.

    >>> [name.line.name for name in names_in("Straight flush 50 4 aces w/ 2,3,4 400")]
    ['straight-flush', 'four-A-with-234']
    """

    def merit(name: Name) -> tuple[bool, int, int]:
        ends_its_phrase = not strange_words(_END_OF_PHRASE.split(text[name.end :], 1)[0])
        letters = sum(map(str.isalpha, text[name.start : name.end]))
        return ends_its_phrase, letters, name.end - name.start

    names: list[Name] = []
    for name in sorted(_possible_names(text), key=merit, reverse=True):
        if all(name.end <= other.start or other.end <= name.start for other in names):
            names.append(name)
    return sorted(names, key=lambda name: name.start)


def fills_its_phrase(text: str, name: Name) -> bool:
    """Return whether no word beside a name, such as "sequential", could make it another."""
    before, after = _END_OF_PHRASE.split(text[: name.start]), _END_OF_PHRASE.split(text[name.end :])
    return not strange_words(f"{before[-1]} {after[0]}")


def strange_words(text: str) -> list[re.Match[str]]:
    """Return the words that do not just say that something pays."""
    words = re.finditer(
        r"(?i)(?!(?<=\d)(?:k\b|e[+-]\d)|(?<=\b1 )in \d)\b[^\W\d]+|(?<=\d)(?!k\b|e[+-]\d)[^\W\d]+",
        text,
    )  # not in 4k or 4E+03
    return [word for word in words if word[0].lower() not in PAY_WORDS]


def has_figure(text: str) -> bool:
    """Return whether the text has any digit."""
    return any(map(str.isdigit, text))


def _possible_names(text: str) -> Iterator[Name]:
    words = list(_WORD.finditer(text))
    for at, first in enumerate(words):
        if re.match(r"(?i)\d\W+(four|five)\b", text[first.start() :]):
            continue  # the number is the row's own
        is_thousands = re.fullmatch(r"(?i)\dk(?!\W*(pays )?\d).*", text[first.start() :])
        if is_thousands and re.search(r"(?i)royal|rf\b", text[: first.start()]):
            continue
        for last in words[at : at + MOST_WORDS_IN_A_NAME]:
            if _NO_RANK.fullmatch(last[0]) or (last["opener"] and last is not first):
                break
            name = text[first.start() : last.end()]
            is_a_name = re.search(r"[^\W\d]", name) and not re.search(
                r"s\s+\d+$|(?:kind|s) as?$|\b(?:any|all|the|and|or|with)$", name
            )
            if is_a_name and (line := line_in(name)):
                yield Name(line, first.start(), last.end())
