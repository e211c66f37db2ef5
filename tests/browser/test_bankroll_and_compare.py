"""The bankroll and the comparison on the page."""

import pytest
from playwright.sync_api import expect


def test_a_trip_in_hands_or_hours(app):
    page = app.ask("bankroll", game="JoB", coin="25¢", bankroll="$200", hands="1600").page
    app.says("go broke 8.2%").says("Bring $220")
    expect(page.locator(".plot")).to_have_count(2)
    page.get_by_role("radio", name="Hours").check()
    page.get_by_label("Length of the trip").fill("4")
    app.says("2,400 hands")
    page.get_by_label("Bankroll", exact=True).fill("1")
    app.says("less than one bet of $1.25")


@pytest.mark.parametrize("goal", [{}, {"target": "flush"}])
def test_a_trip_with_no_game_offers_the_games(app, goal):
    page = app.ask("bankroll", coin="0.25", hands="1000", **goal).says("needs a game").page
    expect(page.get_by_role("radio", name="Target hand")).to_have_count(0)
    page.get_by_label("Game", exact=True).select_option("jacks-9-6")
    app.says("$165")


def test_a_bankroll_keeps_its_coin_when_another_view_changes_the_game(fresh):
    page = fresh.visit("#/game?game=NSUD").page
    page.get_by_role("link", name="Bankroll").click()
    fresh.says("Not So Ugly Deuces, at $1.25 a hand").says("With $200")


def test_games_are_added_edited_removed_and_opened(fresh):
    page = fresh.visit("#/game?game=JoB&pays=flush=5").says("98.4498%").page
    page.get_by_role("link", name="Add to Compare").dblclick()
    fresh.says("1 machine,").says("98.45%")
    page.get_by_label("Add a machine").select_option("8/5 Bonus Poker")
    fresh.says("8/5 Bonus Poker is best")
    page.locator(".listed summary").first.click()
    page.locator("#name-0").press_sequentially("<b>Bar; 2</b>")
    page.locator("#cashback-0").fill("1")
    fresh.says("<b>Bar; 2</b> is best, at 99.45% with cashback")
    fresh.click("Remove 8/5 Bonus Poker").says("1 machine,").click("Undo").says("2 machines")
    page.reload()
    page.get_by_role("link", name="Bankroll: <b>Bar; 2</b>").click()
    fresh.says("99.45% with cashback")
