"""Several rows on one line: a list, a sentence, or two tables side by side.

Within a clause a name goes with the figures beside it, whichever comes first.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from fairdraw.reading.pays.names import (
    fills_its_phrase,
    has_figure,
    names_in,
    strange_words,
    undescribed,
)

_STOP = re.compile(
    r"(?i)(?:(?P<full>[.!?]) |[,;](?!\d)| (?=(?:and|while|then) ))(?![^(]*\)) *(?:and )?"
)
_FIGURE_BEFORE_WORDS = re.compile(r"(?i)(?<![\w,.])[$€£]?\d[\d,.]*(?=[^\d,;]*[a-z])")
_JOINS_NAMES = re.compile(r"(?i)[ ,/&]*(?:(?:and|or) )?(?:an? |the )?(?:pair of )?")


def rows_in(line: str, is_in_a_table: bool) -> Iterator[str]:
    r"""Yield each name with its own figures.

    >>> list(rows_in("Quads pay 25. You get 9 for a boat, and flushes or straights pay 5", False))
    ['Quads pay 25', 'You get 9 for a boat', 'flushes\t5', 'straights\t5']
    """
    plain = _masked(undescribed(line, is_in_a_table), is_in_a_table)
    cuts = [0]
    for start, end in _clauses(plain, is_in_a_table):
        cuts += [start, *(start + cut for cut in _cuts(plain[start:end], is_in_a_table))]
    for start, end in pairwise([*cuts, len(line)]):
        row = re.sub(r"(?i)[\s,;]*(?:(?<=\d)[.!?] | and )?[\s,;]*$", "", line[start:end])
        yield from _unshared(row.strip(" \t,;")) if row else ()


def _masked(text: str, is_in_a_table: bool) -> str:
    """The text with each name as Žzz, but for numbers at its end, which may be pays."""
    for name in names_in(text):
        if not is_in_a_table or fills_its_phrase(text, name):
            _, start, end = name
            size = len(re.sub(r"[\W\d]+$", "", text[start:end]))
            tail = text[start + size : end].replace(",", " ")
            text = text[:start] + "Ž".ljust(size, "z") + tail + text[end:]
    return text


def _clauses(plain: str, is_in_a_table: bool) -> Iterator[tuple[int, int]]:
    """A clause ends at a stop once it has words and a figure, if other words follow."""
    start, stops = 0, list(_STOP.finditer(plain))
    for stop, end in zip(stops, [*(each.start() for each in stops[1:]), len(plain)], strict=False):
        before, after = plain[start : stop.start()], plain[stop.end() : end]
        is_whole = strange_words(before) and (has_figure(before) or stop["full"])
        ends_a_run = re.match(r"[\d,.]+ +Ž.*\d", after) and not stop["full"]  # 4, 8, 12 Flush 6, 12
        is_a_remark = is_in_a_table and not (has_figure(after) and "Ž" in after)
        if is_whole and strange_words(after) and not (ends_a_run or is_a_remark):
            yield start, stop.start()
            start = stop.end()
    yield start, len(plain)


def _cuts(clause: str, is_in_a_table: bool) -> Iterator[int]:
    """Where each later name starts or, if the pays come first, its figure."""
    names = [found.start() for found in re.finditer("Ž", clause)]
    if names and has_figure(clause[: names[0]]) and not has_figure(clause[names[-1] :]):
        starts = [m.start() for m in _FIGURE_BEFORE_WORDS.finditer(clause) if m.end() <= names[-1]]
    else:
        starts = [at for at in names if has_figure(clause[at:]) or not is_in_a_table]
        starts = [at for at in starts if not re.match(r"[^(]*\)", clause[at:])]
    last = 0
    for start in starts:
        is_a_title = not is_in_a_table and clause[:start].endswith(": ")
        if strange_words(clause[last:start]) and (has_figure(clause[last:start]) or is_a_title):
            yield start
            last = start


def _unshared(row: str) -> list[str]:
    """Return a row for each name in "full house/flush 8/5" or "flush and straight both pay 5"."""
    names = names_in(row)
    gaps = [row[one.end : other.start] for one, other in pairwise(names)]
    if not gaps or not all(gap.strip() and _JOINS_NAMES.fullmatch(gap) for gap in gaps):
        return [row]
    rest = f"{row[: names[0].start]} {row[names[-1].end :]}"
    pays = re.findall(r"\d+(?:[.,]\d+)*", rest)
    is_shared = re.search(r"both|each|all|either|pay\b", rest) or " or " in gaps[-1]
    pays *= len(names) if len(pays) == 1 and is_shared else 1
    if strange_words(rest) or len(pays) != len(names):
        return [row]
    return [f"{row[name.start : name.end]}\t{pay}" for name, pay in zip(names, pays, strict=True)]
