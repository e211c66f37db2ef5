"""Whole texts as directors paste them: one reading is answered, and several are asked about."""

import io
import json
import shlex

import pytest

from fairdraw import InputError, race_odds
from fairdraw.cli.main import main
from fairdraw.entry import replies
from tests.examples import cases
from tests.input.seat_reading import chosen, doubt, odd_chips, read
from tests.input.seat_samples import CLEAN, IN_DOUBT, POKERSTARS, STACKED, STACKS

THREE = STACKED[0]
READ = [("Ann", 3), ("Bob", 2), ("Cy", 1)]


def short(value):
    return f"{value[:25]}…{value[-25:]}" if isinstance(value, str) else ""


def answers(keywords, asked=()):
    """Every answer that the choices lead to, with the changes made on the way."""
    try:
        yield odd_chips(race_odds(**keywords)), []
    except InputError as error:
        assert error.message not in asked, "a choice did not settle its doubt"
        for choice in error.choices:
            for odd, path in answers(keywords | choice.options, (*asked, error.message)):
                yield odd, [choice.changes, *path]


def as_link(keywords):
    return {k.rstrip("_"): "1" if v is True else str(v) for k, v in keywords.items()}


def as_flag(option):
    name, text = option
    if name in ("stacks", "split", "together"):
        return f"--{name}" if text == "1" else f"--no-{name}"
    return f"--{name}={text}"


def changed(options, changes):
    return {name: text for name, text in (options | changes).items() if text is not None}


@pytest.mark.parametrize(("text", "rules", "odd"), CLEAN, ids=short)
def test_clean_input_is_answered_at_once(text, rules, odd):
    odds = race_odds(text, **rules)
    assert (odd_chips(odds), odds.warnings) == (odd, ())


@pytest.mark.parametrize(("text", "rules", "odd"), IN_DOUBT, ids=short)
def test_a_doubt_offers_the_right_reading(text, rules, odd):
    assert any(path for found, path in answers({"chips": text, **rules}) if found == odd)


@pytest.mark.parametrize(("text", "rules", "odd"), IN_DOUBT, ids=short)
def test_choices_settle_a_doubt_alike_on_the_page_and_the_command_line(text, rules, odd, capsys):
    for found, path in answers({"chips": text, **rules}):
        options = as_link({"chips": text, **rules})
        for changes in path:
            before, options = options, changed(options, changes)
            *_, last = heard = list(replies("race", options, before=before))
            assert heard[0].get("options", options) == options
        assert [[bar["odd"] for bar in t["bars"]] for t in last["answer"]["tables"]] == found

        assert main(["race", "--json", *map(as_flag, options.items())]) == 0
        tables = json.loads(capsys.readouterr().out)["tables"]
        assert [[seat["odd"] for seat in table["seats"]] for table in tables] == found


SAMPLED = [c for c in (*cases("pasted"), *cases("seat-readings")) if c["args"][0] == "race"]


@pytest.mark.parametrize("case", SAMPLED, ids=lambda case: case.get("kind"))
def test_sampled_pastes(case, capsys, monkeypatch):
    def run(*flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(case["stdin"]))
        args = ["race", *case["args"][3:]] if any("--chips" in f for f in flags) else case["args"]
        args = args[: args.index("--skip")] if "--skip" in flags and "--skip" in args else args
        status = main([*args, *flags, "--json"])
        out, err = capsys.readouterr()
        if status:
            return err
        answer = json.loads(out)
        return [seat["odd"] for seat in answer["seats"]], len(answer["tables"]), answer["warnings"]

    said = run()
    if "odd" not in case:
        assert case["error_names"] in said
    elif said != (right := (case["odd"], case.get("tables", 1), [])):
        assert case["may_ask"]
        offered = [
            line[line.index(": --") + 2 :] for line in said.split("\n")[1:] if ": --" in line
        ]
        assert any(run(*shlex.split(flags)) == right for flags in offered)


