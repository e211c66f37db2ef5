"""Warnings: true remarks on a goal as it was given. Whatever is in doubt is asked about instead."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from fairdraw.engine.tallies import hand_tallies
from fairdraw.odds import Hold
from fairdraw.payloads import AnswerWarning
from fairdraw.poker.cards import Card
from fairdraw.poker.families import Family, Pays
from fairdraw.poker.hands import final_hand
from fairdraw.poker.lines import Line, category
from fairdraw.poker.overlaps import in_general_form
from fairdraw.poker.paytable import PayTable
from fairdraw.poker.presets import FAMILIES, GAMES
from fairdraw.wording import listed_briefly, percent, quoted, trimmed

# The presets run from 94% to 102%. Short-pay machines and high meters lie a little beyond.
LEAST_OFFERED, MOST_OFFERED = Fraction(85, 100), Fraction(105, 100)


def sentences(warnings: Iterable[AnswerWarning]) -> tuple[str, ...]:
    """Return warnings as a Python result holds them."""
    return tuple(warning["text"] for warning in warnings)


@lru_cache(maxsize=8)
def about_table(table: PayTable, family: Family | None) -> tuple[str, ...]:
    """Return what sets a pay table apart from those that casinos offer."""
    return (*_never_paid(table), *_out_of_order(table, family), *_left_out(table))


def about_return(share: Fraction) -> Iterator[str]:
    """Yield a warning if no casino would offer this return."""
    if not LEAST_OFFERED <= share <= MOST_OFFERED:
        yield f"No casino would offer a return of {percent(share)}."


def about_breaking(hand: Sequence[Card], table: PayTable, best: Hold) -> Iterator[AnswerWarning]:
    """Yield a warning if a target, taken at its word, throws away a better hand."""
    made, weakest = category(final_hand(hand, table.deck)), table.entries[-1].line
    lines = table.lines()
    is_broken = any(lines[name].strength < made.strength for name in best.counts)
    if is_broken and made.strength > weakest.strength:
        wider = f"{weakest.name}+"
        yield {
            "text": f"You already have {made.phrase}, and this hold breaks it, because only the "
            f"target counts here. To count stronger hands too, make the target “{wider}”.",
            "fix": {"label": "Count stronger hands too", "options": {"target": wider}},
        }


def _never_paid(table: PayTable) -> Iterator[str]:
    """A general line that narrower ones cover whole is no fault: they were meant to."""
    paid = {outcome.line for outcome in hand_tallies(table).outcomes}
    unpaid = [line for line, pay in table.pays().items() if pay and line not in paid]
    labels = [quoted(line.label) for line in unpaid if line.ranks or not line.is_by_rank]
    if labels:
        cause = "no hand makes it without making a line that pays as much or more"
        yield f"{listed_briefly(labels)} can never be paid: {cause}."


def _left_out(table: PayTable) -> Iterator[str]:
    """A table that is one line short of a family's."""
    given = in_general_form(table.pays(), table.deck).keys()
    known = [set(family.lines) for family in FAMILIES if family.deck == table.deck]
    missing = min((lines - given for lines in known if given <= lines), key=len, default=set())
    if len(missing) == 1:
        yield f"Unlike similar games, this table has no line for {missing.pop().phrase}."


def _out_of_order(table: PayTable, family: Family | None) -> Iterator[str]:
    """The widest gap between two lines that every game of the family pays the other way round."""
    pays = {line: pay for line, pay in in_general_form(table.pays(), table.deck).items() if pay}
    games = family.games() if family else [g for g in GAMES.values() if g.family.deck == table.deck]
    presets = [game.pays() for game in games]
    swapped = [
        (high, low)
        for high, low in permutations(pays, 2)
        if pays[high] < pays[low] and _always_pays_more(high, low, presets)
    ]
    if swapped:
        high, low = max(swapped, key=lambda pair: pays[pair[1]] / pays[pair[0]])
        yield (
            f"{low.label} pays {trimmed(pays[low])} here, more than the "
            f"{trimmed(pays[high])} for {high.phrase}. "
            f"{family.name if family else 'Every known game'} has them the other way round."
        )


def _always_pays_more(high: Line, low: Line, presets: Sequence[Pays]) -> bool:
    leads = [pays[high] - pays[low] for pays in presets if high in pays and low in pays]
    return any(leads) and min(leads) >= 0
