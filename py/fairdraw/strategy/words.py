"""A line of a chart in a player's words.

A clause names hold types of one structure, such as "suited K-Q or K-J". A line that Fairdraw makes
is one clause, or a list of made hands. One from a link may be more, and then says their order.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from fairdraw.poker.cards import ACE, DEUCE, EIGHT, RANK_WORDS, TEN, rank_plural, rank_shown
from fairdraw.poker.decks import DEUCES, Deck
from fairdraw.poker.hands import fits_a_royal, is_ace_low
from fairdraw.poker.lines import HandType, whole
from fairdraw.strategy.draw_words import NUMBERS, covering, draw_family
from fairdraw.strategy.hold_codes import THROWING_A_WILD, HoldCode
from fairdraw.strategy.hold_types import (
    DrawType,
    HoldType,
    MadeHand,
    Variant,
    kicker_ranks,
    with_kickers,
)
from fairdraw.wording import capitalised, listed

THEN = "; failing that, "

_SETS = {3: HandType.THREE_OF_A_KIND, 4: HandType.FOUR_OF_A_KIND, 5: HandType.FIVE_OF_A_KIND}


@lru_cache(maxsize=4096)
def describe(hold_types: tuple[HoldType, ...], variant: Variant) -> str:
    """Return the words of a line."""
    strengths = [hand_strength(each) for each in hold_types]
    is_a_list = all(strengths) and strengths == sorted(strengths, reverse=True)
    texts = clauses(hold_types, variant)
    return capitalised(listed(texts, "or") if is_a_list else THEN.join(texts))


def clauses(hold_types: Sequence[HoldType], variant: Variant) -> list[str]:
    """Return the words of each clause. Neighbours with the same `clause_key` share one."""
    alike = groupby(hold_types, key=clause_key)
    return [text for _, each in alike for text in _clauses(list(each), variant)]


def clause_key(hold_type: HoldType) -> Hashable:
    """Return a key that is equal for hold types that can share a clause."""
    if isinstance(hold_type, HoldCode):
        return hold_type if hold_type.only_deuces else hold_type.structure
    return draw_family(hold_type) if isinstance(hold_type, DrawType) else hold_type


def hand_strength(hold_type: HoldType) -> int:
    """Return how strong a made hand it is, from two pair up, or else 0."""
    if isinstance(hold_type, MadeHand):
        made = hold_type.hand_type
    elif isinstance(hold_type, HoldCode) and hold_type.is_a_set and hold_type.size > 2:
        made = _SETS[hold_type.size]
    else:
        return 0
    return len(HandType) - list(HandType).index(made)


def wild_cards(count: int, deck: Deck) -> str:
    """Return a number of wild cards in words.

    >>> from fairdraw.poker.decks import DEUCES
    >>> wild_cards(0, DEUCES), wild_cards(2, DEUCES)
    ('no deuce', 'two deuces')
    """
    return f"{NUMBERS[count]} {wild_name(deck)}{'s' if count > 1 else ''}"


def wilds_title(wilds: int, sections: Collection[int], deck: Deck) -> str:
    """Return the title of the section for that many wild cards, or "" if there is only one."""
    if len(sections) == 1:
        return ""
    next_up = min((each for each in sections if each > wilds), default=len(deck.wild_cards) + 1)
    title = wild_cards(wilds, deck).capitalize()
    return title if next_up == wilds + 1 else f"{title} or more"


def wild_name(deck: Deck) -> str:
    """Return what this deck's wild card is called."""
    if len(deck.wild_kinds) > 1:
        return "wild card"
    return "joker" if DEUCE in deck.natural_ranks else "deuce"


def rank_name(rank: int) -> str:
    """Return a rank as a chart says it: "7", "10" or "jack"."""
    return RANK_WORDS[rank] if rank > TEN else str(rank + 2)


def one_of(ranks: Sequence[int]) -> str:
    """Return the words for one card of any of these ranks.

    >>> one_of([12, TEN, DEUCE])
    'an ace, 10 or 2'
    """
    names = listed([rank_name(rank) for rank in ranks], "or")
    return f"{'an' if ranks[0] in (ACE, EIGHT) else 'a'} {names}"


def ranks_in_order(ranks: Sequence[int]) -> str:
    """Return different ranks as players write them.

    >>> ranks_in_order((12, 11, 8)), ranks_in_order((4, 3, 1)), ranks_in_order((12, 2, 1))
    ('A-K-10', '3-5-6', 'A-3-4')
    """
    if is_ace_low(tuple(ranks)):
        ranks = (ACE, *ranks[:0:-1])
    elif ranks[0] <= TEN:
        ranks = ranks[::-1]
    return "-".join(map(rank_shown, ranks))


