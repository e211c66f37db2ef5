"""Results as tidy tables in Jupyter, which looks for a `_repr_html_`."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from html import escape
from typing import Any, NamedTuple

from fairdraw.engine.holds import DrawOdds, Hold
from fairdraw.engine.play import GameOdds
from fairdraw.poker.cards import shown
from fairdraw.questions.bankroll.api import TripOdds
from fairdraw.questions.chart.api import StrategyChart
from fairdraw.questions.compare.api import Comparison
from fairdraw.questions.practice.api import PracticeRound
from fairdraw.questions.race.odds import TableOdds
from fairdraw.questions.race.room_odds import RaceOdds
from fairdraw.wording import amount, counted, percent, signed, trimmed

_HOLDS_SHOWN = 8
_CARD = "border:1px solid #999;border-radius:3px;padding:0 2px;background:#fff;color:"

# Text, or some cards.
Cell = str | tuple[str, ...]


class _Shown(NamedTuple):
    caption: str
    labels: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def _draw(odds: DrawOdds) -> _Shown:
    holds = odds.holds[:_HOLDS_SHOWN]
    caption = f"{shown(odds.hand)}: the best {len(holds)} of {counted(len(odds.holds), 'hold')}"
    rows = [(h.cards, amount(h.value, 4), str(h.value), f"{h.draws:,}") for h in holds]
    return _Shown(caption, ("Hold", "Value", "Exact", "Draws"), rows)


def _hold(hold: Hold) -> _Shown:
    rows: list[Sequence[Cell]] = [
        (line, f"{count:,}", percent(Fraction(count, hold.draws)))
        for line, count in hold.counts.items()
    ]
    if hold.winning_cards:
        rows.append(("winning cards", hold.winning_cards, ""))
    caption = f"Holding {shown(hold.cards) or 'nothing'} is worth {hold.value}"
    return _Shown(caption, ("Final hand", "Draws", "Chance"), rows)


def _game(odds: GameOdds) -> _Shown:
    rows = [
        (n.line, trimmed(n.pay), percent(n.chance, 4), percent(n.pay * n.chance, 4))
        for n in odds.lines
    ]
    caption = f"A return of {percent(odds.expected_return, 4)}"
    return _Shown(caption, ("Line", "Pay", "Chance", "Return"), rows)


def _race(odds: RaceOdds | TableOdds) -> _Shown:
    rows = [
        (s.name, str(s.odd), percent(s.chance), percent(s.fair_share), signed(s.gain))
        for s in odds.seats
    ]
    caption = f"A race for {counted(odds.awarded, 'new chip')}"
    return _Shown(caption, ("Seat", "Odd chips", "Chance", "Fair share", "Gain"), rows)


def _chart(chart: StrategyChart) -> _Shown:
    rows = [(line.text, line.example, percent(line.chance)) for line in chart.lines]
    caption = f"Play the first line that fits, for a return of {percent(chart.expected_return, 4)}"
    return _Shown(caption, ("Line", "Example", "How often"), rows)


def _round(dealt: PracticeRound) -> _Shown:
    rows = [(deal.hand, deal.best[0], amount(deal.value, 4)) for deal in dealt.deals]
    return _Shown("The key to the round", ("Hand", "Best hold", "Value"), rows)


def _trip(odds: TripOdds) -> _Shown:
    figures = {name: value for name, value in vars(odds).items() if isinstance(value, float)}
    rows = [(name, trimmed(Fraction(value), 6)) for name, value in figures.items()]
    return _Shown(f"A trip of {counted(odds.hands, 'deal')}", ("Figure", "Value"), rows)


def _comparison(found: Comparison) -> _Shown:
    rows = [(m.name, percent(m.with_cashback, 4), amount(m.variance, 2)) for m in found.machines]
    return _Shown("The machines, best first", ("Machine", "With cashback", "Variance"), rows)


_TABLES: dict[type, Callable[[Any], _Shown]] = {
    DrawOdds: _draw, Hold: _hold, GameOdds: _game, RaceOdds: _race, TableOdds: _race,
    StrategyChart: _chart, PracticeRound: _round, TripOdds: _trip, Comparison: _comparison,
}  # fmt: skip


def teach_results_html() -> None:
    """From here, since the results are made in layers that have no words."""
    for kind in _TABLES:
        setattr(kind, "_repr_html_", _html)  # noqa: B010 (no class declares it)


def _html(result: object) -> str:
    caption, labels, rows = _TABLES[type(result)](result)
    head = "".join(f"<th>{label}</th>" for label in labels)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    warnings = "".join(
        f"<p>Warning: {escape(text)}</p>" for text in getattr(result, "warnings", ())
    )
    return f"<table><caption>{escape(caption)}</caption><tr>{head}</tr>{body}</table>{warnings}"


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"<td>{escape(cell)}</td>"
    cards = (
        f'<span style="{_CARD}{"#c22" if c[1] in "dh" else "#111"}">{shown([c])}</span>'
        for c in cell
    )
    return f"<td>{' '.join(cards) or 'nothing'}</td>"
