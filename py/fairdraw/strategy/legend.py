"""What is printed around a chart's lines: how to play it, and the titles of its sections."""

from collections.abc import Iterator

from fairdraw.poker.cards import ACE, rank_shown
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.words import wild_name, wilds_title
from fairdraw.wording import listed


def instructions(chart: Chart) -> Iterator[str]:
    """Yield the sentences that head a chart. With the footnotes, they explain all of it."""
    if wild := _wild_card(chart):
        is_mixed = len(chart.variant.deck.wild_kinds) > 1
        counted = "cards, deuces and joker together" if is_mixed else f"{wild}s"
        throws = any(code.throws_wild for line in chart.lines for code in line.holds[:1])
        keep = "keep them unless a line says to throw one" if throws else "never discard one"
        yield f"Find the section for your number of wild {counted}, and {keep}."
    yield "Play the first line that fits, even if it breaks a hand. Keep only the cards it names."


def _wild_card(chart: Chart) -> str:
    return wild_name(chart.variant.deck) if any(line.wilds for line in chart.lines) else ""


def footnotes(chart: Chart) -> Iterator[str]:
    """Yield the notes that only some lines need."""
    (_, high), wild = chart.variant, _wild_card(chart)
    rules = [rule.text for line in chart.lines for rule in line.rules]
    texts = " ".join([*(line.text for line in chart.lines), *rules])
    if wild:
        yield f"A {wild} counts in “three to” and “four to”; judge all else by your other cards."
    if " gap" in texts:
        yield "Each missing rank is a gap: 5-6-8 has one, and 5-6-9 two. An ace may be low."
    if high is not None and "high card" in texts:
        highs = listed([*map(rank_shown, range(high, ACE + 1))], "and")
        yield f"Only {highs} are high cards; count those that you keep."
    if any(line.hold_types for line in chart.lines):
        gaps = "fewer gaps, then " if " straight" in texts else ""
        yield f"If a line fits two ways, take {gaps}the higher cards."
    if rules:
        yield (
            "Then check the line’s rules, and take the first that applies. “You would throw” means "
            "in playing the line, and one card may meet two conditions."
        )


def section_title(wilds: int, chart: Chart) -> str:
    """Return the title of the section for that many wild cards, or "" if there is only one."""
    return wilds_title(wilds, {line.wilds for line in chart.lines}, chart.variant.deck)


def line_label(chart: Chart, index: int) -> str:
    """Return a line's words after its section's title, so that they can stand alone."""
    if index == len(chart.lines):
        return "Draw five new cards"
    line = chart.lines[index]
    title = section_title(line.wilds, chart)
    return f"{title}: {line.text[0].lower()}{line.text[1:]}" if title else line.text
