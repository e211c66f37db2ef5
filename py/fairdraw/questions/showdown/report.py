"""A showdown's answer, with its tables and its working."""

from collections.abc import Sequence
from typing import TypedDict

from fairdraw.engine.showdown.heads_up import Winners
from fairdraw.goals.holds import NUMBER_WORDS, HoldBar, held, hold_bars, places
from fairdraw.goals.outcome_bar import OutcomeShare, outcome_shares
from fairdraw.payloads import EXACT, Report, Step, Table, Text, number_columns, text_column
from fairdraw.poker.cards import codes
from fairdraw.questions.showdown import sentences
from fairdraw.questions.showdown.odds import ShowdownOdds, player_names
from fairdraw.questions.showdown.question import Showdown
from fairdraw.questions.showdown.solving import ShowdownCounts, odds_of
from fairdraw.wording import MINUS, capitalised, counted, listed, percent


class ShownPlayer(TypedDict):
    name: str
    equity: str
    size: float  # the equity, as a share of the pot
    outcomes: list[OutcomeShare]


class ShowdownReport(Report):
    players: list[ShownPlayer]
    hold: Sequence[str]  # the one in play
    holds: list[HoldBar]
    ranking: Table  # of those holds
    final_hands: Table
    pot: str
    wild: Sequence[str]
    working: list[Step]


def showdown_report(question: Showdown, solved: ShowdownCounts) -> ShowdownReport:
    """Return the report on a showdown."""
    odds, bet = odds_of(question, solved), question.bet
    names = player_names(len(odds.players))
    bars = [outcome_shares(hands, question.ranking) for hands in solved.final_hands]
    return {
        "question": sentences.question_of(question),
        "statement": sentences.statement_of(question),
        "headline": sentences.headline(question, odds),
        "notes": list(sentences.notes(question, odds)),
        "small_print": list(sentences.small_print(question, solved.outclassed)),
        "warnings": [{"text": text} for text in odds.warnings],
        "table": _players(question, odds, names),
        "excerpt": {"columns": ["Player", "Keeps", "Win", "Equity"]},
        "players": [
            {
                "name": name,
                "equity": percent(player.equity),
                "size": round(float(player.equity), 4),
                "outcomes": bar,
            }
            for name, player, bar in zip(names, odds.players, bars, strict=True)
        ],
        "hold": odds.players[0].cards,
        "holds": hold_bars([(hold.cards, hold.equity) for hold in odds.holds]),
        "ranking": _holds(odds, solved.outclassed),
        "final_hands": _final_hands(names, bars),
        "pot": sentences.money(bet.pot, bet) if bet else "",
        "wild": codes(question.deck.wild_cards),
        "working": _working(question, odds, solved.winners[solved.hold], names),
    }


def _players(question: Showdown, odds: ShowdownOdds, names: Sequence[str]) -> Table:
    rows: list[list[Text]] = []
    described = [None, *(each.described for each in question.opponents)]
    for name, player, how in zip(names, odds.players, described, strict=True):
        keeps: Text = capitalised(how.meaning) if how else [held(player.cards, "Nothing")]
        figures = map(percent, (player.win, player.tie, player.equity))
        rows.append([name, keeps, *figures, str(player.equity)])
    columns = [*map(text_column, ("Player", "Keeps")), *number_columns("Win", "Tie", "Equity")]
    return {"caption": "Each player", "columns": [*columns, EXACT], "rows": rows}


def _final_hands(names: Sequence[str], bars: Sequence[Sequence[OutcomeShare]]) -> Table:
    labels = sorted({(share["shade"], share["label"]) for bar in bars for share in bar})
    chances = [{share["label"]: share["chance"] for share in bar} for bar in bars]
    return {
        "caption": "How the hands share",
        "columns": [text_column("Final hand"), *number_columns(*names)],
        "rows": [[label, *(own.get(label, "0%") for own in chances)] for _, label in labels],
    }


def _holds(odds: ShowdownOdds, outclassed: int) -> Table:
    ranks = places([hold.equity for hold in odds.holds])
    rows: list[list[Text]] = [
        [rank, [held(h.cards, "Nothing")], percent(h.equity), percent(h.win), str(h.equity)]
        for rank, h in zip(ranks, odds.holds, strict=True)
    ]
    columns = [*number_columns("Rank"), text_column("Hold"), *number_columns("Equity", "Win")]
    caption = "The holds that could be best" if outclassed else "Every hold, best first"
    return {"caption": caption, "columns": [*columns, EXACT], "rows": rows}


def _working(
    question: Showdown, odds: ShowdownOdds, winners: Winners, names: Sequence[str]
) -> list[Step]:
    you, total, unseen = odds.players[0], winners.total(), len(question.unseen)
    draws = [5 - len(you.cards), *(each.player.drawn for each in question.opponents)]
    kept = "The opponent’s kept cards are among them, in every way that fits. "
    by_winners = sorted((+winners).items(), key=lambda each: (each[0].bit_count(), each[0]))
    rows = [
        [listed([name for at, name in enumerate(names) if who >> at & 1]), f"{ways:,}"]
        for who, ways in by_winners
    ]
    shares = [
        f"{ways:,}" + (f" ÷ {who.bit_count()}" if who > 1 else "")
        for who, ways in by_winners
        if who & 1
    ]
    steps: list[Step] = [
        {
            "text": f"{counted(unseen, 'card')} of the {question.deck.size} "
            f"{'is' if unseen == 1 else 'are'} unseen. "
            f"{kept if question.opponents[0].described else ''}"
            f"The players draw {listed([NUMBER_WORDS[count] for count in draws])}, which makes "
            f"{counted(total, 'equally likely deal')}."
        },
        {
            "text": "Count each deal once, under the players who have the best hand.",
            "table": {
                "caption": "Who has the best hand",
                "columns": [text_column("Best hand"), *number_columns("Deals")],
                "rows": rows,
            },
        },
        {
            "text": f"A tie splits the pot, so your equity is ({' + '.join(shares) or 0}) ÷ "
            f"{total:,} = {you.equity}, or {percent(you.equity)}."
        },
    ]
    if (bet := question.bet) and (gain := odds.expected_gain) is not None:
        pot, call, gained = (sentences.money(each, bet) for each in (bet.pot, bet.call, abs(gain)))
        sum_ = f"{you.equity} × ({pot} + {call}) {MINUS} {call} = {MINUS * (gain < 0)}{gained}"
        steps.append({"text": f"Calling buys that share of the pot and the call: {sum_}."})
    return steps
