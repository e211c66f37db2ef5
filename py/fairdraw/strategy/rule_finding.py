"""Adding rules to a chart, by the one that gains most each time.

cell    the cases of one line in which it holds one type, and another is on offer
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from fairdraw.engine.batches import value_of_a_coin
from fairdraw.engine.choosing import TAG_BITS, hold_scoring, merits
from fairdraw.engine.deals import Deals
from fairdraw.engine.shapes import Key
from fairdraw.engine.subsets import BY_PREFERENCE, Subset
from fairdraw.engine.work import Work, part
from fairdraw.strategy.chart import Chart, StrategyLine
from fairdraw.strategy.hold_codes import HoldCode, code_from_key, first_lane_code
from fairdraw.strategy.hold_types import (
    HoldType,
    Variant,
    codes_in,
    hold_types_of,
    is_named_by_its_ranks,
)
from fairdraw.strategy.merging import lines_covering
from fairdraw.strategy.pricing import Price, lanes_by_score, places_in_lanes
from fairdraw.strategy.rule_conditions import best_condition
from fairdraw.strategy.rule_words import Holds, rule_of_types
from fairdraw.strategy.rules import MOST_RULES, DiscardCondition, Facts, Rule, facts_of
from fairdraw.strategy.words import clause_key, clauses

_WORTH_A_RULE = 5e-8  # of the game's return
_PAIRS_TRIED = 120  # of a line and a hold type that can beat it, the costliest
_SEEDS = 5  # cells from which to grow a rule
_MOST_CHARS = 56  # in either of a rule's lists of holds


class _Case(NamedTuple):
    deal: int
    facts: Facts
    gain: int


_Cells = dict[tuple[HoldType, HoldType], list[_Case]]


class _Found(NamedTuple):
    gain: int
    played: Holds
    better: Holds
    condition: DiscardCondition
    deals: set[int]


def with_rules(price: Price) -> Work[Chart]:
    """Return the priced chart with its best rules."""
    chart = price.chart
    groups = yield from part(_cells(price), 0, 0.4)
    rules: dict[int, list[Rule]] = defaultdict(list)
    bounds = {key: _most_to_gain(cells) for key, cells in groups.items()}
    found: dict[tuple[int, Hashable], _Found | None] = {}
    least = _WORTH_A_RULE * value_of_a_coin(price.table.deck) * float(price.perfect_return)
    for done in range(MOST_RULES):
        # A group is searched only while it might hold the best rule.
        while bounds and (key := max(bounds, key=bounds.__getitem__)) not in found:
            found[key] = None
            for each in _grown_rules(groups[key], chart.variant):
                found[key] = max(filter(None, (found[key], each)), key=_gain, default=None)
                yield 0.4 + 0.6 * done / MOST_RULES
            bounds[key] = _gain(found[key])
        if not bounds or not (best := found[key]) or best.gain <= least:
            break
        rules[key[0]].append(rule_of_types(best.played, best.better, best.condition, chart.variant))
        for other in [other for other in groups if other[0] == key[0]]:
            if _drop_deals(groups[other], best.deals):
                bounds[other] = _most_to_gain(groups[other])
                found.pop(other, None)
    lines = (line._replace(rules=tuple(rules[at])) for at, line in enumerate(chart.lines))
    return Chart(chart.variant, tuple(lines))


def _gain(found: _Found | None) -> int:
    return found.gain if found else 0


def _most_to_gain(cells: _Cells) -> int:
    return sum(map(_won, cells.values()))


def _won(cases: Sequence[_Case]) -> int:
    return sum([gain for _, _, gain in cases if gain > 0])


def _drop_deals(cells: _Cells, deals: set[int]) -> bool:
    """Return whether there were any. The first rule that applies to a deal has the last word."""
    before = sum(map(len, cells.values()))
    for key, cases in cells.items():
        cells[key] = [case for case in cases if case[0] not in deals]
    return sum(map(len, cells.values())) < before


def _grown_rules(cells: _Cells, variant: Variant) -> Iterator[_Found | None]:
    """Yield a rule for each of the costliest cells, with whatever other holds it suits."""
    seeds = sorted(cells, key=lambda key: -_won(cells[key]))[:_SEEDS]
    taken: set[tuple[HoldType, HoldType]] = set()
    for seed in seeds:
        played: Holds = seed[:1]
        better: Holds = seed[1:]
        found = None
        while seed not in taken:
            gains: dict[Facts, int] = defaultdict(int)
            for key in [(old, new) for old in played for new in better]:
                for _, facts, gain in cells.get(key, ()):
                    gains[facts] += gain
            condition = best_condition(gains)
            grown = _grown(cells, played, better, condition, variant) if condition else None
            if _gain(grown) <= _gain(found):
                break
            yield (found := grown)
            if not found or (found.played, found.better) == (played, better):
                break
            played, better = found.played, found.better
        taken.update((old, new) for old in played for new in better)
        yield None


def _grown(
    cells: _Cells, played: Holds, better: Holds, condition: DiscardCondition, variant: Variant
) -> _Found:
    """Return the rule, with each further hold on either side that adds to its gain."""
    is_met = cache(condition.is_met)
    passing = {key: [case for case in cases if is_met(case[1])] for key, cases in cells.items()}

    def tried(played: Holds, better: Holds) -> _Found:
        gains: dict[int, int] = {}
        for new in better:
            for old in played:
                for deal, _, gain in passing.get((old, new), ()):
                    gains.setdefault(deal, gain)
        return _Found(sum(gains.values()), played, better, condition, set(gains))

    best = tried(played, better)
    worth = {key: sum([gain for _, _, gain in cases]) for key, cases in passing.items()}
    usable = [{key[side] for key in cells} for side in (0, 1)]
    for old, new in sorted(worth, key=lambda key: -worth[key]):
        if worth[old, new] <= 0:
            break
        played = _one_clause({*best.played, old}, usable[0], variant)
        better = _one_clause({*best.better, new}, usable[1], variant)
        if played and better and (played, better) != (best.played, best.better):
            best = max(best, tried(played, better), key=_gain)
    return best


def _one_clause(needed: set[HoldType], usable: set[HoldType], variant: Variant) -> Holds:
    """Return the fewest holds that take these in and are short to say, or none."""
    if len(set(map(clause_key, needed))) > 1:
        return ()
    for holds in sorted(lines_covering(needed, usable, variant), key=len):
        first, *others = clauses(holds, variant)
        if not others and len(first) <= _MOST_CHARS:
            return holds
    return tuple(needed) if len(needed) == 1 else ()


def _cells(price: Price) -> Work[dict[tuple[int, Hashable], _Cells]]:
    """Return the cells by their line, and by the clause that could name the other hold."""
    chart, deck, deal = price.chart, price.table.deck, 0
    rivals = yield from part(_rivals(price), 0, 0.2)
    by_priority = {own: (code, index) for code, (own, index) in chart.priorities.items()}
    groups: dict[tuple[int, Hashable], _Cells] = defaultdict(lambda: defaultdict(list))

    @cache
    def cells_for(priority: int) -> dict[bool, dict[Key, list[list[_Case]]]]:
        """By a rival's suitedness and key, the cells that it belongs to."""
        code, index = by_priority[priority]
        found: dict[bool, dict[Key, list[list[_Case]]]] = {False: {}, True: {}}
        for rival in rivals.get(index, ()):
            cases = groups[index, clause_key(rival)][
                _type_in(chart.lines[index], code, chart), rival
            ]
            for each in codes_in(rival, chart.variant):
                for key in each.keys_in(deck):
                    found[each.suited].setdefault(key, []).append(cases)
        return found

    structures = {
        index: {code.structure for each in own for code in codes_in(each, chart.variant)}
        for index, own in rivals.items()
    }
    for done, played in enumerate(price.played):
        batch, deals = played.batch, played.batch.deals
        ranks, suits = places_in_lanes(batch, deck)
        values, ways = cache(deals.lanes.unpack), batch.ways
        holds = _holds_by_structure(deals, batch.suited)
        for score, lanes in lanes_by_score(played).items():
            held, priority = hold_scoring(score), score >> TAG_BITS
            wanted = structures.get(by_priority[priority][1], ())
            for hold in [hold for own in wanted for hold in holds.get(own, ()) if hold != held]:
                by_key, keys = cells_for(priority)[hold in batch.suited], deals.keys_of(hold)
                if offering := [lane for lane in lanes if keys[lane] in by_key]:
                    old, new = values(played.values), values(batch.values[hold])
                    for lane in offering:
                        facts = facts_of(ranks[lane], suits, held, hold)
                        case = _Case(deal + lane, facts, ways * (new[lane] - old[lane]))
                        for cases in by_key[keys[lane]]:
                            cases.append(case)
        deal += deals.lanes.count
        yield 0.2 + 0.8 * done / len(price.played)
    return groups


