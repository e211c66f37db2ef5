"""Playing every deal perfectly, and counting how often each line then comes up."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb, lcm

from fairdraw.engine.deals import Deals, all_deals
from fairdraw.engine.lanes import LANE_MASK, WIDTH, Row
from fairdraw.engine.patterns import Pattern
from fairdraw.engine.shapes import Key
from fairdraw.engine.strategy import Pays, best_holds
from fairdraw.engine.subsets import SUBSETS, Subset, subsets_of, weigh_totals
from fairdraw.engine.totals import totals
from fairdraw.engine.work import Work
from fairdraw.engine.work import finish as finish
from fairdraw.poker.paytable import NOTHING, PayTable, in_coins


@dataclass(frozen=True)
class LineOdds:
    """How often perfect play ends on one line."""

    line: str
    pay: Fraction
    combinations: int
    chance: Fraction


@dataclass(frozen=True)
class GameOdds:
    """What a game is worth per coin bet. The last of `lines` is "nothing"."""

    lines: tuple[LineOdds, ...]

    @property
    def combinations(self) -> int:
        """Deals times the least common multiple of the numbers of draws."""
        return sum(line.combinations for line in self.lines)

    @property
    def expected_return(self) -> Fraction:
        return sum((line.chance * line.pay for line in self.lines), Fraction())

    @property
    def house_edge(self) -> Fraction:
        return 1 - self.expected_return

    @property
    def variance(self) -> Fraction:
        return sum(line.chance * line.pay**2 for line in self.lines) - self.expected_return**2

    @property
    def hit_frequency(self) -> Fraction:
        """The chance of being paid anything."""
        return sum((line.chance for line in self.lines if line.pay), Fraction())


def play(table: PayTable) -> Work[GameOdds]:
    yield 0.0
    known = totals(table)
    tallies = (known.by_rank, known.flush_correction)
    pays = Pays(*({key: row & LANE_MASK for key, row in tally.items()} for tally in tallies))
    draws = [comb(table.deck.size - 5, 5 - hold.bit_count()) for hold in SUBSETS]
    common = lcm(*draws)
    scale = [common // number for number in draws]

    # The game's tally is a weighted sum of the totals; playing the deals finds the weights.
    weights = [dict.fromkeys(tally, 0) for tally in tallies]
    done, work = 0, sum(deals.work for deals in all_deals(table.deck))
    for deals in all_deals(table.deck):
        yield done / work
        _add_weights(deals, best_holds(deals, pays, scale), scale, *weights)
        done += deals.work
    counts = sum(
        weight * (tally[key] >> WIDTH)  # without the pay, whose total would overflow its lane
        for tally, weight_of in zip(tallies, weights, strict=True)
        for key, weight in weight_of.items()
        if weight
    )

    numbers = known.lanes.unpack(counts << WIDTH)[1:]
    found = {outcome.name: n for outcome, n in zip(known.outcomes, numbers, strict=True)}
    lines = [*((line.name, pay) for line, pay in table.pays), (NOTHING, 0)]
    total = comb(table.deck.size, 5) * common
    return GameOdds(
        tuple(
            LineOdds(name, in_coins(pay), found.get(name, 0), Fraction(found.get(name, 0), total))
            for name, pay in lines
        )
    )


def _add_weights(
    deals: Deals,
    choices: Iterable[tuple[Pattern, dict[Subset, Row]]],
    scale: list[int],
    by_rank: dict[Key, int],
    by_suit: dict[Key, int],
) -> None:
    """Run the valuing of holds backwards, from the holds played to the totals behind them."""
    played = [0] * len(SUBSETS)
    played_within = {cards: [0] * len(SUBSETS) for cards in deals.flush_draws}
    for pattern, holds in choices:
        for hold, row in holds.items():
            played[hold] += row
            for cards in pattern:
                if hold & cards == hold:
                    played_within[cards][hold] += row

    rows = [played[hold] * scale[hold] for hold in SUBSETS]
    weigh_totals(rows)
    deals.scatter(rows, by_rank)

    flush_rows = [0] * len(SUBSETS)
    for cards, played in played_within.items():
        rows = [played[hold] * scale[hold] for hold in SUBSETS]
        weigh_totals(rows, cards)
        for subset in subsets_of(cards):
            flush_rows[subset] += rows[subset]
    deals.scatter(flush_rows, by_suit)
