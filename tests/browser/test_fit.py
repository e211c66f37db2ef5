"""Nothing overflows or runs together, from 320 px up."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import spills


@pytest.mark.slow
def test_the_header_fits_every_width_while_python_loads(fresh):
    fresh.page.route("**/wasm-*", lambda _route: None)
    page = fresh.visit("#/game").page
    for width in range(320, 1010, 10):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert spills(page, ".masthead > div, nav, nav > *") == [], width


@pytest.mark.parametrize("width", [320, 360, 700, 1280])
@pytest.mark.parametrize("pays", ["", "four-A=1000000"])
def test_large_values_keep_to_their_columns(app, width, pays):
    app.page.set_viewport_size({"width": width, "height": 700})
    app.ask("draw", hand="As,Ah,Ad,Ac,9h", game="DDB", pays=pays)
    assert spills(app.page, ".holds :is(th, td)") == []
    assert app.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(("game", "lines"), [("DDB", 13), ("Super Double Double Bonus", 15)])
def test_a_phone_shows_every_pay_lines_whole_name_in_practice(app, game, lines):
    app.page.set_viewport_size({"width": 360, "height": 700})
    names = app.ask("practice", game=game).page.locator(".paytable span")
    expect(names).to_have_count(lines)
    assert spills(app.page, ".paytable span") == []
