"""Any number of players whose kept cards are known.

They are split into two sides that draw about as many cards. Each side's draws are dealt out, and
only its best hand and who holds it are kept. One sweep then plays the sides against each other.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from fairdraw.engine.showdown.heads_up import Winners
from fairdraw.engine.showdown.players import Known
from fairdraw.engine.showdown.stock import (
    RANKS_ONLY,
    SCALE,
    Draw,
    Mask,
    Rivals,
    Stock,
    flush_suits,
    mask_of,
)
from fairdraw.engine.work import Work, part
from fairdraw.poker.rankings import Ranking, Strength

_Seated = tuple[int, Known]  # a player's bit, and the player
_Best = tuple[Strength, int]  # a side's best hand, and the bits of those who hold it
_Deals = dict[Draw, dict[_Best, int]]  # by the cards that a side has drawn

_NO_HAND = -(1 << 30)
_DEALS_IN_A_STEP = 200


def multiway(players: Sequence[Known], stock: Stock, ranking: Ranking) -> Work[Winners]:
    """Return who wins how many deals."""
    sides: tuple[list[_Seated], list[_Seated]] = [], []
    for seat, player in sorted(enumerate(players), key=lambda each: -each[1].drawn):
        min(sides, key=lambda side: (_drawn(side), len(side))).append((1 << seat, player))
    # Two draws clash as often as their kinds say, if either side treats a kind's cards alike.
    common = Stock(stock.cards, stock.deck, _flush_cards(sides[1], stock, ranking))
    first = yield from part(_dealt(sides[0], common, ranking), 0, 0.3)
    second = yield from part(_dealt(sides[1], common, ranking), 0.3, 0.4)
    fewer, more = sorted(map(_drawn, sides))
    common.draws(more)
    return (yield from part(_swept(first, second, common, fewer), 0.4, 1))


def _drawn(side: Sequence[_Seated]) -> int:
    return sum(player.drawn for _, player in side)


def _flush_cards(side: Sequence[_Seated], stock: Stock, ranking: Ranking) -> Mask:
    """The mask that tells apart every card whose suit could matter to these players."""
    drawing = [player for _, player in side if player.drawn and ranking.has_flushes]
    suits = {suit for player in drawing for suit in flush_suits(player.cards, stock.deck)}
    return RANKS_ONLY | mask_of(card for suit in suits for card in stock.in_suit(suit))


def _dealt(side: Sequence[_Seated], common: Stock, ranking: Ranking) -> Work[_Deals]:
    """Each player draws in turn. A suit is forgotten once nobody who is still to draw needs it."""
    deals: _Deals = {0: {(_NO_HAND, 0): 1}}
    stock = Stock(common.cards, common.deck, common.mask | _flush_cards(side[1:], common, ranking))
    for turn, (bit, player) in enumerate(side):
        mask = common.mask | _flush_cards(side[turn + 1 :], common, ranking)
        stock.draws(_drawn(side[:turn]))
        after: _Deals = defaultdict(lambda: defaultdict(int))
        for done, (drawn, bests) in enumerate(deals.items()):
            by_kind, by_card = player.final_hands(stock.without(drawn), ranking)
            for count, (strength, draw, ways) in enumerate(by_kind + by_card):
                totals = after[drawn + draw & mask]
                for (best, holders), earlier in bests.items():
                    if strength > best:
                        totals[strength, bit] += earlier * ways
                    else:
                        totals[best, holders | bit * (strength == best)] += earlier * ways
                if not count % _DEALS_IN_A_STEP:
                    yield (turn + done / len(deals)) / len(side)
        deals, stock = after, Stock(common.cards, common.deck, mask)
    return deals


def _swept(first: _Deals, second: _Deals, stock: Stock, most_shared: int) -> Work[Winners]:
    sides = _by_strength(first), _by_strength(second)
    *passed, tied = (Rivals(stock, most_shared) for _ in range(3))
    winners: Winners = Counter()
    order = sorted({*sides[0], *sides[1]})
    for done, strength in enumerate(order):
        ours, theirs = (
            {
                holders: [(stock.parts(draw, most_shared), ways) for draw, ways in deals]
                for holders, deals in side[strength].items()
            }
            for side in sides
        )
        for level, weaker in ((ours, passed[1]), (theirs, passed[0])):
            for holders, deals in level.items():
                winners[holders] += sum([ways * weaker.avoiding(parts) for parts, ways in deals])
        for others, their_deals in theirs.items() if ours else ():
            tied.clear()
            for parts, ways in their_deals:
                tied.add(parts, ways)
            for holders, deals in ours.items():
                winners[holders | others] += sum([n * tied.avoiding(parts) for parts, n in deals])
        for level, rivals in zip((ours, theirs), passed, strict=True):
            for deals in level.values():
                for parts, ways in deals:
                    rivals.add(parts, ways)
        yield done / len(order)
    return Counter({holders: ways // SCALE for holders, ways in winners.items() if ways})


def _by_strength(deals: _Deals) -> dict[Strength, dict[int, list[tuple[Draw, int]]]]:
    grouped: dict[Strength, dict[int, list[tuple[Draw, int]]]]
    grouped = defaultdict(lambda: defaultdict(list))
    for draw, bests in deals.items():
        for (strength, holders), ways in bests.items():
            if ways:
                grouped[strength][holders].append((draw, ways))
    return grouped
