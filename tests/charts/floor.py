"""A cost that no ordered list of hold codes can get under, however long it is.

A list puts one of any two codes first. In each deal take the few best codes: the list loses at
least what the first of those loses, since every other code is worse. A linear programme says what
to charge a code for standing before another. Any charges at all give a true bound, which is then
added up in integers, so nothing rests on the solver or its floats.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations

from scipy.optimize import linprog
from scipy.sparse import coo_array

from fairdraw.engine.batches import batches, value_of_a_coin
from fairdraw.engine.subsets import BY_PREFERENCE
from fairdraw.engine.work import finish

MOST_CODES = 4
CLOSE = Fraction(1, 10)  # of a coin


def least_cost(table):
    """Per coin bet."""
    coin = value_of_a_coin(table.deck)
    contests = close_contests(table)
    charges = charges_for(contests, unit=coin // 10**6)
    paid, refunds = 0, Counter()
    for at, losses in enumerate(contests):
        charged = Counter(losses)
        for first, second in permutations(losses, 2):
            charged[first] += charges[at, first, second]
            refunds[first, second] += charges[at, first, second]
        paid += min(charged.values())
    # A list has two codes one way round, so it was charged for no more than the dearer way.
    most_refunded = sum(max(refunds[a, b], refunds[b, a]) for a, b in refunds if a < b)
    return Fraction(paid - most_refunded, coin)


def close_contests(table):
    """For each set of codes that are the best few in some deals, what each loses in those."""
    valued = finish(batches(table))
    deals = sum(batch.ways * batch.deals.lanes.count for batch in valued)
    close = int(CLOSE * value_of_a_coin(table.deck) / deals)
    contests = defaultdict(Counter)
    for batch in valued:
        unpack, keys_of = batch.deals.lanes.unpack, batch.deals.keys_of
        codes = [[(key, hold in batch.suited) for key in keys_of(hold)] for hold in BY_PREFERENCE]
        values = [unpack(batch.values[hold]) for hold in BY_PREFERENCE]
        for offered, worth in zip(zip(*codes, strict=True), zip(*values, strict=True), strict=True):
            best = max(worth)
            by_code = Counter(dict(zip(offered, worth, strict=True)))  # the tie rule's hold stays
            losses = {
                code: batch.ways * (best - value)
                for code, value in by_code.most_common(MOST_CODES)
                if best - value < close
            }
            if len(losses) > 1:
                contests[frozenset(losses)].update(losses)
    return list(contests.values())


def charges_for(contests, unit):
    """The dual of: each contest has one winner, which must stand before each of its rivals."""
    wins = [(at, code) for at, losses in enumerate(contests) for code in losses]
    needs = [(at, *two) for at, losses in enumerate(contests) for two in permutations(losses, 2)]
    pairs = sorted({(a, b) for _, a, b in needs if a < b})
    column = {variable: place for place, variable in enumerate(wins + pairs)}

    cells = []
    for row, (at, a, b) in enumerate(needs):
        cells.append((1, row, column[at, a]))
        cells.append((-1, row, column[a, b]) if a < b else (1, row, column[b, a]))
    solved = linprog(
        [contests[at][code] / unit for at, code in wins] + [0] * len(pairs),
        A_ub=matrix(cells, len(needs), len(column)),
        b_ub=[int(a > b) for _, a, b in needs],
        A_eq=matrix([(1, at, column[at, code]) for at, code in wins], len(contests), len(column)),
        b_eq=[1] * len(contests),
        bounds=[(0, None)] * len(wins) + [(0, 1)] * len(pairs),
    )
    duals = zip(needs, solved.ineqlin.marginals, strict=True)
    return {need: max(0, int(-dual * unit)) for need, dual in duals}


def matrix(cells, height, width):
    values, rows, columns = zip(*cells, strict=True)
    return coo_array((values, (rows, columns)), shape=(height, width))
