"""A table's rows, each a line and its figures. No row that may hold a pay is dropped unasked."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import prod

from fairdraw.errors import InputError
from fairdraw.goals.money import FULL_BET
from fairdraw.poker.cards import ACE
from fairdraw.poker.lines import (
    FOUR_DEUCES,
    FOUR_OF_A_KIND,
    HIGH_PAIRS,
    PAIR,
    ROYAL_FLUSH,
    Line,
    pair_or_better,
)
from fairdraw.poker.presets import FAMILIES
from fairdraw.reading.cells import words_in
from fairdraw.reading.games import is_game_name
from fairdraw.reading.lines import check_kicker
from fairdraw.reading.pays.drafts import OVER_WORDS, Draft, draft_of
from fairdraw.reading.pays.evidence import WHOLE_TABLE, families_with
from fairdraw.reading.pays.figures import AT_FULL_BET, AT_SHORT_BET, BET, Figure, PastedTable, Row
from fairdraw.reading.pays.layout import rows_of
from fairdraw.reading.pays.names import names_in
from fairdraw.wording import counted, quoted

# What a row of a whole table may mean, besides what it says.
_ALSO_MEANS = {PAIR: (*HIGH_PAIRS, pair_or_better(ACE)), FOUR_OF_A_KIND.of("2"): (FOUR_DEUCES,)}
_FEW_WORDS = r"(?:[1-5] )?(?:[^\W\d]+\b[ '’()-]*){1,6}"
_LIKE_A_PAY = re.compile(
    rf"{_FEW_WORDS}(?:\W*\d[\dx]*)+\W*|[\d,.x]+[ \t:=–—-]+{_FEW_WORDS}|.*\t[\d,.]+"
)
_CORRECTION = re.compile(
    r"(?i)\b(edit|update|correction|oops|sorry|actually|should be|now|not \d|ps)\b"
)
_TOP_PRIZE = re.compile(r"(?<![\d,.$€£])(?:800|4[,. ]?000)\b")
# Words of a page or a machine's screen, in rows that are otherwise like a pay.
_OF_A_PAGE = words_in(
    "balance bank bet credit credits day deal denom denoms joined page posts "
    "responsibly sheet table updated version"
)
_MOST_ROWS = 80
_MOST_COMBINATIONS = 64


def read_rows(text: str) -> PastedTable:
    """Return a table's rows. One that may be a pay, and is no known line, is asked about."""
    texts = rows_of(text)
    if len(texts) > _MOST_ROWS:
        raise InputError(f"That is {len(texts)} rows; the limit is {_MOST_ROWS}.", "pays")
    drafts = _without_extras([draft for at in range(len(texts)) if (draft := draft_of(texts, at))])
    rows_with = Counter(width for draft in drafts for width in draft.readings)
    width = max(rows_with, key=lambda n: (rows_with[n], n == FULL_BET, -n), default=1)
    drafts = [draft.named_for(width) for draft in drafts]
    if not (drafts := _without_strays(drafts)):
        raise InputError(f"{quoted(text)} needs a line and a pay, as in flush=6.", "pays")
    lines = _lines(drafts)
    _check_repeats(drafts, lines)
    rows = [Row(x, _figures(d, x, width)) for d, x in zip(drafts, lines, strict=True)]
    return PastedTable(rows, _headings(texts[: drafts[0].at], width))


def _without_extras(drafts: list[Draft]) -> list[Draft]:
    """Two rows name a line without being its own: a title, and a royal's pay for a short bet.

    A game's name may be a line's too, as Jacks or Better is.
    """
    named = {draft.at: {name.line for name in names_in(draft.text)} for draft in drafts}
    short = _for_a_short_bet([draft for draft in drafts if named[draft.at] == {ROYAL_FLUSH}])

    def is_extra(draft: Draft) -> bool:
        others = (own for at, own in named.items() if at != draft.at and at not in short)
        is_repeated = any(named[draft.at] & own for own in others)
        if draft is drafts[0] and draft.name.line.is_high_pair and len(drafts) > 2:
            return not draft.readings or (is_repeated and is_game_name(draft.text))
        return is_repeated and draft.at in short

    return [draft for draft in drafts if not is_extra(draft)]


def _for_a_short_bet(royals: Sequence[Draft]) -> list[int]:
    """The rows that say so, or that pay 250 beside one for the full bet."""
    others = [draft for draft in royals if not re.search(AT_FULL_BET, draft.text)]
    sign = AT_SHORT_BET if others == royals else rf"{AT_SHORT_BET}|\b250\b"
    return [draft.at for draft in others if re.search(sign, draft.text)]


def _without_strays(drafts: list[Draft]) -> list[Draft]:
    """Around a family's whole table, a row that is nothing like a pay is the rest of the page."""
    named = {draft.at: {name.line for name in names_in(draft.text)} for draft in drafts}
    paid = {line for d in drafts if d.readings for line in (d.name.line, *named[d.at])}
    # A name with no pay is only a mention, if the line has its pay elsewhere.
    drafts = [d for d in drafts if d.readings or not d.proposals or not named[d.at] <= paid]
    sure = {draft.name.line for draft in drafts if draft.proposals is None}
    own = [d for d in drafts if d.proposals is None or named[d.at] - sure or _is_like_a_pay(d)]
    if not _confirmed([d for d in own if d.proposals is None or set(d.proposals) - sure]):
        return drafts
    first, *_, last = (draft.at for draft in own if named[draft.at])
    may_correct = [
        d for d in drafts if named[d.at] or _CORRECTION.search(d.text) or _TOP_PRIZE.search(d.text)
    ]
    return [d for d in drafts if d in own or d in may_correct or first < d.at < last]


