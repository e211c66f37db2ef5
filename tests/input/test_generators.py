"""A generator can be gone through only once, yet it must give the answer that its list does."""

import pytest

import fairdraw

HAND = ["As", "4s", "8s", "3s", "Jc"]
EIGHT_FIVE = [800, 50, 25, 8, 5, 4, 3, 2, 1]
MACHINE = {"game": "JoB", "pays": EIGHT_FIVE}

CALLS = [
    ("draw_odds", {"hand": HAND, "dead": ["Ks", "Qs"], "target": ["flush"]}),
    ("draw_odds", {"hand": HAND, **MACHINE}),
    (
        "draw_odds",
        {"hand": HAND, "game": "DDB", "feature": "ultimate-x", "plays": 3, "showing": [2, 4, 1]},
    ),
    ("draw_odds", {"hand": list("K7432"), "dead": ["5s"], "target": ["8 low"], "ranking": "2-7"}),
    ("showdown_odds", {"hand": HAND, "against": ["Kh Kd 7c 5d 2h"], "dead": ["Ks", "Qs"]}),
    ("game_odds", MACHINE),
    ("practice_round", {"deals": [" ".join(HAND)], **MACHINE}),
    ("trip_odds", {"hands": 100, **MACHINE}),
    ("compare_games", {"games": ["9/6 JoB", "8/5 JoB"]}),
    ("race_odds", {"chips": [2, 3, 1, 4], "last": [3]}),
    ("race_odds", {"chips": [1, 2, 2], "cards": ["2c", "As", "3d", "4d", "5d"]}),
    ("race_odds", {"chips": "Ann 2\nBob 3\nCy 4", "skip": ["Bob"]}),
]


class OnlyOnce:
    """Like a progress bar around a generator, it is no iterator itself."""

    def __init__(self, items):
        self._left = iter(items)

    def __iter__(self):
        return self._left


@pytest.mark.parametrize("once", [iter, OnlyOnce])
@pytest.mark.parametrize(
    ("name", "arguments", "keyword"),
    [
        pytest.param(name, arguments, keyword, id=f"{name}-{keyword}")
        for name, arguments in CALLS
        for keyword, value in arguments.items()
        if isinstance(value, list)
    ],
)
def test_a_generator_is_read_as_its_list_is(name, arguments, keyword, once):
    function = getattr(fairdraw, name)
    assert function(**arguments | {keyword: once(arguments[keyword])}) == function(**arguments)
