"""Back, reload, haste and double taps: the fields, the link and the answer always agree."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import App

FLUSH = "#pay-flush-0"
THREE = "Ann 1\nBob 2\nCy 3"


@pytest.mark.slow
def test_back_undoes_an_edit_under_the_cursor_and_in_every_view(fresh):
    page = fresh.visit("#/game").until_offline().page
    page.locator(FLUSH).fill("5")
    fresh.says("98.4498%")
    page.go_back()
    fresh.says("99.5439%")
    expect(page.locator(FLUSH)).to_be_focused()
    expect(page.locator(FLUSH)).to_have_value("6")
    page.get_by_role("link", name="The draw").click()
    fresh.says("19.15%")
    page.get_by_role("link", name="Video poker").click()
    fresh.says("99.5439%")


def test_back_undoes_a_name_under_the_cursor(app):
    name = app.ask("race", chips=THREE).page.get_by_label("Name at seat 3")
    name.fill("Di ")
    app.says("Di has the best")
    expect(name).to_have_value("Di ")
    app.page.go_back()
    app.says("Cy has the best")
    expect(name).to_have_value("Cy")


@pytest.mark.slow
def test_a_table_set_aside_outlives_a_reload(fresh):
    page = fresh.visit("#/game?game=jacks-9-6&pays=flush=5").says("98.4498%").page
    page.get_by_role("radio", name="Target hand").check()
    page.reload()
    fresh.says("5.21%")
    page.get_by_role("radio", name="Pay table").check()
    fresh.says("98.4498%")


@pytest.mark.parametrize(
    ("options", "flush"),
    [
        ({"game": "JoB", "pays": "800-50-25-9"}, "6"),
        ({"game": "JoB", "pays": "flush=5,stright=4"}, "5"),
        ({"pays": "stright=4,flush=7"}, "7"),
    ],
)
def test_a_table_is_shown_beside_a_mistyped_list(app, options, flush):
    page = app.ask("race").ask("game", **options).page
    expect(app.verdict).to_have_attribute("data-state", "error")
    expect(page.locator(FLUSH)).to_have_value(flush)
    page.locator(FLUSH).fill("8")
    app.says("returns").click("Undo")
    expect(page.get_by_label("type its pays")).to_have_value(options["pays"])


@pytest.mark.slow
def test_the_address_keeps_up_with_a_flood_of_edits(fresh):
    page = fresh.visit("#/race?chips=1,2").says("66.67%").page
    flood = """(last) => {
      const field = document.querySelector("#chips");
      for (let chips = last - 500; chips <= last; chips++) {
        field.value = `1,2,${chips}`;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }"""
    page.evaluate(flood, 501)
    expect(page).to_have_url(re.compile(r"chips=1,2,501$"))
    page.evaluate(flood, 1002)
    page.get_by_role("link", name="The draw").click()
    fresh.says("19.15%")
    page.go_back()
    expect(page.get_by_label("Chips at each seat")).to_have_value("1,2,1002")


def test_a_double_click_removes_one_row_and_undo_brings_it_back(app):
    page = app.ask("race", chips=THREE).page
    page.get_by_role("button", name="Remove Ann").dblclick()
    expect(app.settled().page.get_by_label("Chips at each seat")).not_to_have_value(THREE)
    expect(page.locator(".seats li")).to_have_count(2)
    app.click("Undo")
    expect(page.get_by_label("Chips at each seat")).to_have_value(THREE)
    expect(page.locator(".notice")).to_have_text("")

    app.ask("game", pays="flush=6,straight=4,pair=1")
    page.get_by_role("button", name="Remove Flush").dblclick()
    expect(page.get_by_label("type its pays")).to_have_value("straight=4,pair=1")
    app.click("Undo")
    expect(page.locator(FLUSH)).to_have_value("6")


def test_a_double_tap_removes_one_row(browser, host):
    with browser.new_context(has_touch=True) as context:
        page = App(context.new_page(), host.url).visit("#/race").page
        # As iOS reports it: two clicks, neither counted as the second.
        page.get_by_role("button", name="Remove Seat 1").evaluate("""(button) => {
          for (const _ of [1, 2]) {
            const tap = { bubbles: true, pointerType: "touch", detail: 1 };
            button.dispatchEvent(new PointerEvent("pointerdown", tap));
            button.dispatchEvent(new PointerEvent("click", tap));
          }
        }""")
        expect(page.locator(".seats li")).to_have_count(4)


def test_edited_pays_that_are_replaced_can_be_had_back(app):
    page = app.ask("game", game="JoB", pays="flush=5").page
    page.get_by_label("Game", exact=True).select_option("bonus-8-5")
    app.says("99.1660%").click("Undo").says("98.4498%")
    app.click("Back to the preset’s pays").says("99.5439%").click("Undo").says("98.4498%")
    expect(page.get_by_label("Game", exact=True)).to_have_value("jacks-9-6")


def test_edits_made_before_python_loads_keep_their_controls_across_tabs(fresh):
    page, held = fresh.page, []
    page.route("**/wasm-*", lambda route: held.append(route))
    fresh.visit("#/bankroll?game=JoB&hands=1600")
    expect(page.locator("[inert] input[name=Unit]")).to_have_count(3)  # only Python can convert
    expect(page.locator("[inert]:has(> [aria-label=Unit])")).to_have_css("opacity", "0.25")
    fresh.visit("#/game").page.locator(FLUSH).fill("5")
    expect(page.locator("#pay-flush-1")).to_have_value("")
    page.get_by_role("link", name="Chip race").click()
    expect(page.get_by_label("Name at seat 1")).to_be_disabled()
    page.get_by_role("link", name="Video poker").click()
    expect(page.locator(FLUSH)).to_have_value("5")
    held[0].continue_()
    fresh.says("98.4498%")
    expect(page.locator("#pay-flush-1")).to_have_value("25")


def test_back_from_a_count_that_is_being_typed(app):
    page = app.ask("race", chips="2,3,1").page
    page.get_by_label("Chips of Seat 2").click()
    page.keyboard.type("1")
    assert app.settled().options() != {"chips": "2,3,1"}
    page.go_back()
    expect(page.get_by_label("Chips of Seat 2")).to_have_value("3")
    assert app.settled().options() == {"chips": "2,3,1"}
