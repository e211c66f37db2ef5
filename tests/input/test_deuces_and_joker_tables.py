"""The names and pasted tables of Deuces and Joker."""

import pytest

from fairdraw import InputError
from fairdraw.poker.decks import DEUCES_AND_JOKER
from fairdraw.reading.hands import read_hand, read_held
from tests.input.machines import machine, pays_of, preset

GAME = "deuces-and-joker-12-9-6"
ROWS = {
    "Natural Royal Flush": 800, "Wild Royal Flush": 12, "5 of a Kind": 9, "Straight Flush": 6,
    "4 of a Kind": 3, "Full House": 3, "Flush": 3, "Straight": 2, "3 of a Kind": 1,
}  # fmt: skip


@pytest.mark.parametrize(
    "name",
    [
        "Deuces & Joker Wild",
        "deuces joker wild",
        "Deuces/Joker",
        "2s and Joker",
        "9/6 Joker Deuces",
    ],
)
def test_its_names(name):
    assert pays_of(machine(game=name)) == preset(GAME)


@pytest.mark.parametrize("bet", [1, 5])
@pytest.mark.parametrize(
    ("five", "four"),
    [
        ("5 Wilds", "4 Deuces"),
        ("4 Deuces + Joker", "4 Deuces (no joker)"),
        ("Four Deuces w/ Joker", "Four Deuces w/o Joker"),
        ("Five Wild Cards", "Four Deuces"),
    ],
)
def test_a_pasted_table_chooses_the_deck(five, four, bet):
    rows = {five: 2000, four: 25} | ROWS
    text = "\n".join(f"{name}\t{bet * pay:,}" for name, pay in rows.items())
    assert pays_of(machine(pays=text)) == preset(GAME)


@pytest.mark.parametrize(("delimiter", "edge"), [("\t", ""), (",", ""), (" | ", "|"), (";", "")])
@pytest.mark.parametrize("short", ["25\t50\t75\t100", "-\t-\t-\t-", "0\t0\t0\t0", "\t\t\t"])
def test_five_wilds_may_pay_only_at_the_full_bet(short, delimiter, edge):
    rows = ({"4 Deuces": 25} | ROWS).items()
    lines = ["\t".join([name, *(str(bet * pay) for bet in range(1, 6))]) for name, pay in rows]
    text = "\n".join(
        edge + line.replace("\t", delimiter) + edge for line in (f"5 Wilds\t{short}\t10000", *lines)
    )
    assert pays_of(machine(pays=text)) == preset(GAME)


def test_only_five_wilds_calls_for_this_deck():
    assert machine(pays="four-deuces=200,flush=2").table.deck.name == "deuces"
    assert machine(pays="five-wilds=2000,flush=2").table.deck == DEUCES_AND_JOKER
    with pytest.raises(InputError, match="it needs deuces and a joker wild"):
        machine(game="FPDW", pays="five-wilds=2000")


def test_a_held_wild_card_that_could_be_either_kind_is_refused():
    hand = read_hand("2c Jk 5s 6s 9d", "hand", DEUCES_AND_JOKER)
    assert read_held("W W", "hold", hand, DEUCES_AND_JOKER) == hand[:2]
    with pytest.raises(InputError, match="could keep 2♣ or Joker"):
        read_held("W 5s", "hold", hand, DEUCES_AND_JOKER)


@pytest.mark.parametrize(
    ("gap", "blank", "step"), [("\t", "", -1), (", ", "", 1), ("   ", "--", 1)]
)
def test_blank_cells_keep_their_places(gap, blank, step):
    others = ({"4 Deuces": 25} | ROWS).items()
    rows = {"5 Wilds": [*[blank] * 4, "10000"]}
    rows |= {name: [str(bet * pay) for bet in range(1, 6)] for name, pay in others}
    text = "\n".join(gap.join([name, *pays[::step]]) for name, pays in rows.items())
    assert pays_of(machine(pays=text)) == preset(GAME)
