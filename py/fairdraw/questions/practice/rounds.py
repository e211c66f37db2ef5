"""A round's deals, and the options that they are read from."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from fairdraw.engine.work import Work, part, remembered
from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal
from fairdraw.payloads import AnswerWarning
from fairdraw.poker.cards import codes, shown
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.questions.practice.by_line import deals_for_line
from fairdraw.questions.practice.hard import hard_deals
from fairdraw.questions.practice.seeded import Hand, random_deal
from fairdraw.reading import values
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.hands import read_hand
from fairdraw.reading.option_types import OneOf, OptionType, Seed, WholeNumber
from fairdraw.reading.options import Followed, Option, Options
from fairdraw.strategy.choice import CHART_CHOICE, check_choice, chosen_chart, follow_chart
from fairdraw.strategy.legend import line_label
from fairdraw.strategy.pricing import price
from fairdraw.wording import counted, listed_briefly, quoted

MAX_HANDS = 100


class Hands(OptionType[list[str]]):
    """Each hand is still text, since its wild cards depend on the deck."""

    metavar, annotation, max_length = "HANDS", "Names", 12_000
    is_a_list = True

    def read(self, text: str, name: str) -> list[str]:
        return [each.strip() for each in re.split(r"[;\r\n]", text) if each.strip()]

    def take(self, value: object, name: str) -> list[str]:
        values.check_ordered(value)
        return [hand for text in values.strings(value) for hand in self.read(text, name)]


SEED = Option("seed", Seed(), "gives the same random deals everywhere; without it, a new one")
HANDS = Option(
    "hands",
    WholeNumber(1, MAX_HANDS, "hands?"),
    f"the round's length, up to {MAX_HANDS}",
    default=20,
)
DEALS = Option("deals", Hands(), "the round's own hands, parted by semicolons")
DRILL = Option(
    "drill",
    OneOf("KIND", ("random", "hard", "line", "mistakes", "today")),
    "what to deal",
    default="random",
)
LINE = Option("line", WholeNumber(1, 1000), "the chart's line to drill")
JUDGE = Option(
    "judge", OneOf("BY", ("perfect", "chart")), "what counts as right", default="perfect"
)
CORRECT = Option(
    "correct",
    OneOf("WHEN", ("before", "after", "summary")),
    "when a mistake is pointed out: before the draw, after it, or in the summary",
    default="after",
)

KEYWORDS = (*GOAL, SEED, HANDS, DEALS, DRILL, LINE, *CHART_CHOICE)
OPTIONS = (*KEYWORDS, JUDGE, CORRECT)

_HARD_DEALS_AT_ONCE = 10
_HANDS_NAMED = 4


class Round(NamedTuple):
    goal: Goal
    hands: list[Hand]
    is_random: bool = False  # so that its seed can stand for it, and it shows how well one plays
    by_chart: bool = False
    correct: str = "after"
    warnings: Sequence[AnswerWarning] = ()
    seed: str | None = None
    origin: str = ""  # a sentence on how its hands were chosen
    is_todays: bool = False  # so the page deals it, from the player's record


def with_a_seed(options: Options) -> Options:
    """Return the options, with a new seed if they fix no deals."""
    if SEED in options or DEALS in options:
        return options
    return options.changed({"seed": os.urandom(5).hex()})


def read_round(options: Options) -> Work[Round]:
    """Return the round. With neither deals nor a seed it has no hands, and never ends."""
    goal, count = (yield from read_goal(options).planned()), options[HANDS]
    deck, seed, drill = goal.table.deck, options.get(SEED), drill_of(options)
    judging, warnings = (options[JUDGE] == "chart", options[CORRECT]), goal.warnings()
    check_choice(options, goal)
    if DEALS in options:
        if seed:
            raise InputError("Give a seed or the deals, not both.", "seed")
        hands = own_hands(options[DEALS], deck)
        if drill != "mistakes":
            unused = (DRILL, LINE) if count == len(hands) else (DRILL, LINE, HANDS)
            options.refuse(unused, f"The round is the {counted(len(hands), 'deal')} given")
        named = listed_briefly([shown(codes(hand)) for hand in hands], _HANDS_NAMED)
        return Round(goal, hands, False, *judging, warnings, origin=f"The deals: {named}.")
    if drill == "mistakes":
        options.refuse([DRILL], "No mistakes were given as deals")
    if drill == "today" and seed:
        options.refuse([DRILL], "Today’s practice follows your record and not a seed")

    hands = []
    if drill == "line":
        hands = yield from _line_hands(options, goal, seed or "", count if seed else 0)
    elif seed and drill == "hard":
        hands = yield from hard_deals(seed, count, goal.table)
        if len(hands) < count:
            found = counted(len(hands), "hard deal")
            warnings.append({"text": f"Only {found} turned up here, so the rest are random."})
    if seed:
        hands += [random_deal(seed, number + 1, deck) for number in range(len(hands), count)]
    kind = "Hard deals" if drill == "hard" else "Random deals"
    if drill == "line":
        chart = yield from chosen_chart(options, goal)
        printed = (yield from price(goal.table, chart)).shown()
        label = line_label(chart, printed[options[LINE] - 1])
        kind = f"Deals for line {options[LINE]} of a chart of {len(printed)}, “{label}”,"
    origin = f"{kind} from the seed {quoted(seed)}." if seed else ""
    return Round(goal, hands, drill == "random", *judging, warnings, seed, origin, drill == "today")


def endless_hand(options: Options, goal: Goal, seed: str, number: int) -> Work[Hand]:
    """Return one deal of play that has no set length."""
    drill, hands = drill_of(options), []
    if drill == "line":
        hands = yield from _line_hands(options, goal, f"{seed}:{number}", 1)
    elif drill == "hard":
        batch, place = divmod(number - 1, _HARD_DEALS_AT_ONCE)
        hands = (yield from _hard_batch((f"{seed}:{batch}", goal.table)))[place:]
    return hands[0] if hands else random_deal(seed, number, goal.table.deck)


@remembered(2)
def _hard_batch(seeded: tuple[str, PayTable]) -> Work[list[Hand]]:
    seed, table = seeded
    return hard_deals(seed, _HARD_DEALS_AT_ONCE, table)


def follow_round(before: Options, after: Options) -> Followed:
    """Return the options after a change. A review of mistakes ends if the game is changed."""
    options, notice = follow_chart(before, after)
    is_other_game = any(
        before.typed.get(each.name) != options.typed.get(each.name) for each in GOAL
    )
    if is_other_game and options.typed.get("drill") == "mistakes":
        options = options.changed({"drill": None, "deals": None, "hands": None})
        notice = f"{notice} Those mistakes were another game’s, so these are new deals.".strip()
    return Followed(options, notice)


def drill_of(options: Options) -> str:
    """Return the kind of drill. A `line` implies its own."""
    drill = options[DRILL]
    if LINE in options and DRILL in options and drill != "line":
        raise InputError(f"A line is drilled on its own, so leave out {quoted(drill)}.", "drill")
    return "line" if LINE in options else drill


def own_hands(typed: list[str], deck: Deck) -> list[Hand]:
    """Return the hands that the `deals` option lists."""
    if not 1 <= len(typed) <= MAX_HANDS:
        raise InputError(f"A round has 1 to {MAX_HANDS} hands; this has {len(typed)}.", "deals")
    hands = []
    for number, each in enumerate(typed, 1):
        try:
            hands.append(read_hand(re.sub(r"^\d+[.)]\s", "", each), "deals", deck))
        except InputError as error:
            raise InputError(f"Hand {number}, {quoted(each)}: {error}", "deals") from error
    return hands


def _line_hands(options: Options, goal: Goal, seed: str, count: int) -> Work[list[Hand]]:
    if LINE not in options:
        raise InputError("Give the number of the chart’s line to drill.", "line")
    chart = yield from part(chosen_chart(options, goal), 0, 0.8)
    priced = yield from part(price(goal.table, chart), 0.8, 0.9)
    if options[LINE] > len(priced.shown()):
        raise InputError(f"The chart’s lines are numbered 1 to {len(priced.shown())}.", LINE.name)
    index = priced.shown()[options[LINE] - 1]
    if not priced.usage[index].chance:
        raise InputError("No deal gets down to that line, so it cannot be drilled.", "line")
    return (yield from part(deals_for_line(seed, count, priced, index), 0.9, 1))
