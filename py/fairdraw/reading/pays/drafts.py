"""Every way to read one row of a pasted table. The other rows then show which is meant."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import product
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.goals.money import FULL_BET
from fairdraw.poker.lines import NOTHING, PAIR, ROYAL_FLUSH, Line
from fairdraw.poker.presets import FAMILIES
from fairdraw.reading.cells import respelt, words_in
from fairdraw.reading.games import is_game_name
from fairdraw.reading.lines import in_plain_words
from fairdraw.reading.pays.evidence import WHOLE_TABLE, usual_pays
from fairdraw.reading.pays.figures import (
    AT_FULL_BET,
    AT_SHORT_BET,
    BET,
    SPACES_GROUP_THOUSANDS,
    TO_ONE,
    Figure,
    figures_in,
)
from fairdraw.reading.pays.layout import MOST_TITLES
from fairdraw.reading.pays.names import (
    PAY_WORDS,
    Name,
    fills_its_phrase,
    line_in,
    names_in,
    strange_words,
    undescribed,
)
from fairdraw.wording import quoted

_BY_LABEL = {line.label.lower(): line for family in FAMILIES for line in family.lines}

# Numbers that are no pays: a bet, as in "(1-4 coins)", or part of a phrase, as in "10 to ace".
_A_BET = (
    rf"\b1(?: ?[-–] ?| to )[2-4] (?:coin|credit)s?|(?<=\d) (?:for 1(?: ?[-–] ?| to )[2-4])\b"
    rf"|(?:(?<=\()|\b(?:with|at|(?<!\d )for|on|per|bet|of|under|than) ){BET}|\d-coin"
    rf"|(?<!\d for )\b{BET}(?= ?:| bet| played)|(?<=coin) for 5\b"
)
_IN_A_PHRASE = r"\b(?:[1-9]|10)(?:s\b|[ -](?:to|through|of a)[ -](?=[akqj]))"
_ASIDE = re.compile(f"(?i){_A_BET}|{_IN_A_PHRASE}")
_BY_HOW_MUCH = re.compile(
    r"(?i)\+ ?\d|\b(?:(?:by|up|down|minus|plus) \d|more|less|higher|lower|doubled|halved|twice)"
)
# In a whole table "higher" may be a description, so only words that govern the figure count.
_NOT_THE_PAY = re.compile(
    r"(?i)(?:\b(?:not|never|no longer|used to|by|up|down|minus|plus)|n['’]t)"
    r"(?: (?:pay|be))? \W?\d|\d (?:coins? )?(?:more|less|higher|lower|fewer)\b"
)
_BAD_PAY = r"(?i)\W+(?:#\S+|n/?a|nan|tbd)"
_ONLY_BETS = re.compile(r"(?:\b(?:10|[1-9])(?!\d)|\D)*")
# Headings over a column of words, and not of figures.
OVER_WORDS = words_in("hand hands line description example note notes remarks")
_HEADER_WORDS = PAY_WORDS | OVER_WORDS | words_in("combination st nd rd th")
_STATISTICS = words_in("sum total totals nothing return payback rtp variance deviation")
_STATISTICS |= words_in("nonpaying non losing")
_SPELLINGS: Sequence[dict[str, str]] = (
    {},
    SPACES_GROUP_THOUSANDS,
    {r"\.(?=\d{3},\d\d?\b)": "", r"(?<![\d,])(\d+),(?=\d\d?\b(?!,\d))": r"\1."},  # 1.000,00
    {r"(?<=\d) ?/": "\t"},  # slashes part the columns
)
_USUAL_TOP_PRIZE, _LEAST_TOP_PRIZE, _LEAST_SHORT_PAY = 800, 400, 100


class Reading(NamedTuple):
    name: Name
    figures: Sequence[Figure]


class Draft(NamedTuple):
    """In "Four of a kind 4 8 12", the name could end in three places. Each is a reading."""

    rows: Sequence[str]  # all of the table's
    at: int
    name: Name
    readings: dict[int, Reading]  # by their number of figures
    proposals: Sequence[Line] | None = None  # the lines that an unknown name is like

    @property
    def text(self) -> str:
        return self.rows[self.at]

    def named_for(self, width: int) -> "Draft":
        """Return the draft with the name that leaves that many figures, or else its first."""
        reading = self.readings.get(width) or next(iter(self.readings.values()), None)
        return self._replace(name=reading.name) if reading else self

    def rewriting(self, label: str, row: str) -> Choice:
        """Return a choice that puts `row` in this row's place."""
        rows = [*self.rows[: self.at], row, *self.rows[self.at + 1 :]]
        return Choice(label, {"pays": "\n".join(filter(None, rows))})

    def renamings(self, lines: Sequence[Line]) -> list[Choice]:
        """Return a choice for each line that it may be, and one that leaves it out."""
        before, after = self.text[: self.name.start], self.text[self.name.end :].lstrip(")")
        names = {f"It is {x.phrase}": "Any pair" if x == PAIR else x.label for x in lines}
        choices = [self.rewriting(label, before + name + after) for label, name in names.items()]
        return [*choices, self.rewriting("Leave it out", "")] if self.rows[1:] else choices


