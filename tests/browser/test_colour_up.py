"""A director's break: paste the room, correct the reading, deal, hand out, and go on."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.driving import spills
from tests.examples import cases
from tools.bench.cpython import room_of_1000

ROOM = cases("tournaments")[0]
STACKS = {"from_": "25", "to": "100", "stacks": "1"}
THREE = "Ann 2\nBob 1\nCarmen 3"


def box(app):
    return app.page.locator("#chips")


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
    stacks = [
        line.split()[-1] for line in box(app).input_value().split("\n") if line.count(" ") == 2
    ]
    assert stacks == [row["New stack"] for row in rows]
    app.click("Undo").says("3 tables are dealt")


def test_dealing_again_asks_first(app):
    page = app.ask("race", chips=THREE).page
    page.get_by_role("button", name="Deal the race").dblclick()
    app.says("The race paid")
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    expect(page).to_have_url(re.compile("deal="))
    dealt = app.url_once_written()
    app.click("Deal the race").click("Keep it")
    assert app.url_once_written() == dealt
    app.click("Count off").click("Count off again").says("The count-off paid")
    app.click("Undo").says("The race paid")
    expect(page).to_have_url(dealt)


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
    box(app).fill("Di 2\nEd 1\nFay 3")
    app.says("Fay has the best chance").click("Undo").says("to Rob")


def test_the_reading_is_shown_and_corrected_with_a_tap(app):
    page = app.ask("race", chips="Ann,2,1\nBob,1,4\nEnd of list").says("no chip count").page
    app.click("Leave it out").says("Which column holds the chips")
    page.get_by_label("Column 3").select_option("chips")
    app.says("Bob has the best chance: 80.00%")
    page.get_by_label("Column 2").select_option("chips")
    app.says("Ann has the best chance: 66.67%").click("Remove Ann")
    expect(box(app)).to_have_value("Bob,1,4\nEnd of list")


def test_a_warning_has_its_fix_beside_it(app):
    app.ask("race", chips="Ann 35\nBob 40").click("These are stacks").says("60.00%")
    expect(app.page.get_by_role("checkbox", name="These are stacks")).to_be_checked()


def test_a_room_of_a_thousand_draws_only_the_open_tables(app):
    page = app.ask("race", chips=room_of_1000(), **STACKS).says("112 tables and 1,000 seats").page
    expect(page.locator(".seats li")).to_have_count(9)
    page.locator(".seating summary", has_text="Table 50").click()
    app.click("Remove Player 442").says("999 seats")
    expect(page.locator(".seats li")).to_have_count(17)


def test_long_names_are_whole_at_360_px(app):
    app.page.set_viewport_size({"width": 360, "height": 740})
    chips = "Maximiliana Featherstonehaugh-Cholmondeley 1,234,575\nBo 950\nBo 25"
    page = app.ask("race", chips=chips, deal="1", **STACKS).page
    assert spills(page, ".seats textarea, .who, tbody th > span") == []
    name = page.get_by_label("Name at seat 1")
    assert name.evaluate("(field) => field.scrollHeight <= field.clientHeight + 1")
    expect(page.locator(".seats .name small")).to_have_text(["seat 2", "seat 3"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
