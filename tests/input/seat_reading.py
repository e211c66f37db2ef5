"""What a pasted text of stacks is read as, or what is asked about it."""

import pytest

from fairdraw import InputError, race_odds
from tests.input.seat_samples import STACKS


def read(text, **rules):
    return [(seat.name, seat.odd) for seat in race_odds(text, **STACKS | rules).seats]


def doubt(text, **rules):
    with pytest.raises(InputError) as raised:
        read(text, **rules)
    return raised.value


def odd_chips(odds):
    return [[seat.odd for seat in table.seats] for table in odds.tables]


def chosen(text, label):
    choice = next(choice for choice in doubt(text).choices if choice.label.startswith(label))
    return odd_chips(race_odds(**{"chips": text, **STACKS} | choice.options))