@pytest.mark.parametrize(
    ("text", "rules", "message", "labels"),
    [
        (
            f"{THREE}\nBuy-in 50",
            {},
            "“Buy-in 50” may be about the tournament. Is it a player?",
            ["“Buy-in 50” is not a player", "“Buy-in 50” is a player"],
        ),
        (
            f"{THREE}\nDi $500\nEd $300",
            {},
            "“Di $500” has a currency sign that others lack, like “Ed $300”. Are they players?",
            [
                *("“Di $500” and “Ed $300” are not players", "They are all players"),
                *("Only “Di $500” is a player", "Only “Ed $300” is a player"),
            ],
        ),
        (
            "Player,Start,Now\nAnn,5000,1475\nBob,5000,950",
            {},
            "Which column holds the chips: “Start” or “Now”?",
            ["The chips are “Start”", "The chips are “Now”"],
        ),
        (
            "Seat 1: Ann 25\nSeat 2: Bob 50\nSeat 1: Cy 75\nSeat 2: Di 25",
            {},
            "The seat numbers start again. Is this one table or several?",
            ["Two tables", "One table"],
        ),
        (
            f"{THREE}\nann 500",
            {},
            "The text lists “Ann” more than once. Is that the same player?",
            [
                *("The same player: use the last count", "The same player: use the first count"),
                "Different players",
            ],
        ),
        (
            "1475 950 2025",
            {"stacks": None},
            "Is 2,025 the value of a stack, or a number of small chips?",
            ["They are stacks", "They are numbers of 25s"],
        ),
        (
            THREE,
            {"skip": "Anne"},
            "No row is “anne” to skip.",
            ["It is “Ann 1,475”", "Go on without it"],
        ),
    ],
    ids=short,
)
def test_a_doubt_is_in_the_users_own_terms(text, rules, message, labels):
    error = doubt(text, **rules)
    assert (error.message, [choice.label for choice in error.choices]) == (message, labels)


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("Ann 1475\nBob 950 (5) 25\nCy 2025", "Bob"),
        ("Ann 1475\nBob 955\nCy 2025", "Bob"),
        ("1,Ann,1475\n2,Bob,\n3,Cy,2025", "Bob"),
        ("Seat 1: Ann 1475\nSeat 2: Bob (950 in chips)\nSeat 3: Cy 2025", "Bob"),
        ("Name,Chips\nAnn,1475\nBob,1,950\nCy,2025", "Bob"),
    ],
)
def test_the_row_at_fault_is_named_and_no_other(text, bad):
    message = doubt(text).message
    assert [name for name in ("Ann", "Bob", "Cy") if name in message] == [bad]


def test_players_are_not_blamed_for_being_unlike_the_prizes_below_them():
    message = doubt(f"{THREE}\n\nPrize money\n1. 500\n2. 300\n3. 200").message
    assert message.startswith("“1. 500” stands under “Prize money”") and "Ann" not in message


@pytest.mark.parametrize("form", ["{} {} {}s", "{} {} ({})", "{},{},{}", "{0} {2} {1}"])
def test_chips_of_another_colour_are_asked_about(form):
    seats = [("Ann Black", 4, "green"), ("Bo", 2, "red"), ("Cy", 1, "green")]
    text = "\n".join(form.format(*seat) for seat in seats)
    error = doubt(text, stacks=False)
    assert error.message.startswith("The colour in “Bo 2 ")
    assert [odd_chips(race_odds(text, **c.options)) for c in error.choices] == [
        [[4, 1]],
        [[4, 2, 1]],
    ]


@pytest.mark.parametrize(
    "remark",
    [
        *("stan busted", "Stan's out", "Stan gave his chips to Cy", "Stan is gone", "scratch Stan"),
        *("oops Stan has 1", "Stan now 1", "Stan left with 2", "Stan's 1", "make Stan 1"),
        *("(Stan's out)", "Stan: I'm out", "Ann: Stan's out", "no Stan"),
        'The player "Stan @ b2" quits the game with a stack of 2.',
    ],
)
def test_a_player_whom_a_remark_speaks_of_is_never_raced_unasked(remark):
    found = list(answers({"chips": f"Ann 3\nStan 4\nCy 1\n{remark}"}))
    assert all(path for _, path in found)
    assert [[3, 1]] in [odd for odd, _ in found]


@pytest.mark.parametrize("name", ["Stan Lee", "Stanley"])
def test_a_remark_may_shorten_a_name(name):
    error = doubt(f"Ann 75\n{name} 50\nStan's out")
    assert error.message == f"“{name} 50” is named again in “Stan's out”. Is it a player?"
    assert read(f"Ann 75\n{name} 50\nStan Smith is out") == [("Ann", 3), (name, 2)]


