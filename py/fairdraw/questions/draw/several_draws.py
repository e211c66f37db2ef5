"""Two or three draws to a low, and what to keep from the next."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from typing import Self

from fairdraw.engine.redraws import NextDraw, Redraws, mean_chance
from fairdraw.engine.work import Work, part
from fairdraw.errors import Choice, InputError
from fairdraw.goals.falls import Fall
from fairdraw.goals.holds import NUMBER_WORDS
from fairdraw.goals.words import ChanceWords
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import Piece, Step, Table, Text, number_columns, text_column
from fairdraw.poker.cards import CODES, JOKER, Card, codes, rank_of, rank_shown, shown
from fairdraw.questions.draw.lowball import LowballDraw
from fairdraw.reading.lowball import DRAWS
from fairdraw.wording import counted, listed, percent

FEWEST_HELD = 2
_EXCEPTIONS_SHOWN = 4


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
        seen = {*self.hand, *self.house.dead}
        solver = Redraws(
            self.target, [c for c in range(self.deck.size) if c not in seen], self.draws
        )
        holds = [hold for size in range(FEWEST_HELD, 6) for hold in combinations(self.hand, size)]
        plans = {}
        for at, hold in enumerate(holds):
            if self.house.allows(codes(hold)):
                work = solver.next_draws(hold)
                plan = yield from part(work, at / len(holds), (at + 1) / len(holds))
                if any(draw.chance for draw in plan):
                    plans[codes(hold)] = plan
        if not plans:
            raise InputError(
                f"No hold of two cards or more can make {self.target.phrase}. With several draws "
                "to come, smaller holds are not ranked.",
                DRAWS.name,
                [Choice("Rank every hold for one draw", {DRAWS.name: None})],
            )
        return replace(self, plans=plans)

    def solve(self) -> DrawOdds:
        """A hold's counts stay those of its next draw."""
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
        """The ranks that are usually kept, and the commonest draws where that is wrong."""
        plan = self.plans[hold.cards]
        votes: Counter[int] = Counter()
        for draw in plan:
            for rank in _ranks(draw.useful):
                votes[rank] += draw.ways if rank in _ranks(draw.kept) else -draw.ways
        keepers = set(+votes)
        exceptions: Counter[str] = Counter()
        for draw in plan:
            if _ranks(draw.kept) != _ranks(draw.useful) & keepers:
                drawn, kept = (self._named(cards, hold) for cards in (draw.useful, draw.kept))
                advice = f"keep {kept} together" if kept == drawn else f"from {drawn} keep {kept}"
                exceptions[advice if kept else f"throw {drawn}"] += draw.ways
        names = [self._rank_name(rank) for rank in sorted(keepers, key=self._place)]
        rule = (
            f"From the next draw, keep any {listed(names, 'or')}" if names else "Keep no new card"
        )
        if len(hold.cards) < 4 and names:
            rule += ", one of a rank"
        commonest = [text for text, _ in exceptions.most_common(_EXCEPTIONS_SHOWN)]
        rarer = len(exceptions) - len(commonest)
        if rarer:
            commonest.append(f"and in {counted(rarer, 'rarer case')}, enter the new hand to see")
        return f"{rule}. Except: {'; '.join(commonest)}." if commonest else f"{rule}."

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

    def falls(self, hold: Hold) -> list[Fall]:
        return []

    def why_not_ranked(self) -> str:
        limit = " within the house limit" if self.house.max_discards < 5 - FEWEST_HELD else ""
        return f"Only holds of two cards or more that can still make the target{limit} are ranked."

    def _place(self, rank: int) -> int:
        return -1 if rank == rank_of(JOKER) else self.target.ranking.place[rank]

    def _rank_name(self, rank: int) -> str:
        return "joker" if rank == rank_of(JOKER) else rank_shown(rank)

    def _named(self, cards: Sequence[Card], hold: Hold) -> str:
        """A card has its suit only if that could make the hold a flush."""
        suits = {code[1] for code in hold.cards} if self.target.ranking.has_flushes else set()
        return "-".join(
            shown([CODES[card]]) if suits == {CODES[card][1]} else self._rank_name(rank_of(card))
            for card in sorted(cards, key=lambda card: -self._place(rank_of(card)))
        )


def _ranks(cards: Sequence[Card]) -> set[int]:
    return set(map(rank_of, cards))
