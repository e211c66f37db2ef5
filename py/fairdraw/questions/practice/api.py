"""A round and its key, for Python programs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from fairdraw.engine.work import finish
from fairdraw.goals.warnings import sentences
from fairdraw.keywords import python_function
from fairdraw.poker.cards import codes
from fairdraw.questions.practice.marking import hold_losses
from fairdraw.questions.practice.rounds import KEYWORDS, SEED, read_round, with_a_seed
from fairdraw.questions.practice.seeded import replacements
from fairdraw.reading.machines import GAME
from fairdraw.reading.options import Options
from fairdraw.results import Result, ResultTable
from fairdraw.wording import amount


@dataclass(frozen=True)
class PracticeDeal:
    hand: tuple[str, ...]
    best: tuple[tuple[str, ...], ...]
    """Every hold that ties for best."""
    value: Fraction
    next: tuple[str, ...] = ()
    """With a seed, the cards that fill the discards from left to right."""


@dataclass(frozen=True)
class PracticeRound(Result):
    seed: str | None
    """None if the deals were given."""
    deals: tuple[PracticeDeal, ...]
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def _entries(self) -> Mapping[str, object]:
        return vars(self) | {"deals": [vars(deal) for deal in self.deals]}

    def _table(self) -> ResultTable:
        rows = [(deal.hand, deal.best[0], amount(deal.value, 4)) for deal in self.deals]
        return ResultTable("The key to the round", ("Hand", "Best hold", "Value"), rows)


@python_function(KEYWORDS, subject=GAME)
def practice_round(options: Options) -> PracticeRound:
    """Return some deals, each with its best holds.

    >>> practice_round("JoB", deals=["Ks Kh 9d 5c 2s"]).deals[0].best
    (('Ks', 'Kh'),)
    """
    return result_of(options)


def result_of(options: Options) -> PracticeRound:
    """Return the round that the options give, with each deal's best holds."""
    options = with_a_seed(options)
    dealt = finish(read_round(options))
    seed, deck, deals = options.get(SEED), dealt.goal.table.deck, []
    for number, hand in enumerate(dealt.hands, 1):
        deal = hold_losses(hand, dealt.goal.for_this_deal())
        coming = replacements(hand, seed, number, deck)[0] if seed else ()
        best = tuple(map(deal.cards, deal.best))
        deals.append(PracticeDeal(codes(hand), best, deal.value, codes(coming)))
    return PracticeRound(seed, tuple(deals), sentences(dealt.warnings))
