"""Pays that could mean two things are asked about, and each choice settles the question."""

import json
import shlex
from fractions import Fraction

import pytest

from fairdraw import InputError, game_odds
from fairdraw.cli.main import main
from fairdraw.entry import replies
from fairdraw.poker.presets import GAMES
from fairdraw.wording import fixed
from tests.examples import cases
from tests.input.machines import doubt, machine, pays_of, preset, readings
from tests.input.test_pay_layouts import DOUBLE_DOUBLE, jacks, joined, ladder

SAMPLES = [case for case in cases("pasted") + cases("pay-readings") if case["args"][0] != "race"]
NINE_SIX, EIGHT_FIVE = (GAMES[id].preset.pays for id in ("jacks-9-6", "jacks-8-5"))
FIVE_COINS = [5 * pay for pay in NINE_SIX]
JACKS = preset("jacks-9-6")


def rows(*columns, header=""):
    labels = [line.label for line in GAMES["jacks-9-6"].family.lines]
    cells = zip(labels, *columns, strict=True)
    return header + "\n".join(joined("\t", *row) for row in cells)


def answers(args, capsys):
    """The command's answer or, for a doubt, its answer with each choice's flags as printed."""
    status = main([*args, "--json"])
    out, error = capsys.readouterr()
    if not status:
        return [json.loads(out)]
    found = []
    for choice in error.split("\n  ")[1:]:
        flags = shlex.split(choice[choice.index(": --") + 2 :])
        name_stays = "--game" not in flags or args[1].startswith("--")
        found += answers([*(args if name_stays else [args[0], *args[2:]]), *flags], capsys)
    return found


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: " ".join(case["args"])[:60])
def test_samples(case, capsys):
    status = main([*case["args"], "--json"])
    error = capsys.readouterr().err
    if "error_names" in case:
        assert (status, case["error_names"] in error) == (2, True)
        return
    assert status == 0 or case.get("may_ask")
    found = answers(case["args"], capsys)
    if "percent" in case:
        places = len(case["percent"].partition(".")[2])
        assert case["percent"] in [fixed(100 * Fraction(a["return"]), places) for a in found]
    elif "cards" in case:
        assert found[0]["hand"] == case["cards"]
    else:
        assert "".join(card[0] for card in found[0]["holds"][0]["hold"]) == case["best_ranks"]
    assert status or found[0]["warnings"] == []


