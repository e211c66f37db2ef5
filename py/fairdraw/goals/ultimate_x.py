"""A machine on which each hand's result sets its multiplier in the next deal, as in Ultimate X.

Only the total of the multipliers showing matters. docs/methods/ultimate-x.md explains the method.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import Self

from fairdraw.engine import ultimate_x
from fairdraw.engine.play import play_once
from fairdraw.engine.ultimate_x import Means, Multipliers
from fairdraw.engine.work import Work, finish
from fairdraw.goals.features import shares
from fairdraw.goals.goal import Machine, SlowNote
from fairdraw.goals.money import QUARTER, Stake
from fairdraw.goals.naming import by_line
from fairdraw.goals.ultimate_x_words import UltimateXWords
from fairdraw.goals.words import Words
from fairdraw.odds import DrawOdds, GameOdds
from fairdraw.payloads import Piece, Text
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import PayTable
from fairdraw.wording import amount, percent, trimmed

TRIP_ERROR = 0.03


@dataclass(frozen=True)
class UltimateXMachine(Machine):
    multipliers: Multipliers = ()
    showing: tuple[int, ...] = ()  # each hand's multiplier now, if that is given
    is_total: bool = False  # whether only their total was given
    means: Means | None = None  # of the best single strategy, once it is planned

    @property
    def title_for_play(self) -> str:
        return self.full_title

    def _own_multipliers(self) -> Iterator[str]:
        standard = self.feature.by_line(self.family, self.plays) if self.feature.by_line else {}
        if own := {line: m for line, m in self.multipliers if m != standard.get(line, 1)}:
            yield f"multipliers of {by_line(own, '×')}"
        if self.showing:
            yield f"a total of {sum(self.showing)} showing"

    def planned(self) -> Work[Self]:
        table = yield from ultimate_x.single_strategy((self.table, self.multipliers))
        played = yield from play_once(table)
        chances = shares(ultimate_x.multiplier_chances(played, self.multipliers))
        feature = self.feature._replace(chances=chances)
        means = ultimate_x.means_of(played, self.multipliers)
        return replace(self, table=table, feature=feature, means=means)

    def for_this_deal(self, showing: Sequence[int] = ()) -> Self:
        if not (showing := tuple(showing) or self.showing):
            return self
        return replace(self, showing=showing, table=self.table_at(sum(showing)))

    @property
    def earned(self) -> Mapping[Line, int]:
        return dict(self.multipliers)

    @property
    def multipliers_now(self) -> Sequence[int]:
        return self.showing

    def table_at(self, total: int) -> PayTable:
        """Return the table to play for, with this total showing."""
        return ultimate_x.aimed(self.table, self.multipliers, self._weight_at(total))

    def for_a_trip(self) -> Work[Machine]:
        chances = yield from ultimate_x.like_chances(self.table, self.multipliers, self.plays)
        own = {each.name: getattr(self, each.name) for each in fields(Machine)}
        feature = self.feature._replace(chances=shares(chances), caveat=_ESTIMATED)
        return replace(Machine(**own), feature=feature, trip_error=TRIP_ERROR)

    def overall_odds(self, played: GameOdds) -> GameOdds:
        chances = ultimate_x.multiplier_chances(played, self.multipliers)
        feature, cost = self.feature._replace(chances=shares(chances)), self.feature.cost
        return replace(
            played,
            mean_factor=feature.moment(1) / cost,
            mean_square_factor=feature.moment(2) / cost**2,
            covariance=ultimate_x.covariance(played, self.multipliers) / cost**2,
            _best_return=lambda: finish(self.best_return()),
        )

    def overall_return(self, aimed_at: Fraction, paid: Fraction) -> Fraction:
        weight = ultimate_x.weight_of(self.table, self.multipliers)
        return paid * (1 + ((aimed_at - paid) / weight if weight else 0)) / self.feature.cost

    @cached_property
    def words(self) -> Words:
        wins = sum(self.showing) or self.plays * self.feature.moment(1)
        stake = Stake(self.deal_cost, self.plays * self.feature.moment(1))
        return UltimateXWords(self.title, self.table, self.coin, self.full_title, stake, wins)

    def notes(self, worth: GameOdds) -> list[str]:
        mean = trimmed(worth.mean_factor * self.feature.cost, 2)
        own = (
            f"{self.feature.name} takes {self.feature.coins} coins a hand, and a hand’s multiplier "
            f"averages {mean}."
        )
        return [own, *self.cashback_notes(worth)]

    def slow_notes(self, worth: GameOdds) -> list[SlowNote]:
        notes = [
            ("Playing the ordinary game’s strategy here…", self._ordinary_note(worth)),
            ("Finding the best play for each total showing…", self._best_note()),
        ]
        return [("Valuing the multipliers showing…", self._left_note()), *notes][not self.showing :]

    def hold_notes(self, odds: DrawOdds) -> list[Text]:
        changes = [piece for run in self._best_by_total(odds) for piece in (*run, " ")]
        first = f"This is the best hold with a total of {sum(self.showing)} showing."
        if not self.showing:
            first = "This is by the best single strategy, since no multipliers are given."
        return [first, changes[:-1]]

    def left_on_the_machine(self) -> Work[Fraction]:
        """Return the gain in five-coin bets from playing off what is showing, earning no more."""
        ordinary = yield from play_once(self.table._replace(aims=()))
        return sum(self.showing) * ordinary.expected_return - self.plays

    def _weight_at(self, total: int) -> Fraction:
        assert self.means, "it has not been planned"
        return self.plays * self.means.pay / total

    def best_return(self) -> Work[float]:
        """Return that of play which follows the total showing."""
        gain = yield from ultimate_x.best_pay((self.table, self.multipliers, self.plays))
        return gain / float(self.feature.cost)

    def _best_note(self) -> Work[str]:
        best = percent(Fraction((yield from self.best_return())), 3)
        standard = self.feature.by_line and self.feature.by_line(self.family, self.plays)
        within = "to about 0.005 points" if standard == self.earned else "by an estimate"
        return f"Play that follows the total showing returns {best}, {within}."

    def _ordinary_note(self, worth: GameOdds) -> Work[str]:
        ordinary = self.overall_odds(
            (yield from play_once(self.table._replace(aims=())))
        ).expected_return
        less = amount(100 * (worth.expected_return - ordinary), 2)
        return f"Ordinary strategy returns {percent(ordinary, 4)} here, or {less} points less."

    def _left_note(self) -> Work[str]:
        gain, coin = (yield from self.left_on_the_machine()), self.coin or QUARTER
        money = coin.written(abs(round(gain * coin.bet, 2)))
        return (
            f"Playing off the total of {sum(self.showing)} with five coins a hand, by the ordinary "
            f"strategy, {'gains' if gain >= 0 else 'loses'} {money} on average, for a bet of "
            f"{coin.written(self.plays * coin.bet)}."
        )

    def _best_by_total(self, odds: DrawOdds) -> Iterator[Sequence[Piece]]:
        """Yield a sentence for each run of totals at which one hold is best."""
        by_name = {line.name: own - 1 for line, own in self.multipliers}
        figures = {}  # what each hold pays now, and the multiplier that it earns above 1
        for hold in reversed(odds.holds):
            earned = sum([by_name[name] * count for name, count in hold.paying.items()])
            figures[float(hold.pay or 0), earned / hold.draws] = hold.cards
        unit = float(self._weight_at(1))

        def best_at(total: int) -> tuple[str, ...]:
            return figures[max(figures, key=lambda own: total * own[0] + unit * own[1])]

        totals = ultimate_x.possible_totals(self.multipliers, self.plays)
        runs = [(cards, list(own)) for cards, own in groupby(totals, best_at)]
        if len(runs) == 1:
            yield ["It is the best hold at every total."]
            return
        for cards, (first, *others) in runs:
            last = others[-1] if others else first
            span = f"From {first} up" if last == totals[-1] else f"From {first} to {last}"
            held: Piece = {"cards": cards} if cards else "nothing"
            yield [span if others else f"At {first}", ", hold ", held, "."]


_ESTIMATED = (
    "The cost and the standard deviation are exact for the best single strategy, once multipliers "
    "are showing as they usually do. The chances and what to bring are estimates."
)
