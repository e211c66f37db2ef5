"""A rule about the discards, as one sentence."""

from collections.abc import Iterator, Sequence

from fairdraw.poker.cards import ACE, RANKS
from fairdraw.strategy.hold_types import HoldType, Variant, codes_in
from fairdraw.strategy.rules import DiscardCondition, Facts, Penalty, Rule
from fairdraw.strategy.words import describe, one_of, rank_name

Holds = tuple[HoldType, ...]

# About the line's hold, and then about the rule's.
_PENALTIES = {
    Penalty.SUIT: ("a card of that suit", "a card of its own suit"),
    Penalty.TWO_OF_THE_SUIT: ("two cards of that suit", "two cards of its own suit"),
    Penalty.STRAIGHT: ("a card that fits a straight with it",) * 2,
    Penalty.TWO_TO_THE_STRAIGHT: ("two cards that each fit a straight with it",) * 2,
    Penalty.PAIR: ("a card that pairs one you keep", "a card that pairs one it keeps"),
}
_LONG_RUN = 3


def rule_of_types(
    played: Holds, better: Holds, condition: DiscardCondition, variant: Variant
) -> Rule:
    """Return the rule that prefers some hold types to others."""
    old, new = (
        dict.fromkeys(code for each in holds for code in codes_in(each, variant))
        for holds in (played, better)
    )
    text = rule_text(played, better, condition, variant)
    return Rule(text, frozenset(old), tuple(new), condition, (played, better))


def rule_text(played: Holds, better: Holds, condition: DiscardCondition, variant: Variant) -> str:
    """Return a rule about discards as a sentence."""
    names = [_named(better, variant), _named(played, variant)]
    # Beside "four to a flush", another "to" would be hard to read.
    text = "Prefer " + (" over " if any(" to " in name for name in names) else " to ").join(names)
    if condition.needs:
        needs = [_thrown(facts, variant) for facts in sorted(condition.needs)]
        text += " if " + ", and ".join(needs)
    if condition.bans:
        text += f"{',' * bool(condition.needs)} unless {_thrown(condition.bans, variant)}"
    return f"{text}."


def _thrown(facts: Facts, variant: Variant) -> str:
    own, others = (
        [words[side] for each, words in _PENALTIES.items() if facts & each.bit(bool(side))]
        for side in (0, 1)
    )
    cards = {"you": [*_ranks(facts, variant), *own], "the new hold": others}
    throws = [f"{who} would throw {_either(names)}" for who, names in cards.items() if names]
    return _either(throws)


def _either(names: Sequence[str]) -> str:
    return ", or ".join(names) if any(" or " in name for name in names) else " or ".join(names)


def _named(holds: Holds, variant: Variant) -> str:
    """A list of conditions goes in brackets, or its commas would run into the sentence's."""
    text = describe(holds, variant).replace("Draw five", "Drawing five")
    name, comma, rest = (text[0].lower() + text[1:]).replace(": ", ", ", 1).partition(", ")
    has_conditions = comma and (" to a" in name or ": " in text)
    return f"{name} ({rest})" if has_conditions else name + comma + rest


def _ranks(facts: Facts, variant: Variant) -> Iterator[str]:
    natural = variant.deck.natural_ranks
    ranks = [rank for rank in range(len(RANKS)) if facts >> rank & 1 and rank in natural]
    low = [rank for at, rank in enumerate(ranks) if rank == natural[at]]
    high = [rank for at, rank in enumerate(ranks) if rank == ACE + 1 - len(ranks) + at]
    if len(low) > _LONG_RUN:
        yield f"{one_of(low[:1])} to {rank_name(low[-1])}"
        ranks = ranks[len(low) :]
    has_high_run = len(high) > _LONG_RUN and high != low
    if middle := ranks[: -len(high)] if has_high_run else ranks:
        yield one_of(middle)
    if has_high_run:
        yield f"{one_of(high[:1])} or higher"
