"""What a report needs of a draw question, whatever the player is drawing for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from fairdraw.engine.holds import House
from fairdraw.engine.work import Work
from fairdraw.goals.outcome_bar import OutcomeShare
from fairdraw.goals.words import HoldWords
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import AnswerWarning, Step, Table, Text
from fairdraw.poker.cards import CODES, Card
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import Line
from fairdraw.poker.rankings import Ranking

FEWEST_HELD = 2  # while more than one draw is left


@dataclass(frozen=True)
class DrawQuestion(ABC):
    hand: tuple[Card, ...]
    house: House
    hold: tuple[Card, ...] | None

    @property
    @abstractmethod
    def deck(self) -> Deck: ...

    @property
    @abstractmethod
    def title(self) -> str:
        """What the player is drawing for, within a sentence."""

    @property
    def stated(self) -> str:
        """The same, with every setting."""
        return self.title

    @property
    @abstractmethod
    def words(self) -> HoldWords: ...

    @property
    def unseen(self) -> int:
        return self.deck.size - len(self.hand) - len(self.house.dead)

    def planned(self) -> Work[Self]:
        """Return the question with any slow work done, so that `solve` is quick."""
        yield from ()
        return self

    @abstractmethod
    def solve(self) -> DrawOdds:
        """Return the holds, the best first."""

    @abstractmethod
    def notes(self, odds: DrawOdds) -> Iterator[Text]:
        """Yield what else bears on the choice of a hold."""

    def warnings(self, odds: DrawOdds) -> list[AnswerWarning]:
        return []

    @abstractmethod
    def line_of(self, cards: Sequence[Card]) -> Line:
        """Return the line that five cards are counted under."""

    @abstractmethod
    def breakdown(self, hold: Hold) -> Table:
        """Return how a hold's draws turn out."""

    @abstractmethod
    def working(self, hold: Hold) -> list[Step]:
        """Return the steps from the number of a hold's draws to its value."""

    def outcomes(self, hold: Hold) -> list[OutcomeShare]:
        """Return a hold's final hands as a bar, if they suit one."""
        return []

    def next_keep(self, hold: Hold) -> str:
        """Return what to keep from the next draw, if another follows it."""
        return ""

    def why_not_ranked(self) -> str:
        """Return what to say of a hold that `solve` leaves out."""
        return "The house limit on discards does not allow that hold."

    @property
    @abstractmethod
    def tie_breaker(self) -> Ranking | None:
        """The ranking by which one of several equal holds ends strongest, if that matters."""

    def ending_strengths(self, best: Sequence[Hold]) -> list[int]:
        """Return a score for each of the best holds, which is higher if it ends stronger."""
        ranking = self.tie_breaker
        if not ranking or len(best) == 1 or not best[0].value:
            return [0] * len(best)
        from fairdraw.engine.showdown import strongest  # noqa: PLC0415 (slow to load, and rare)

        holds = tuple(tuple(map(CODES.index, hold.cards)) for hold in best)
        seen = {*self.hand, *self.house.dead}
        unseen = tuple(card for card in range(self.deck.size) if card not in seen)
        score_of = strongest.ending_strengths(frozenset(holds), unseen, ranking, self.deck)
        return [score_of[hold] for hold in holds]

    def strongest_first(self, odds: DrawOdds) -> DrawOdds:
        """Return the holds, with any that tie for best in order of how strong they end."""
        scores = self.ending_strengths(odds.best)
        order = sorted(range(len(scores)), key=lambda at: -scores[at])
        return replace(odds, holds=(*(odds.holds[at] for at in order), *odds.holds[len(order) :]))
