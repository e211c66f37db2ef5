"""How to read a chart, and the meaning of each term that it uses."""

from collections.abc import Iterator

from fairdraw.poker.cards import ACE
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.keeps import Aim, Draw
from fairdraw.strategy.words import one_of, wild_cards, wild_name


def key_to(chart: Chart) -> Iterator[tuple[str, str]]:
    """Each term, and its meaning."""
    deck, high = chart.terms
    yield "To play", f"{_sections(chart)}Hold the cards of the first line that fits, and no others."
    if not any(rule.keeps for rule in chart.rules):
        return
    yield (
        "If two holds fit one line",
        "Take the one named first. Where one phrase covers both, take the fewer gaps (to a "
        "straight or straight flush), then the more high cards, then the higher top card, and so "
        "on down. An ace that plays low is lowest.",
    )
    yield (
        "A line includes better hands",
        "Four to a straight flush is also four to a flush, and four to a straight.",
    )
    words = " ".join(rule.text for rule in chart.rules).lower()
    draws = [keep for rule in chart.rules for keep in rule.keeps if isinstance(keep, Draw)]
    if "suited" in words:
        yield "Suited", "All of one suit. Unsuited cards are not."
    if high is not None and draws:
        yield "High card", f"{one_of(range(ACE, high - 1, -1)).capitalize()}."
    if any(draw.aim in (Aim.STRAIGHT, Aim.STRAIGHT_FLUSH) for draw in draws):
        cards = "natural cards" if deck.wild_cards else "cards"
        yield (
            "Gap",
            f"A rank missing between the {cards} held: 7-8-10 has one. If all are under 5, count "
            "the missing ranks up to the 5 as well; if all are over 10, down to the 10. So 3-4 "
            "and J-Q-K have one gap, and A-3-4 has two.",
        )
    if "open" in words or "inside" in words:
        yield "Open, inside", "Four cards with no gap, and with one. J-Q-K-A is inside."
    if "ace low" in words or "-high" in words:
        yield "Ace low, 7-high", "By the top natural card; an ace is low with cards up to the 5."


def section_title(wilds: int, chart: Chart) -> str:
    """Empty where the chart has only one section."""
    deck, sections = chart.terms.deck, {rule.wilds for rule in chart.rules}
    if len(sections) == 1:
        return ""
    next_up = min((each for each in sections if each > wilds), default=len(deck.wild_cards) + 1)
    title = wild_cards(wilds, deck).capitalize()
    return title if next_up == wilds + 1 else f"{title} or more"


def rule_name(chart: Chart, place: int) -> str:
    """With its section, so that it can stand alone."""
    if place == len(chart.rules):
        return "Draw five new cards"
    rule = chart.rules[place]
    title = section_title(rule.wilds, chart)
    return f"{title}: {rule.text[0].lower()}{rule.text[1:]}" if title else rule.text


def _sections(chart: Chart) -> str:
    if not any(rule.wilds for rule in chart.rules):
        return ""
    wilds = f"{wild_name(chart.terms.deck)}s"
    return (
        f"Go to the section for your number of {wilds}. Its lines always hold them and count "
        "them: with one, a pair is three of a kind, and three suited cards are four to a flush. "
    )
