"""Shortening a section, from a line for each hold type down to one, by the best step each time.

A step drops a line, or merges two. A line's hidden value is what it would lose if a player took
its holds in the opposite order. That counts against it, so order is left to the lines.
"""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from fairdraw.engine.work import Work, steps_at
from fairdraw.strategy.hold_codes import HoldCode
from fairdraw.strategy.hold_types import MadeHand, Variant
from fairdraw.strategy.merging import line_key, lines_covering
from fairdraw.strategy.order import LineOrder
from fairdraw.strategy.section_values import Buckets, SectionValues, TypeIds
from fairdraw.strategy.words import describe

_MERGES_TRIED = 3  # with the next few lines that have its `line_key`
# Old trials are forgotten at these lengths: more often when lines are few and each step matters.
_RETRIED_AT = {*range(4, 24, 4), *range(32, 1000, 16)}
# Players keep the stronger of two made hands unasked, so a very short chart may rely on that.
_MOST_HIDDEN_IN_MADE_HANDS = 1 / 400  # of the section's value


class Draft(NamedTuple):
    """One section's lines at one length."""

    lines: tuple[TypeIds, ...]
    value: int
    hidden: int
    length: int  # without the last line, if no deal gets down to it


class _Step(NamedTuple):
    """New lines for those from `start` up to `end`."""

    start: int
    end: int
    lines: list[TypeIds]
    gain: int
    hidden: int = 0  # added
    chars: int = 0  # added, which only breaks ties


def drafts(section: SectionValues, variant: Variant, most_chars: int) -> Work[list[Draft]]:
    """Return a section's draft at every length, the longest first."""
    search = _Search(section, variant, most_chars)
    yield from steps_at(search.reorder(), 0.0)
    yield from steps_at(search.prune(), 0.2)
    yield from steps_at(search.gather(), 0.2)
    found = [search.draft()]
    longest = len(search.order.lines)
    while len(search.order.lines) > 1:
        yield from steps_at(search.shorten(), 1 - 0.8 * len(search.order.lines) / longest)
        found.append(search.draft())
    return [draft for draft in found if section.is_exact_for(chain(*draft.lines))]


