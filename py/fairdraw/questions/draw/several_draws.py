"""Two or three draws to a low, and what to keep from the next."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from typing import Self

from fairdraw.engine.redraws import NextDraw, Redraws, mean_chance
from fairdraw.engine.work import Work, part
from fairdraw.errors import Choice, InputError
from fairdraw.goals.holds import NUMBER_WORDS
from fairdraw.goals.outcome_bar import OutcomeShare
from fairdraw.goals.words import ChanceWords
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import Piece, Step, Table, Text, number_columns, text_column
from fairdraw.poker.cards import codes, shown
from fairdraw.questions.draw.keeping import what_to_keep
from fairdraw.questions.draw.lowball import LowballDraw
from fairdraw.questions.draw.question import FEWEST_HELD
from fairdraw.reading.lowball import DRAWS
from fairdraw.wording import counted, percent


class _Words(ChanceWords):
    def __init__(self, draws: int) -> None:
        self._draws = draws

    def hold_outcome(self, hold: Hold) -> list[Piece]:
        if len(hold.cards) == 5:
            return super().hold_outcome(hold)
        return [{"figure": self.value(hold.value)}, f" within {NUMBER_WORDS[self._draws]} draws."]


@dataclass(frozen=True)
class SeveralDraws(LowballDraw):
    draws: int
    plans: Mapping[tuple[str, ...], list[NextDraw]] = field(default_factory=dict)  # by hold

    @property
    def title(self) -> str:
        return f"{super().title}, with {NUMBER_WORDS[self.draws]} draws to come"

    @property
    def words(self) -> ChanceWords:
        return _Words(self.draws)

    def planned(self) -> Work[Self]:
        """Return the question with its holds played out.

        Single cards are slow to play out, so they are ranked only if nothing more will do.
        """
        plans = yield from self._plans(range(FEWEST_HELD, 6))
        if not plans and self.unseen >= 4 * self.draws:
            plans = yield from self._plans([1])
        if not plans:
            raise InputError(
                f"No card that you may keep helps towards {self.target.phrase}. Throwing all five "
                "is worked out only for one draw.",
                DRAWS.name,
                [Choice("Rank every hold for one draw", {DRAWS.name: None})],
            )
        return replace(self, plans=plans)

    def _plans(self, sizes: Iterable[int]) -> Work[dict[tuple[str, ...], list[NextDraw]]]:
        """Those of each allowed hold of these sizes that can make the target."""
        seen = {*self.hand, *self.house.dead}
        unseen = [card for card in range(self.deck.size) if card not in seen]
        solver, plans = Redraws(self.target, unseen, self.draws), {}
        holds = [hold for size in sizes for hold in combinations(self.hand, size)]
        for at, hold in enumerate(holds):
            if self.house.allows(codes(hold)):
                work = solver.next_draws(hold)
                plan = yield from part(work, at / len(holds), (at + 1) / len(holds))
                if any(draw.chance for draw in plan):
                    plans[codes(hold)] = plan
        return plans

    def solve(self) -> DrawOdds:
        """Return the holds, the best first. A hold's counts are those of its next draw."""
        once = super().solve()
        ranked = [hold for hold in once.holds if hold.cards in self.plans]
        holds = [replace(hold, value=mean_chance(self.plans[hold.cards])) for hold in ranked]
        holds.sort(key=lambda hold: hold.value, reverse=True)
        return self.strongest_first(replace(once, holds=tuple(holds)))

    def notes(self, odds: DrawOdds) -> Iterator[Text]:
        if len(odds.holds[0].cards) < 5:
            yield self.next_keep(odds.holds[0])
        yield from super().notes(odds)

    def next_keep(self, hold: Hold) -> str:
        return what_to_keep(hold.cards, self.plans[hold.cards], self.target.ranking)

    def breakdown(self, hold: Hold) -> Table:
        by_kept: dict[int, list[NextDraw]] = {}
        for draw in self.plans[hold.cards]:
            by_kept.setdefault(len(draw.kept), []).append(draw)
        rows = []
        for kept, draws in sorted(by_kept.items(), reverse=True):
            count, then = sum(draw.ways for draw in draws), mean_chance(draws)
            chance = Fraction(count, hold.draws)
            label = "Makes it" if kept + len(hold.cards) == 5 else f"Keep {NUMBER_WORDS[kept]}"
            rows.append([label, f"{count:,}", *map(percent, (chance, then, chance * then))])
        figures = number_columns("Draws", "Chance", "Then makes it", "Adds")
        return {
            "caption": f"The next draw after holding {shown(hold.cards)}",
            "columns": [text_column("Next draw"), *figures],
            "rows": rows,
        }

    def working(self, hold: Hold) -> list[Step]:
        how = (
            "After each of those, keep whichever new cards give the best chance with "
            f"{counted(self.draws - 1, 'draw')} left. That chance is found in the same way."
        )
        added = f"{hold.value}, or {percent(hold.value)}"
        return [
            {"text": how, "table": self.breakdown(hold)},
            {"text": f"Each row adds its chance times the chance that follows: {added} in all."},
        ]

    def outcomes(self, hold: Hold) -> list[OutcomeShare]:
        return []

    def why_not_ranked(self) -> str:
        limit = " within the house limit" if self.house.max_discards < 5 - FEWEST_HELD else ""
        size = "two cards or more" if max(map(len, self.plans)) > 1 else "one card"
        return f"That hold is not ranked: only those of {size} that can make the target{limit} are."
