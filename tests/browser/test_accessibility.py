import pytest
from playwright.sync_api import expect

from tests.browser.driving import violations

PAGES = [
    ("race", {"chips": "North 2\nEast 3\nSouth 1", "last": "3", "deal": "1"}),
    ("race", {"chips": "Friday game\nTable 1\nAnn 35\nAnn 10\nTable 2\nBo 15\nCy 5", "deal": "1"}),
    ("race", {"chips": "Ann,2,1\nBo,1,3"}),
    ("race", {"chips": "2, x"}),
    ("draw", {"hand": "2s 9d 9c Js Qd", "dead": "Kh", "wild": "deuces", "hold": "9d 9c"}),
    ("draw", {"hand": "As Ah Ad Ac Jk", "game": "joker", "pays": "four-A=30"}),
    ("game", {"game": "DDB", "pays": "flush=5"}),
    ("chart", {"hand": "Ks Ts 9h 8s 6h", "lines": "12"}),
    ("bankroll", {}),
    ("draw", {"hand": "7432K", "ranking": "2-7"}),
    (
        "showdown",
        {"hand": "T9432", "against": "7532; 864", "ranking": "2-7", "pot": "9", "call": "2"},
    ),
    ("compare", {"games": "JoB | name=By the bar; craps; DDB"}),
    ("draw", {"embed": "1"}),
]


@pytest.mark.parametrize(
    ("width", "scheme"),
    [
        (360, "light"),
        (1280, "dark"),
        pytest.param(360, "dark", marks=pytest.mark.slow),
        pytest.param(1280, "light", marks=pytest.mark.slow),
    ],
)
def test_no_axe_violations_and_no_sideways_scrolling(app, width, scheme):
    page = app.page
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    for view, options in PAGES:
        app.ask(view, **options)
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert not (found := violations(page)), "\n".join(found)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    app.ask("race").share("Markdown")
    assert violations(page) == []


def test_answers_are_announced(app):
    app.ask("race").page.get_by_label("Chips at each seat").fill("1 2")
    expect(app.verdict.get_by_role("status")).to_contain_text("66.67%")


def test_a_control_stays_under_the_thumb_while_the_answer_changes(app):
    app.page.set_viewport_size({"width": 360, "height": 640})
    key = app.ask("draw", hand="As 4s 8s 3s").page.locator("[data-card='2c']")
    key.scroll_into_view_if_needed()
    before = key.bounding_box()["y"]
    key.click()
    app.says("19.15%")
    assert key.bounding_box()["y"] == pytest.approx(before, abs=2)


@pytest.mark.parametrize("view", ["race", "game"])
def test_the_first_three_tab_stops_skip_to_the_answer_the_form_and_the_working(app, view):
    page = app.ask(view).page
    address = app.url_once_written()
    places = {"answer": ".verdict", "form": ".form, #goal-bar", "working": ".method > summary"}
    for presses, (name, place) in enumerate(places.items()):
        page.locator("a, button").first.focus()
        for _ in range(presses):
            page.keyboard.press("Tab")
        expect(page.locator(":focus")).to_have_text(f"Skip to the {name}")
        expect(page.locator(":focus")).to_be_in_viewport(ratio=1)
        page.keyboard.press("Enter")
        expect(page.locator(f":is({place}):focus")).to_be_in_viewport()
    assert app.url_once_written() == address
