"""The showdown, for Python programs."""

from fairdraw.engine.work import finish
from fairdraw.keywords import python_function
from fairdraw.questions.showdown.odds import ShowdownOdds
from fairdraw.questions.showdown.question import HAND, KEYWORDS, read_showdown
from fairdraw.questions.showdown.solving import odds_of, solve
from fairdraw.reading.options import Options


@python_function(KEYWORDS, subject=HAND, required=[HAND])
def showdown_odds(options: Options) -> ShowdownOdds:
    """Return each player's win, tie and equity after one draw, and your holds, best first.

    >>> showdown_odds("As 2s 3s 4s", against="8h 6d 4c 3h 2d", ranking="A-5").players[0].equity
    Fraction(14, 43)
    """
    return result_of(options)


def result_of(options: Options) -> ShowdownOdds:
    """Return the odds of the showdown that the options give."""
    question = read_showdown(options)
    return odds_of(question, finish(solve(question)))
