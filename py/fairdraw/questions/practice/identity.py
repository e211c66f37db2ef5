"""The names that progress is stored under. Stored progress outlives releases, so they are fixed."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import permutations

from fairdraw.goals.goal import Goal, Machine
from fairdraw.poker.cards import CODES, RANKS, SUITS, Card
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.lines import FIVE_WITH_ONE_WILD, Line, pair_or_better
from fairdraw.poker.overlaps import in_general_form
from fairdraw.poker.paytable import PayTable
from fairdraw.poker.presets import GAMES

_RENAMINGS = [str.maketrans(SUITS, "".join(suits)) for suits in permutations(SUITS)]

# A royal's jackpot may stand at anything, so from the first of these up it counts as the second.
_LEAST_JACKPOT, _USUAL_JACKPOT = 250, 800


def record_id(goal: Goal) -> str:
    """Return the name that progress is stored under. It is the same wherever the meters stand."""
    pays = goal.table.pays()
    if isinstance(goal, Machine) and goal.game:
        usual = goal.game.table().pays()
        pays |= {line: usual[line] for line, _ in goal.meters if line in usual}
    table = _table_id(PayTable.of(goal.table.deck, pays))
    return f"{table};carried" if goal.earned else table  # multipliers call for another strategy


def options_for(record: str) -> dict[str, str]:
    """Return the game of a record that the first release stored with only its `record_id`."""
    for game in GAMES.values():
        if _table_id(game.table()) == record:
            return {"game": game.id}
    deck, *items = record.split(",")
    pays = (item.partition("=") for item in items)
    return {"wild": deck, "pays": ",".join(f"{_line_name(line)}={pay}" for line, _, pay in pays)}


def _table_id(table: PayTable) -> str:
    """The same however the table was named or spelt."""
    pays = {_line_id(line): pay for line, pay in in_general_form(table.pays(), table.deck).items()}
    if pays.get("royal-flush", 0) >= _LEAST_JACKPOT:
        pays["royal-flush"] = Fraction(_USUAL_JACKPOT)
    return ",".join((table.deck.name, *sorted(f"{n}={pay}" for n, pay in pays.items() if pay)))


def hand_id(hand: Sequence[Card], deck: Deck) -> str:
    """Return the name that a hand's mistakes are stored under.

    The same in any order and under any renaming of the suits. A joker beside deuces is `Jk`.

    >>> from fairdraw.poker.decks import DEUCES
    >>> hand_id([51, 47, 0, 33, 29], DEUCES)
    '9cAdKdTcW'
    """
    cards = ["W" if deck.rank(card) == WILD else CODES[card] for card in hand]
    return min("".join(sorted([card.translate(suits) for card in cards])) for suits in _RENAMINGS)


def _line_id(line: Line) -> str:
    details = (_letters(line.ranks), _letters(line.kickers), "W" if line.one_wild else "")
    return ":".join((line.hand_type.line_name, *details)).rstrip(":")


def _line_name(line_id: str) -> str:
    """
    >>> [_line_name(each) for each in ("pair:KA", "four-of-a-kind:A:23", "flush")]
    ['kings-or-better', 'four-A-with-23', 'flush']
    """
    name, ranks, kickers, wild, *_ = *line_id.split(":"), "", "", ""
    if name == "pair" and ranks:
        return pair_or_better(RANKS.find(ranks[0])).name
    if wild:
        return FIVE_WITH_ONE_WILD.name
    name = f"{name.removesuffix('-of-a-kind')}-{ranks}" if ranks else name
    return name + (f"-with-{kickers}" if kickers else "")


def _letters(ranks: Collection[int]) -> str:
    return "".join(RANKS[rank] for rank in sorted(ranks))
