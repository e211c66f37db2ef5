"""On Letter and A4, as the text that a PDF reader finds on each page."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from fairdraw import race_odds
from tests.browser.driving import spills
from tests.examples import cases

PRINTABLE_WIDTH = {"A4": 703, "Letter": 725}  # CSS pixels, within the margins
LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley of the Northern Poker Society"

pytestmark = pytest.mark.parametrize("paper", PRINTABLE_WIDTH)


def pages(app, paper):
    app.page.emulate_media(media="print")
    return [page.extract_text() for page in PdfReader(BytesIO(app.page.pdf(format=paper))).pages]


@pytest.mark.parametrize("run", [{}, {"count_off": "1"}])
def test_a_lone_table_takes_one_sheet(app, paper, run):
    for seats in (5, 10, 36, 70, 100):
        app.ask("race", chips=" ".join(str(1 + n % 4) for n in range(seats)), **run)
        [sheet] = pages(app, paper)
        assert f"Seat {seats}" in sheet


@pytest.mark.parametrize("seats", [7, 30, 60])
def test_no_figure_is_clipped_or_overprinted_beside_long_names(app, paper, seats):
    chips = "\n".join(f"{LONG_NAME} {'ABCDEFGH'[n % 8]}{n}: {1 + n % 4}" for n in range(seats))
    app.ask("race", chips=chips, last="1")
    text = "".join(pages(app, paper))
    if seats == 7:
        assert all(str(seat.chance) in text for seat in race_odds(chips, last=[1]).seats)
    app.page.set_viewport_size({"width": PRINTABLE_WIDTH[paper], "height": 900})
    assert spills(app.page, ".tables :is(.scroller, td, td span, th span)") == []
    right_edges = app.page.locator(".by-seat td:visible").evaluate_all(
        "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
    )
    assert max(right_edges) <= PRINTABLE_WIDTH[paper]


def test_each_dealer_gets_a_sheet_of_their_own(app, paper):
    room = cases("tournaments")[0]
    app.ask("race", chips=room["chips"], from_="25", to="100", stacks="1", deal="1")
    app.page.locator(".result summary").nth(1).click()  # one that is folded prints too
    *sheets, totals = pages(app, paper)
    for sheet, table in zip(sheets, room["tables"], strict=True):
        assert all(name in sheet for name in table["names"])
        assert "New stack" in sheet
    assert "The room" in totals


def test_a_chart_takes_one_sheet_and_its_pocket_card_has_no_examples(app, paper):
    app.ask("chart", game="NSUD")
    [sheet] = pages(app, paper)
    assert all(words in sheet for words in ("Four deuces", "Draw five", "Gap", "♠"))
    app.page.emulate_media(media="screen")
    app.page.evaluate("self.print = () => {}")
    app.click("Pocket card")
    [card] = pages(app, paper)
    assert "Draw five" in card
    assert "♠" not in card


def test_a_round_prints_with_its_key_on_another_sheet(app, paper):
    app.ask("practice", game="JoB", seed="1")
    hands, key = pages(app, paper)
    assert ("20." in hands, "Best hold" in hands, "Best hold" in key) == (True, False, True)
