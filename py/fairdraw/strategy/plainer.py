"""Lines that say nearly the same as another in fewer words."""

from collections.abc import Iterator
from itertools import groupby

from fairdraw.strategy.codes import Code
from fairdraw.strategy.draw_words import conditions, sort_of
from fairdraw.strategy.keeps import Draw, Keep, Terms, has_a_kicker, with_every_kicker
from fairdraw.strategy.words import sort_key

Keeps = tuple[Keep, ...]

_BROADER_TRIED = 4


def plainer_lines(line: Keeps, terms: Terms) -> Iterator[Keeps]:
    """With one clause broadened, or with a code or draw left out."""
    start = 0
    for _, alike in groupby(line, key=sort_key):
        clause = tuple(alike)
        for broader in _broader(clause, terms):
            yield line[:start] + broader + line[start + len(clause) :]
        start += len(clause)
    for place, keep in enumerate(line):
        if isinstance(keep, Code | Draw) and len(line) > 1:
            yield line[:place] + line[place + 1 :]


def _with_all_stronger(clause: Keeps, terms: Terms) -> frozenset[Draw]:
    """Those are usually in an earlier line, so naming them again changes nothing."""
    named = [keep for keep in clause if isinstance(keep, Draw)]
    return frozenset(
        draw
        for draw in conditions(sort_of(named[0]), terms)[0].draws
        for own in named
        if draw.gaps <= own.gaps and draw.highs >= own.highs and draw.height >= own.height
    )


def _broader(clause: Keeps, terms: Terms) -> Iterator[Keeps]:
    first = clause[0]
    if isinstance(first, Draw):
        wider = [c.draws for c in conditions(sort_of(first), terms) if c.draws > set(clause)]
        wider.sort(key=len)
        wider.insert(0, _with_all_stronger(clause, terms))
        yield from (
            tuple(sorted(draws, key=str)) for draws in (*wider[:_BROADER_TRIED], *wider[-1:])
        )
    elif has_a_kicker(first):
        yield tuple(with_every_kicker(first, terms.deck))
    elif isinstance(first, Code) and len(first.ranks) > len(set(first.ranks)) == 1:
        ranks = [keep.ranks[0] for keep in clause if isinstance(keep, Code)]
        for run in (terms.deck.natural_ranks, range(min(ranks), max(ranks) + 1)):
            yield tuple(Code(first.wilds, (rank,) * len(first.ranks)) for rank in run)