def test_a_remark_may_speak_of_several_players():
    assert chosen(f"{THREE}\nDi 725\nBob and Di are out", "“Bob 950” and") == [[3, 1]]


@pytest.mark.parametrize("remark", ["oops Bob has 925", "actually Bob has 925", "make Bob 925"])
def test_a_remark_with_a_count_offers_it_to_its_player(remark):
    text = f"{THREE}\n{remark}"
    assert doubt(text).message == f"Is “{remark}” a new count for Bob?"
    labels = ("Bob has 925", "Bob still has 950", "Bob has gone", "That is another player")
    found = [chosen(text, label) for label in labels]
    assert found == [[[3, 1, 1]], [[3, 2, 1]], [[3, 1]], [[3, 2, 1, 1]]]


def test_chips_given_away_are_not_offered_as_a_count():
    labels = [choice.label for choice in doubt(f"{THREE}\nBob gave 25 to Cy").choices]
    assert labels and "Bob has 25" not in labels


@pytest.mark.parametrize("row", ["Pizza at 9", "everyone else 0"])
def test_a_row_that_ends_in_mid_sentence_is_asked_about(row):
    assert "reads like a sentence" in doubt(f"Ann 3\nBo 1\n{row}", stacks=False).message


def test_two_people_with_one_count_are_not_raced_as_one():
    error = doubt("Ann and Bo have 2 each, Cy has 4", stacks=False, skip="each")
    assert "names two people" in error.message


@pytest.mark.parametrize("count", ["no reds", "no chips", "none", "zero"])
def test_a_count_of_nothing_in_words(count):
    assert read(f"Ann 4 reds\nBo 1 red\nCy {count}", stacks=False)[-1] == ("Cy", 0)


@pytest.mark.parametrize("names", ["Ann,Ann Lee", "Ann,Ann van Dyk", "ann,ann marie", "Al,Big Al"])
def test_one_name_within_another_is_no_remark(names):
    first, second = names.split(",")
    assert read(f"{first}'s home game\n{first} 75\n{second} 50") == [(first, 3), (second, 2)]


def test_columns_with_one_heading_are_told_apart_by_their_figures():
    labels = [choice.label for choice in doubt("Name,Chips,Chips\nAnn,25,50\nBo,75,0").choices]
    assert labels == ["The chips are “25, 75”", "The chips are “50, 0”"]


def test_rows_that_are_surely_no_players_are_listed(capsys):
    text = f"Friday game\n{THREE}\nSeat 4 empty\nTotal: 4,450\nTable 2"
    assert race_odds(text, **STACKS).left_out == ("Friday game", "Seat 4 empty", "Total: 4,450")
    main(["race", "--chips", text, "--stacks"])
    assert (
        "Left out: “Friday game” (a title), “Seat 4 empty” (no player)" in capsys.readouterr().out
    )


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Seat,First,Last,Chips\n1,Ann,North,25\n2,Bo,van East,50", ["Ann North", "Bo van East"]),
        ("Bob 25\nAnte 50\nTotal 75", ["Bob", "Ante"]),
        ("Seat 1: Total (25)\nSeat 2: north 1000 (50 in chips)", ["Total", "north 1000"]),
        ("Seat 1: 50 Cent (25)\nSeat 2: 1234500 (50)", ["50 Cent", "1234500"]),
        ("Agent 47,25\nBob,50\nCy,75", ["Agent 47", "Bob", "Cy"]),
        ("Smith, John 25\nJ.C. West (Spain), 50", ["Smith, John", "J.C. West (Spain)"]),
        ('"7", 25', ["7"]),
        ('"Rebuys" 25\n"Total", 25\nBob 50', ["Rebuys", "Total", "Bob"]),
        ('"</table>",25\n"<b>Bo</b>",50', ["</table>", "<b>Bo</b>"]),
        (
            "Bob the builder 25\nAnne of the Northern Marches and Isles 50",
            ["Bob the builder", "Anne of the Northern Marches and Isles"],
        ),
        ("Ann 75 +200\nBo 50 -1,050", ["Ann", "Bo"]),
        ("P1 25 P2 50", ["P1", "P2"]),
        ("1st Ann 25\n2nd Bo 50", ["Ann", "Bo"]),
        ("S1 Ann 25\nS4 Bo 50", ["Ann", "Bo"]),
        ("> Ann → 25\n- [x] Bo 50\n🥇 Cy 75", ["Ann", "Bo", "Cy"]),
        ("25 for Ann, 50 for Bo", ["Ann", "Bo"]),
        ("Ann: Green 25\nBo: green 50", ["Ann", "Bo"]),
        ("Ann Green 25\nBo Black 50", ["Ann Green", "Bo Black"]),
        ("ann green 25\nbo black 50", ["ann green", "bo black"]),
        ("Ann — Today at 9:41 PM\n25\nBo, [12.04.2025 22:10]\n50", ["Ann", "Bo"]),
        ("1e3;25", ["Seat 1", "Seat 2"]),
        ("Seat 3: 25\nSeat 7: 50", ["Seat 3", "Seat 7"]),
        ("Position,Chips\nButton,25\nUTG,50", ["Button", "UTG"]),
        (POKERSTARS, ["50 Cent", "Total", "north 1000"]),
    ],
    ids=short,
)
def test_names(text, names):
    assert [name for name, _ in read(text)] == names


