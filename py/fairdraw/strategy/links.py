"""A chart as the text that a link holds: `none:J:royal-flush,straight-flush/rf4/…/none`.

It gives the deck, the lowest high card, and each line's hold types and rules. Nothing in it depends
on how charts are made or worded, so it plays the same in every release.
"""

from functools import lru_cache
from itertools import pairwise

from fairdraw.errors import InputError
from fairdraw.poker.cards import RANKS
from fairdraw.poker.decks import DECKS
from fairdraw.strategy.chart import Chart, StrategyLine, line_of_types
from fairdraw.strategy.hold_codes import is_in_deck, parse_code
from fairdraw.strategy.hold_types import DrawType, HoldType, Variant, hands_and_draws, is_nameable
from fairdraw.strategy.making import MOST_LINES
from fairdraw.strategy.rule_words import rule_of_types
from fairdraw.strategy.rules import MOST_RULES, DiscardCondition, Facts
from fairdraw.wording import quoted

_NO_HIGH_CARD = "-"
_FACT_LETTERS = RANKS + "fgstpvwxyz"  # then each `Penalty`, for the line's hold and for the rule's


def written(chart: Chart) -> str:
    """Return the chart as a link holds it."""
    deck, high = chart.variant
    lines_text = "/".join(map(_with_its_rules, chart.lines))
    return f"{deck.name}:{_NO_HIGH_CARD if high is None else RANKS[high]}:{lines_text}"


def written_line(line: StrategyLine) -> str:
    """Return one line as a link holds it, without its rules."""
    return ",".join(map(str, line.hold_types))


def written_condition(condition: DiscardCondition) -> str:
    """Return a rule's condition as a link holds it.

    >>> written_condition(DiscardCondition(needs=(0b11, 1 << 13), bans=1 << 12))
    '23.f_A'
    """

    def letters(facts: Facts) -> str:
        return "".join(letter for at, letter in enumerate(_FACT_LETTERS) if facts >> at & 1)

    return f"{'.'.join(map(letters, condition.needs))}_{letters(condition.bans)}"


def read_condition(text: str) -> DiscardCondition | None:
    """Return the condition that `written_condition` gave this text for, or None if it is none."""
    needs, mark, bans = text.partition("_")
    if not mark or not set(needs.replace(".", "") + bans) <= set(_FACT_LETTERS):
        return None
    *needed, banned = (
        sum({1 << _FACT_LETTERS.index(letter) for letter in letters})
        for letters in (*filter(None, needs.split(".")), bans)
    )
    return DiscardCondition(tuple(needed), banned)


def _with_its_rules(line: StrategyLine) -> str:
    pieces = [written_line(line)]
    for rule in line.rules:
        played, better = (",".join(map(str, own)) for own in rule.hold_types)
        pieces.append(f"{played}:{better}:{written_condition(rule.condition)}")
    return "=".join(pieces)


def read_chart(text: str) -> Chart:
    """Return the chart that `written` gave this text for, or refuse it as damaged."""
    deck, _, rest = text.strip().partition(":")
    high, _, lines_text = rest.partition(":")
    if deck not in DECKS or high not in (*RANKS, _NO_HIGH_CARD):
        raise _damaged("it does not start with its deck")
    variant = Variant(DECKS[deck], RANKS.index(high) if high in RANKS else None)
    if lines_text.count("/") >= MOST_LINES + len(variant.deck.wild_cards):
        raise _damaged(f"it has over {MOST_LINES} lines")
    if lines_text.count("=") > MOST_RULES:
        raise _damaged(f"it has over {MOST_RULES} rules")
    lines = [
        _parse_line(text, number, variant) for number, text in enumerate(lines_text.split("/"), 1)
    ]
    for number, (line, following) in enumerate(pairwise(lines), 1):
        if following.wilds > line.wilds or line.is_fallback != (following.wilds < line.wilds):
            raise _damaged(f"line {number} is out of its place")
    if not lines[-1].is_fallback or lines[-1].wilds:
        raise _damaged(f"it stops at line {len(lines)}, perhaps cut short")
    return Chart(variant, tuple(lines))


def _parse_line(text: str, number: int, variant: Variant) -> StrategyLine:
    own, *written_rules = text.split("=")
    line, rules = line_of_types(_parse_holds(own, number, variant), variant), []
    for each in written_rules:
        *holds, tests = each.split(":")
        if len(holds) != 2 or not (condition := read_condition(tests)):
            raise _damaged(f"line {number} has the rule {quoted(each)}")
        played, better = (_parse_holds(names, number, variant) for names in holds)
        rules.append(rule_of_types(played, better, condition, variant))
    return line._replace(rules=tuple(dict.fromkeys(rules)))


def _parse_holds(text: str, number: int, variant: Variant) -> tuple[HoldType, ...]:
    hold_types: list[HoldType] = []
    for name in text.split(","):
        named = _hold_types_named(name, variant)
        if not named or (hold_types and named[0].wilds != hold_types[0].wilds):
            raise _damaged(f"line {number} has {quoted(name)}")
        hold_types += named
    return tuple(dict.fromkeys(hold_types))


@lru_cache(maxsize=1024)
def _hold_types_named(name: str, variant: Variant) -> tuple[HoldType, ...]:
    """A draw's broad name stands for each draw that has it, the highest cards first."""
    code = parse_code(name)
    if code and str(code) == name:
        return (code,) if is_in_deck(code, variant.deck) and is_nameable(code) else ()
    wilds = min(len(name) - len(name.lstrip("W")), len(variant.deck.wild_cards))
    return tuple(
        each
        for each in hands_and_draws(variant, wilds)
        if name == str(each) or (isinstance(each, DrawType) and name == each.broad_name)
    )


def _damaged(cause: str) -> InputError:
    return InputError(f"This chart is damaged: {cause}.", "chart")
