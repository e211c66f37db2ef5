"""A draw for a high hand: to a target, or on a machine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb
from typing import Self

from fairdraw.engine.holds import rank_holds
from fairdraw.engine.work import Work
from fairdraw.goals.goal import Goal
from fairdraw.goals.warnings import sentences
from fairdraw.goals.words import Words
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import AnswerWarning, Step, Table, Text
from fairdraw.poker.cards import RANKS, SUIT_WORDS, SUITS, Card, rank_plural, suit_of
from fairdraw.poker.decks import Deck
from fairdraw.poker.hands import final_hand
from fairdraw.poker.lines import FLUSH, NOTHING, PAIR, Line, category
from fairdraw.poker.paytable import UNITS_PER_COIN, PayTable
from fairdraw.poker.rankings import HIGH, Ranking
from fairdraw.questions.draw.details import chance_cells, draws_table
from fairdraw.questions.draw.question import DrawQuestion
from fairdraw.questions.draw.working import choices
from fairdraw.wording import NOT_APPLICABLE, counted, percent


@dataclass(frozen=True)
class HighDraw(DrawQuestion):
    goal: Goal

    @property
    def table(self) -> PayTable:
        return self.goal.counting_table

    @property
    def deck(self) -> Deck:
        return self.goal.table.deck

    @property
    def title(self) -> str:
        return self.goal.title_for_play

    @property
    def stated(self) -> str:
        return self.goal.stated()

    @property
    def words(self) -> Words:
        return self.goal.words

    @property
    def tie_breaker(self) -> Ranking | None:
        """A machine's ties are played as the whole game plays them."""
        return HIGH if self.table.by_category else None

    def planned(self) -> Work[Self]:
        return replace(self, goal=(yield from self.goal.planned()).for_this_deal())

    def solve(self) -> DrawOdds:
        odds = self.strongest_first(rank_holds(self.hand, self.table, self.house))
        return replace(odds, warnings=sentences(self.warnings(odds)))

    def notes(self, odds: DrawOdds) -> Iterator[Text]:
        yield from self.goal.hold_notes(odds)
        table = self.goal.table
        hand = final_hand(self.hand, table.deck)
        dealt, made = table.outcome(hand), category(hand)
        what = f"a pair of {rank_plural(hand.top_pair)}" if made == PAIR else made.phrase
        needed = [line for line, pay in table.pays().items() if pay and line.is_high_pair]
        if made == PAIR and needed and not dealt.pay:
            yield f"As dealt, {what} is too low: it takes {needed[-1].phrase}."
        else:
            yield from self.words.as_dealt(dealt, "" if made == NOTHING else what)

    def warnings(self, odds: DrawOdds) -> list[AnswerWarning]:
        return self.goal.hold_warnings(self.hand, odds.holds[0])

    def line_of(self, cards: Sequence[Card]) -> Line:
        return self.table.outcome(final_hand(cards, self.deck)).line

    def breakdown(self, hold: Hold) -> Table:
        table = self.table
        lines, aims = table.lines(), {entry.line: table.aim(entry) for entry in table.entries}
        rows = []
        for name, count in hold.counts.items():
            line, wins = lines[name], hold.paying.get(name, 0)
            if wins:  # a category wins 1 or misses
                worth = wins * (1 if table.by_category else Fraction(aims[line], UNITS_PER_COIN))
                share = percent(worth / (hold.value * hold.draws))
                rows.append([line.label, *chance_cells(wins, hold), share])
            if count > wins:
                missed = table.by_category and line != NOTHING
                label = f"{line.label} (misses)" if missed else line.label
                rows.append([label, *chance_cells(count - wins, hold), NOT_APPLICABLE])
        return draws_table(hold, "Share of value", rows)

    def working(self, hold: Hold) -> list[Step]:
        return [*self.words.hold_working(hold), *self._flushes(hold)]

    def _flushes(self, hold: Hold) -> Iterator[Step]:
        """The one count that is easy to redo, where no card is wild."""
        suits, drawn = {card[1] for card in hold.cards}, 5 - len(hold.cards)
        if self.deck.wild_cards or len(suits) != 1 or not drawn or FLUSH.name not in hold.paying:
            return
        suit = SUITS.index(suits.pop())
        left = len(RANKS) - sum(suit_of(card) == suit for card in (*self.hand, *self.house.dead))
        ways = f"{choices(left, drawn)} = {comb(left, drawn):,}" if drawn > 1 else str(left)
        yield {
            "text": f"To check the flushes: with {counted(left, SUIT_WORDS[suit])} unseen, {ways} "
            "draws are all of that suit. Any that make a straight flush or a royal are counted as "
            "that."
        }
