"""On Letter and A4, as the text that a PDF reader finds on each page."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from fairdraw import race_odds, strategy_chart
from tests.browser.driving import App, link, spills
from tests.examples import cases

PRINTABLE_WIDTH = {"A4": 703, "Letter": 725}  # CSS pixels, within the margins
LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley of the Northern Marches Manor"

ROOM = cases("tournaments")[0]
PLAYERS = [name for table in ROOM["tables"] for name in table["names"]]
ON_PAPER = {
    link("race", chips=ROOM["chips"], from_="25", to="100", stacks="1"): PLAYERS,
    "#/race?chips=North 2, East 3": ["North", "East"],
    "#/draw": ["19.15%", "Nothing"],
    "#/game?game=JoB": ["99.5439%", "Royal flush"],
    "#/chart?game=JoB": ["Draw five"],
    "#/practice?game=JoB&seed=1": ["Best hold"],
    "#/bankroll": ["Going broke"],
    "#/compare": ["The machines, best first"],
}


@pytest.fixture(params=["Letter", pytest.param("A4", marks=pytest.mark.slow)])
def paper(request):
    return request.param


def pages(app, paper):
    """The page is on screen until the browser says that it is printing."""
    app.page.emulate_media(media="null")
    return [page.extract_text() for page in PdfReader(BytesIO(app.page.pdf(format=paper))).pages]


def fold_fairness(app):
    """The page is shared, and prints what an earlier test unfolded."""
    unfolded = app.page.locator("details[open] > summary:visible", has_text="Is it fair?")
    for summary in reversed(unfolded.all()):
        summary.click()


def letters(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    "fragment",
    [pytest.param(each, marks=() if "#/race" in each else pytest.mark.slow) for each in ON_PAPER],
    ids=lambda fragment: fragment[2:20],
)
def test_every_view_prints_at_the_first_try(fresh, context, fragment):
    """The page is new, so what is only for paper is first drawn inside print()."""
    page = fresh.visit(fragment).settled().page
    expected = [page.locator(".verdict .headline").text_content(), *ON_PAPER[fragment]]
    drawn = page.evaluate("""new Promise((done) => {
      addEventListener("beforeprint", () => done(document.querySelector("main").textContent));
      print();
    })""")
    assert fresh.faults == []

    # With no window, that dialog never closes, so the paper comes from another new page.
    again = App(context.new_page(), fresh.url).visit(fragment).settled()
    printed = "".join(pages(again, "A4"))
    assert again.faults == []
    for text in (drawn, printed):
        assert [words for words in expected if letters(words) not in letters(text)] == []


def test_what_is_for_paper_stays_until_the_job_ends(app):
    """A Chromium window switches media during a job, which one with no window does not."""
    page = app.ask("practice", game="JoB", seed="1").page
    key = page.get_by_text("Best hold", exact=True)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    for media in ("print", "screen"):
        page.emulate_media(media=media)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert key.count() == 1
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert key.count() == 0


@pytest.mark.parametrize("view", ["draw", "showdown", "game", "bankroll", "compare"])
def test_an_example_takes_one_sheet(app, paper, view):
    assert len(pages(app.ask(view), paper)) == 1


@pytest.mark.parametrize("run", [{}, {"count_off": "1"}])
def test_a_lone_table_takes_one_sheet(app, paper, run):
    for seats in (5, 10, 36, 70, 100):
        app.ask("race", chips=" ".join(str(1 + n % 4) for n in range(seats)), **run)
        fold_fairness(app)
        [sheet] = pages(app, paper)
        assert f"Seat {seats}" in sheet


@pytest.mark.parametrize("seats", [7, 30, 60])
def test_no_figure_is_clipped_or_overprinted_beside_long_names(app, paper, seats):
    chips = "\n".join(f"{LONG_NAME} {'ABCDEFGH'[n % 8]}{n}: {1 + n % 4}" for n in range(seats))
    app.ask("race", chips=chips, last="1").disclose("Is it fair?")
    text = letters("".join(pages(app, paper)))
    if seats == 7:
        assert all(str(seat.chance) in text for seat in race_odds(chips, last=[1]).seats)
    app.page.emulate_media(media="print")
    app.page.set_viewport_size({"width": PRINTABLE_WIDTH[paper], "height": 900})
    assert spills(app.page, ".tables :is(.scroller, td, td span, th span)") == []
    right_edges = app.page.locator(".dealer td:visible").evaluate_all(
        "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
    )
    app.page.emulate_media(media="screen")
    app.page.locator("summary", has_text="Is it fair?").click()
    assert max(right_edges) <= PRINTABLE_WIDTH[paper]


def test_before_the_deal_each_dealer_gets_a_worksheet(fresh, paper):
    chips = "Table 1\nAnn 7275\nBob 450\nCy 1000\nTable 2\nDi 25\nEd 950"
    fresh.visit(link("race", chips=chips, from_="25", to="100", stacks="1")).settled()
    sheets = pages(fresh, paper)
    assert "Ann 7,275" in sheets[0]  # on one line, and not a letter to a line
    first, second, _ = map(letters, sheets)
    rule, labels = "The highest card wins one 100.", "Stack Cards due Chance Cards dealt Wins"
    for words in (rule, labels, "Ann 7,275 3 60.00%", "Bob 450 2 40.00%", "Cy 1,000 0 0%"):
        assert letters(words) in first
    assert letters("Di gets a chip from the house on losing") in second


def test_each_dealer_gets_a_sheet_of_their_own(app, paper):
    app.ask("race", chips=ROOM["chips"], from_="25", to="100", stacks="1", deal="1")
    fold_fairness(app)
    app.page.locator(".seating > details > summary").nth(1).click()  # one that is folded prints too
    *sheets, totals = pages(app, paper)
    app.page.locator(".seating > details > summary").nth(1).click()
    for sheet, table in zip(sheets, ROOM["tables"], strict=True):
        assert all(name in sheet for name in table["names"])
        assert "New stack" in sheet
    assert "The room" in totals


def test_a_chart_takes_one_sheet_and_its_pocket_card_has_no_examples(app, paper):
    app.ask("chart", game="NSUD")
    [sheet] = pages(app, paper)
    assert all(words in sheet for words in ("Four deuces", "Draw five", "♠"))
    assert "first line that fits" in " ".join(sheet.split())
    app.page.evaluate("self.print = () => {}")
    app.click("Pocket card")
    [card] = pages(app, paper)
    assert "Draw five" in card
    assert "♠" not in card


@pytest.mark.parametrize("level", ["full", "expert"])
def test_the_longest_charts_take_one_sheet(app, paper, level):
    chart = strategy_chart("JW", lines=level)
    spare = [f"{high}{low}s" for high in "987" for low in "65432"][: 70 - len(chart.lines)]
    longest = "/".join([chart.chart.removesuffix("/none"), *spare, "none"])
    app.ask("chart", game="JW", chart=longest).says("70 lines")
    [sheet] = pages(app, paper)
    assert "first line that fits" in " ".join(sheet.split())
    assert "Draw five" in sheet
    assert sheet.count("Prefer") == len(chart.rules)


def test_a_round_prints_with_its_key_on_another_sheet(app, paper):
    app.ask("practice", game="JoB", seed="1")
    hands, key = pages(app, paper)
    assert ("20." in hands, "Best hold" in hands, "Best hold" in key) == (True, False, True)