def test_a_doubt_gives_each_reading_with_the_option_that_picks_it(capsys):
    both = rows(NINE_SIX, EIGHT_FIVE, header="Hand\tBar\tFloor\n")
    assert main(["game", "--pays", both]) == 2
    assert capsys.readouterr().err == (
        "fairdraw: --pays: Which column holds the pays?\n"
        "  Bar: 800, 50, 25, 9, 6, 4…: --pay-column 1\n"
        "  Floor: 800, 50, 25, 8, 5, 4…: --pay-column 2\n"
    )
    error = doubt(pays=both)
    assert str(error).endswith("Floor: 800, 50, 25, 8, 5, 4…: pay_column='2'")
    assert game_odds(pays=both, **error.choices[1].options) == game_odds("8/5 JoB")


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ({"pays": rows(NINE_SIX, EIGHT_FIVE)}, [JACKS, preset("jacks-8-5")]),
        (
            {"pays": rows(NINE_SIX, EIGHT_FIVE, header="Hand\tFull Pay\tBar\n")},
            [JACKS, preset("jacks-8-5")],
        ),
        (
            {"pays": rows(NINE_SIX, FIVE_COINS, EIGHT_FIVE, [5 * pay for pay in EIGHT_FIVE])},
            [JACKS, preset("jacks-8-5")],
        ),
        (
            {"game": "JoB", "pays": "Royal Flush 4,000"},
            [JACKS, preset("jacks-9-6", royal_flush=4000)],
        ),
        (
            {"game": "JoB", "pays": "royal=4700,flush=5"},
            [preset("jacks-9-6", royal_flush=pay, flush=5) for pay in (940, 4700)],
        ),
        (
            {"game": "JoB", "pays": "Full House 40\nFlush 25"},
            [preset("jacks-8-5"), preset("jacks-9-6", full_house=40, flush=25)],
        ),
        ({"pays": jacks(royal_flush="Royal 4000")}, [JACKS, preset("jacks-9-6", royal_flush=4000)]),
        ({"pays": jacks(royal_flush="Royal 4k")}, [JACKS, preset("jacks-9-6", royal_flush=4000)]),
        (
            {"pays": jacks(straight_flush="Straight flush 250")},
            [JACKS, preset("jacks-9-6", straight_flush=250)],
        ),
        (
            {"pays": jacks(four_of_a_kind="Four of a kind 125")},
            [JACKS, preset("jacks-9-6", four_of_a_kind=125)],
        ),
        (
            {"game": "Deuces", "pays": "four deuces 1000"},
            [preset("deuces-full-pay", four_deuces=pay) for pay in (200, 1000)],
        ),
        (
            {"game": "Deuces", "pays": "full house 8/5"},
            [
                preset("deuces-full-pay", full_house=8, flush=5),
                *(preset("deuces-full-pay", full_house=pay) for pay in (8, Fraction(8, 5))),
            ],
        ),
        (
            {"game": "JoB", "pays": "Royal 800 for 5 coins"},
            [JACKS, preset("jacks-9-6", royal_flush=160)],
        ),
        ({"pays": "4000-50-25-9-6-4-3-2-1"}, [JACKS, preset("jacks-9-6", royal_flush=4000)]),
        (
            {"pays": rows([800, *FIVE_COINS[1:]])},
            [JACKS, preset("jacks-9-6", royal_flush=160)],
        ),
        (
            {"pays": rows(*zip(*map(ladder, NINE_SIX), strict=True)).replace("45", "54")},
            [JACKS, preset("jacks-9-6", full_house=Fraction(54, 5))],
        ),
        (
            {"game": "JoB", "pays": "royal=1,850.25", "coin": "0.25"},
            [preset("jacks-9-6", royal_flush=Fraction(pay)) for pay in ("1480.2", "1850.25")],
        ),
        (
            {"pays": jacks(royal_flush="Royal 800 or 940")},
            [JACKS, preset("jacks-9-6", royal_flush=940)],
        ),
        ({"pays": jacks(full_house="Full House 9\t8")}, [JACKS, preset("jacks-9-6", full_house=8)]),
        ({"pays": jacks(flush="Flush 6 (5 at the bar)")}, [JACKS, preset("jacks-9-6", flush=5)]),
        (
            {"pays": jacks(royal_flush="Royal 800 (sequential pays 2500)")},
            [JACKS, preset("jacks-9-6", royal_flush=2500)],
        ),
        ({"pays": jacks(flush="Flush 6\nFlush 5")}, [JACKS, preset("jacks-9-6", flush=5)]),
        ({"pays": "No. 7 (all, 21 µm)\t500\n" + rows(NINE_SIX)}, [JACKS]),
        ({"pays": "Sequential royal 10000\n" + jacks()}, [JACKS]),
        ({"pays": jacks() + "\nFour in a row 30"}, [JACKS]),
        ({"pays": "Jackpot 2024\n" + rows(NINE_SIX, FIVE_COINS)}, [JACKS]),
        (
            {"game": "JoB", "pays": "flush=5,stright=5"},
            [preset("jacks-9-6", flush=5, straight=5), preset("jacks-9-6", flush=5)],
        ),
        (
            {"game": "JoB", "pays": "flsh 5, straight 5"},
            [preset("jacks-9-6", flush=5, straight=5), preset("jacks-9-6", straight=5)],
        ),
        ({"game": "JoB", "pays": "800 for a royal, 500 for a bonus hand"}, [JACKS]),
        ({"pays": jacks(royal_flush="Royal Flush 800, Mystery 500").replace("\n", ", ")}, [JACKS]),
        ({"game": "JoB", "pays": "flsh=5"}, [preset("jacks-9-6", flush=5)]),
        (
            {"game": "JoB", "pays": "Royal flush in spades 900"},
            [preset("jacks-9-6", royal_flush=900)],
        ),
        (
            {"game": "DDB", "pays": jacks()},
            [JACKS, preset("double-double-bonus-9-6", four_of_a_kind=25, two_pair=2)],
        ),
        ({"game": "NSUD", "pays": jacks()}, None),
        ({"pays": "800-50-25-6-5-4-3-2-1"}, [preset("jacks-6-5"), preset("tens-6-5")]),
        (
            {"game": "DDB", "pays": "9/6/40"},
            [
                preset("double-double-bonus-9-6", straight_flush=40),
                preset("double-double-bonus-9-6", four_of_a_kind=40),
            ],
        ),
    ],
    ids=lambda value: str(value)[:50] if isinstance(value, dict) else "",
)
def test_each_choice_leads_to_its_own_reading(given, meant):
    doubt(**given)
    found = list(map(pays_of, readings(**given)))
    assert found == meant if meant else found[0] == JACKS


