"""The exact value of every hold of one hand, without drawing a card."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb, lcm
from typing import NamedTuple

from fairdraw.engine.counting import from_short_deck, from_whole_deck
from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import KEY_OF_RANK
from fairdraw.engine.subsets import BY_PREFERENCE, cards_held, in_tie_order
from fairdraw.engine.tallies import Tallies, hand_tallies, units_in
from fairdraw.odds import DrawOdds, Hold
from fairdraw.poker.cards import ACE, CODES, RANKS, Card, codes, suit_of
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.paytable import UNITS_PER_COIN, PayTable, Units


class House(NamedTuple):
    """What the table imposes on a draw."""

    dead: frozenset[Card] = frozenset()
    max_discards: int = 5
    four_with_ace: bool = False

    def allows(self, kept: Sequence[str]) -> bool:
        """Return whether a player may keep just these cards."""
        lone_ace = len(kept) == 1 and kept[0][0] == RANKS[ACE]
        return 5 - len(kept) <= self.max_discards or (self.four_with_ace and lone_ace)


def rank_holds(hand: Sequence[Card], table: PayTable, house: House) -> DrawOdds:
    """Return every hold that the house allows, with its exact value, the best first."""
    odds = rank_holds_by(hand, hand_tallies(table), house)
    if table.aims:
        return replace(odds, holds=tuple(replace(h, pay=_mean_pay(h, table)) for h in odds.holds))
    return odds


def rank_holds_by(hand: Sequence[Card], known: Tallies, house: House) -> DrawOdds:
    """Return a hand's holds, the best first, by any tallies, such as a low target's."""
    ordered = in_tie_order(hand, known.deck)
    if house.dead:
        tallies = from_short_deck(ordered, known, house.dead)
    else:
        tallies = from_whole_deck(ordered, known)

    seen = {*hand, *house.dead}
    unseen = known.deck.size - len(seen)
    draws_by_held = [comb(unseen, 5 - held) for held in range(6)]
    common = lcm(*draws_by_held)  # so that values compare as integers
    bits = [(CODES[card], 1 << ordered.index(card)) for card in hand]
    ranked = []
    for preference, subset in enumerate(BY_PREFERENCE):
        kept = tuple([code for code, bit in bits if subset & bit])
        if house.allows(kept):
            outs: tuple[str, ...] = ()
            if len(kept) == 4 and units_in(tallies[subset]):
                outs = winning_cards(cards_held(ordered, subset), seen, known)
            units, hold = _hold(kept, draws_by_held[len(kept)], tallies[subset], known, outs)
            ranked.append((units * (common // hold.draws), preference, hold))
    ranked.sort(reverse=True)
    return DrawOdds(codes(hand), tuple([hold for _, _, hold in ranked]))


def _mean_pay(hold: Hold, table: PayTable) -> Fraction:
    units = sum([hold.paying.get(line.name, 0) * own for line, own in table.entries])
    return Fraction(units, hold.draws * UNITS_PER_COIN)


def _hold(
    kept: tuple[str, ...], draws: int, tally: Row, known: Tallies, outs: tuple[str, ...]
) -> tuple[Units, Hold]:
    """The units paid over all of a hold's draws, and the hold."""
    all_units, *numbers = known.lanes.unpack(tally)
    counts: dict[str, int] = {}
    paying = {}
    for (line, units), number in zip(known.outcomes, numbers, strict=True):
        if number:
            # One category can be two outcomes: the pairs that make a target, and those that miss.
            counts[line.name] = counts.get(line.name, 0) + number
            if units:
                paying[line.name] = number
    value = Fraction(all_units, draws * UNITS_PER_COIN)
    return all_units, Hold(kept, draws, value, counts, paying, outs)


def winning_cards(kept: Sequence[Card], seen: Collection[Card], known: Tallies) -> tuple[str, ...]:
    """Return the unseen cards that make four kept cards a paying hand, the highest first."""
    deck, suits = known.deck, {suit_of(card) for card in kept if card not in known.deck.wild_cards}
    key = sum(KEY_OF_RANK[deck.rank(card)] for card in kept)
    winning: list[Card] = []
    for rank, cards in _cards_by_rank(deck).items():
        whole = key + KEY_OF_RANK[rank]
        plain = units_in(known.by_rank.get(whole, 0))
        if len(suits) > 1:
            winning += cards if plain else ()
        else:
            suited = plain + units_in(known.flush_correction.get(whole, 0))
            winning += [
                card
                for card in cards
                if (suited if rank >= WILD or suits <= {suit_of(card)} else plain)
            ]
    return tuple([CODES[card] for card in sorted(winning, reverse=True) if card not in seen])


@cache
def _cards_by_rank(deck: Deck) -> dict[int, list[Card]]:
    by_rank: dict[int, list[Card]] = {}
    for card in range(deck.size):
        by_rank.setdefault(deck.rank(card), []).append(card)
    return by_rank
