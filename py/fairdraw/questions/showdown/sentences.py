"""A showdown's decisions in words: stand pat or break, and call or fold."""

from collections.abc import Iterator
from fractions import Fraction

from fairdraw.goals.holds import NUMBER_WORDS, held, house_rules, tie_note
from fairdraw.payloads import Piece, Text, statement
from fairdraw.poker.cards import codes, shown
from fairdraw.questions.showdown.odds import HoldEquity, ShowdownOdds
from fairdraw.questions.showdown.question import Bet, Opponent, Showdown
from fairdraw.reading.suits import SUITS_FILLED
from fairdraw.wording import amount, capitalised, counted, fixed, listed_pieces, percent


def question_of(question: Showdown) -> list[Piece]:
    """Return the game, your cards and the opponents."""
    ranking, deck = question.ranking, question.deck
    game = ranking.label if ranking.is_low else "High draw"
    wild = f" with {deck.phrase}" if deck.wild_cards else ""
    groups = listed_pieces([_opponent(each) for each in question.opponents], "and")
    opponents = [piece for each in groups for piece in ([each] if isinstance(each, str) else each)]
    return [f"{game}{wild}: ", {"cards": codes(question.hand)}, " against ", *opponents]


def statement_of(question: Showdown) -> str:
    """Return the question with the house rules, your own choice of hold and the bet."""
    conditions = list(house_rules(question.house, len(question.unseen)))
    if question.hold is not None:
        conditions.append(["You keep ", held(codes(question.hold)), "."])
    if bet := question.bet:
        conditions.append(
            f"It costs {money(bet.call, bet)} to call a pot of {money(bet.pot, bet)}."
        )
    return statement(question_of(question), *conditions)


def headline(question: Showdown, odds: ShowdownOdds) -> list[Piece]:
    """Return the decision: the call if there is a bet, and otherwise the hold."""
    you, bet, gain = odds.players[0], question.bet, odds.expected_gain
    if bet and gain is not None and bet.call:
        figure: Piece = {"figure": money(abs(gain), bet)}
        if gain > 0 and question.hold is not None:  # a chosen hold is no advice
            return [
                "Call, to gain ",
                figure,
                " on average if you ",
                *_play(question, you.cards),
                ".",
            ]
        if gain > 0:
            return ["Call, to gain ", figure, " on average. ", *_ordered(question, you.cards), "."]
        if gain < 0:
            return ["Fold. Calling loses ", figure, " on average."]
        return ["Calling ", {"figure": "breaks even"}, ", so call or fold."]
    figure = {"figure": percent(you.equity)}
    if question.hold is not None:
        return ["Your equity is ", figure, " if you ", *_play(question, you.cards), "."]
    return [*_ordered(question, you.cards), ": ", figure, " equity."]


def notes(question: Showdown, odds: ShowdownOdds) -> Iterator[Text]:
    """Yield what bears on the decision, the most telling first."""
    if question.bet and odds.equity_needed is not None:
        yield _price(question, question.bet, odds, odds.equity_needed)
    yield from _other_holds(question, odds)
    yield from house_rules(question.house, len(question.unseen))


def small_print(question: Showdown, outclassed: int) -> Iterator[str]:
    """Yield what was taken for granted."""
    for _, described in question.opponents:
        if described:
            is_natural = described.player.drawn and not question.ranking.is_low
            has_wilds = question.deck.wild_cards and not question.deck.is_bug
            yield (
                f"The opponent keeps {described.meaning}"
                f"{', with no wild card' if is_natural and has_wilds else ''}. "
                "Every such set of cards is taken to be as likely as another."
            )
    if question.suitless and question.ranking.has_flushes:
        places = [
            question.hand,
            *(each.player.cards for each in question.opponents),
            question.house.dead,
        ]
        filled = [codes(card for card in cards if card in question.suitless) for cards in places]
        yield f"{SUITS_FILLED}{'; '.join(map(shown, filter(None, filled)))}."
    if outclassed:
        yield (
            f"Your other {counted(outclassed, 'hold')} would do worse than the best, even against "
            "just one of these players."
        )


def money(sum_: Fraction, bet: Bet) -> str:
    """Return a sum in the bet's money."""
    return bet.sign + (fixed(sum_, 0) if sum_.denominator == 1 else amount(sum_, 2))


def _opponent(opponent: Opponent) -> list[Piece]:
    player, described = opponent
    if described or not player.cards:
        return [f"a player who {described.phrase if described else 'draws five'}"]
    draws = f"draws {NUMBER_WORDS[player.drawn]}" if player.drawn else "pat"
    return [{"cards": codes(player.cards)}, f" ({draws})"]


def _made_hand(question: Showdown) -> str:
    """The name of a dealt hand that is worth standing on, if it is one."""
    if len(question.hand) < 5:
        return ""
    ranking = question.ranking
    dealt = ranking.strength_of(question.hand, question.deck)
    name = ranking.phrase(dealt).removeprefix("a ").removeprefix("an ")
    return name if ranking.is_worth_standing_on(dealt) else ""


def _play(question: Showdown, kept: tuple[str, ...]) -> list[Piece]:
    made, drawn = _made_hand(question), NUMBER_WORDS[5 - len(kept)]
    if len(kept) == 5:
        return [f"stand pat with your {made}" if made else "stand pat"]
    if not kept:
        return ["throw all five"]
    if made:
        return [f"break your {made} and draw {drawn} to ", {"cards": kept}]
    return ["hold ", {"cards": kept}, f" and draw {drawn}"]


def _ordered(question: Showdown, kept: tuple[str, ...]) -> list[Piece]:
    """The play as the start of a sentence."""
    verb, *rest = _play(question, kept)
    return [capitalised(str(verb)), *rest]


def _price(question: Showdown, bet: Bet, odds: ShowdownOdds, needed: Fraction) -> Text:
    you, pot = odds.players[0], money(bet.pot, bet)
    if not bet.call:
        worth = money(you.equity * bet.pot, bet)
        return f"Staying is free, and your share of {pot} is {worth}. Later betting is not counted."
    price = f"You need {percent(needed)} equity to call {money(bet.call, bet)} for a pot of {pot}"
    play = [] if you.equity > needed else [" if you ", *_play(question, you.cards)]
    return [f"{price}, and have {percent(you.equity)}", *play, ". Later betting is not counted."]


def _other_holds(question: Showdown, odds: ShowdownOdds) -> Iterator[Text]:
    """The best hold if yours is not, or else the other side of standing pat or breaking."""
    you, best = odds.players[0], odds.holds[0]
    tied = [hold.cards for hold in odds.holds if hold.equity == best.equity]
    if you.equity < best.equity:
        gap = _gap(best, you.equity, "more")
        yield ["It is best to ", *_play(question, best.cards), f", for {gap}."]
    elif len(tied) > 1:
        yield tie_note([you.cards, *(cards for cards in tied if cards != you.cards)])
    elif _made_hand(question):
        is_pat = len(you.cards) == 5
        other = next((hold for hold in odds.holds if (len(hold.cards) == 5) != is_pat), None)
        if other and is_pat:
            gap = _gap(other, you.equity, "less")
            yield ["Breaking it to ", held(other.cards), f" gives {gap}."]
        elif other:
            yield f"Standing pat gives {_gap(other, you.equity, 'less')}."


def _gap(hold: HoldEquity, yours: Fraction, word: str) -> str:
    return f"{percent(hold.equity)}: {amount(100 * abs(hold.equity - yours), 2)} points {word}"
