"""What to keep from the next draw, in a sentence."""

from collections import Counter
from collections.abc import Sequence

from fairdraw.engine.redraws import NextDraw
from fairdraw.poker.cards import CODES, JOKER, Card, rank_of, rank_shown, shown
from fairdraw.poker.rankings import Ranking
from fairdraw.wording import counted, listed

_EXCEPTIONS_SHOWN = 3


def what_to_keep(held: Sequence[str], plan: Sequence[NextDraw], ranking: Ranking) -> str:
    """Return the ranks that are usually kept, and the commonest draws where that is wrong."""
    votes: Counter[int] = Counter()
    for draw in plan:
        for rank in _ranks(draw.useful):
            votes[rank] += draw.ways if rank in _ranks(draw.kept) else -draw.ways
    keepers = set(+votes)
    names = [_name(rank) for rank in sorted(keepers, key=lambda rank: _place(rank, ranking))]
    rule = "From the next draw, keep " + (f"any {listed(names, 'or')}" if names else "nothing")
    rule += ", one of a rank." if len(held) < 4 and names else "."

    exceptions = _exceptions(held, plan, keepers, ranking)
    commonest = [text for text, _ in exceptions.most_common(_EXCEPTIONS_SHOWN)]
    if rarer := len(exceptions) - len(commonest):
        commonest.append(f"and {counted(rarer, 'rarer case')}")
    return f"{rule} Except: {'; '.join(commonest)}." if commonest else rule


def _exceptions(
    held: Sequence[str], plan: Sequence[NextDraw], keepers: set[int], ranking: Ranking
) -> Counter[str]:
    """Each with the draws that it covers. Suits are named only where they change the choice."""
    choices: dict[frozenset[int], Counter[frozenset[int]]] = {}
    for draw in plan:
        choices.setdefault(_ranks(draw.useful), Counter())[_ranks(draw.kept)] += draw.ways
    suits = {code[1] for code in held}
    exceptions: Counter[str] = Counter()
    for draw in plan:
        if _ranks(draw.kept) != _ranks(draw.useful) & keepers:
            [(usual, _)] = choices[_ranks(draw.useful)].most_common(1)
            matters = len(suits) == 1 and ranking.has_flushes and _ranks(draw.kept) != usual
            suit = held[0][1] if matters else ""
            drawn, kept = (_named(cards, suit, ranking) for cards in (draw.useful, draw.kept))
            both = f"if {drawn} come together, keep them"
            advice = both if kept == drawn else f"from {drawn} keep {kept}"
            exceptions[advice if kept else f"throw {drawn}"] += draw.ways
    return exceptions


def _named(cards: Sequence[Card], suit: str, ranking: Ranking) -> str:
    """From the highest, and with its symbol if a card is of that suit."""
    ordered = sorted(cards, key=lambda card: -_place(rank_of(card), ranking))
    names = (shown([CODES[c]]) if CODES[c][1] == suit else _name(rank_of(c)) for c in ordered)
    return "-".join(dict.fromkeys(names))


def _ranks(cards: Sequence[Card]) -> frozenset[int]:
    return frozenset(map(rank_of, cards))


def _place(rank: int, ranking: Ranking) -> int:
    return -1 if rank == rank_of(JOKER) else ranking.place[rank]


def _name(rank: int) -> str:
    return "joker" if rank == rank_of(JOKER) else rank_shown(rank)
