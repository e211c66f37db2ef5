"""One hold's value, in steps that a reader can check by hand."""

from fairdraw.odds import Hold
from fairdraw.payloads import Step
from fairdraw.poker.cards import shown
from fairdraw.questions.draw.question import DrawQuestion


def working(question: DrawQuestion, hold: Hold) -> list[Step]:
    """Return the steps from the unseen cards to a hold's value."""
    dead, deck, unseen = len(question.house.dead), question.deck.size, question.unseen
    out = f", another {dead} {'is' if dead == 1 else 'are'} dead" if dead else ""
    seen = f"The deck has {deck} cards. You have seen 5{out}, so {unseen} are unseen."
    steps: list[Step] = [
        {"text": f"{seen} Discards are not drawn again."},
        {"text": _draws(hold, unseen)},
    ]
    if not hold.value:
        return [*steps, {"text": "None of them wins, so the answer is 0."}]
    return [*steps, *question.working(hold)]


def choices(cards: int, drawn: int) -> str:
    """Return the sum that gives the ways to draw so many of some cards."""
    in_order = " × ".join(str(cards - taken) for taken in range(drawn))
    return f"({in_order}) ÷ ({' × '.join(str(left) for left in range(drawn, 0, -1))})"


def _draws(hold: Hold, unseen: int) -> str:
    drawn, holding = 5 - len(hold.cards), f"Holding {shown(hold.cards) or 'nothing'}"
    if not drawn:
        return "Holding all five draws nothing, so there is 1 outcome."
    if drawn == 1:
        return f"{holding} draws one card, so there are {unseen} equally likely draws."
    return (
        f"{holding} draws {drawn} cards. Their order does not matter, so there are "
        f"{choices(unseen, drawn)} = {hold.draws:,} equally likely draws."
    )