def _clauses(hold_types: list[HoldType], variant: Variant) -> list[str]:
    if isinstance(hold_types[0], MadeHand):
        return [whole(hold_types[0].hand_type).label.lower()]
    if draws := [hold_type for hold_type in hold_types if isinstance(hold_type, DrawType)]:
        return [condition.text for condition in covering(draws, variant)]
    codes = [hold_type for hold_type in hold_types if isinstance(hold_type, HoldCode)]
    if codes[0].is_a_set:
        return [_sets(codes[0].size, {code.ranks[0] for code in codes}, variant)]
    if len(codes[0].ranks) == len(set(codes[0].ranks)):
        return [_by_ranks(run, variant.deck) for run in _falling_runs(codes)]
    return list(_with_kickers(codes, variant))


def _falling_runs(codes: list[HoldCode]) -> list[list[HoldCode]]:
    """Within a clause the higher cards come first, so any other order starts a new one."""
    runs = [[codes[0]]]
    for code in codes[1:]:
        if code > runs[-1][-1]:
            runs.append([])
        runs[-1].append(code)
    return runs


def _by_ranks(codes: list[HoldCode], deck: Deck) -> str:
    wilds, ranks, suited, _, throws_wild = codes[0]
    the_wilds = f"{wild_name(deck)}{'s' if wilds > 1 else ''}"
    if not ranks:
        return _alone(codes[0], the_wilds)
    if throws_wild:
        names = listed([ranks_in_order(code.ranks) for code in codes], "or")
        cards = "a wild royal" if set(codes) == set(THROWING_A_WILD) else f"suited {names}"
        return f"throw the {the_wilds} from {cards}"
    if len(ranks) == 1:
        card = one_of([code.ranks[0] for code in codes])
        return f"{the_wilds} with {card}" if wilds else f"a lone {card.partition(' ')[2]}"
    names = listed([ranks_in_order(code.ranks) for code in codes], "or")
    cards = f"{'suited' if suited else 'unsuited'} {names}"
    if wilds:
        return f"{the_wilds} with {cards}"
    is_royal = suited and len(ranks) > 2 and all(fits_a_royal(code.ranks) for code in codes)
    return f"{NUMBERS[len(ranks)]} to a royal flush: {names}" if is_royal else cards


def _alone(code: HoldCode, the_wilds: str) -> str:
    """Return the words for a hold with no natural card."""
    if code.only_deuces:
        kept = f"{wild_cards(code.size, DEUCES)} alone" if code.size else "draw five new cards"
        return f"{kept} ({'throw the' if code.throws_wild else 'no'} joker)"
    return {0: "draw five new cards", 5: "keep all five"}.get(code.wilds, f"the {the_wilds} alone")


def _sets(size: int, ranks: Collection[int], variant: Variant) -> str:
    """Return the words for pairs, or three, four or five of a kind, of these ranks."""
    every = set(variant.deck.natural_ranks)
    if len(ranks) == len(every):
        return "any pair" if size == 2 else f"{NUMBERS[size]} of a kind"
    if size > 2:
        return f"{NUMBERS[size]} {_plurals(ranks)}"
    highs = set(filter(variant.is_high, every))
    height = "high " if ranks == highs else "low " if ranks == every - highs else ""
    return f"{height}pair: {_plurals(ranks)}" if height else f"pair of {_plurals(ranks)}"


def _plurals(ranks: Collection[int]) -> str:
    """
    >>> _plurals([12, 2, 1, 0]), _plurals([12, 11, 10, 9])
    ('aces or 2s to 4s', 'jacks to aces')
    """
    runs: list[list[str]] = []
    for rank in sorted(ranks, reverse=True):
        if rank + 1 not in ranks:
            runs.append([])
        runs[-1].append(rank_plural(rank) if rank > TEN else f"{rank_name(rank)}s")
    names = []
    for run in runs:
        names += [f"{run[-1]} to {run[0]}"] if len(run) > 2 else run
    return listed(names, "or")


def _with_kickers(codes: list[HoldCode], variant: Variant) -> Iterator[str]:
    """Yield one clause if every rank takes the same kickers, and otherwise one for each rank."""
    ranks, kickers = map(set, zip(*map(kicker_ranks, codes), strict=True))
    if len(with_kickers(codes[0], ranks, kickers)) > len(codes):
        for _, alike in groupby(codes, key=lambda code: kicker_ranks(code)[0]):
            yield from _with_kickers(list(alike), variant)
        return
    is_any = len(kickers) >= len(variant.deck.natural_ranks) - (len(ranks) == 1)
    kicker = "any one other card" if is_any else one_of(sorted(kickers, reverse=True))
    yield f"{_sets(codes[0].size - 1, ranks, variant)} with {kicker}"
