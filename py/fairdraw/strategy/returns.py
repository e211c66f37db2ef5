"""A chart's price as a return on the machine's whole bet, whatever its feature."""

from fractions import Fraction

from fairdraw.engine.play import play_once
from fairdraw.engine.work import Work, part
from fairdraw.goals.goal import Goal
from fairdraw.strategy.chart import Chart
from fairdraw.strategy.pricing import Price, price


def price_for(goal: Goal, chart: Chart) -> Work[Price]:
    """Return a chart's price on a planned goal. Both its returns are exact."""
    if not goal.table.aims:
        own = yield from price(goal.table, chart)
        worth, perfect = (
            goal.overall_return(n, n) for n in (own.expected_return, own.perfect_return)
        )
        scale = goal.overall_return(Fraction(1), Fraction(1))
    else:
        own = yield from part(price(goal.table, chart), 0, 0.3)
        paid = yield from part(price(goal.table._replace(aims=()), chart), 0.3, 1)
        worth = goal.overall_return(own.expected_return, paid.expected_return)
        odds = goal.overall_odds((yield from play_once(goal.table)))
        perfect = odds.expected_return
        # The return is a product, so its parts are shared out in proportion.
        scale = (perfect - worth) / own.cost if own.cost else odds.mean_factor
    return own._replace(expected_return=worth, perfect_return=perfect, scale=scale)