def test_a_column_headed_stack_holds_stacks_unless_the_user_says_otherwise():
    text = "Name,Stack\nAnn,100\nBob,25"
    assert read(text, stacks=None) == [("Ann", 0), ("Bob", 1)]
    assert read("Name,Stack\nAnn,50\nBob,75", stacks=None) == [("Ann", 2), ("Bob", 3)]
    assert read("Name,Stack\nAnn,150\nBob,175", to=125, stacks=False) == [("Ann", 0), ("Bob", 0)]


def test_stacks_that_need_no_small_chip_get_a_warning():
    warning = "No stack needs a 5, so there is nothing to race."
    assert race_odds(THREE, stacks=True).warnings == (warning,)


def test_the_reading_is_corrected_by_options():
    text = "Ann, 25, 1475\nBob, 50, 950\nCy, 75, 2025"
    assert read(text, columns="name,skip,chips") == READ
    assert read(text, columns=["name", "chips", "-"]) == [("Ann", 1), ("Bob", 2), ("Cy", 3)]
    assert read("Ann,UK,1475\nBob,US,950\nCy,NZ,2025", columns="name,skip,chips") == READ
    assert read("T1,Ann,1475\nT1,Bob,950\nT2,Cy,2025", columns="name,chips") == READ
    assert read("Ann 25\nTotal 50", keep="total") == [("Ann", 1), ("Total", 2)]
    assert read(f"{THREE}\nDi 4,450", skip="Di 4,450") == READ
    assert "there are 3" in doubt(text, columns="name,chips").message
    assert "Just one" in doubt(text, columns="name,chips,chips").message


@pytest.mark.parametrize(
    "stamp",
    [
        "[9:41 PM] ",
        "[21:41, 12/03/2026] ",
        "[3/12/26, 9:41:07 PM] ",
        "[14/03/2026, 21:42:10] ",
        "12/03/2026, 21:41 - ",
        "[21.41] ",
        "[14.03.2026 21.42.10] ",
    ],
)
def test_a_chats_times_are_no_part_of_the_names(stamp):
    assert read(f"{stamp}Ann: 1475\n{stamp}Bob: 950\n9:42 PM\n{stamp}Cy: 2025") == READ


RECORDS = [{"name": "Ann", "chips": 1475}, {"name": "Bob", "chips": 950}]


@pytest.mark.parametrize(
    "text",
    [
        "Name: Ann | Seat: 2 | Chips: 1,475\nName: Bob | Seat: 5 | Chips: 950",
        "Friday game\nPlayer: Ann, Stack: 1,475\nPlayer: Bob, Stack: 950",
        "Name: Ann\nChips: 1475\n\nName: Bob\nChips: 950",
        "Table: 1\nName: Ann, Chips: 1475\nChips: 950, Name: Bob",
        *(json.dumps(RECORDS), json.dumps(RECORDS, indent=2), str(RECORDS)),
        *(json.dumps({"players": RECORDS}, indent=indent) for indent in (None, 2)),
    ],
    ids=short,
)
def test_labelled_fields_are_read_as_a_sheet(text):
    assert read(text) == READ[:2]


