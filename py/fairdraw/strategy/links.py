"""A chart as the text that a link holds: `none:J:royal-flush,straight-flush/rf4/…/none`.

It gives the deck, the lowest high card, and each line's keeps. Nothing in it depends on how charts
are made or worded, so it plays the same in every release.
"""

from functools import lru_cache
from itertools import pairwise

from fairdraw.errors import InputError
from fairdraw.poker.cards import RANKS
from fairdraw.poker.decks import DECKS
from fairdraw.strategy.chart import Chart, Rule, rule_of
from fairdraw.strategy.codes import code_written, is_in_deck
from fairdraw.strategy.keeps import Keep, Terms, broad_keeps, is_named_by_its_ranks
from fairdraw.strategy.making import MOST_LINES
from fairdraw.wording import quoted

_NO_HIGH_CARD = "-"


def written(chart: Chart) -> str:
    deck, high = chart.terms
    lines = "/".join(map(written_rule, chart.rules))
    return f"{deck.name}:{_NO_HIGH_CARD if high is None else RANKS[high]}:{lines}"


def written_rule(rule: Rule) -> str:
    return ",".join(map(str, rule.keeps))


def read_chart(text: str) -> Chart:
    deck, _, rest = text.strip().partition(":")
    high, _, lines = rest.partition(":")
    if deck not in DECKS or high not in (*RANKS, _NO_HIGH_CARD):
        raise _damaged("it does not start with its deck")
    terms = Terms(DECKS[deck], RANKS.index(high) if high in RANKS else None)
    if lines.count("/") >= MOST_LINES + len(terms.deck.wild_cards):
        raise _damaged(f"it has over {MOST_LINES} lines")
    rules = [_rule(line, number, terms) for number, line in enumerate(lines.split("/"), 1)]
    for number, (rule, following) in enumerate(pairwise(rules), 1):
        if following.wilds > rule.wilds or rule.is_ending != (following.wilds < rule.wilds):
            raise _damaged(f"line {number} is out of its place")
    if not rules[-1].is_ending or rules[-1].wilds:
        raise _damaged(f"it stops at line {len(rules)}, perhaps cut short")
    return Chart(terms, tuple(rules))


def _rule(line: str, number: int, terms: Terms) -> Rule:
    keeps: list[Keep] = []
    for name in dict.fromkeys(line.split(",")):
        keep = _keep(name, terms)
        if keep is None or (keeps and keep.wilds != keeps[0].wilds):
            raise _damaged(f"line {number} has {quoted(name)}")
        keeps.append(keep)
    return rule_of(tuple(keeps), terms)


@lru_cache(maxsize=1024)
def _keep(name: str, terms: Terms) -> Keep | None:
    code = code_written(name)
    if code and str(code) == name:
        return code if is_in_deck(code, terms.deck) and is_named_by_its_ranks(code) else None
    wilds = min(len(name) - len(name.lstrip("W")), len(terms.deck.wild_cards))
    return next((keep for keep in broad_keeps(terms, wilds) if str(keep) == name), None)


def _damaged(cause: str) -> InputError:
    return InputError(f"This chart is damaged: {cause}.", "chart")
