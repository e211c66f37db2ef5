"""The ways to say two lines as one, while keeping to one idea in a line."""

from collections.abc import Collection, Hashable, Iterator

from fairdraw.strategy.draw_words import draw_family, nameable_draws
from fairdraw.strategy.hold_codes import THROWING_A_WILD, HoldCode
from fairdraw.strategy.hold_types import (
    DrawType,
    HoldType,
    Variant,
    has_a_kicker,
    kicker_ranks,
    with_kickers,
)
from fairdraw.strategy.words import clause_key, hand_strength

_NARROW_TRIED = 2


def line_key(hold_type: HoldType) -> Hashable:
    """Return a key that is equal for hold types that can share a line."""
    return "made" if hand_strength(hold_type) else clause_key(hold_type)


def lines_covering(
    needed: Collection[HoldType], usable: Collection[HoldType], variant: Variant
) -> Iterator[tuple[HoldType, ...]]:
    """Yield lines of usable types that take in the needed ones, which share a `line_key`."""
    first = next(iter(needed))
    if isinstance(first, DrawType):
        wanted = frozenset(needed)
        wider = [
            condition.draws
            for draws, condition in nameable_draws(draw_family(first), variant).items()
            if wanted <= draws and all(draw in usable for draw in draws)
        ]
        yield from dict.fromkeys([*wider[:1], *sorted(wider, key=len)[:_NARROW_TRIED]])
    elif has_a_kicker(first):
        pairs = [kicker_ranks(code) for code in needed if isinstance(code, HoldCode)]
        ranks, kickers = map(set, zip(*pairs, strict=True))
        every = variant.deck.natural_ranks
        for codes in (with_kickers(first, every, every), with_kickers(first, ranks, kickers)):
            if all(code in usable for code in codes):
                yield tuple(codes)
    else:
        if first in THROWING_A_WILD and all(code in usable for code in THROWING_A_WILD):
            yield THROWING_A_WILD
        yield tuple(sorted(needed, key=_strongest_first, reverse=True))


def _strongest_first(hold_type: HoldType) -> tuple[int, tuple[int, ...]]:
    return hand_strength(hold_type), hold_type.ranks if isinstance(hold_type, HoldCode) else ()
