"""What each five-card hand adds to a count, when the target is a low."""

from functools import lru_cache

from fairdraw.engine.lanes import Lanes, in_lane
from fairdraw.engine.shapes import shapes
from fairdraw.engine.strengths import strengths
from fairdraw.engine.tallies import Tallies
from fairdraw.poker.lows import Low
from fairdraw.poker.paytable import UNITS_PER_COIN, Outcome


@lru_cache(maxsize=4)
def low_tallies(target: Low) -> Tallies:
    """Return the tally of each hand, by its key. The outcomes run from the best low down."""
    known, hands = strengths(target.ranking, target.deck), shapes(target.deck, 5)
    plain = {key: known.plain[key] for shape in hands for key in shape.keys}
    unpaired = [key for shape in hands if shape.can_be_suited for key in shape.keys]
    suited = {key: known.suited[key] for key in unpaired}
    lane_of: dict[Outcome, int] = {}
    tally_of = {}
    for strength in sorted({*plain.values(), *suited.values()}, reverse=True):
        units = UNITS_PER_COIN * target.is_made_by(strength)
        lane = lane_of.setdefault(Outcome(target.ranking.line(strength), units), len(lane_of) + 1)
        tally_of[strength] = in_lane(0, units) + in_lane(lane, 1)
    by_rank = {key: tally_of[strength] for key, strength in plain.items()}
    correction = {key: tally_of[strength] - by_rank[key] for key, strength in suited.items()}
    return Tallies(target.deck, list(lane_of), Lanes(1 + len(lane_of)), by_rank, correction)
