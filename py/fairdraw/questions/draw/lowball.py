"""One draw to a low."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from fairdraw.engine.holds import rank_holds_by
from fairdraw.engine.lows import low_tallies
from fairdraw.goals.outcome_bar import OutcomeShare, outcome_shares
from fairdraw.goals.words import ChanceWords, winning_draws
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import Step, Table, Text
from fairdraw.poker.cards import Card, codes
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import Line
from fairdraw.poker.lows import Low
from fairdraw.poker.rankings import Ranking
from fairdraw.questions.draw.details import chance_cells, draws_table
from fairdraw.questions.draw.question import DrawQuestion
from fairdraw.reading.suits import SUITS_FILLED
from fairdraw.wording import percent


@dataclass(frozen=True)
class LowballDraw(DrawQuestion):
    target: Low
    suitless: tuple[Card, ...]  # those of the hand and the dead cards that were typed by rank

    @property
    def deck(self) -> Deck:
        return self.target.deck

    @property
    def title(self) -> str:
        joker = " with a joker" if self.deck.wild_cards else ""
        return f"{self.target.phrase}, in {self.target.ranking.label}{joker}"

    @property
    def words(self) -> ChanceWords:
        return ChanceWords()

    @property
    def lines(self) -> dict[str, Line]:
        """From the best to the worst, by name."""
        return {line.name: line for line, _ in low_tallies(self.target).outcomes}

    @property
    def tie_breaker(self) -> Ranking:
        return self.target.ranking

    def solve(self) -> DrawOdds:
        return self.strongest_first(rank_holds_by(self.hand, low_tallies(self.target), self.house))

    def notes(self, odds: DrawOdds) -> Iterator[Text]:
        ranking = self.target.ranking
        dealt = ranking.strength_of(self.hand, self.deck)
        already = ", which already makes it" if self.target.is_made_by(dealt) else ""
        yield f"As dealt, the hand is {ranking.phrase(dealt)}{already}."
        if self.suitless and ranking.has_flushes:
            yield [SUITS_FILLED, {"cards": codes(self.suitless)}, "."]

    def line_of(self, cards: Sequence[Card]) -> Line:
        ranking = self.target.ranking
        return ranking.line(ranking.strength_of(cards, self.deck))

    def breakdown(self, hold: Hold) -> Table:
        lines, rows, so_far = self.lines, [], 0
        for name, count in hold.counts.items():
            label, wins = lines[name].label, hold.paying.get(name, 0)
            for part, verdict in ((wins, " (makes it)"), (count - wins, "")):
                so_far += part
                if part:
                    or_better = percent(Fraction(so_far, hold.draws))
                    rows.append([label + verdict, *chance_cells(part, hold), or_better])
        return draws_table(hold, "This or better", rows)

    def working(self, hold: Hold) -> list[Step]:
        return winning_draws(hold, {name: line.label for name, line in self.lines.items()})

    def outcomes(self, hold: Hold) -> list[OutcomeShare]:
        lines = self.lines
        return outcome_shares(
            {lines[name]: n for name, n in hold.counts.items()}, self.target.ranking
        )