@pytest.mark.parametrize(
    "pays",
    [
        "flush +1",
        "full house plus 1",
        "royal x2",
        "flush reduced by 1",
        "royal doubled",
        "full house down 1",
        "royal is 20% higher",
    ],
)
def test_a_change_by_some_amount_is_no_pay(pays):
    with pytest.raises(InputError, match="does not give the pay itself"):
        machine(game="JoB", pays=pays)


def test_a_pay_of_four_does_not_join_the_abbreviation_after_it():
    assert pays_of(machine(pays="RF 800 SF 50 4K 25 FH 9 FL 6 ST 4 3K 3 2P 2 JoB 1")) == JACKS


@pytest.mark.parametrize("row", ["Royal flush 250*", "Royal flush† 250"])
def test_a_royal_whose_footnote_was_not_pasted_is_asked_about(row):
    found = [pays_of(each) for each in readings(pays=jacks(royal_flush=row))]
    assert found == [JACKS, preset("jacks-9-6", royal_flush=250)]


@pytest.mark.parametrize("row", ["Royal flush **250**", "* Royal flush 250", "*Royal flush* 250"])
def test_emphasis_and_bullets_are_no_footnotes(row):
    assert pays_of(machine(pays=jacks(royal_flush=row))) == preset("jacks-9-6", royal_flush=250)


@pytest.mark.parametrize("note", ["Update: the full house is now 8", "oops full house should be 8"])
def test_a_correction_under_a_table_may_be_taken(note):
    assert preset("jacks-9-6", full_house=8) in map(pays_of, readings(pays=f"{jacks()}\n{note}"))


@pytest.mark.parametrize(
    "note",
    ["EDIT: sorry, 8/5 not 9/6", "the 6 should be 5", "They cut the full house to 8 last week"],
)
def test_a_correction_that_is_no_row_is_not_taken_for_a_footer(note):
    doubt(pays=f"{jacks()}\n{note}")


@pytest.mark.parametrize(
    "row", [{"four_of_a_kind": "Four of a Kind 2 5"}, {"royal_flush": "Royal 80 0"}]
)
def test_a_gap_in_a_pay_is_offered_closed(row):
    assert pays_of(readings(pays=jacks(**row))[0]) == JACKS


@pytest.mark.parametrize("pays", ["flush drops 1", "flush 6 to 5", "quads from 2 to 4 pay 40"])
def test_only_a_change_to_a_stated_pay_is_taken_unasked(pays):
    with pytest.raises(InputError):
        machine(game="JoB", pays=pays)


@pytest.mark.parametrize(
    "row",
    [
        "Flush S",
        "flush pays the same as next door",
        "flush was 5 or 6 I forget",
        "flush I think 5 but might be 6",
    ],
)
@pytest.mark.parametrize("gap", ["\n", ", "])
def test_a_row_with_no_one_pay_is_not_passed_over(row, gap):
    with pytest.raises(InputError, match=r"(?i)flush"):
        machine(pays=jacks(flush=row).replace("\n", gap))


def test_a_row_that_could_be_settled_is_not_blamed_for_another():
    text = jacks(royal_flush="The royal was 800", two_pair="Mystery 2")
    assert doubt(pays=text).message.startswith("“Mystery”")


def test_a_note_that_holds_a_top_prize_is_not_taken_for_a_footer():
    text = (
        jacks(royal_flush="Royal 250") + "\nThose who put everything in can expect 4,000 instead."
    )
    assert "Those who" in doubt(pays=text).message


def test_a_table_with_a_row_missing_is_not_mixed_with_another_family_unasked():
    alone, mixed = readings(game="DDB", pays=jacks(straight=""))
    assert (len(alone.table.entries), len(mixed.table.entries)) == (8, 13)


def test_a_table_that_gives_all_of_the_games_lines_leaves_nothing_to_ask():
    assert machine(game="JoB", pays=DOUBLE_DOUBLE).title == "9/6 Double Double Bonus"


def test_a_whole_table_with_the_games_lines_is_judged_as_its_own_family():
    assert machine(game="Bonus Deluxe", pays=jacks()) == machine(pays=jacks())
    assert machine(game="Bonus Deluxe", pays=jacks()).warnings() == []


