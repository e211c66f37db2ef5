"""Whatever is typed, the reply is an answer or a message, never an exception."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdraw.entry import replies, view_named

PIECES = [
    *" ,;:=.-+/\t\n\r\"'|#$()k\0²٣½\ud800\u202f\u2028İ",
    "0", "1", "25", "175", "000", "North", "Name",
    "Chips", "Seat", "Table", "Total", "e",
    "As", "♥", "Jk", "flush", "four-", "A", "-with-", "or better", "JoB",
]  # fmt: skip
BASE = {"race": {"chips": "1 2"}, "draw": {"hand": "As 4s 8s 3s Jc"}}
FIELDS = [(view, option.name) for view in BASE for option in view_named(view).options]


@pytest.mark.parametrize(("view", "option"), FIELDS)
@given(text=st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@settings(max_examples=150)
def test_any_text(view, option, text):
    game = {"game": "JoB"} if option == "pays" else {}
    stream = replies(view, BASE[view] | game | {option: text}, before=BASE[view] | game)
    reply = next(reply for reply in stream if "answer" in reply or "error" in reply)
    assert ("answer" in reply) != ("error" in reply)
