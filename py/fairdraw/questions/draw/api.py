"""The draw, for Python programs."""

from fairdraw.engine.work import finish
from fairdraw.keywords import python_function
from fairdraw.odds import DrawOdds
from fairdraw.questions.draw.options import HAND, KEYWORDS, read_draw
from fairdraw.reading.options import Options
from fairdraw.wording import whole_percent


@python_function(KEYWORDS, subject=HAND, required=[HAND])
def draw_odds(options: Options) -> DrawOdds:
    """Return every allowed hold, best first, for a game or a target (a straight or a flush).

    >>> best = draw_odds("As 4s 8s 3s Jc").holds[0]
    >>> best.cards, best.value
    (('As', '4s', '8s', '3s'), Fraction(9, 47))
    """
    return result_of(options)


def result_of(options: Options) -> DrawOdds:
    """Return the holds of the draw that the options give."""
    return finish(read_draw(options).planned()).solve()


class PokerWish:
    """The draw to a straight or a flush."""

    def winChance(self, hand: str) -> int:  # noqa: N802 (the published name)
        """Return the best chance, as a percentage truncated to an int.

        >>> PokerWish().winChance("AS,4S,8S,3S,JC")
        19
        """
        return whole_percent(draw_odds(hand).holds[0].value)
