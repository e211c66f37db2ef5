"""A poker site's hand histories. The players are the run of seats that opens each hand."""

import re
from collections.abc import Sequence
from itertools import groupby

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.rows import HISTORY, PLAY, Row
from fairdraw.wording import listed_briefly, quoted

# A site's line for a seat, where a name may be anything: its seat, name and stack.
SITE_SEAT = re.compile(
    r"(?i)((?:seat|platz|siège|asiento|posto) \d{1,2})(?::| -) ((?:(?!seat \d).){1,99}?) ?"
    r"\( ?([$€£]?\d[\d,. ]*?[$€£]?)(?: ?\)| in chips|, | [A-Z]{3} ?\))(?!.*\d(?: in chips)?\))"
)
_OF_A_HAND = re.compile(r"(?i)\bposts\b|\*\* ?(hole|summary|deal)|is the button|\bhand ?(id: )?#")
_OPENS_A_HAND = re.compile(r"(?i)\b(hand|game|stage) ?(#|no\b|id\b|history)")
_ENDS_THE_SEATS = re.compile(r"(?i)\*\* ?(hole|flop|turn|river|show|summary)")
_HAND_WORDS = words.EVENT - {"in", "at", "chips", "late", "reg"}
_HAND_WORDS |= {"hand", "trny", "bet", "main", "side"}
_ACTS = re.compile(r"(?i)(.{1,99}?)(?::| -)? (?:posts|folds|checks|calls|bets|raises)\b")
_PLAY = re.compile(
    r"\w.* (posts|fold(s|ed)|checks?|calls|bets|raises|opens|limps|jams|shoves|wins|collected)\b"
    r"|(?i:\W*(pre ?flop|flop|turn|river|dealing)\b.*[:*].*[a-z♠♥♦♣])"
)


def mark_history(rows: Sequence[Row]) -> None:
    """Set aside all of a hand history but its seats, and make a block of each hand."""
    seats = {row for row in rows if SITE_SEAT.match(row.text)}
    if not seats or not any(_OF_A_HAND.search(row.text) for row in rows if row not in seats):
        play = [row for row in rows if _PLAY.match(row.text)]  # as a forum's post tells it
        for row in play if len(play) > 1 else ():
            row.left_out = PLAY
        return
    hand, has_seats, is_past_seats = 0, False, False
    for row in rows:
        if row not in seats and _OPENS_A_HAND.search(row.text):
            hand, has_seats, is_past_seats = hand + has_seats, False, False
        is_past_seats |= has_seats and row not in seats and not row.shape.startswith("S")
        is_past_seats |= bool(_ENDS_THE_SEATS.search(row.text))
        row.is_sure = row in seats and not is_past_seats
        has_seats |= row.is_sure
        row.block, row.left_out = hand, "" if row.is_sure else HISTORY
    seated = {found[2] for row in rows if row.is_sure and (found := SITE_SEAT.match(row.text))}
    a_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, seated))})(?!\w)")
    for row in rows if seated else ():
        if not row.is_sure and _may_be_a_seat(row) and not a_name.search(row.text):
            row.left_out = ""


def _may_be_a_seat(row: Row) -> bool:
    """A seat that is spoilt, or added by hand, is left to the checks that any other row gets."""
    is_marked = re.search(r"(?i)^seat \d+\b.*\d|in chips", row.text)
    is_plain = re.fullmatch("S?W?[NB]W?|(W[NB])+", row.brief_shape) and not row.words & _HAND_WORDS
    is_play = _OPENS_A_HAND.search(row.text) or _ACTS.match(row.text)
    return bool(is_marked or is_plain) and not is_play


def check_history(rows: Sequence[Row]) -> None:
    """Ask about a history in which someone plays who has no seat, or which repeats a player."""
    if not any(row.left_out == HISTORY for row in rows):
        return
    seats = {row: found[2] for row in rows if row.is_sure and (found := SITE_SEAT.match(row.text))}
    by_hand = groupby((row for row in rows if not row.left_out), key=lambda row: row.block)
    hands = ["".join(f"{row.line}\n" for row in own) for _, own in by_hand]
    if len(hands) > 1 and len(set(seats.values())) < len(seats):
        ends = {"The hand at the bottom": hands[-1], "The hand at the top": hands[0]}
        question = f"This history has {len(hands)} hands. Which has the stacks?"
        raise InputError(question, "chips", [Choice(end, {"chips": ends[end]}) for end in ends])
    acts = (found[1] for row in rows if row not in seats and (found := _ACTS.match(row.text)))
    spoilt = (row.text for row in rows if not (row.left_out or row.is_sure) and "B" in row.shape)
    names = {*seats.values(), *spoilt}
    unseated = [x for x in dict.fromkeys(acts) if not any(x in name or name in x for name in names)]
    if unseated:
        named = listed_briefly(list(map(quoted, unseated)))
        cause = f"This history has no stack for {named}. Paste it from its start."
        without = Choice("Go on without them", {"chips": "\n".join(hands)})
        raise InputError(cause, "chips", [without])