def _is_like_a_pay(draft: Draft) -> bool:
    return bool(_LIKE_A_PAY.fullmatch(draft.text)) and not words_in(draft.text) & _OF_A_PAGE


def _confirmed(drafts: Sequence[Draft]) -> list[tuple[Line, ...]]:
    """The ways to name the rows that give just a family's lines."""
    sure = {draft.name.line for draft in drafts if draft.proposals is None}
    meanings = [_meanings(draft, sure, len(drafts) >= WHOLE_TABLE) for draft in drafts]
    tried = product(*meanings) if prod(map(len, meanings)) <= _MOST_COMBINATIONS else ()
    return [lines for lines in tried if len(set(lines)) == len(lines) and families_with(lines)]


def _lines(drafts: Sequence[Draft]) -> Sequence[Line]:
    """Settle unsure names where just one choice of them gives a family's lines. Otherwise ask."""
    for draft in drafts:
        check_kicker(draft.name.line, draft.text, "pays")
    sure = {draft.name.line for draft in drafts if draft.proposals is None}
    confirmed = _confirmed(drafts)
    if len(confirmed) == 1:
        return confirmed[0]
    # A row that has a likely line and a pay is blamed last, since another may be all that is wrong.
    is_likely = [d.proposals is None or bool(d.proposals and d.readings) for d in drafts]
    for at, draft in sorted(enumerate(drafts), key=lambda pair: is_likely[pair[0]]):
        fitting = [lines[at] for lines in confirmed]
        name = quoted(draft.text[draft.name.start : draft.name.end] or draft.text)
        if draft.proposals is not None and not draft.readings:
            cause = f"{quoted(draft.text)} is not one line and its pay, as “Flush 6” is."
            raise InputError(cause, "pays", draft.renamings([]))
        if draft.proposals is not None:
            taken = set() if _CORRECTION.search(draft.text) else sure
            choices = draft.renamings(fitting or _meanings(draft, taken, False) or _lacking(sure))
            raise InputError(f"{name} is not a line that Fairdraw knows.", "pays", choices)
        if len(set(fitting)) > 1:
            choices = draft.renamings([*fitting, draft.name.line])
            raise InputError(f"Which hands does {name} pay for?", "pays", choices)
    return [draft.name.line for draft in drafts]


def _meanings(draft: Draft, sure: set[Line], is_whole: bool) -> list[Line]:
    lines = [draft.name.line] if draft.proposals is None else list(draft.proposals)
    if is_whole and "any" not in words_in(draft.text):
        lines += [other for line in lines for other in _ALSO_MEANS.get(line, ())]
    return [line for line in dict.fromkeys(lines) if line == draft.name.line or line not in sure]


def _lacking(lines: set[Line]) -> list[Line]:
    """The one or two lines that would make these a family's."""
    wider = [family.lines for family in FAMILIES if lines <= set(family.lines)]
    fewest = min([*map(len, wider), len(lines) + 2])
    return [line for own in wider if len(own) == fewest for line in own if line not in lines]


def _check_repeats(drafts: Sequence[Draft], lines: Sequence[Line]) -> None:
    for draft, line in zip(drafts, lines, strict=True):
        if (first := drafts[lines.index(line)]) is not draft:
            pairs = ((first, draft), (draft, first))
            choices = [other.rewriting(f"Keep {quoted(kept.text)}", "") for kept, other in pairs]
            raise InputError(f"{line.label} is given twice.", "pays", choices)


def _figures(draft: Draft, line: Line, width: int) -> Sequence[Figure]:
    if width in draft.readings:
        return draft.readings[width].figures
    if not draft.readings:  # its fault is told beside its cell
        return [Figure(draft.text[draft.name.end :].strip(" \t:=,"))] * width
    figures = next(iter(draft.readings.values())).figures
    has = counted(len(figures), "figure")
    pays = dict.fromkeys(figure.written for figure in figures if figure.readings and width == 1)
    if width == 1 and (gap := re.search(r"(?<![\d,.])(\d+) (\d+)$", draft.text)):  # Royal 80 0
        pays = {gap[1] + gap[2]: None, **pays}
    choices = [draft.rewriting(f"It pays {p}", f"{line.label} {p}") for p in pays]
    raise InputError(f"{quoted(draft.text)} has {has}, where others have {width}.", "pays", choices)


def _headings(above: Sequence[str], width: int) -> list[str]:
    """Return the figures' headings, from the nearest row above that has one for each."""
    for text in reversed(above):
        cells = re.split(r"\t|  +", text)
        if len(cells) == 1:
            cells = re.findall(rf"(?i){BET}|coins? \d+|max \w+|per coin|\S+", text)
        # The names' own heading is known by its words, or else it is the first.
        known = [cell for cell in cells if not words_in(cell) & OVER_WORDS]
        for headings in (known, cells[1:]):
            if len(headings) == width > 1:
                return headings
    return []
