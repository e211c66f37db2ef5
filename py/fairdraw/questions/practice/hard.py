"""Deals whose best play is easy to miss, sifted from random ones under the table at hand."""

from collections import Counter
from collections.abc import Hashable
from fractions import Fraction

from fairdraw.engine.holds import House, rank_holds
from fairdraw.engine.work import Work
from fairdraw.odds import Hold
from fairdraw.poker.cards import CODES
from fairdraw.poker.paytable import PayTable
from fairdraw.questions.practice.seeded import Hand, random_deal, shuffled
from fairdraw.strategy.hold_codes import code_of
from fairdraw.strategy.hold_types import Variant, hold_types_of
from fairdraw.strategy.words import clause_key

_CLOSE = Fraction(9, 10)  # a rival worth this share of the best hold competes with it
_TEMPTING = 2  # so does one that is this many times as likely to be paid
_TRIES_FOR_A_HAND = 40
_TRIES_FOR_A_REPEAT = 120  # so that a round is not one lesson over and over


def hard_deals(seed: str, count: int, table: PayTable) -> Work[list[Hand]]:
    """Return so many seeded hard deals, or fewer if the table has too few hard choices."""
    found: list[Hand] = []
    lessons: Counter[Hashable] = Counter()
    for tried in range(_TRIES_FOR_A_HAND * count + 2 * _TRIES_FOR_A_REPEAT):
        hand = random_deal(f"{seed}:hard", tried, table.deck)
        best, *others = rank_holds(hand, table, House()).holds
        if rival := _rival(best, others):
            lesson = _clause_key_of(best, table), _clause_key_of(rival, table)
            if lessons[lesson] <= tried // _TRIES_FOR_A_REPEAT:
                lessons[lesson] += 1
                found.append(hand)
        if len(found) == count:
            break
        yield len(found) / count
    return [found[index] for index in shuffled(range(len(found)), seed)]


def _rival(best: Hold, others: list[Hold]) -> Hold | None:
    worse = [hold for hold in others if hold.value < best.value]
    if worse and worse[0].value >= _CLOSE * best.value:
        return worse[0]
    tempting = (
        hold for hold in worse if _chance_of_a_pay(hold) >= _TEMPTING * _chance_of_a_pay(best)
    )
    return next(tempting, None)


def _chance_of_a_pay(hold: Hold) -> Fraction:
    return Fraction(sum(hold.paying.values()), hold.draws)


def _clause_key_of(hold: Hold, table: PayTable) -> Hashable:
    code = code_of([CODES.index(card) for card in hold.cards], table.deck)
    return next(map(clause_key, hold_types_of(code, Variant.of(table))), code.size)
