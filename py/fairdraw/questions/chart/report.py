"""A chart and its price in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypedDict

from fairdraw.engine.holds import House, rank_holds
from fairdraw.errors import InputError
from fairdraw.payloads import Report, Text, statement
from fairdraw.poker.cards import Card, codes
from fairdraw.questions.chart.covered import HoldGroup
from fairdraw.questions.chart.deviations import ShownDeviation
from fairdraw.questions.chart.lengths import Lengths, lengths
from fairdraw.questions.chart.levels import ShownLevel, brief_cost, plain_levels, rule_count
from fairdraw.questions.chart.lines import ShownLine, lines_table, rule_number, shown_lines
from fairdraw.questions.chart.question import ChartComparison, PricedChart
from fairdraw.questions.chart.terms import Term, terms_in
from fairdraw.reading.hands import read_hand
from fairdraw.strategy.legend import footnotes, instructions, line_label, section_title
from fairdraw.strategy.links import written
from fairdraw.strategy.rule_usage import RuleUsage
from fairdraw.wording import amount, capitalised, counted, percent


class Section(TypedDict):
    title: str
    lines: list[ShownLine]


class Lookup(TypedDict):
    number: int  # 0 if there is no such line
    rule: str  # its number, if a rule decides
    hand: Sequence[str]  # empty if it cannot be read
    text: Text
    is_problem: bool


class ChartReport(Report):
    title: str
    origin: str  # empty for the game's own chart
    source_game: str  # the name of the game whose chart it is, if that is another
    written: str
    sections: list[Section]
    how_to_play: list[str]
    footnotes: list[str]  # folded away on a screen
    terms: dict[str, Term]
    cost: str  # in brief
    levels: dict[str, ShownLevel]  # those known so far, if the chart is the game's own
    covered: list[list[HoldGroup]] | None  # for each line, once they are known
    lengths: Lengths | None
    lookup: Lookup | None
    exceptions: list[ShownDeviation] | None  # until they are known
    differences: list[ShownDeviation]


def chart_report(known: PricedChart, rules: Sequence[RuleUsage], hand: str) -> ChartReport:
    """Return the report of a chart, without the parts that can wait."""
    price, shown = known.price, known.price.shown()
    title = known.goal.title_for_play
    lines, how = shown_lines(price, rules), list(instructions(price.chart))
    finer = list(footnotes(price.chart))
    texts = [*(line["text"] for line in lines), *(usage.rule.text for usage in rules)]
    by_section = groupby(zip(shown, lines, strict=True), lambda it: price.chart.lines[it[0]].wilds)
    return {
        "question": f"{_which(known)}, played for {title}"
        if _origin(known)
        else f"A strategy chart for {title}",
        "statement": _statement(known, len(lines)),
        "headline": _headline(known, len(lines)),
        "notes": [_cost_note(known)],
        "warnings": known.warnings,
        "table": lines_table(lines),
        "title": capitalised(title),
        "origin": _origin(known),
        "source_game": known.source_game,
        "written": written(price.chart),
        "sections": [
            {"title": section_title(wilds, price.chart), "lines": [line for _, line in within]}
            for wilds, within in by_section
        ],
        "how_to_play": how,
        "footnotes": finer,
        "small_print": [" ".join(how + finer)],
        "terms": terms_in(texts, price.chart.variant),
        "cost": _edit_cost(known),
        "levels": plain_levels(known, known.series) if known.series else {},
        "covered": None,
        "lengths": lengths(known.series, price, len(lines)) if known.series else None,
        "lookup": _lookup(known, hand) if hand else None,
        "exceptions": None,
        "differences": [],
    }


def comparison_note(known: PricedChart, compared: ChartComparison, other: str) -> str:
    """Return a sentence on what the other chart would return instead."""
    lead, own = compared.own_return - known.price.expected_return, percent(compared.own_return, 4)
    if not lead:
        return f"{other} returns the same, {own}."
    more = f"{amount(100 * abs(lead), 4)} points {'more' if lead > 0 else 'less'}"
    in_play = known.goal.words.loss_sentence(abs(lead), known.pace)
    return f"{other} returns {own}: {more}. {in_play}"


def _origin(known: PricedChart) -> str:
    return f"{_which(known)}. " if known.is_edited or known.source_game else ""


def _which(known: PricedChart) -> str:
    if known.source_game:
        return f"The {known.source_game} chart"
    return "Your edited chart" if known.is_edited else "This chart"


def _size(known: PricedChart, length: int) -> str:
    rules = rule_count(known.price)
    return counted(length, "line") + (f" and {counted(rules, 'rule')}" if rules else "")


def _statement(known: PricedChart, length: int) -> str:
    which = "An edited chart" if known.is_edited else "A strategy chart"
    if known.source_game:
        which = _which(known)
    return statement(f"{which} of {_size(known, length)}, played for {known.goal.stated()}")


def _headline(known: PricedChart, length: int) -> Text:
    returns = known.goal.words.returns(known.price.expected_return)
    ending = " here." if known.source_game else "."
    return [f"{_which(known)} of {_size(known, length)} ", *returns, ending]


def _edit_cost(known: PricedChart) -> str:
    cost = known.price.cost
    return f"It gives up {brief_cost(known, cost) if cost else 'nothing'}."


def _cost_note(known: PricedChart) -> str:
    cost, perfect = known.price.cost, percent(known.price.perfect_return, 4)
    best = known.goal.words.best_play
    if not cost:
        return f"That is {best}: it gives up nothing."
    gap = f"It gives up {amount(100 * cost, 4)} points against {best}’s {perfect}"
    return f"{gap}. {known.goal.words.loss_sentence(cost, known.pace)}"


def _lookup(known: PricedChart, typed: str) -> Lookup:
    """A hand that is still being typed must not take the chart away."""
    try:
        hand = read_hand(typed, "hand", known.goal.table.deck)
    except InputError as error:
        return {"number": 0, "rule": "", "hand": (), "text": str(error), "is_problem": True}
    held, index, rule = known.price.chart.play(hand)
    number = known.price.shown().index(index) + 1 if index in known.price.shown() else 0
    subject = f"Line {number}, “{line_label(known.price.chart, index)}”," if number else "The chart"
    decider = ""
    if rule:
        decider = rule_number(number, known.price.chart.lines[index].rules.index(rule))
        subject = f"Rule {decider}, “{rule.text.removesuffix('.')}”,"
    kept: Text = [" holds ", {"cards": codes(held)}] if held else [" holds nothing"]
    text: Text = [_origin(known) + subject, *kept, f". {_verdict(known, hand, held)}"]
    return {
        "number": number,
        "rule": decider,
        "hand": codes(hand),
        "text": text,
        "is_problem": False,
    }


def _verdict(known: PricedChart, hand: Sequence[Card], held: Sequence[Card]) -> str:
    holds = rank_holds(hand, known.goal.table, House()).holds
    loss = holds[0].value - next(hold.value for hold in holds if hold.cards == codes(held))
    if not loss:
        return "That is the best hold."
    return f"This deal is one of its exceptions, and that costs {known.goal.words.loss(loss)}."