class _Search:
    def __init__(self, section: SectionValues, variant: Variant, most_chars: int) -> None:
        self.section, self.variant, self._most_chars = section, variant, most_chars
        fallback, *others = range(len(section.hold_types))
        others.sort(key=lambda type_id: -section.mean_value[type_id])
        self.order = LineOrder(section, [(type_id,) for type_id in (*others, fallback)])
        self._line_keys = [line_key(each) for each in section.hold_types]
        self._chars = cache(self._length_in_words)
        self._hidden = cache(self._hidden_value)
        self._covering = cache(self._lines_covering)
        # What dropping one line, or merging two, came to when it was last tried.
        self._tried: dict[tuple[TypeIds, ...], _Step | None] = {}

    def draft(self) -> Draft:
        lines, order = self.order.lines, self.order
        length = len(lines) - (not order.reaching[-2])
        return Draft(tuple(lines), order.value, self._all_hidden(), length)

    def reorder(self) -> Iterator[None]:
        """Move each line to its best place, until none moves."""
        order, has_moved = self.order, True
        hidden = self._all_hidden()
        while has_moved:
            has_moved = False
            for line in order.lines[:-1]:
                lines, value = list(order.lines), order.value
                if order.move_to_best_place(line):
                    if order.value - (now := self._all_hidden()) > value - hidden:
                        hidden, has_moved = now, True
                    else:
                        order.replace(0, len(order.lines), lines, value - order.value)
                yield None

    def prune(self) -> Iterator[None]:
        """Drop the lines that add nothing: single codes first, since a broad type reads better."""
        hold_types = self.section.hold_types
        lines = [
            line for line in self.order.lines[:-1] if not isinstance(hold_types[line[0]], MadeHand)
        ]
        for line in sorted(lines, key=lambda line: not isinstance(hold_types[line[0]], HoldCode)):
            step = self._drop(line)
            if step.gain >= 0:
                self._take(step)
            yield None

    def gather(self) -> Iterator[None]:
        """Merge the fours, or the pairs, of many ranks wherever that is free. It saves trials."""
        last: dict[Hashable, TypeIds] = {}
        for line in self.order.lines[:-1]:
            hold_type = self.section.hold_types[line[0]]
            if isinstance(hold_type, HoldCode) and hold_type.is_a_set:
                upper = last.get(hold_type.structure)
                lines = self.order.lines
                is_above = upper in lines[: lines.index(line)]
                step = self._merge(upper, line) if upper and is_above else None
                if step and step.gain >= step.hidden:
                    self._take(step)
                    line = next((each for each in step.lines if line[0] in each), line)
                last[hold_type.structure] = line
                yield None

    def shorten(self) -> Iterator[None]:
        """Lose one line. Old trials say what to try first, and the winner is tried afresh."""
        if len(self.order.lines) in _RETRIED_AT:
            self._tried.clear()
        benefits, fresh = {}, set()
        for lines in self._possible_steps():
            if lines not in self._tried:
                self._tried[lines] = self._try(lines)
                fresh.add(lines)
                yield None
            benefits[lines] = _benefit(self._tried[lines])
        while (best := max(benefits, key=benefits.__getitem__)) not in fresh:
            self._tried[best] = self._try(best)
            benefits[best] = _benefit(self._tried[best])
            fresh.add(best)
            yield None
        step = self._tried[best]
        assert step  # a drop is always possible
        self._take(step)
        if step.gain:
            yield from self.reorder()

    def _take(self, step: _Step) -> None:
        self.order.replace(step.start, step.end, step.lines, step.gain)

    def _possible_steps(self) -> Iterator[tuple[TypeIds, ...]]:
        """Yield each line that could be dropped, and each two that could be merged."""
        lines = self.order.lines[:-1]
        for index, line in enumerate(lines):
            yield (line,)
            key, later = self._line_keys[line[0]], lines[index + 1 :]
            similar = (other for other in later if self._line_keys[other[0]] == key)
            yield from ((line, other) for other in islice(similar, _MERGES_TRIED))

    def _try(self, lines: tuple[TypeIds, ...]) -> _Step | None:
        return self._drop(*lines) if len(lines) == 1 else self._merge(*lines)

    def _drop(self, line: TypeIds) -> _Step:
        index = self.order.lines.index(line)
        *_, (_, gain) = self.order.gains_moving_down(index)
        # A chart that left out the royal flush would look wrong, even where it changed nothing.
        is_missed = self._line_keys[line[0]] == "made" and self.order.played(index)
        hidden, freed = 0, self.order.played(index)
        for lower in self.order.lines[index + 1 :]:
            if not freed:
                break
            if taken := freed & self.order.offering[lower]:
                hidden, freed = hidden + self._hidden(lower, taken), freed ^ taken
        hidden -= self._hidden(line, self.order.played(index))
        return _Step(index, index + 1, [], gain, hidden, self._most_chars if is_missed else -999)

    def _merge(self, upper: TypeIds, lower: TypeIds) -> _Step | None:
        """Return the best step that makes two lines one, wherever between them that costs least."""
        order, section = self.order, self.section
        start, last = order.lines.index(upper), order.lines.index(lower)
        played = order.played(start), order.played(last)
        needed = frozenset((*section.played(upper, played[0]), *section.played(lower, played[1])))
        if self._line_keys[upper[0]] == "made":
            needed = frozenset(upper + lower)
        merged = [line for line in self._covering(needed) if line not in order.lines[:start]]
        if not merged:
            return None
        between = order.lines[start + 1 : last]
        down = [0, *(gain for _, gain in islice(order.gains_moving_down(start), len(between)))]
        up = [0, *(gain for _, gain in islice(order.gains_moving_up(last), len(between)))]
        passed = max(range(len(down)), key=lambda count: down[count] + up[-1 - count])
        reaching = order.reaching[start] & ~section.offering(tuple(chain(*between[:passed])))
        was_hidden = self._hidden(upper, played[0]) + self._hidden(lower, played[1])
        steps = []
        for line in merged:
            if line not in between and line not in order.lines[last + 1 :]:
                lines = [*between[:passed], line, *between[passed:]]
                hidden = self._hidden(line, reaching & section.offering(line)) - was_hidden
                chars = self._chars(line) - self._chars(upper) - self._chars(lower)
                gain = order.gain(start, last + 1, lines)
                steps.append(_Step(start, last + 1, lines, gain, hidden, chars))
        return max(steps, key=_benefit, default=None)

    def _lines_covering(self, needed: frozenset[int]) -> list[TypeIds]:
        id_of, hold_types = self.section.id_of, [self.section.hold_types[at] for at in needed]
        found = lines_covering(hold_types, id_of, self.variant) if needed else ()
        lines = [tuple(map(id_of.__getitem__, line)) for line in found]
        return [line for line in lines if self._chars(line) <= self._most_chars]

    def _all_hidden(self) -> int:
        lines, played = enumerate(self.order.lines), self.order.played
        return sum([self._hidden(line, played(at)) for at, line in lines if len(line) > 1])

    def _hidden_value(self, line: TypeIds, buckets: Buckets) -> int:
        if len(line) == 1:
            return 0
        hidden = abs(self.section.gain(line, line[::-1], buckets))
        if self._line_keys[line[0]] == "made":
            return min(hidden, int(self.section.perfect_value * _MOST_HIDDEN_IN_MADE_HANDS))
        return hidden

    def _length_in_words(self, line: TypeIds) -> int:
        return len(describe(tuple(self.section.hold_types[at] for at in line), self.variant))


def _benefit(step: _Step | None) -> tuple[float, int]:
    return (step.gain - step.hidden, -step.chars) if step else (float("-inf"), 0)
