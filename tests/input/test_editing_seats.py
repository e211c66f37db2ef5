"""A player keeps what is their own, through any edit of a row and any new count."""

import pytest

from fairdraw.entry import replies
from fairdraw.payloads import plain

THREE = "Ann 2\nBob 1\nCarmen 3"
SHEET = 'Friday\nSeat,First,Last,Chips,Club\n1,Ann,North,"1,475",A\n2,Bo,East,950,B\nTotal,,,2425'
WRITTEN = "Stack at each seat\n1. Ann North: 1475\n2. Bo East: 950"
COUNTS = "Small chips at each seat"
STACKS = {"from": "25", "to": "100", "stacks": "1"}
ROOM = "Table 1\nAnn 7275\nBob 1000\nCy 450\nTable 2\nDi 325\nEd 950\nTable 3\nFay 1175\nGus 125"


class Page:
    """Keeps the options as the page does, and what it last heard."""

    def __init__(self, chips, rules=(), **options):
        self.options = {"chips": chips, **dict(rules), **options}
        self.change({})

    def change(self, changes, *edits):
        before, self.heard = self.options, {}
        self.options = {k: text for k, text in (before | changes).items() if text is not None}
        for reply in replies("race", self.options, edits, before):
            self.heard |= reply
        self.options = self.heard.get("options", self.options)
        return self

    def paste(self, chips):
        return self.change({"chips": chips})

    def edit(self, kind, **edit):
        return self.change({}, {"kind": kind, **edit})

    def amount(self, place, text, was=0, is_final=True):
        return self.edit("amount", place=place, text=text, was=was, is_final=is_final)

    def cards(self, place, text, is_final=False):
        return self.edit("cards", place=place, text=text, is_final=is_final)

    def choose(self, label):
        [choice] = [each for each in self.heard["error"]["choices"] if each["label"] == label]
        return self.change(choice["options"])

    def column(self, key):
        tables = self.heard["form"]["chips"]["tables"]
        return [seat[key] for table in tables for seat in table["seats"]]

    @property
    def marked(self):
        return [n for n, on in zip(self.column("label"), self.column("marked"), strict=True) if on]

    @property
    def results(self):
        tables = self.heard["answer"]["tables"]
        return [table["run"]["sentence"] if table["run"] else table["misfit"] for table in tables]

    @property
    def warnings(self):
        return [warning["text"] for warning in self.heard["answer"]["warnings"]]


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"kind": "remove", "place": 0}, "1. Ann North: 1475\n", ""),
        (
            {"kind": "amount", "place": 0, "text": "1.5k", "was": 0, "is_final": True},
            "1475",
            "1500",
        ),
        ({"kind": "rename", "place": 1, "name": " Di  van West"}, "Bo East", "Di van West"),
        ({"kind": "rename", "place": 1, "name": "Bo, Jr"}, "Bo East", '"Bo, Jr"'),
        ({"kind": "rename", "place": 1, "name": ""}, "Bo East: ", ""),
        ({"kind": "add", "after": 1, "amount": 25}, "950", "950\n3. 25"),
        ({"kind": "mark", "place": 1, "on": True}, "950", "950 | last chips"),
        (
            {"kind": "cards", "place": 1, "text": "As  K", "is_final": True},
            "950",
            "950 | cards As K",
        ),
    ],
)
def test_an_edit_changes_one_row_of_the_roster(edit, old, new):
    options = Page(SHEET, STACKS).edit(**edit).options
    assert options == {**STACKS, "roster": WRITTEN.replace(old, new)}


def test_a_bare_list_stays_a_list():
    assert Page("2,3,1").edit("remove", place=1).options == {"chips": "2, 1"}
    page = Page("2,3").edit("mark", place=0, on=True)
    assert (page.options, page.heard["form"]["text"]) == (
        {"roster": f"{COUNTS}\n2 | last chips\n3"},
        "2, 3",
    )
    assert page.edit("mark", place=0, on=False).options == {"chips": "2, 3"}


def test_an_edit_keeps_what_the_corrections_settled_and_drops_them():
    chips = "Rebuys,0,2\nBo,1,3\n\nCy,2,1\nDi,0,4\nEd,1,1"
    said = {"columns": "name,skip,chips", "keep": "rebuys", "skip": "ed", "split": "1"}
    lines = [COUNTS, "[Table 1]", '"Rebuys": 2', "Bo: 4", "[Table 2]", "Cy: 1", "Di: 4"]
    assert Page(chips, said).amount(1, "4").options == {"roster": "\n".join(lines)}


