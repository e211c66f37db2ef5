"""A seat keeps what is its own, and the text keeps all that was pasted, through any edit."""

import pytest

from fairdraw.entry import replies

THREE = "Ann 2\nBob 1\nCarmen 3"
SHEET = 'Friday\nSeat,First,Last,Chips,Club\n1,Ann,North,"1,475",A\n2,Bo,East,950,B\nTotal,,,2425'
STACKS = {"from": "25", "to": "100", "stacks": "1"}


def after(before, changes=(), *edits):
    """The options as the page ends up with them, and all else that it heard."""
    options, heard = before | dict(changes), {}
    for reply in replies("race", options, edits, before):
        heard |= reply
    return heard.get("options", options), heard


def edited(chips, rules, **edit):
    options, heard = after({"chips": chips, **rules}, (), edit)
    assert "answer" in heard
    assert "refusal" not in heard
    return options["chips"]


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"kind": "remove", "place": 0}, '1,Ann,North,"1,475",A\n', ""),
        ({"kind": "amount", "place": 0, "amount": 1500}, "1,475", "1,500"),
        ({"kind": "rename", "place": 1, "name": "Di van West"}, "Bo,East", "Di,van West"),
        ({"kind": "rename", "place": 1, "name": "Bo, Jr"}, "Bo,East", '"Bo, Jr",'),
        ({"kind": "add", "after": 1, "amount": 25}, "950,B", "950,B\n3,,,25,"),
    ],
)
def test_an_edit_changes_only_its_own_cells_and_the_total(edit, old, new):
    total = {"remove": 950, "amount": 2450, "add": 2450}.get(edit["kind"], 2425)
    assert edited(SHEET, STACKS, **edit) == SHEET.replace(old, new).replace("2425", str(total))


@pytest.mark.parametrize(
    ("chips", "edit", "result"),
    [
        ("2,3,1", {"kind": "remove", "place": 1}, "2, 1"),
        ("2,3", {"kind": "add", "after": 1, "amount": 1}, "2, 3, 1"),
        ("2,3", {"kind": "rename", "place": 1, "name": "Jo"}, "2\nJo: 3"),
        ("Ann 2\nBob 3", {"kind": "rename", "place": 1, "name": "Total"}, 'Ann 2\n"Total" 3'),
        ("Ann 2\nBob 3", {"kind": "rename", "place": 0, "name": "Jo 7"}, '"Jo 7" 2\nBob 3'),
        ("Ann 2\nBob 3", {"kind": "add", "after": 1, "amount": 1}, "Ann 2\nBob 3\nSeat 3 1"),
        (
            "Seat 1: Ann ($2 in chips)\nSeat 4: Bob ($3 in chips), out",
            {"kind": "amount", "place": 1, "amount": 4},
            "Seat 1: Ann ($2 in chips)\nSeat 4: Bob ($4 in chips), out",
        ),
        (
            "Table 1\nAnn 2\nBob 3\n5\nTable 2\nCy 1\nDi 1\nTotal 7",
            {"kind": "amount", "place": 0, "amount": 4},
            "Table 1\nAnn 4\nBob 3\n7\nTable 2\nCy 1\nDi 1\nTotal 9",
        ),
        (
            "Table,Name,Chips\n1,Ann,2\n,Bob,3\n2,Cy,1\n,Di,4",
            {"kind": "remove", "place": 2},
            "Table,Name,Chips\n1,Ann,2\n,Bob,3\n2,Di,4",
        ),
    ],
)
def test_edits_in_other_layouts(chips, edit, result):
    assert edited(chips, {}, **edit) == result


@pytest.mark.parametrize(
    ("chips", "last"),
    [
        ("Bob 1\nCarmen 3", "1"),
        ("Di 4\nAnn 2\nBob 1\nCarmen 3", "3"),
        ("Carmen 3\nAnn 2\nBob 2", "3"),
        ("Ann 2\nRob 1\nCarmen 3", "2"),
        ("Ann 2\nBob 0\nCarmen 3", "2?"),
        ("Ann 2\nBob 5\nCarmen 3", "2?"),
        ("Ann 2\nCarmen 3", None),
        ("Di 2\nEd 1\nFay 3", None),
    ],
)
def test_a_mark_follows_its_player(chips, last):
    options, heard = after({"chips": THREE, "last": "2"}, {"chips": chips})
    assert (options.get("last"), "answer" in heard) == (last, True)


def test_a_mark_waits_out_a_count_that_it_cannot_apply_to():
    zero, heard = after(
        {"chips": THREE, "last": "2"}, (), {"kind": "amount", "place": 1, "amount": 0}
    )
    assert heard["answer"]["tables"][0]["bars"][1]["chance"] == "0%"
    back, heard = after(zero, (), {"kind": "amount", "place": 1, "amount": 1})
    assert (back["last"], heard["answer"]["tables"][0]["bars"][1]["chance"]) == ("2", "100%")