@pytest.mark.parametrize("added", ["Cy: 2025", "Cy 2025", "Name: Cy"])
def test_a_row_under_labelled_fields_is_not_lost(added):
    assert doubt(f"Name: Ann, Chips: 1475\nName: Bob, Chips: 950\n{added}").choices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name: Ann | Seat: 2\nName: Bob | Seat: 3", "No column is plainly the chips"),
        ("Name: Ann | Seat: 2 | Chips: 25\nName: Bob | Seat: 3", "“Bob 3” has no chip count"),
        (json.dumps([RECORDS[0], RECORDS[1] | {"out": True}]), "has “true” under “Out”"),
        (
            "Table: 1\nName: A\nChips: 25\nName: B\nChips: 50\nTable: 2\nName: C\nChips: 0",
            "no chip",
        ),
    ],
    ids=short,
)
def test_labelled_fields_that_are_missing_or_extra_are_not_guessed_at(text, cause):
    assert cause in doubt(text).message


def test_a_name_with_only_a_table_is_not_taken_for_a_heading():
    error = doubt("Ann: Table 5\nBob: 950\nCy: 2025")
    assert error.message == "Does “Ann: Table 5” head a table?"
    assert chosen("Table 1\nAnn 1475\nPatio: Table 2\nBob 950", "Two tables") == [[3], [2]]
    assert read("Kitchen: Table 1\nAnn 1475\nPatio: Table 2\nBob 950") == READ[:2]


@pytest.mark.parametrize("gap", [".......", " ... ", "…", " has "])
def test_what_leads_from_a_name_to_its_count_is_part_of_neither(gap):
    assert read(THREE.replace(" ", gap)) == READ


@pytest.mark.parametrize("count", ["~950", "925+25", "x2y", "9k50"])
def test_a_count_that_is_nearly_a_number_is_not_called_missing(count):
    assert "not end in a plain number" in doubt(f"Ann 1475\nBob {count}\nCy 2025").message


def test_a_column_of_last_chips_marks_its_players():
    text = "Player,Chips,Last chips\nAnn,1,yes\nBob,2,\nCy,2,no"
    assert race_odds(text).seats == race_odds({"Ann": 1, "Bob": 2, "Cy": 2}, last=[1]).seats


@pytest.mark.parametrize("label", ["Stack (000s)", "Stack x1000", "Stack (k)"])
def test_a_scaled_column_is_not_taken_at_face_value(label):
    with pytest.raises(InputError, match="scales its figures"):
        race_odds(f"Player,{label}\nAnn,125\nBob,50\nCy,75", stacks=True)


@pytest.mark.parametrize("row", ["Ann twenty one", "Big Ten", "Day two", "Ann one hundred"])
def test_a_number_word_that_may_be_no_count_is_not_raced(row):
    assert f"“{row}” has no chip count" in doubt(f"Bob 25\n{row}\nCy 50").message


@pytest.mark.parametrize("name", ["Player", "Guest"])
def test_names_numbered_throughout_are_not_asked_about(name):
    assert read(f"{name} 14 75\n{name} 15 950") == [(f"{name} 14", 3), (f"{name} 15", 2)]


@pytest.mark.parametrize(
    "remark", ["(now 1000)", "(rebuy +1000)", "(to table 2)", "no show", "feature table"]
)
def test_a_remark_that_may_change_the_race_is_not_passed_over(remark):
    assert f"“Bob 950 {remark}”" in doubt(f"Ann 1475\nBob 950 {remark}\nCy 2025").message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            POKERSTARS[POKERSTARS.index("Seat 2: Total") :].replace("Total:", "Di:"),
            "“50 Cent” and “Di”",
        ),
        (POKERSTARS[: POKERSTARS.index("25 in chips) out")], "Seat 6"),
        (POKERSTARS[POKERSTARS.index("*** HOLE") :], "no seats"),
    ],
    ids=["its start is lost", "its end is lost", "only its summary"],
)
def test_part_of_a_hand_history_is_not_taken_for_the_whole(text, cause):
    assert cause in doubt(text).message