@pytest.mark.parametrize(
    ("chips", "marked"),
    [
        ("Bob 1\nCarmen 3", ["Bob"]),
        ("Di 4\nAnn 2\nBob 1\nCarmen 3", ["Bob"]),
        ("Name,Chips\nCarmen,3\nAnn,2\nBOB,2", ["BOB"]),
        ("Ann 2\nRob 1\nCarmen 3", ["Rob"]),
        ("Ann 2\nBob 5\nCarmen 3", ["Bob"]),
        ("Ann 2\nCarmen 3", []),
        ("Di 2\nEd 1\nFay 3", []),
    ],
)
def test_a_new_count_finds_each_player_by_name(chips, marked):
    page = Page(THREE, last="2").paste(chips)
    assert page.marked == marked
    assert marked or "Bob" in page.warnings[0]


def test_a_line_that_is_cut_and_pasted_keeps_its_mark():
    page = Page(THREE).edit("mark", place=1, on=True).paste("Ann 2\nCarmen 3")
    assert page.warnings == ["The new count leaves out Bob, with their marks and cards."]
    page.paste("Ann 2\nCarmen 3\nBo").paste("Ann 2\nCarmen 3\nBob 1")
    assert (page.heard["answer"]["tables"][0]["bars"][2]["chance"], page.warnings) == ("100%", [])


def test_players_whom_a_count_leaves_out_can_be_kept():
    page = Page(ROOM, STACKS).edit("mark", place=0, on=True).paste("Di 350\nEd 900")
    page.change(page.heard["answer"]["warnings"][0]["fix"]["options"])
    assert page.column("amount") == [7275, 1000, 450, 350, 900, 1175, 125]
    assert (len(page.results), page.marked) == (3, ["Ann"])


def test_a_count_without_tables_asks_where_its_players_sit():
    count = "Gus 150\nZoe 75\nAnn 7250\nDi 300"
    page = Page(ROOM, STACKS).paste(count).choose("At the same 3 tables")
    tables = page.heard["form"]["chips"]["tables"]
    assert [(t["name"], [seat["name"] for seat in t["seats"]]) for t in tables] == [
        *(("Table 1", ["Ann"]), ("Table 2", ["Di"]), ("Table 3", ["Gus"])),
        ("New players", ["Zoe"]),
    ]
    assert len(Page(ROOM, STACKS).paste(count).choose("At one table").results) == 1


def test_the_choice_of_a_column_sticks():
    page = Page("2,3").paste("Player,Start,Now\nAnn,5000,1475\nBob,5000,950").change(STACKS)
    assert page.choose("The chips are “Now”").column("amount") == [1475, 950]
    assert page.paste(page.options["chips"] + "\nCy,5000,25").column("amount") == [1475, 950, 25]
    page.amount(0, "1500").paste("").paste("Now,Player,Start\n75,Bob,5000\n50,Ann,5000")
    assert page.column("amount") == [75, 50]
    assert "choices" in page.paste("Player,Before,After\nAnn,25,50\nBob,50,25").heard["error"]


def test_corrections_go_with_the_text_that_they_were_for():
    said = {"columns": "name,skip,chips", "skip": "end", "stacks": "0"}
    page = Page("Ann,1,2\nBob,3,4\nEnd,0,0", said)
    assert page.paste("Di,1,2\n" + page.options["chips"]).options.keys() == {"chips", *said}
    assert not page.paste(THREE).options.keys() & said.keys()
    assert (
        Page("Ann 3\nBob\nCy 1", skip="bob").paste("Ann 3\nBob 2\nCy 1").column("name")[1] == "Bob"
    )


def test_a_mark_waits_out_a_count_that_it_cannot_apply_to():
    page = Page(THREE, last="2")
    chances = [page.amount(1, n).heard["answer"]["tables"][0]["bars"][1]["chance"] for n in "01"]
    assert chances == ["0%", "100%"]


def test_a_mark_stays_with_one_of_two_alike():
    pages = (Page("Bob 1\n" * 3, last="2", keep="Bob") for _ in range(3))
    marked = [page.edit("remove", place=n).marked for n, page in enumerate(pages)]
    assert marked == [["Bob (seat 1)"], [], ["Bob (seat 2)"]]


@pytest.mark.parametrize(
    "run", [{"deal": "1"}, {"count-off": "2"}, {"cards": " ".join(map(str, range(1, 13)))}]
)
@pytest.mark.parametrize("way", ["row", "text"])
def test_a_result_stands_until_its_own_odd_chips_change(run, way):
    page = Page(ROOM, STACKS | run)
    dealt = page.results

    def retype(stack):
        return page.amount(0, stack) if way == "row" else page.paste(ROOM.replace("7275", stack))

    assert all("win" in result for result in dealt)
    retype("727")
    assert retype("7175").results == dealt
    first, *others = retype("7250").results
    assert others == dealt[1:]
    assert page.warnings == [f"Table 1 has no result. {first}"]
    assert first.startswith(
        "The count-off no" if "count-off" in run else "Ann has 3 cards, but is due 2"
    )
    assert plain(page.heard["answer"]["headline"]).startswith("2 of 3 tables are")
    assert retype("7275").results == dealt


