"""Where a chart errs, gathered into a few cases that a player could learn."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from fairdraw.engine.choosing import hold_scoring
from fairdraw.engine.shapes import Key
from fairdraw.engine.work import Work
from fairdraw.strategy.causes import cause_of
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.codes import Code, code_with
from fairdraw.strategy.draw_words import NUMBERS
from fairdraw.strategy.keeps import Keep, keeps_of
from fairdraw.strategy.pricing import Price, rule_places
from fairdraw.strategy.slips import Deal, Slip, chance_of, cost_of, perfectly, slips, worst
from fairdraw.strategy.words import sort_key, worded

_CAUSES_SOUGHT = 60  # for the costliest pairs of holds
_DEALS_WITH_A_CAUSE = 600  # at most; more lanes than this are no matter of one discard
_LONGEST_NAME = 60


class Case(NamedTuple):
    place: int  # of the rule that is played
    played: str
    better: str
    cause: str
    example: Deal
    chance: Fraction
    cost: Fraction
    is_within_its_rule: bool = False


class _Hold(NamedTuple):
    """As narrowly as it can be named."""

    keep: Keep | None
    size: int
    place: int | None  # of the first rule that has it


def exceptions(price: Price) -> Work[list[Case]]:
    """The costliest first. Their costs add up to the chart's."""
    chart, deck = price.chart, price.table.deck
    by_holds = yield from _slips_by_holds(price)
    pairs = sorted(by_holds, key=lambda pair: -cost_of(by_holds[pair], deck))
    alike: dict[tuple[Hashable, Hashable, str], list[tuple[_Hold, _Hold]]] = defaultdict(list)
    for rank, (played, better) in enumerate(pairs):
        found, cause = by_holds[played, better], ""
        if rank < _CAUSES_SOUGHT and len(found) <= _DEALS_WITH_A_CAUSE:
            found.sort(key=lambda slip: slip.loss)
            cause = cause_of([slip.deal(deck) for slip in found], price)
            yield 0.3 + 0.7 * rank / _CAUSES_SOUGHT
        alike[played.place, _kind_of(better), cause].append((played, better))

    cases = []
    for (*_, cause), members in alike.items():
        found = [slip for pair in members for slip in by_holds[pair]]
        names = [_name(holds, chart) for holds in zip(*members, strict=True)]
        case = _case(found, price, names, cause)
        played, better = members[0]
        if _kind_of(played) == _kind_of(better):  # the same ranks could stand on both sides
            case = case._replace(played=_text(chart, case.place), is_within_its_rule=True)
        cases.append(case)
    return sorted(cases, key=lambda case: -case.cost)


def differences(price: Price, rival: Price) -> Work[list[Case]]:
    """Where two charts part on one table, rule against rule, with the costliest first."""
    place_of, rival_place_of = rule_places(price.chart), rule_places(rival.chart)
    by_rules = defaultdict(list)
    for done, both in enumerate(zip(price.played, rival.played, strict=True)):
        for slip in slips(*both):
            by_rules[place_of(slip.score), rival_place_of(slip.rival_score)].append(slip)
        yield done / len(price.played)
    cases = [
        _case(found, price, [_text(price.chart, own), _text(rival.chart, other)])
        for (own, other), found in by_rules.items()
    ]
    return sorted(cases, key=lambda case: -case.cost)


def _case(found: list[Slip], price: Price, names: list[str], cause: str = "") -> Case:
    deck, (played, better) = price.table.deck, names
    place, example = rule_places(price.chart)(found[0].score), worst(found).deal(deck)
    return Case(place, played, better, cause, example, chance_of(found, deck), cost_of(found, deck))


def _slips_by_holds(price: Price) -> Work[dict[tuple[_Hold, _Hold], list[Slip]]]:
    @cache
    def named(key: Key, suited: bool) -> _Hold:
        code = code_with(key, suited)
        _, place = price.chart.standing.get(code, (0, None))
        return _Hold(next(iter(keeps_of(code, price.chart.terms)), None), code.size, place)

    def hold_of(slip: Slip, score: int) -> _Hold:
        hold = hold_scoring(score)
        return named(slip.batch.deals.keys_of(hold)[slip.lane], hold in slip.batch.suited)

    found = defaultdict(list)
    for done, played in enumerate(price.played):
        for slip in slips(played, perfectly(played.batch)):
            found[hold_of(slip, slip.score), hold_of(slip, slip.rival_score)].append(slip)
        yield 0.3 * done / len(price.played)
    return found


def _kind_of(hold: _Hold) -> Hashable:
    return hold.size, hold.place, sort_key(hold.keep) if hold.keep else None


def _name(holds: Sequence[_Hold], chart: Chart) -> str:
    """By the very holds, if that is short; else by their rule."""
    keeps = dict.fromkeys(hold.keep for hold in holds if hold.keep)
    if all(hold.keep for hold in holds):
        text = worded(_gathered(keeps), chart.terms).text
        if len(text) <= _LONGEST_NAME:
            return text
    if holds[0].place is not None:
        return _text(chart, holds[0].place)
    size = holds[0].size
    return {1: "Another card alone", 5: "Standing pat"}.get(size, f"Another {NUMBERS[size]} cards")


def _gathered(keeps: Iterable[Keep]) -> tuple[Keep, ...]:
    by_sort = defaultdict(list)
    for keep in keeps:
        by_sort[sort_key(keep)].append(keep)
    return tuple(
        keep for alike in by_sort.values() for keep in sorted(alike, key=_ranks, reverse=True)
    )


def _ranks(keep: Keep) -> tuple[int, ...]:
    return keep.ranks if isinstance(keep, Code) else ()


def _text(chart: Chart, place: int) -> str:
    return chart.rules[place].text if place < len(chart.rules) else "Draw five new cards"
