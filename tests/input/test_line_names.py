"""A line's name, as people type it and as machines print it."""

import pytest

from fairdraw import InputError
from fairdraw.poker.presets import FAMILIES
from fairdraw.reading.goals import TARGET
from fairdraw.reading.lines import read_line
from tests.strategies import LINES


def test_every_label_and_phrase_reads_back():
    lines = {line for family in FAMILIES for line in family.lines}
    for line in lines | {read_line(name, "pays") for name in LINES}:
        for text in (line.name, line.label, line.target_label, line.phrase):
            assert read_line(text, "pays") == line, text
        assert TARGET.type.read(f"{line.target_label}; flush", "target").lines[0] == line


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("4 Aces w/ any 2,3,4", "four-A-with-234"),
        ("4 2s, 3s, 4s with A, 2, 3 or 4 kicker", "four-234-with-A234"),
        ("Four 2s-4s with a 2, 3 or 4", "four-234-with-234"),
        ("Four 2s-4s with a two through four", "four-234-with-234"),
        ("Four kings with a 2 or 3", "four-K-with-23"),
        ("Four 2s-4s with a 2-4 kicker", "four-234-with-234"),
        ("Four 2s-4s w/ A 2 3 4", "four-234-with-A234"),
        ("Four aces with a face card", "four-A-with-JQK"),
        ("four aces or four eights", "four-A8"),
        ("Four 2-4 + A-4", "four-234-with-A234"),
        ("4 5's thru K's", "four-56789TJQK"),
        ("4 of a Kind (Jacks, Queens or Kings)", "four-JQK"),
        ("4 Aces or Eights", "four-A8"),
        ("4 Deuces with an Ace", "four-deuces-with-A"),
        ("Five 3s,4s,5s", "five-345"),
        ("5 of a kind w/ 1 deuce", "five-with-one-wild"),
        ("Royal Flush with Deuces", "wild-royal"),
        ("Royal Flush w/o Deuces", "royal-flush"),
        ("Royal flush (no joker)", "royal-flush"),
        ("Pair of Aces", "aces-or-better"),
        ("Pair of 10s or Better", "tens-or-better"),
        ("Jacks+", "jacks-or-better"),
        ("3 of a Kind", "three-of-a-kind"),
    ],
)
def test_lines_as_machines_print_them(text, name):
    assert read_line(text, "pays").name == name


@pytest.mark.parametrize("text", ["Pair of jacks", "Sequential royal", "Four", "Five aces with 3"])
def test_lines_that_are_not_guessed_at(text):
    with pytest.raises(InputError, match="not a line"):
        read_line(text, "pays")