def draft_of(rows: Sequence[str], at: int) -> Draft | None:
    """Return None for a row that surely holds no pay: a title, a header or a total.

    In a whole table, words in other phrases than the name's are a description.
    """
    is_in_a_table = len(rows) >= WHOLE_TABLE
    text = undescribed(rows[at], is_in_a_table)
    name = next(iter(names_in(text)), None)
    if re.match(r"\d+(?:[-/]\d+){1,2} ", text) and is_game_name(text):
        return None
    if name and not is_in_a_table:
        _refuse_a_change(text, name)
    elif name and _is_not_the_pay(rows, text[: name.start] + text[name.end :]):
        raise _not_the_pay(text)
    if name and not re.match(r"[^=]*\d.*=", _ASIDE.sub("", text[name.end :])):
        is_alone = not strange_words(f"{text[: name.start]} {text[name.end :]}")
        is_alone |= not name.start and bool(re.fullmatch(_BAD_PAY, text[name.end :]))
        if is_alone or (is_in_a_table and fills_its_phrase(text, name)):
            return Draft(rows, at, name, _readings(text, name))
    words = words_in(text)
    pays = [
        figure.number for figure in figures_in(re.sub(f"(?i){_A_BET}", "", text)) if figure.readings
    ]
    is_header = _ONLY_BETS.fullmatch(text) and (words <= _HEADER_WORDS or (not at and pays[2:]))
    is_title = (at < MOST_TITLES or not pays) and is_game_name(text)
    if is_header or is_title or (words & _STATISTICS and not name):
        return None
    if not any(pays[:1]):  # a name with no pay may be only mentioned, or may have lost its pay
        return Draft(rows, at, name, {}, [name.line]) if name else None
    span = _span_of_words(text, name)
    spelt = text[span.start : span.end]
    beside = _ASIDE.sub("", spelt.replace(text[name.start : name.end], "", 1) if name else spelt)
    hides_a_figure = re.search(r"(?<!^)\d(?!['’]?s\b)", beside) and "=" not in text[span.end :]
    if len(names_in(spelt)) > 1 or hides_a_figure:
        return Draft(rows, at, span, {}, [])  # not one name, so there is no reading
    close = get_close_matches(in_plain_words(spelt), _BY_LABEL, cutoff=0.7)
    like = [
        name and name.line,
        line_in(f"{spelt} or better"),
        line_in(f"four {spelt}"),
        *map(_BY_LABEL.get, close),
    ]
    return Draft(rows, at, span, _readings(text, span), list(filter(None, like)))


def _refuse_a_change(text: str, name: Name) -> None:
    """As in "flush +1" or "royal x2". But "Royal x800" is a pay."""
    rest = text[: name.start] + text[name.end :]
    times = [figure.number for figure in figures_in(rest) if figure.is_times]
    least, _ = usual_pays().limits(name.line) or (1, 1)
    is_a_multiple = len(times) == 1 and 2 * times[0] < least
    if _BY_HOW_MUCH.search(rest) or is_a_multiple:
        raise _not_the_pay(text)


