"""A director's break: paste the room, correct the reading, deal, hand out, and go on."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.driving import link, spills
from tests.examples import cases
from tools.bench.cpython import room_of_1000

ROOM = cases("tournaments")[0]
STACKS = {"from_": "25", "to": "100", "stacks": "1"}
THREE = "Ann 2\nBob 1\nCarmen 3"


def box(app):
    return app.page.locator("#chips")


def unfold(summary):
    """The page is shared, and remembers what an earlier test unfolded."""
    if not summary.evaluate("(summary) => summary.parentElement.open"):
        summary.click()


def saved_csv(app):
    with app.page.expect_download() as download:
        app.page.get_by_role("button", name="Download CSV").last.click()
    return list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))


def test_from_a_paste_to_the_next_colour_up_on_a_phone(app):
    page = app.ask("draw").ask("race").page
    page.set_viewport_size({"width": 360, "height": 740})
    box(app).fill(ROOM["chips"])
    app.expand("Denominations").click("25 to 100")
    page.get_by_role("checkbox", name="These are stacks").check()
    app.says("3 tables and 20 seats")
    expect(page.locator(".seating h2")).to_have_text(["Table 1", "Table 2", "Table 3"])
    expect(page.locator(".seats strong").first).to_contain_text("58.91%")  # 1633/2772
    page.evaluate("scrollTo(0, 0)")
    for control in page.locator(".controls :is(button, input)").all():
        assert control.bounding_box()["y"] < 600

    app.click("Deal every table").says("3 tables are dealt")
    expect(page.locator(".payouts")).to_have_count(3)
    rows = saved_csv(app)
    assert [row["Table"] for row in rows].count("Table 2") == 6
    assert sum(int(row["Race"]) for row in rows) == 8
    page.get_by_role("button", name="Next colour-up").click()
    app.says("from 100s to 500s")
    stacks = [field.input_value() for field in page.get_by_label("Stack of").all()]
    assert [stack.replace(",", "") for stack in stacks] == [row["New stack"] for row in rows]
    app.click("Undo").says("3 tables are dealt")


def test_dealing_again_asks_first(app):
    page = app.ask("race", chips=THREE).page
    page.get_by_role("button", name="Deal the race").dblclick()
    app.says("The race paid")
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    assert "deal" in app.options()
    dealt = app.url_once_written()
    app.click("Deal the race").click("Keep it")
    assert app.url_once_written() == dealt
    app.click("Count off").click("Count off again").says("The count-off paid")
    app.click("Undo").says("The race paid")
    expect(page).to_have_url(dealt)


@pytest.mark.slow
def test_a_mark_follows_its_player_through_typing_and_a_reload(fresh):
    page = fresh.visit("#/race").until_offline().page
    box(fresh).fill(THREE)
    page.get_by_role("checkbox", name="Bob").check()
    fresh.says("Bob gets a chip from the house")
    box(fresh).fill("Ann\nBob 1\nCarmen 3")
    fresh.says("“Ann” has no chip count")
    page.reload()
    box(fresh).fill("Bob 1\nCarmen 3")
    fresh.says("Bob gets a chip from the house")
    assert [(row["Seat"], row["Chance"]) for row in saved_csv(fresh)] == [
        ("Bob", "100%"),
        ("Carmen", "75.00%"),
    ]
    fresh.click("One chip fewer for Bob").says("Carmen has the best chance: 100%")
    fresh.click("One chip more for Bob").says("Bob gets a chip from the house")


def test_cards_outlive_a_corrected_name_but_not_the_next_table(app):
    app.ask("race", chips=THREE, cards="2c 3c As 4c 5c 6c").says("to Bob")
    box(app).fill(THREE.replace("Bob", "Rob"))
    app.says("to Rob")
    box(app).blur()
    box(app).fill("Di 2\nEd 1\nFay 3")
    app.says("leaves out Ann, Rob and Carmen, with their marks and cards").click("Undo").says(
        "to Rob"
    )


def test_a_recount_of_one_table_says_beside_the_text_who_is_left_out(app):
    chips = "Table 1\nAnn 2\nBob 1\nTable 2\nCy 3\nDi 1"
    page = app.ask("race", chips=chips, deal="1").says("2 tables are dealt").page
    box(app).fill("Table 2:\nCy: 8\nDi: 1")
    expect(page.locator(".carried")).to_contain_text("leaves out Ann and Bob")
    app.click("Keep them").says("2 tables are dealt")
    expect(page.get_by_label("Chips of Cy")).to_have_value("8")


def test_the_reading_is_shown_and_corrected_with_a_tap(app):
    page = app.ask("race", chips="Ann,2,1\nBob,1,4\nEnd of list").says("no chip count").page
    app.page.get_by_role("button", name="is not a player").first.click()
    app.says("Which column holds the chips")
    page.get_by_label("Column 3").select_option("chips")
    app.says("Bob has the best chance: 80.00%")
    page.get_by_label("Column 2").select_option("chips")
    app.says("Ann has the best chance: 66.67%").click("Remove Ann")
    expect(box(app)).to_have_value("Small chips at each seat\nBob: 1")


def test_the_choice_of_a_column_sticks_through_a_new_count(app):
    app.ask("race", chips="1 2", **STACKS)
    box(app).fill("Player\tStart\tNow\nAnn\t5000\t1475\nBob\t5000\t925")
    app.verdict.get_by_role("button", name="The chips are “Now”").click()
    app.says("Ann has the best chance: 75.00%").click("One chip more for Bob").says("60.00%")
    box(app).fill("Player\tStart\tNow\nBob\t5000\t875\nAnn\t5000\t1425")
    app.says("Bob has the best chance: 75.00%")


def test_retyping_a_stack_leaves_every_other_table_dealt(app):
    chips = "Table 1\nAnn 7275\nBob 450\nTable 2\nCy 325\nDi 950\nTable 3\nEd 1175\nFay 125"
    page = app.ask("race", chips=chips, **STACKS).click("Deal every table").says("are dealt").page
    dealt = page.locator(".reveal").all_text_contents()
    stack = page.get_by_label("Stack of Ann")
    stack.click()
    for key in "7250":
        stack.press(key)
        assert app.settled().page.locator(".reveal").all_text_contents() == dealt
    stack.press("Enter")
    app.says("Table 1 has no result. Ann has 3 cards, but is due 2.")
    assert page.locator(".reveal").all_text_contents() == dealt[1:]
    app.click("Deal Table 1 anew").says("3 tables are dealt")
    assert page.locator(".reveal").all_text_contents()[1:] == dealt[1:]

    stack.fill("727")
    stack.press("Enter")
    expect(page.locator(".seats .problem")).to_have_text(
        "727 is no multiple of 25. It is still 7,250."
    )
    app.says("3 tables are dealt")


def test_real_cards_are_typed_table_by_table_and_never_erased(app):
    page = app.ask("race", chips="Table 1\nAnn 2\nBob 0\nCy 1\nTable 2\nDi 3\nEd 1").page
    unfold(page.locator("summary", has_text="Cards dealt by hand").first)
    page.get_by_label("Cards of Ann").press_sequentially("2c 3c")
    page.keyboard.press("Enter")
    page.keyboard.type("As")
    app.says("1 of 2 tables is dealt")
    expect(page.locator(".by-hand .outcome")).to_have_text("Cy wins a chip.")
    app.click("Remove Bob").disclose("House rules")
    page.get_by_role("checkbox", name="Ann: Last chips").check()
    page.get_by_label("Round the table’s total").select_option("down")
    expect(page.locator(".by-hand .outcome")).to_contain_text("Nobody wins a chip. Kept in")
    expect(page.get_by_label("Cards of Ann")).to_have_value("2c 3c")

    unfold(page.locator("summary", has_text="Cards dealt by hand").last)
    page.get_by_label("Cards of Di").fill("2c 3c 4c Kh")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Cards of Ed")).to_have_value("Kh")
    app.says("2 tables are dealt")


def test_each_tables_csv_carries_its_name(app):
    page = app.ask("race", chips=ROOM["chips"], deal="1", **STACKS).page
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").nth(1).click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert download.value.suggested_filename == "fairdraw-race-table-2.csv"
    assert [(r["Table"], r["Seat"]) for r in rows] == [
        ("Table 2", n) for n in ROOM["tables"][1]["names"]
    ]


@pytest.mark.parametrize("stacks", ["0", "1"])
@pytest.mark.parametrize("most", [57_825, 1_234_575, 123_456_789_012_375])
def test_no_figure_is_clipped_at_360_px(app, most, stacks):
    app.page.set_viewport_size({"width": 360, "height": 740})
    chips = f'Table 1\n"Maximiliana Featherstonehaugh" {most}\nBo 975\nTable 2\nCy 75\nDi 125'
    page = app.ask("race", chips=chips, deal="1", **STACKS | {"stacks": stacks}).page
    for title in ("Is it fair?", "As a table"):
        unfold(page.locator("summary", has_text=title).first)
    assert spills(page, ".race :is(.scroller, td, .stepper input, .chance strong, dd)") == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_a_room_of_a_thousand_draws_only_the_open_tables(fresh):
    app = fresh.visit(link("race", chips=room_of_1000(), **STACKS))
    page = app.says("112 tables and 1,000 seats").page
    expect(page.locator(".seats li")).to_have_count(9)
    page.locator(".seating summary", has_text="Table 50").click()
    app.click("Remove Player 442").says("999 seats")
    expect(page.locator(".seats li")).to_have_count(17)


def test_long_names_are_whole_at_360_px(app):
    app.page.set_viewport_size({"width": 360, "height": 740})
    chips = "Maximiliana Featherstonehaugh-Cholmondeley 1,234,575\nBo 950\nBo 25"
    page = app.ask("race", chips=chips, deal="1", keep="Bo", **STACKS).page
    assert spills(page, ".seats textarea, .who, tbody th > span") == []
    name = page.get_by_label("Name at seat 1")
    assert name.evaluate("(field) => field.scrollHeight <= field.clientHeight + 1")
    expect(page.locator(".seats .name small")).to_have_text(["seat 2", "seat 3"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