def test_a_half_typed_stack_changes_nothing():
    page = Page(ROOM, STACKS)
    typed = [page.amount(0, text, 7275, False).column("amount")[0] for text in ("", "75", "751")]
    assert typed == [7275, 75, 7275]
    refusal = page.amount(0, "751", 7275).heard["refusal"]["message"]
    assert refusal == "751 is no multiple of 25. It is still 7,275."


@pytest.mark.parametrize(
    ("changes", "edit", "result"),
    [
        ({}, {"kind": "remove", "place": 1}, "Cy wins a chip."),
        ({}, {"kind": "mark", "place": 0, "on": True}, "Cy wins a chip. Kept in with a chip: Ann."),
        ({"rounding": "up"}, None, "Cy and then Ann win."),
        ({"to": "15"}, None, "Ann has 3 cards, but is due none."),
        ({"chips": "Di 2\nEd 1"}, None, ""),
    ],
)
def test_typed_cards_are_never_erased(changes, edit, result):
    page = Page("Ann 3\nBob 0\nCy 3", cards="2c 3c 4c 5c 6c As").change(
        changes, *filter(None, [edit])
    )
    assert page.results == [result]
    assert "cards 2c 3c 4c" in page.options["roster"]
    assert "cards 5c 6c As" in page.options["roster"]


def test_each_table_answers_as_soon_as_its_own_cards_are_in():
    page = Page(ROOM, STACKS)
    assert page.cards(3, "K").results[1].startswith("Di’s cards: “K” is missing a suit")
    assert page.cards(3, "Kd").results == ["", "Cards are still to come for Ed.", ""]
    assert page.cards(4, "2c kd").results[1] == "K♦ (Kd) appears twice."
    assert page.cards(4, "2c Ks").results == ["", "Ed wins a chip.", ""]
    page.cards(0, "2c3c4c 5c Ah", is_final=True)
    assert page.column("cards")[:3] == ["2c 3c 4c", "", "5c Ah"]
    page.edit("run", tables=[2], seed="1", start=None)
    assert (page.results[:2], page.heard["answer"]["is_run"]) == (
        ["Cy wins a chip.", "Ed wins a chip."],
        True,
    )


@pytest.mark.parametrize(
    ("cards", "rows"),
    [
        ("2c 3c As", ["2c 3c", "As", ""]),
        ("2c 3c A", ["2c 3c A", "", ""]),
        ("1 2 3 4 5 6 7", ["1 2", "3", "4 5 6 7"]),
    ],
)
def test_half_typed_cards_from_a_stored_link_are_all_there(cards, rows):
    page = Page(THREE, cards=cards)
    assert (page.heard["error"]["option"], page.column("cards")) == ("cards", rows)
    assert page.edit("mark", place=1, on=True).column("cards") == rows


def test_the_next_colour_up_starts_from_the_new_stacks():
    options = Page(SHEET, STACKS, cards="1 2 52 3 4").edit("next").options
    roster = WRITTEN.replace("1475", "1500").replace("950", "900")
    assert options == {"roster": roster, "from": "100", "to": "500", "stacks": "1"}


def test_a_row_that_was_left_out_can_be_made_a_player():
    page = Page("Ann 2\nTotal 2")
    [row] = page.heard["form"]["sheet"]["left_out"]
    assert page.change(row["undo"]["options"]).column("label") == ["Ann", "Total"]


def test_a_shared_link_has_only_what_is_raced():
    page = Page("Name,Phone,Chips\nAnn,555-0101,2\nBob,555-0102,3", deal="1")
    dealt = page.results
    assert "555" not in str(page.change(page.heard["form"]["shared"]).options)
    assert page.results == dealt


@pytest.mark.parametrize("way", [{"deal": "friday"}, {"count-off": "2"}])
def test_a_shared_room_keeps_its_seed_in_place_of_every_card(way):
    page = Page(ROOM, STACKS | way)
    dealt = page.results
    page.change(page.heard["form"]["shared"])
    assert (page.results, "|" in page.options["roster"]) == (dealt, False)


@pytest.mark.parametrize("note", [" (last chips)", " last chip", " - Last chips"])
def test_a_count_may_mark_last_chips_and_the_cards_stay(note):
    page = Page(THREE).cards(1, "As").paste(f"Ann 2\nBob 1{note}\nCarmen 3")
    assert (page.marked, page.column("cards")) == (["Bob"], ["", "As", ""])
