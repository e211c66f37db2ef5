"""Which holds to count in a showdown, and what the counts come to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from fairdraw.engine.showdown.heads_up import HeadsUp, Winners, heads_up
from fairdraw.engine.showdown.multiway import multiway
from fairdraw.engine.showdown.players import FinalHands, Known, Player
from fairdraw.engine.showdown.stock import Stock
from fairdraw.engine.subsets import BY_PREFERENCE, cards_held, in_tie_order
from fairdraw.engine.work import Work, part, remembered
from fairdraw.errors import Choice, InputError
from fairdraw.poker.cards import Card, codes, shown
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import Line
from fairdraw.poker.rankings import Ranking
from fairdraw.questions.showdown.odds import HoldEquity, PlayerOdds, ShowdownOdds
from fairdraw.questions.showdown.opponents import AGAINST
from fairdraw.questions.showdown.question import HOLD, Showdown
from fairdraw.reading.house import DEAD
from fairdraw.wording import counted, quoted

Cards = tuple[Card, ...]

MOST_TO_COME = 7  # cards in all, with three players or more
_HOLDS_OFFERED = 3


class _Counting(NamedTuple):
    """All that the counts depend on."""

    ranking: Ranking
    deck: Deck
    unseen: Cards
    holds: tuple[Cards, ...]
    opponents: tuple[Player, ...]


class ShowdownCounts(NamedTuple):
    hold: Cards  # the one in play
    winners: Mapping[Cards, Winners]  # for each hold that was counted, the best first
    final_hands: Sequence[Counter[Line]]  # each player's, weighed
    outclassed: int = 0  # holds that were shown not to be best without being counted in full


def solve(question: Showdown, ranks_holds: bool = True) -> Work[ShowdownCounts]:
    """Return the counts for the hold in play and, if `ranks_holds`, for those that it is among."""
    ranking, deck, unseen = question.ranking, question.deck, question.unseen
    opponents = tuple(each.player for each in question.opponents)
    holds = _holds(question, ranks_holds and (len(opponents) == 1 or question.hold is None))
    counting, stock = _Counting(ranking, deck, unseen, holds, opponents), Stock(unseen, deck)
    if len(opponents) > 1:
        winners = yield from _best_among_many(counting)
    else:
        swept = yield from _heads_up(counting)
        winners = dict(zip(holds, swept.winners, strict=True))
        _check_some_cards_fit(question, swept)
    winners = dict(sorted(winners.items(), key=lambda each: equity(each[1]), reverse=True))
    hold = next(iter(winners)) if question.hold is None else question.hold
    hands: list[FinalHands] = [Known(hold).final_hands(stock, ranking)]
    if question.opponents[0].described:  # what they hold, you cannot draw
        hands = [swept.weighed(hands[0]), swept.theirs]
    else:
        hands += [each.final_hands(stock, ranking) for each in opponents]
    return ShowdownCounts(
        hold, winners, [each.by_line(ranking) for each in hands], len(holds) - len(winners)
    )


def equity(winners: Winners, seat: int = 0) -> Fraction:
    """Return a player's expected share of the pot."""
    shares = [Fraction(ways, who.bit_count()) for who, ways in winners.items() if who >> seat & 1]
    return sum(shares, Fraction()) / winners.total()


def odds_of(question: Showdown, solved: ShowdownCounts) -> ShowdownOdds:
    """Return the counts as chances."""
    winners, total = solved.winners[solved.hold], solved.winners[solved.hold].total()
    players = []
    for seat, cards in enumerate(
        [solved.hold, *(each.player.cards for each in question.opponents)]
    ):
        alone = winners[1 << seat]
        shared = sum(ways for who, ways in winners.items() if who >> seat & 1) - alone
        chances = Fraction(alone, total), Fraction(shared, total), equity(winners, seat)
        players.append(PlayerOdds(codes(cards), *chances))
    holds = tuple(
        HoldEquity(codes(hold), Fraction(own[1], own.total()), equity(own))
        for hold, own in solved.winners.items()
    )
    if not (bet := question.bet):
        needs = f"To say whether to call, give the {question.lacking} too."
        return ShowdownOdds(tuple(players), holds, warnings=(needs,) if question.lacking else ())
    at_stake = bet.pot + bet.call
    gain = players[0].equity * at_stake - bet.call
    small = "The call is more than the pot. The pot should include the bet that you face."
    warnings = (small,) if bet.call > bet.pot else ()
    return ShowdownOdds(tuple(players), holds, bet.call / at_stake, gain, warnings)


