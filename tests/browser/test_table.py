"""Lowball and the showdown on the page."""

from playwright.sync_api import expect


def tap(app, *cards):
    for card in cards:
        app.page.locator(f'[data-card="{card}"]').click()
    return app


def choose(app, group, label):
    app.page.get_by_role("radiogroup", name=group).get_by_label(label, exact=True).check()
    return app.settled()


def test_lowball_by_taps_leaves_the_other_goals_as_they_were(app):
    app.ask("game", game="jacks-8-5").ask("draw", hand="7s 4h 3d 2c Kd", target="flush")
    choose(app, "Goal", "Lowball").says("25.53%")
    choose(choose(app, "Highest card", "7"), "Draws to come", "Three").says("43.64%")
    choose(app, "Goal", "Target hand").says("Drawing to a flush")
    choose(app, "Goal", "Lowball").says("43.64%")
    app.page.get_by_role("link", name="Video poker").click()
    assert app.settled().options() == {"target": "flush"}


def test_a_lowball_game_named_as_a_machine_leads_to_the_draw(app):
    app.ask("game", game="jacks-9-6").page.get_by_label("Find a game").fill("2-7 triple draw")
    app.page.keyboard.press("Enter")
    app.page.get_by_role("link", name="The draw, in 2-7 lowball").click()
    app.says("with three draws to come")


def test_a_showdown_by_taps_alone(app):
    page = app.ask("showdown", hand="9s 7h 5d 4c 2s", against="pat 9", ranking="2-7").page
    choose(choose(app, "The opponent’s draw", "Draws 1"), "Set the cards of", "Opponent")
    assert app.options()["against"] == "draws 1 to 9"
    tap(app, "7s", "5h", "3d", "2c").click("Add an opponent")
    tap(app, "8c", "6d", "4h", "2h").says("Stand pat with your 9-7 low: 59.04% equity")
    expect(page.locator(".nameplate")).to_have_text(
        ["Opponent 1 25.78%", "Opponent 2 15.18%", "You 59.04%"]
    )
    expect(page.locator('[data-card="9s"]')).to_be_disabled()
    page.get_by_role("list", name="Your cards on the table").get_by_role("button").first.click()
    app.says("if you break your 9-7 low and draw one to 7♥ 5♦ 4♣ 2♠")
    app.click("Show the best").click("Remove").says("against 7♠ 5♥ 3♦ 2♣")