def _holds_by_structure(deals: Deals, suited: frozenset[Subset]) -> dict[Hashable, list[Subset]]:
    """Each in the order that a rule prefers them."""
    codes = {hold: first_lane_code(deals, hold, hold in suited) for hold in BY_PREFERENCE}
    found = defaultdict(list)
    for hold in sorted(codes, key=codes.__getitem__)[::-1]:
        found[codes[hold].structure].append(hold)
    return dict(found.items())


def _type_in(line: StrategyLine, code: HoldCode, chart: Chart) -> HoldType:
    """Return the narrowest name for one of a line's codes."""
    if is_named_by_its_ranks(code):
        return code
    return next(each for each in line.hold_types if code in codes_in(each, chart.variant))


def _rivals(price: Price) -> Work[dict[int, list[HoldType]]]:
    """Return, for each line that errs, the hold types that beat it."""
    chart, losses = price.chart, Counter[tuple[int, Key, bool]]()
    line_of = dict(chart.priorities.values())
    for done, (batch, scores, values) in enumerate(price.played):
        if lost := merits(batch.deals, batch.best) - values:
            rows = map(batch.deals.lanes.unpack, (lost, scores, batch.best))
            for lane, (loss, score, best) in enumerate(zip(*rows, strict=True)):
                if loss:
                    hold = hold_scoring(best)
                    key = batch.deals.keys_of(hold)[lane]
                    losses[line_of[score >> TAG_BITS], key, hold in batch.suited] += (
                        loss * batch.ways
                    )
        yield done / len(price.played)
    by_type = Counter[tuple[int, HoldType]]()
    for (index, key, suited), loss in losses.items():
        for hold_type in hold_types_of(code_from_key(key, suited), chart.variant)[:1]:
            by_type[index, hold_type] += loss
    rivals = defaultdict(list)
    for (index, hold_type), _ in by_type.most_common(_PAIRS_TRIED):
        if index < len(chart.lines) and hold_type.wilds == chart.lines[index].wilds:
            rivals[index].append(hold_type)
    return rivals