def _is_not_the_pay(rows: Sequence[str], rest: str) -> bool:
    """Whether a row's only figure is a change, or a pay that it denies. `rest` lacks its name."""
    has_a_lone_plus = re.search(r"\B\+\d", rest) and 2 * "".join(rows).count("+") < len(rows)
    return bool(has_a_lone_plus or _NOT_THE_PAY.search(rest)) and len(figures_in(rest)) == 1


def _not_the_pay(text: str) -> InputError:
    return InputError(f"{quoted(text)} does not give the pay itself. Write that in full.", "pays")


def _span_of_words(text: str, name: Name | None) -> Name:
    """Where an unknown name stands. It takes in a count before it, as in "4 of a knid"."""
    spans = [word.span() for word in strange_words(text)] + ([name[1:]] if name else [])
    start, end = min(spans, default=(0, 0))[0], max((end for _, end in spans), default=0)
    end = len(text.partition("=")[0].rstrip()) if "=" in text[end:] else end
    has_count = re.fullmatch(r"(?i)(?:[1-5]|five)(?: of)?(?: a)? ", text[:start]) and re.search(
        r"\d", text[end:]
    )
    return Name(NOTHING, 0 if has_count else start, end)


def _readings(text: str, name: Name) -> dict[int, Reading]:
    readings: dict[int, Reading] = {}
    names = [*_shorter_names(text, name), name]
    for spelling, each in product(_SPELLINGS, names):
        rest = f"{text[: each.start]}\t{text[each.end :]}"
        plain = _ASIDE.sub("\t", rest)
        figures = figures_in(respelt(plain if re.search(r"\d", plain) else rest, spelling))
        is_cut_short = any(re.match(r"0\d", figure.text) for figure in figures)
        if len(figures) == 1 and re.search(AT_FULL_BET, rest) and not re.search(TO_ONE, plain):
            figures = [figures[0]._replace(needs_full_bet=True)]
        if figures and not is_cut_short:
            readings.setdefault(len(figures), Reading(each, figures))
    if 2 in readings and (top := _at_full_bet(readings[2])):
        first, second = (figure.text for figure in readings[2].figures)
        between = text.partition(first)[2].rpartition(second)[0]
        names_a_bet = re.search(AT_FULL_BET, text) or re.search(AT_SHORT_BET, text)
        if names_a_bet or not strange_words(between):  # else it is another prize
            readings.setdefault(1, Reading(readings[2].name, [top]))
    return readings


def _shorter_names(text: str, name: Name) -> Iterator[Name]:
    """What is left of a name if the numbers at its ends are figures after all, shortest first."""
    written = text[name.start : name.end]
    starts = [found.end() for found in re.finditer(r"^\d+\W+|^", written)]
    ends = [found.start() for found in re.finditer(r"\W+\d+(?=[\W\d]*$)|$", written)]
    for start, end in product({0, *starts}, ends):
        if line := line_in(written[start:end]):
            yield Name(line, name.start + start, name.start + end)


def _at_full_bet(reading: Reading) -> Figure | None:
    """Return the larger of a top prize's two pays, as in 250/800 or 250 (4000 at max bet)."""
    line, (least, _) = reading.name.line, usual_pays().limits(reading.name.line) or (0, 0)
    is_top_prize = line == ROYAL_FLUSH or least >= _LEAST_TOP_PRIZE
    if not is_top_prize or not all(figure.readings for figure in reading.figures):
        return None
    short, full = sorted(reading.figures, key=lambda figure: figure.readings[-1])
    if short.readings[-1] < min(least, _LEAST_SHORT_PAY):
        return None
    is_for_five = full.readings[-1] >= FULL_BET * short.readings[-1] >= FULL_BET * least
    if short.readings[-1] >= _USUAL_TOP_PRIZE and not is_for_five:  # 800 or 940
        return None
    # Otherwise it is per coin, even in "250 for 1-4 coins, 800 for 5 coins".
    return full._replace(coins=FULL_BET if is_for_five else full.coins and 1)