def test_a_row_is_quoted_and_kept_as_it_was_written():
    row = "Flush\t5 cards, as in 2-5-7-9-K\t6\t7"
    assert "“Flush 5 cards, as in 2-5-7-9-K 6 7”" in doubt(pays=jacks(flush=row)).message
    [choice] = doubt(pays=jacks(flush=row[:-2]) + "\nMystery 30").choices
    assert choice.options["pays"] == jacks(flush=row[:-2])


def test_a_pair_at_the_foot_of_a_machines_table_is_asked_about():
    found = readings(pays=jacks(jacks_or_better="One Pair 1"))
    lowest = [each.table.entries[-1].line.name for each in found]
    assert lowest == ["jacks-or-better", "tens-or-better", "pair", "two-pair"]


def test_a_higher_pair_at_the_same_pay_may_replace_the_games():
    only_kings, both = readings(game="JoB", pays="kings-or-better=1")
    assert pays_of(only_kings) == preset("jacks-9-6", kings_or_better=1, jacks_or_better=0)
    assert pays_of(both) == preset("jacks-9-6", kings_or_better=1)


def test_lines_that_fit_several_decks_are_asked_about():
    decks = [each.table.deck.name for each in readings(pays="five-of-a-kind=20,flush=5")]
    assert decks == ["deuces", "joker", "two-jokers"]


@pytest.mark.parametrize(
    "table",
    [
        rows(range(9, 0, -1), NINE_SIX),
        rows(NINE_SIX, [40391, 9148, 423, 87, 91, 89, 13, 8, 5]),
        rows(EIGHT_FIVE, NINE_SIX, header="Hand\tCode\tPays\n"),
        rows(FIVE_COINS, [2 * pay for pay in NINE_SIX], header="Hand\t5 coins\t2 coins\n"),
    ],
)
def test_evidence_strikes_out_a_column(table):
    assert pays_of(machine(pays=table)) == JACKS


def test_the_users_word_on_the_column_and_the_bet_is_taken():
    table = rows(*zip(*map(ladder, NINE_SIX), strict=True))
    for column in (1, 3):
        assert pays_of(machine(pays=table, pay_column=column)) == preset(
            "jacks-9-6", royal_flush=250
        )
    assert game_odds(pays=rows(FIVE_COINS), pays_for=1).warnings == (
        "No casino would offer a return of 497.72%.",
    )


def test_a_programs_number_is_per_coin_and_never_in_doubt():
    read = machine(game="JoB", pays={"royal-flush": 4000, "flush": 30})
    assert pays_of(read) == preset("jacks-9-6", royal_flush=4000, flush=30)


def test_a_table_of_ones_own_is_not_held_to_any_machines():
    assert pays_of(machine(pays="flush=30,straight=20")) == ("none", {"flush": 30, "straight": 20})


def test_a_table_in_money_is_offered_the_coin_that_makes_its_least_pay_the_bet():
    table = rows([f"${1.25 * pay:,.2f}" for pay in NINE_SIX])
    [choice] = doubt(pays=table).choices
    assert choice.changes == {"coin": "$0.25"}
    assert pays_of(machine(pays=table, **choice.options)) == JACKS


def test_a_whole_table_pasted_over_another_game_replaces_it():
    pasted = {"game": "NSUD", "pays": rows(NINE_SIX)}
    reply = next(replies("game", pasted, before={"game": "NSUD"}))
    assert reply["options"] == {"pays": rows(NINE_SIX)}
    assert reply["notice"] == "Your table replaced Not So Ugly Deuces."
    assert "options" not in next(replies("game", pasted))


def test_a_bare_list_for_another_family_replaces_the_game_on_the_page():
    pasted = {"game": "jacks-9-6", "pays": "800-200-25-16-10-4-4-3-2-1"}
    reply = next(replies("game", pasted, before={"game": "jacks-9-6"}))
    assert machine(**reply["options"]).title == "Not So Ugly Deuces"


def test_a_choice_sticks_on_the_page_while_the_table_is_edited():
    before = {"pays": rows(NINE_SIX, EIGHT_FIVE)}
    chosen = before | next(replies("game", before))["error"]["choices"][1]["options"]
    edited = chosen | {"pays": before["pays"].replace("\t8\n", "\t7\n")}
    for old, new in ((before, chosen), (chosen, edited)):
        assert not next(replies("game", new, before=old)).keys() & {"options", "error"}
    other = chosen | {"pays": rows(FIVE_COINS)}
    assert next(replies("game", other, before=chosen))["options"] == {"pays": rows(FIVE_COINS)}
