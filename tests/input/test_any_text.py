"""Whatever is typed, the reply is an answer or a message, never an exception."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdraw.entry import replies, view_named
from fairdraw.questions import NAMES
from fairdraw.reading.goals import GOAL

PIECES = [
    *" ,;:=.-+/\t\n\r\"'|#$()k\0²٣½\ud800\u202f\u2028İ",
    "0", "1", "25", "175", "000", "North", "Name",
    "Chips", "Seat", "Table", "Total", "e",
    "As", "♥", "Jk", "flush", "four-", "A", "-with-", "or better", "JoB",
    "Royal Flush", "4 Aces", "pair", "9/6", "Deuces", "%", "4.000", "coins", "name", "a ", "of",
    "pat ", "draws 1 to ", "8", "-low", "2-7",
]  # fmt: skip
BASE = {name: dict(view_named(name).example) for name in NAMES}
BASE["practice"] |= {"seed": "1", "hands": "1"}
BASE["bankroll"] |= {"hands": "20"}
BASE["showdown"] |= {"hand": "8642", "against": "9753"}
BASE["compare"] = {"games": "JoB"}
FIELDS = [(view, option.name) for view in BASE for option in view_named(view).options]
GOAL_NAMES = [option.name for option in GOAL]
TEXT = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def outcome(view, option, text):
    """A goal that has been read is not played, since each new one is slow."""
    base = BASE[view] | ({"game": "JoB"} if (view, option) == ("draw", "pays") else {})
    ends = {"answer", "error", "progress"} if option in GOAL_NAMES else {"answer", "error"}
    stream = replies(view, base | {option: text}, before=base)
    return next(reply for reply in stream if reply.keys() & ends)


@pytest.mark.parametrize(("view", "option"), FIELDS)
@given(text=TEXT)
@settings(max_examples=40)
def test_any_text(view, option, text):
    reply = outcome(view, option, text)
    assert not ("answer" in reply and "error" in reply)
    assert "error" not in reply or reply["error"]["message"]


@pytest.mark.parametrize(
    ("view", "option"), [("race", "chips"), ("draw", "pays"), ("draw", "game")]
)
@given(lines=st.lists(TEXT, min_size=1, max_size=9))
@settings(max_examples=120)
def test_any_pasted_text_and_any_choice_about_it(view, option, lines):
    text = "\n".join(lines)
    for choice in outcome(view, option, text).get("error", {}).get("choices", []):
        changed = {k: v for k, v in (BASE[view] | {option: text} | choice["options"]).items() if v}
        assert next(r for r in replies(view, changed) if r.keys() & {"answer", "error"})