def test_a_mark_stays_with_one_of_two_alike():
    before = {"chips": "Bob 1\nBob 1\nBob 1", "last": "2"}
    removed = [after(before, (), {"kind": "remove", "place": n})[0].get("last") for n in range(3)]
    assert removed == ["1", None, "2"]
    labels = [seat["label"] for seat in after(before)[1]["form"]["chips"]["seats"]]
    assert labels == ["Bob (seat 1)", "Bob (seat 2)", "Bob (seat 3)"]


@pytest.mark.parametrize("run", [{"deal": "1"}, {"count-off": "2"}, {"cards": "1 2 3 4 5 6"}])
@pytest.mark.parametrize(
    ("changes", "stands"),
    [
        ({"chips": "Ann 2\nRob 1\nCarmen 3"}, True),
        ({"chips": "Friday game\n" + THREE}, True),
        ({"chips": "Ann 7\nBob 1\nCarmen 3"}, True),
        ({"chips": "Di 2\nEd 1\nFay 3"}, False),
        ({"chips": "Ann 3\nBob 1\nCarmen 2"}, False),
        ({"chips": "Bob 1\nAnn 2\nCarmen 3"}, False),
        ({"rounding": "up"}, False),
        ({"last": "2"}, False),
    ],
)
def test_a_result_stands_only_for_its_own_race(run, changes, stands):
    _, heard = after({"chips": THREE, **run}, changes)
    assert (heard["answer"]["is_run"], "notice" not in heard) == (stands, stands)


def test_nothing_is_dropped_while_the_text_is_half_typed():
    before = {"chips": THREE, "last": "2", "deal": "1"}
    options, heard = after(before, {"chips": "Ann 2\nBob\nCarmen 3"})
    assert (options["last"], options["deal"], "error" in heard) == ("2", "1", True)


def test_corrections_go_with_the_text_that_they_were_for():
    before = {"chips": "Ann,1,2\nBob,3,4\nEnd,0,0", "columns": "name,skip,chips", "skip": "end"}
    assert after(before, {"chips": "Di,1,2\n" + before["chips"]})[0].keys() == before.keys()
    assert after(before, {"chips": THREE})[0] == {"chips": THREE}


def test_the_next_colour_up_starts_from_the_new_stacks():
    before = {"chips": SHEET, **STACKS, "cards": "1 2 52 3 4"}
    options, heard = after(before, (), {"kind": "next"})
    chips = SHEET.replace("1,475", "1,500").replace("950", "900").replace("2425", "2400")
    assert options == {"chips": chips, "from": "100", "to": "500", "stacks": "1"}
    assert "notice" not in heard


def test_the_fixes_that_the_form_offers_work():
    def fixed(chips, find):
        _, heard = after({"chips": chips})
        form = after({"chips": chips}, {k: v for k, v in find(heard)["options"].items() if v})[1][
            "form"
        ]
        return [seat["label"] for seat in form["chips"]["seats"]]

    assert fixed("Ann 2\nDi\nBo 1", lambda h: h["form"]["sheet"]["in_the_way"][0]) == ["Ann", "Bo"]
    title = "Game Boy 2\nBo 1"
    assert fixed(title, lambda h: h["form"]["sheet"]["in_the_way"][1]) == ["Game Boy", "Bo"]
    total = "Ann 2\nTotal 2"
    assert fixed(total, lambda h: h["form"]["sheet"]["left_out"][0]["fixes"][0]) == ["Ann", "Total"]
    foreign = "Ann 101\nBo 202\nGesamt 303"
    assert fixed(foreign, lambda h: h["answer"]["warnings"][0]["fix"]) == ["Ann", "Bo"]


def after_typing(options, chips):
    return next(replies("race", options | {"chips": chips}, before=options))


def test_correcting_one_table_leaves_the_others_dealt():
    dealt = {"chips": "Table 1\nAnn 3\nBob 2\nTable 2\nCy 1\nDi 3", "deal": "1"}
    reply = after_typing(dealt, dealt["chips"].replace("Cy 1", "Cy 2"))
    assert "options" not in reply
    assert reply["notice"].startswith("Table 2 changed, so it was dealt again")


def test_corrections_end_with_their_cause():
    skipped = {"chips": "Ann 3\nBob\nCy 1", "skip": "bob"}
    assert after_typing(skipped, "Ann 3\nBob 2\nCy 1")["options"].keys() == {"chips"}
    chosen = {"chips": "Ann,4,1\nBob,2,3", "columns": "name,skip,chips"}
    assert after_typing(chosen, "Dee,4,1\nEd,2,3")["options"].keys() == {"chips"}
