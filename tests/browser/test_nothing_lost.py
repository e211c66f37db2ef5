"""Ordinary second actions that once lost work, or answered another question."""

import pytest
from playwright.sync_api import expect

from tests.input.test_pay_doubts import NINE_SIX, rows
from tests.input.test_second_edits import BOTH, DEUCES


@pytest.mark.parametrize(("typed", "hands"), [("4.5", "2,700 hands"), ("4", "2,400 hands")])
def test_a_number_typed_before_tapping_hours_is_hours(app, typed, hands):
    length = app.ask("bankroll", game="JoB").page.get_by_label("Length of the trip")
    length.fill(typed)
    app.settled().page.get_by_role("radio", name="Hours").check()
    app.says(hands)
    expect(length).to_have_value(typed)


def test_selected_text_is_still_typed_over_once_python_has_rewritten_it(app):
    page = app.ask("bankroll", game="JoB", hands="1600").page
    length = page.get_by_label("Length of the trip")
    # In one task, so that Python's reply is sure to come after the selection.
    page.get_by_role("radio", name="Hours").evaluate(
        "(hours, length) => { hours.click(); length.focus(); length.select(); }",
        length.element_handle(),
    )
    expect(length).to_have_value("2.6667")
    page.keyboard.type("4")
    expect(length).to_have_value("4")
    app.says("2,400 hands")


def test_a_jacks_table_pasted_over_an_edited_deuces_table_has_no_wild_cards(app):
    page = app.ask("game", pays=DEUCES).page
    page.get_by_label("Flush, per coin", exact=True).fill("3")
    app.settled().page.locator("#pays").fill(rows(NINE_SIX))
    app.says("99.5439%")
    expect(page.locator(".notice")).to_contain_text("wild cards were reset")


def test_a_tap_keeps_the_good_dead_cards(app):
    page = app.ask("draw", hand="As 4s 8s 3s Jc", dead="Kh 1x Qh").page
    page.get_by_role("radio", name="Dead").check()
    page.locator("[data-card='2d']").click()
    page.get_by_role("radio", name="Hand", exact=True).check()
    expect(page.locator("#dead")).to_have_value("Kh Qh 2d")
    expect(page.locator(".notice")).to_contain_text("Dropped “1x”")


def test_a_mistyped_game_name_keeps_the_edited_pays(app):
    search = app.ask("game", game="JoB", pays="flush=5").page.get_by_label("Find a game")
    search.fill("qzqz")
    search.press("Enter")
    expect(app.page.locator(".problem")).to_contain_text("qzqz")
    expect(search).to_have_value("qzqz")
    app.says("98.4498%")
    expect(app.page.locator(".notice")).to_have_text("")


def test_a_paste_in_doubt_does_not_go_in_silence(app):
    page = app.ask("game", game="JoB", pays=BOTH).says("Which column").page
    page.get_by_label("Royal flush, per coin").press_sequentially("12")
    expect(app.settled().page.locator(".notice")).to_contain_text("that were in doubt")
    app.click("Undo")
    expect(page.locator("#pays")).to_have_value(BOTH)


def test_bankroll_and_the_draws_target_leave_each_other_alone(fresh):
    page = fresh.visit("#/draw?hand=As,4s,8s,3s,Jc&target=flush").says("to a flush").page
    page.get_by_role("link", name="Video poker").click()
    page.get_by_role("link", name="Bankroll").click()
    fresh.says("9/6 Jacks").page.locator("#risk").fill("2")
    fresh.edit_goal()
    page.get_by_label("Game", exact=True).select_option("bonus-8-5")
    fresh.edit_goal(False)
    page.get_by_role("link", name="The draw").click()
    fresh.says("to a flush")


def test_the_lines_to_drill_are_this_charts_even_if_the_chosen_one_is_not(app):
    page = app.ask("practice", game="JoB", seed="a", line="20").page
    lines = page.locator("#line option")
    expect(lines.nth(19)).to_be_attached()
    app.ask("practice", game="JoB", seed="a", line="20", lines="10").says("numbered 1 to 10")
    expect(lines).to_have_count(10 + 1)
    page.locator("#line").select_option("2")
    app.says("Which cards would you hold?")


def test_a_round_with_no_seed_has_no_hand_1_of_0(app):
    page = app.ask("practice", game="JoB", seed="a").disclose("Set a quiz").page
    page.locator("#seed").clear()
    app.says("Give a seed or your own hands")
    expect(page.locator(".trainer .count")).to_have_text("No deal yet")