def _holds(question: Showdown, wants_all: bool) -> tuple[Cards, ...]:
    """In the order that breaks ties. Those that need more cards than are left are refused."""
    hand = question.hand
    if question.hold is not None and not (wants_all and len(hand) == 5):
        holds = [question.hold]
    else:
        ordered = in_tie_order(hand, question.deck)
        kept = [cards_held(ordered, subset) for subset in reversed(BY_PREFERENCE)]
        holds = [tuple(card for card in hand if card in each) for each in kept]
        holds = [hold for hold in holds if question.house.allows(codes(hold))]
    left = len(question.unseen)
    theirs = sum(each.player.from_stock for each in question.opponents)
    needed = theirs + 5 - (min(map(len, holds)) if question.hold is None else len(question.hold))
    if needed > left:
        cause = f"Only {counted(left, 'card')} would be left, and this showdown needs {needed}."
        raise InputError(cause, DEAD.name)
    return tuple(hold for hold in holds if theirs + 5 - len(hold) <= left)


def _check_some_cards_fit(question: Showdown, swept: HeadsUp) -> None:
    described = question.opponents[0].described
    if described and not swept.winners[0].total():
        cause = f"No cards fit {quoted(described.written)}: those left cannot make"
        raise InputError(f"{cause} {described.meaning}.", AGAINST.name)


@remembered(3)
def _heads_up(counting: _Counting) -> Work[HeadsUp]:
    ranking, deck, unseen, holds, [opponent] = counting
    return heads_up(holds, opponent, Stock(unseen, deck), ranking)


@remembered(6)
def _best_among_many(counting: _Counting) -> Work[dict[Cards, Winners]]:
    """A hold does no better against them all than against any one, which rules out most holds."""
    ranking, deck, unseen, holds, opponents = counting
    theirs, stock = sum(each.drawn for each in opponents), Stock(unseen, deck)
    if (to_come := theirs + 5 - max(map(len, holds))) > MOST_TO_COME:
        empty = [number for number, each in enumerate(opponents, 1) if not each.cards]
        advice = f"Give the cards that opponent {empty[0]} keeps. So far that" if empty else "That"
        raise InputError(_too_many(f"{advice} makes", to_come), AGAINST.name)
    limits = dict.fromkeys(holds, Fraction(1))
    for at, opponent in enumerate(opponents if len(holds) > 1 else ()):
        share = at / len(opponents) / 2, (at + 1) / len(opponents) / 2
        swept = yield from part(heads_up(holds, opponent, stock, ranking), *share)
        limits = {h: min(limits[h], equity(w)) for h, w in zip(holds, swept.winners, strict=True)}

    counted: dict[Cards, Winners] = {}
    known = [Known(each.cards) for each in opponents]
    by_limit = sorted(holds, key=limits.__getitem__, reverse=True)
    in_reach = [hold for hold in by_limit if theirs + 5 - len(hold) <= MOST_TO_COME]
    best, done = Fraction(-1), 0.5 if len(holds) > 1 else 0.0
    for hold in by_limit:
        if limits[hold] < best or (limits[hold] == best and hold not in in_reach):
            break
        if hold not in in_reach:
            tried = sorted(counted, key=lambda each: equity(counted[each]), reverse=True)
            raise _cannot_rank(hold, theirs, tried or in_reach)
        start, done = done, (done + 1) / 2 if len(holds) > 1 else 1.0
        counted[hold] = yield from part(
            multiway([Known(hold), *known], stock, ranking), start, done
        )
        best = max(best, equity(counted[hold]))
    return {hold: counted[hold] for hold in holds if hold in counted}


def _too_many(opening: str, to_come: int) -> str:
    limit = f"with three players or more, the limit is {MOST_TO_COME}"
    return f"{opening} {to_come} cards to come in all; {limit}."


def _cannot_rank(hold: Cards, theirs: int, in_reach: Sequence[Cards]) -> InputError:
    opening = f"Holding {shown(codes(hold)) or 'nothing'} might be best, but makes"
    choices = [
        Choice(f"Hold {shown(codes(each))}", {HOLD.name: " ".join(codes(each))})
        for each in in_reach[:_HOLDS_OFFERED]
    ]
    cause = _too_many(opening, theirs + 5 - len(hold))
    return InputError(f"{cause} Choose a hold that draws fewer.", HOLD.name, choices)
