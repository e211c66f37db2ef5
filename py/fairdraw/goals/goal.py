"""What a player draws for. The questions use this interface, and never ask which kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from fairdraw.engine.work import Work
from fairdraw.goals.features import NO_FEATURE, Feature
from fairdraw.goals.money import Coin, Stake
from fairdraw.goals.naming import own_chances, own_pays, table_name
from fairdraw.goals.warnings import about_breaking, about_return, about_table
from fairdraw.goals.words import MachineWords, TargetWords, Words
from fairdraw.odds import DrawOdds, GameOdds, Hold
from fairdraw.payloads import AnswerWarning, Text
from fairdraw.poker.cards import Card
from fairdraw.poker.decks import PLAIN, Deck
from fairdraw.poker.families import Family, Game
from fairdraw.poker.lines import Line, or_better
from fairdraw.poker.paytable import PayTable
from fairdraw.wording import listed, percent, trimmed

SlowNote = tuple[str, Work[str]]  # what to say while waiting, and the work that gives the note


class Goal(ABC):
    table: PayTable
    """What perfect play makes the most of, once the goal is `planned`."""

    def planned(self) -> Work[Self]:
        """Return the goal with its best strategy settled, where its pays alone do not do that."""
        yield from ()
        return self

    def for_this_deal(self, showing: Sequence[int] = ()) -> Self:
        """Return a planned goal, to be played for the multipliers that the last deal has left."""
        return self

    @property
    def earned(self) -> Mapping[Line, int]:
        """The multiplier that each line earns for the next deal, if any does."""
        return {}

    @property
    def multipliers_now(self) -> Sequence[int]:
        """Those that the last deal has left, if they are known."""
        return ()

    @property
    @abstractmethod
    def title(self) -> str:
        """Its name within a sentence: "a straight or a flush", "9/6 Jacks or Better"."""

    @property
    @abstractmethod
    def words(self) -> Words:
        """How answers speak of it."""

    @property
    def title_for_play(self) -> str:
        """With whatever else bears on the choice of a hold."""
        return self.title

    def stated(self, *, with_cashback: bool = False) -> str:
        """Return its title with every setting. Cashback bears on a return, but not on a hold."""
        return self.title

    @property
    def counting_table(self) -> PayTable:
        """The table by whose lines one hand's draws are counted."""
        return self.table

    @property
    def small_print(self) -> list[str]:
        """What must go with its variance or its risks."""
        return []

    def overall_odds(self, played: GameOdds) -> GameOdds:
        """Return what it is worth, given what its table is."""
        return played

    def overall_return(self, aimed_at: Fraction, paid: Fraction) -> Fraction:
        """Return the return of a way to play, given a hand's mean aim and its mean pay."""
        return paid

    def notes(self, worth: GameOdds) -> list[str]:
        """Return what else bears on that worth."""
        return []

    def slow_notes(self, worth: GameOdds) -> list[SlowNote]:
        """Return the notes that take more play to work out, each with what to say meanwhile."""
        return []

    def hold_notes(self, odds: DrawOdds) -> list[Text]:
        """Return what else bears on the choice of a hold."""
        return []

    def warnings(self, perfect_return: Fraction | None = None) -> list[AnswerWarning]:
        """Return what is remarkable about it, and about its return if that is known."""
        return []

    def hold_warnings(self, hand: Sequence[Card], best: Hold) -> list[AnswerWarning]:
        """Return the warnings that go with the best hold of one hand."""
        return self.warnings()


@dataclass(frozen=True)
class Target(Goal):
    """Lines, any of which wins. For those in `or_better`, so does any stronger hand."""

    lines: tuple[Line, ...]
    or_better: frozenset[Line] = frozenset()
    deck: Deck = PLAIN

    @cached_property
    def table(self) -> PayTable:  # type: ignore[override]
        winning = set(self.lines).union(*(or_better(line, self.deck) for line in self.or_better))
        return PayTable.of(self.deck, dict.fromkeys(winning, 1))

    @cached_property
    def title(self) -> str:
        phrase = listed([self._phrase(line) for line in self.lines], "or")
        return f"{phrase}, with {self.deck.phrase}" if self.deck.wild_cards else phrase

    @cached_property
    def words(self) -> Words:
        return TargetWords(self.title, self.counting_table)

    @property
    def counting_table(self) -> PayTable:
        return self.table._replace(by_category=True)

    def hold_warnings(self, hand: Sequence[Card], best: Hold) -> list[AnswerWarning]:
        return list(about_breaking(hand, self.counting_table, best))

    def _phrase(self, line: Line) -> str:
        if line not in self.or_better:
            return line.phrase
        if line.is_high_pair:  # its phrase already has an "or"
            return f"{line.phrase}, or any stronger hand"
        return f"{line.phrase} or better"


