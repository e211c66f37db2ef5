"""The next few deals for the page, each worked out for all 32 holds, so that Draw need not ask.

The deals come first and the chart last. The page asks again at each hand, and the making of the
chart is taken up where it stopped.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import Literal, NotRequired, TypedDict

from fairdraw.engine.subsets import SUBSETS
from fairdraw.engine.work import Work, quietly
from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal
from fairdraw.goals.money import FULL_BET
from fairdraw.goals.ultimate_x import UltimateXMachine
from fairdraw.payloads import Text
from fairdraw.poker.cards import codes
from fairdraw.questions.practice.drawing import MultiPlayDraw, after_the_draw, hand_name
from fairdraw.questions.practice.identity import hand_id
from fairdraw.questions.practice.lessons import Lesson, lessons_of
from fairdraw.questions.practice.marking import HoldLosses, hold_losses
from fairdraw.questions.practice.rounds import endless_hand, own_hands
from fairdraw.questions.practice.seeded import Hand, replacements
from fairdraw.questions.practice.stakes import Stakes
from fairdraw.questions.practice.teaching import Contrast, contrast, hold_name
from fairdraw.reading.options import Options, if_readable
from fairdraw.strategy.choice import chosen_chart
from fairdraw.strategy.pricing import Price, price


class WantedDeal(TypedDict):
    """With neither a hand nor a lesson, the drill chooses."""

    number: int
    hand: NotRequired[str]
    lesson: NotRequired[str]
    showing: NotRequired[Sequence[int]]  # the multipliers that the last deal has left


class DealRequest(TypedDict):
    kind: Literal["deal"]
    seed: str
    deals: list[WantedDeal]
    uncharted: list[str]  # earlier hands, whose play by the chart is not yet known
    showing: NotRequired[dict[str, Sequence[int]]]  # with any of those


class ShownHold(TypedDict):
    name: str
    loss: float
    credits: float  # that it is paid in this deal, on average
    contrast: Contrast  # with the best hold
    made: str  # by the first play
    lines: list[int]  # that pay each play


class DrawnPlay(TypedDict):
    next: Sequence[str]
    multiplier: int


class ShownDeal(TypedDict):
    number: int
    id: str
    hand: Sequence[str]
    best: list[int]
    best_in_words: Text
    holds: list[ShownHold]
    plays: list[DrawnPlay]


class ChartHold(TypedDict):
    """How the chart plays one hand."""

    hold: int
    name: str
    loss: float
    lesson: str
    text: str
    contrasts: list[Contrast]  # of each hold with the chart's, unless that is the first best one


class ShownLesson(TypedDict):
    id: str
    number: int
    words: str
    chance: float
    is_rule: bool


class Course(TypedDict):
    perfect: float  # the pay table's return
    lessons: list[ShownLesson]


class DealReply(TypedDict, total=False):
    deal: ShownDeal
    course: Course
    charted: dict[str, ChartHold | None]  # by hand; none for one that is not of this deck


def serve_deals(order: DealRequest, options: Options, goal: Goal) -> Iterator[DealReply | None]:
    """Yield the deals and the course that the page asks for, with None for each pause."""
    deals: dict[str, tuple[HoldLosses | None, Goal]] = {}
    for wanted in order["deals"]:
        own = goal.for_this_deal(wanted.get("showing", ()))
        deal = hold_losses((yield from quietly(_hand(wanted, order["seed"], options, goal))), own)
        deals[" ".join(codes(deal.hand))] = deal, own
        yield {"deal": (yield from _shown(deal, order["seed"], wanted["number"], own))}

    priced = yield from quietly(_priced(options, goal))
    for text in order["uncharted"]:
        own = goal.for_this_deal(order.get("showing", {}).get(text, ()))
        deals[text] = _marked_text(text, own), own
        yield None
    charted = {}
    for text, (each, own) in deals.items():
        charted[text] = _charted(each, priced, own) if each else None
        yield None
    yield {"course": (yield from quietly(_course(priced, goal))), "charted": charted}


def _priced(options: Options, goal: Goal) -> Work[Price]:
    return (yield from price(goal.table, (yield from chosen_chart(options, goal))))


def _marked_text(text: str, goal: Goal) -> HoldLosses | None:
    hands = if_readable(lambda: own_hands([text], goal.table.deck))
    return hold_losses(hands[0], goal) if hands else None


def _hand(wanted: WantedDeal, seed: str, options: Options, goal: Goal) -> Work[Hand]:
    if "hand" in wanted:
        return own_hands([wanted["hand"]], goal.table.deck)[0]
    if "lesson" not in wanted:
        return (yield from endless_hand(options, goal, seed, wanted["number"]))
    for lesson in lessons_of((yield from _priced(options, goal))):
        if lesson.id == wanted["lesson"]:
            return (yield from lesson.deal(f"{seed}:lesson:{wanted['number']}"))
    raise InputError("The chart no longer has the line that was to be practised.", "drill")


def _shown(
    deal: HoldLosses, seed: str, number: int, goal: Goal
) -> Generator[None, None, ShownDeal]:
    hand, table, stakes = deal.hand, goal.table, Stakes.of(goal)
    plays = replacements(hand, seed, number, table.deck, stakes.plays)
    multipliers = stakes.drawn_multipliers(f"{seed}:{number}")
    draws, coins = MultiPlayDraw(hand, plays, table), FULL_BET if stakes.coin else 1
    holds: list[ShownHold] = []
    for hold in SUBSETS:
        holds.append(
            {
                "name": hold_name(hand, hold, table),
                "loss": float(deal.losses[hold]),
                "credits": float(coins * stakes.mean_win(deal.holds[hold])),
                "contrast": contrast(deal, hold, deal.best[0], table, stakes),
                "made": hand_name(after_the_draw(hand, hold, plays[0]), table),
                "lines": draws.lines(hold),
            }
        )
        yield None
    return {
        "number": number,
        "id": hand_id(hand, table.deck),
        "hand": codes(hand),
        "best": deal.best,
        "best_in_words": deal.best_in_words(),
        "holds": holds,
        "plays": [
            {"next": codes(cards), "multiplier": multiplier}
            for cards, multiplier in zip(plays, multipliers, strict=True)
        ],
    }


def _charted(deal: HoldLosses, priced: Price, goal: Goal) -> ChartHold:
    held, index, rule = priced.chart.play(deal.hand)
    hold, lesson, stakes = deal.hold_of(held), Lesson(priced, index, rule), Stakes.of(goal)
    others = () if hold == deal.best[0] else SUBSETS
    return {
        "hold": hold,
        "name": hold_name(deal.hand, hold, goal.table),
        "loss": float(deal.losses[hold]),
        "lesson": lesson.id,
        "text": lesson.text,
        "contrasts": [contrast(deal, each, hold, goal.table, stakes) for each in others],
    }


def _course(priced: Price, goal: Goal) -> Work[Course]:
    perfect = float(priced.perfect_return)
    if isinstance(goal, UltimateXMachine):
        perfect = (yield from goal.best_return()) * float(goal.deal_cost / Stakes.of(goal).wins)
    return {
        "perfect": perfect,
        "lessons": [
            ShownLesson(
                id=each.id,
                number=each.number,
                words=each.words,
                chance=each.chance,
                is_rule=bool(each.rule),
            )
            for each in lessons_of(priced)
        ],
    }
