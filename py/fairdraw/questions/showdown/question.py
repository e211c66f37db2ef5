"""A showdown, and the options that it is read from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from fairdraw.engine.holds import House
from fairdraw.engine.showdown.players import Known, Player
from fairdraw.errors import Choice, InputError
from fairdraw.goals.holds import NUMBER_WORDS
from fairdraw.poker.cards import Card, codes
from fairdraw.poker.decks import ALL_DECKS, PLAIN, Deck
from fairdraw.poker.rankings import Ranking
from fairdraw.questions.showdown.descriptions import DescribedHand
from fairdraw.questions.showdown.opponents import (
    AGAINST,
    MOST_OPPONENTS,
    read_opponent,
)
from fairdraw.reading import machines
from fairdraw.reading.cards import TypedCard, named
from fairdraw.reading.hands import CardsType, deck_cards, read_held
from fairdraw.reading.house import DEAD, MAX_DISCARDS, check_joker
from fairdraw.reading.lowball import LOW_RANKINGS, RANKING, check_deck
from fairdraw.reading.money import COINS, MoneyType
from fairdraw.reading.option_types import TextType
from fairdraw.reading.options import EXPLAIN, Option, Options, if_readable
from fairdraw.reading.suits import filled_in, whole_cards, with_suits
from fairdraw.wording import counted

T = TypeVar("T")

_CHIPS = MoneyType(10**9, "30, $12.50 or 1.5k", least=Fraction())

HAND = Option("hand", CardsType(), "your five cards, or just those that you keep")
HOLD = Option("hold", TextType("CARDS"), "the cards that you keep, or none, if not the best")
WILD = replace(machines.WILD, help="wild cards", default=PLAIN.name)
POT = Option("pot", _CHIPS, "what is in the pot, with the bet that you face")
CALL = Option("call", _CHIPS, "what it costs to stay")

KEYWORDS = (HAND, AGAINST, HOLD, RANKING, WILD, DEAD, MAX_DISCARDS, POT, CALL)
OPTIONS = (*KEYWORDS, EXPLAIN)


class Opponent(NamedTuple):
    player: Player
    described: DescribedHand | None = None


class KnownCards(NamedTuple):
    """Where every known card is. A part that could not be read is None."""

    hand: tuple[Card, ...] | None
    opponents: tuple[Opponent | None, ...]
    dead: tuple[Card, ...] | None
    suitless: tuple[Card, ...]  # those that were typed by rank alone


class Bet(NamedTuple):
    pot: Fraction
    call: Fraction
    sign: str  # of the currency, if there is one


class Showdown(NamedTuple):
    ranking: Ranking
    deck: Deck
    hand: tuple[Card, ...]
    hold: tuple[Card, ...] | None  # or None for the best
    opponents: tuple[Opponent, ...]
    house: House
    suitless: tuple[Card, ...]
    bet: Bet | None
    lacking: str  # the pot or the call, if only the other was given

    @property
    def unseen(self) -> tuple[Card, ...]:
        kept = [card for each in self.opponents for card in each.player.cards]
        seen = {*self.hand, *self.house.dead, *kept}
        return tuple(card for card in range(self.deck.size) if card not in seen)


def read_showdown(options: Options) -> Showdown:
    """Return the showdown that the options give."""
    ranking, deck = options[RANKING], ALL_DECKS[options[WILD]]
    check_deck(ranking, deck, WILD.name)
    hand, read, dead, suitless = read_deal(options, ranking, deck, is_strict=True)
    if not hand or len(hand) > 5:
        has = f"this has {len(hand)}" if hand else "there are none yet"
        raise InputError(f"Give your five cards, or those that you keep; {has}.", HAND.name)
    opponents = tuple(each for each in read if each)
    _check_opponents(opponents, options[MAX_DISCARDS])
    house = House(frozenset(dead or ()), options[MAX_DISCARDS])
    hold = hold_given(options, hand, deck, suitless)
    hold = hand if hold is None and len(hand) < 5 else hold
    if hold is not None and not house.allows(codes(hold)):
        raise InputError(_over_the_limit("Your hold", 5 - len(hold), house.max_discards), HOLD.name)
    lacking = [each.name for each in (POT, CALL) if options.get(each) is None]
    bet = None if lacking else _bet(options)
    lacks = lacking[0] if len(lacking) == 1 else ""
    return Showdown(ranking, deck, hand, hold, opponents, house, suitless, bet, lacks)


def read_deal(
    options: Options, ranking: Ranking, deck: Deck, is_strict: bool = False
) -> KnownCards:
    """Return each part that can be read. Cards typed with their suits have first claim on them."""

    def attempt(read: Callable[[], T]) -> T | None:
        return read() if is_strict else if_readable(read)

    texts = attempt(lambda: options[AGAINST]) or []
    read = [attempt(partial(read_opponent, texts, at, ranking, deck)) for at in range(len(texts))]
    places = [
        (HAND.name, "your hand", attempt(lambda: options[HAND])),
        *(
            (
                AGAINST.name,
                f"opponent {number}’s hand",
                None if isinstance(each, DescribedHand) else each,
            )
            for number, each in enumerate(read, 1)
        ),
        (DEAD.name, "the dead cards", attempt(lambda: options[DEAD])),
    ]
    claimed = [card for _, _, typed in places for card in whole_cards(typed or ())]
    where: dict[Card, str] = {}
    suitless: list[Card] = []

    def placed(option: str, place: str, typed: Sequence[TypedCard]) -> tuple[Card, ...]:
        _check_it_has_suits(typed, ranking)
        suited = with_suits(typed, option, ranking, deck, {*claimed, *where})
        cards = deck_cards(suited, option, deck, where)
        check_joker(cards, ranking, deck, option)
        for card in cards:
            if card in where:
                raise InputError(f"{named(card)} is in both {where[card]} and {place}.", option)
        where.update(dict.fromkeys(cards, place))
        suitless.extend(filled_in(typed, cards) if ranking.is_low else ())
        return cards

    hand, *kept, dead = (
        None if typed is None else attempt(partial(placed, option, place, typed))
        for option, place, typed in places
    )
    return KnownCards(hand, tuple(map(_seated, read, kept)), dead, tuple(suitless))


def hold_given(
    options: Options, hand: Sequence[Card], deck: Deck, suitless: Sequence[Card]
) -> tuple[Card, ...] | None:
    """Return the cards that the user would hold, or None if they name none."""
    if HOLD not in options:
        return None
    kept = read_held(options[HOLD], HOLD.name, hand, deck, suitless)
    return tuple(card for card in hand if card in kept)


def _check_it_has_suits(typed: Sequence[TypedCard], ranking: Ranking) -> None:
    if not ranking.is_low and len(typed) > 2 and not whole_cards(typed):
        choices = [Choice(each.label, {RANKING.name: each.name}) for each in LOW_RANKINGS]
        cause = "Ranks alone are for lowball. Give each card a suit, or choose a low ranking."
        raise InputError(cause, RANKING.name, choices)


def _seated(read: object, kept: tuple[Card, ...] | None) -> Opponent | None:
    if isinstance(read, DescribedHand):
        return Opponent(read.player, read)
    return None if kept is None else Opponent(Known(kept))


def _check_opponents(opponents: Sequence[Opponent], max_discards: int) -> None:
    if not opponents:
        raise InputError("Give an opponent: the cards kept, or a description.", AGAINST.name)
    if len(opponents) > MOST_OPPONENTS:
        cause = f"That is {len(opponents)} opponents; the limit is {MOST_OPPONENTS}."
        raise InputError(cause, AGAINST.name)
    for number, (player, described) in enumerate(opponents, 1):
        if described and len(opponents) > 1:
            cause = (
                f"Give the cards that opponent {number} keeps. Only a lone one can be described."
            )
            raise InputError(cause, AGAINST.name)
        if player.drawn > max_discards:
            cause = _over_the_limit(f"Opponent {number}", player.drawn, max_discards)
            raise InputError(cause, AGAINST.name)


def _over_the_limit(who: str, drawn: int, limit: int) -> str:
    return f"{who} draws {NUMBER_WORDS[drawn]}, and the house allows {counted(limit, 'discard')}."


def _bet(options: Options) -> Bet:
    pot, call = options[POT], options[CALL]
    if pot.sign and call.sign and pot.sign != call.sign:
        raise InputError("Give the pot and the call in the same money.", CALL.name)
    if not pot.value:
        raise InputError("The pot is empty, so there is nothing to win.", POT.name)
    sign = pot.sign or call.sign
    return Bet(pot.value, call.value, "" if sign == COINS else sign)