@dataclass(frozen=True)
class Machine(Goal):
    """A video-poker pay table, and how it is played for money."""

    table: PayTable
    family: Family | None = None  # of the game that was named, or else the one with these lines
    coin: Coin | None = None
    plays: int = 1  # hands drawn to each deal
    feature: Feature = NO_FEATURE
    cashback: Fraction = Fraction()  # the share of all that is bet that is paid back
    name: str = ""  # the user's own
    trip_error: float = 0  # how far out a trip's chances may be, if it only stands in for a machine
    game: Game | None = field(default=None, compare=False)  # the one that was named
    meters: tuple[tuple[Line, str], ...] = field(default=(), compare=False)  # pays given as money
    roundings: tuple[str, ...] = field(default=(), compare=False)  # of money into pays

    @cached_property
    def title(self) -> str:
        family, deck = self.family, self.table.deck
        name = table_name(self.table.pays(), family) if family else "this pay table"
        return name if deck == (family.deck if family else PLAIN) else f"{name} with {deck.phrase}"

    @property
    def full_title(self) -> str:
        """With its plays and its feature: "10-play 9/6 Jacks or Better with Hot Roll"."""
        title = f"{self.plays}-play {self.title}" if self.plays > 1 else self.title
        return f"{title} with {self.feature.name}" if self.feature.name else title

    def stated(self, *, with_cashback: bool = False) -> str:
        title = f"{self.plays}-play {self.title}" if self.plays > 1 else self.title
        settings = [self.feature.name] if self.feature.name else []
        if self.coin:
            settings.append(f"{self.coin.written(self.coin.value)} coins")
        if self.cashback and with_cashback:
            settings.append(f"{trimmed(100 * self.cashback)}% cashback")
        settings += [*self._own_multipliers(), *own_pays(self.table, self.title)]
        return f"{title} with {listed(settings)}" if settings else title

    def _own_multipliers(self) -> Iterator[str]:
        return own_chances(self.feature)

    @property
    def as_played(self) -> "Machine":
        """With only what bears on the chances of a deal's pays."""
        return Machine(self.table, plays=self.plays, feature=self.feature)

    def for_a_trip(self) -> Work["Machine"]:
        """Return a planned machine as one whose deals are independent, if they are not already."""
        yield from ()
        return self

    @property
    def deal_cost(self) -> Fraction:
        """In bets of five coins."""
        return self.plays * self.feature.cost

    @property
    def small_print(self) -> list[str]:
        return [self.feature.caveat] if self.feature.caveat else []

    def overall_odds(self, played: GameOdds) -> GameOdds:
        mean, square = (self.feature.moment(n) / self.feature.cost**n for n in (1, 2))
        return replace(played, mean_factor=mean, mean_square_factor=square)

    def overall_return(self, aimed_at: Fraction, paid: Fraction) -> Fraction:
        return paid * self.feature.moment(1) / self.feature.cost

    def notes(self, worth: GameOdds) -> list[str]:
        notes, feature = [], self.feature
        if feature.name:
            alone = percent(worth.expected_return / worth.mean_factor, 4)
            notes.append(
                f"{feature.name} takes {feature.coins} coins a hand, and multiplies wins by "
                f"{trimmed(feature.moment(1))} on average. Without it the game returns {alone}."
            )
        return notes + self.cashback_notes(worth)

    def cashback_notes(self, worth: GameOdds) -> list[str]:
        in_all, share = percent(worth.expected_return + self.cashback, 4), 100 * self.cashback
        return [f"With {trimmed(share)}% cashback, that is {in_all}."] if share else []

    def variance_of_pays(self, played: GameOdds, deal_variance: Fraction) -> Fraction:
        """Return the variance of a deal with all its plays, in squared bets of five coins."""
        plays, moment = self.plays, self.feature.moment
        mean = plays * played.expected_return
        square = plays * played.variance + plays * (plays - 1) * deal_variance + mean**2
        return moment(2) * square - (moment(1) * mean) ** 2

    @cached_property
    def words(self) -> Words:
        stake = Stake(self.deal_cost, self.plays * self.feature.moment(1))
        return MachineWords(self.title, self.table, self.coin, self.full_title, stake)

    def warnings(self, perfect_return: Fraction | None = None) -> list[AnswerWarning]:
        texts = [*self.roundings, *about_table(self.table, self.family)]
        if perfect_return is not None:
            texts += about_return(perfect_return)
        return [{"text": text} for text in texts]
