"""A draw's answer in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from fairdraw.engine.holds import DrawOdds, Hold
from fairdraw.payloads import EXACT, Json, Report, Table, number_columns, text_column
from fairdraw.poker.cards import CODES, codes, rank_plural, shown
from fairdraw.poker.lines import HIGH_PAIRS, LINES, final_hand
from fairdraw.poker.paytable import NOTHING, category, in_coins
from fairdraw.questions.draw.question import DrawQuestion
from fairdraw.reading.pays import FULL_BET
from fairdraw.wording import amount, counted, listed, one_in, percent, trimmed, whole_percent

_DRAWS = ("draw five", "draw four", "draw three", "draw two", "draw one")


class DrawReport(Report):
    holds: list[Json]
    wild: list[str]
    whole_percent: str


def draw_report(question: DrawQuestion, odds: DrawOdds) -> DrawReport:
    goal, best = question.goal, odds.best
    aim = "Drawing to" if goal.is_target else "Playing"
    places = _places(odds.holds)
    whole = whole_percent(best[0].value)
    return {
        "question": f"{aim} {goal.title}: {shown(odds.hand)}",
        "headline": _headline(best[0], goal.is_target),
        "notes": [*_ties(best), *_as_dealt(question), *_house_rules(question)],
        "table": _table(odds.holds, places, goal.is_target),
        "holds": [
            {"cards": hold.cards, "best": place == 1, "size": _size(hold, best[0])}
            for hold, place in zip(odds.holds, places, strict=True)
        ],
        "wild": list(codes(goal.table.deck.wild_cards)),
        "whole_percent": f"Truncated to a whole percent: {whole}%." if goal.is_target else "",
    }


def hold_name(cards: Sequence[str]) -> str:
    return shown(cards) or "Nothing"


def value_text(value: Fraction, is_target: bool) -> str:
    return percent(value) if is_target else f"{_coins(value)} per coin"


def _coins(value: Fraction) -> str:
    return trimmed(value) if value.denominator == 1 else amount(value, 4)


def _size(hold: Hold, best: Hold) -> float:
    return round(float(hold.value) / float(best.value), 3) if best.value else 0


def _places(holds: Sequence[Hold]) -> list[int]:
    """Ranks from 1, with equal holds sharing one."""
    places = [1]
    for index in range(1, len(holds)):
        places.append(places[-1] if holds[index].value == holds[index - 1].value else index + 1)
    return places


def _headline(best: Hold, is_target: bool) -> str:
    if not best.value:
        return f"No hold can {'make it' if is_target else 'win anything'}: 0% whatever you keep."
    kept = len(best.cards)
    play = (
        "Hold all five"
        if kept == 5
        else f"Hold {shown(best.cards) or 'nothing'} and {_DRAWS[kept]}"
    )
    if not is_target:
        five_coins = f"{_coins(FULL_BET * best.value)} for five coins"
        return f"{play}: worth {value_text(best.value, is_target)}, or {five_coins}."
    if kept == 5:
        return f"{play}: {percent(best.value)}, with no card to draw."
    outs = (
        f"{sum(best.paying.values()):,} of {counted(best.draws, 'card' if kept == 4 else 'draw')}"
    )
    return f"{play}: {percent(best.value)}, {outs}."


def _ties(best: Sequence[Hold]) -> Iterator[str]:
    if len(best) > 1 and best[0].value:
        others = [shown(hold.cards) or "nothing" for hold in best[1:]]
        names = listed(
            others if len(others) < 4 else [*others[:2], f"{len(others) - 2} more"], "or"
        )
        yield f"{len(best)} holds tie for best: holding {names} is exactly as good."


def _as_dealt(question: DrawQuestion) -> Iterator[str]:
    table = question.goal.table
    hand = final_hand(question.hand, table.deck)
    name, pay = table.outcome(hand)
    lines = {line.name: line for line, _ in table.pays}
    if pay and question.goal.is_target:
        yield f"As dealt, the hand already makes {lines[name].phrase}."
    elif pay:
        pays = trimmed(in_coins(pay))
        yield f"As dealt, the hand is {lines[name].phrase} and already pays {pays} per coin."
    elif (made := category(hand)) != NOTHING:
        what = f"a pair of {rank_plural(hand.top_pair)}" if made == "pair" else LINES[made].phrase
        needed = [line for line, pay in table.pays if pay and line in HIGH_PAIRS]
        if made == "pair" and needed:
            yield f"As dealt, {what} just misses: it takes {needed[-1].phrase}."
        elif not question.goal.is_target:
            yield f"As dealt, the hand is {what}, which pays nothing here."


def _house_rules(question: DrawQuestion) -> Iterator[str]:
    dead, max_discards, four_with_ace = question.house
    if dead:
        left = question.table.deck.size - 5 - len(dead)
        cards = shown(CODES[card] for card in sorted(dead, reverse=True))
        yield f"Out of the deck: {cards}, which leaves {left} cards."
    if max_discards < 5:
        ace = ", or four to an ace" if four_with_ace and max_discards < 4 else ""
        limit = f"at most {counted(max_discards, 'discard')}" if max_discards else "no discards"
        yield f"The house allows {limit}{ace}."


def _table(holds: Sequence[Hold], places: Sequence[int], is_target: bool) -> Table:
    rows = []
    for hold, place in zip(holds, places, strict=True):
        if is_target:
            figures = [percent(hold.value), one_in(hold.value)]
        else:
            hits = Fraction(sum(hold.paying.values()), hold.draws)
            figures = [amount(hold.value, 4), amount(FULL_BET * hold.value, 4), percent(hits)]
        rank = f"{place}{'=' * (places.count(place) > 1)}"
        rows.append([rank, hold_name(hold.cards), *figures, str(hold.value)])
    labels = ("Chance", "1 in N") if is_target else ("Per coin", "Five coins", "Pays anything")
    return {
        "caption": "Every hold, best first",
        "columns": [*number_columns("Rank"), text_column("Hold"), *number_columns(*labels), EXACT],
        "rows": rows,
    }
