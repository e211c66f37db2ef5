"""Making each line say what it really holds, once the lines above it have had their pick.

"Two to a royal flush" becomes "suited K-10" if that is all that is left. No deal's play changes.
"""

from collections.abc import Iterator, Sequence

from fairdraw.poker.hands import fits_a_royal
from fairdraw.strategy.draw_words import draw_family, nameable_draws
from fairdraw.strategy.hold_codes import HoldCode
from fairdraw.strategy.hold_types import DrawTo, DrawType, HoldType, Variant, codes_in, has_a_kicker
from fairdraw.strategy.section_values import Buckets, SectionValues, TypeIds
from fairdraw.strategy.words import describe, hand_strength

_FEW_RANKS = 9  # so few, in all of a line's holds, are clearer by their ranks
_FAIR_SHARE = 0.7  # of the holds that a line names, for it to play

LineTypes = tuple[HoldType, ...]


def narrowed(
    section: SectionValues, lines: Sequence[TypeIds], variant: Variant, most_chars: int
) -> Iterator[LineTypes]:
    """Yield each of a section's lines, as narrowly as is clear."""
    buckets, taken = section.all_buckets, set[HoldCode]()
    for type_ids in lines:
        line = tuple(section.hold_types[type_id] for type_id in type_ids)
        played = section.played(type_ids, buckets)
        left = {
            section.hold_types[at]: [
                code for code in codes_in(section.hold_types[at], variant) if _is_left(code, taken)
            ]
            for at in played
        }
        if not played:
            yield line
        elif hand_strength(line[0]):
            yield _with_whole_sets(line, taken, variant)
        elif isinstance(line[0], DrawType):
            is_order_free = not _can_compete(section, tuple(played), buckets)
            by_ranks = _by_ranks(left, is_order_free)
            in_words = _by_condition(line, left, taken, variant, most_chars)
            is_too_long = len(describe(in_words, variant)) > most_chars
            is_clearer = by_ranks and (is_too_long or _is_clearer(by_ranks, in_words, variant))
            fits = is_clearer and len(describe(by_ranks, variant)) <= most_chars
            yield by_ranks if fits else in_words
        else:
            yield line if has_a_kicker(line[0]) else tuple(left)
        taken.update(code for each in line for code in codes_in(each, variant))
        buckets &= ~section.offering(type_ids)


def _is_left(code: HoldCode, taken: set[HoldCode]) -> bool:
    """A hold is never played if a line above takes it, or takes one of its cards alone."""
    return code not in taken and not any(HoldCode(code.wilds, (r,)) in taken for r in code.ranks)


def _with_whole_sets(line: LineTypes, taken: set[HoldCode], variant: Variant) -> LineTypes:
    """After three aces, the other threes are simply "three of a kind"."""
    whole: list[HoldType] = []
    for each in line:
        every: list[HoldType] = []
        if isinstance(each, HoldCode):
            ranks = reversed(variant.deck.natural_ranks)
            every = [HoldCode(each.wilds, (rank,) * len(each.ranks)) for rank in ranks]
        whole += every if every and all(c in line or c in taken for c in every) else [each]
    return tuple(dict.fromkeys(whole))


def _can_compete(section: SectionValues, type_ids: TypeIds, buckets: Buckets) -> bool:
    return section.played(type_ids, buckets) != section.played(type_ids[::-1], buckets)


def _by_ranks(left: dict[HoldType, list[HoldCode]], is_order_free: bool) -> tuple[HoldCode, ...]:
    """Return the codes that are left, if one clause can name them in their order."""
    codes = [code for own in left.values() for code in own]
    ordered = sorted(codes, reverse=True)
    is_one_clause = len({code.suited for code in codes}) == 1
    return tuple(ordered) if is_one_clause and (is_order_free or codes == ordered) else ()


def _is_clearer(by_ranks: Sequence[HoldCode], line: LineTypes, variant: Variant) -> bool:
    if not all(code.suited and fits_a_royal(code.ranks) for code in by_ranks):
        return sum(len(code.ranks) for code in by_ranks) <= _FEW_RANKS
    is_royal_draw = isinstance(line[0], DrawType) and line[0].draw_to is DrawTo.ROYAL
    is_whole = len(by_ranks) >= _FAIR_SHARE * len(codes_in(line[0], variant))
    return not (is_royal_draw and is_whole and by_ranks[0].size > 2)


def _by_condition(
    line: LineTypes,
    left: dict[HoldType, list[HoldCode]],
    taken: set[HoldCode],
    variant: Variant,
    most_chars: int,
) -> LineTypes:
    """Return the fewest words for the draws that are played, among words that mostly are."""
    assert isinstance(line[0], DrawType)
    suited = line[0].draw_to is not DrawTo.STRAIGHT

    def count(codes: Sequence[HoldCode]) -> int:
        """Nobody is misled by a royal draw's having been taken first."""
        own = [code for code in codes if code.suited == suited]
        return sum([not (suited and code in taken and fits_a_royal(code.ranks)) for code in own])

    def share(draws: LineTypes) -> float:
        named = sum([count(codes_in(draw, variant)) for draw in draws])
        return min(sum(map(count, left.values())) / (named or 1), _FAIR_SHARE)

    def is_idle(draw: DrawType) -> bool:
        return draw in line or taken.issuperset(codes_in(draw, variant))

    fitting: list[LineTypes] = [
        condition.draws
        for draws, condition in nameable_draws(draw_family(line[0]), variant).items()
        if draws >= left.keys() and len(condition.text) <= most_chars and all(map(is_idle, draws))
    ]
    return max(fitting, key=share, default=line)
