"""The built site in Chromium, from a loopback host that gzips."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import quote

from playwright.sync_api import Page, Playwright

from fairdraw.questions import NAMES
from tools.bench.cpython import BRUTE_FORCE, CHARTS, GAMES, room_of_1000
from tools.bench.figures import Case, compare, heading, show_limit, show_size, show_time
from tools.chromium import COUNT_BYTES, launch, program
from tools.host import Host

ROOT = Path(__file__).parents[2]

_STOCK = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import fractions, json, dataclasses");
window.answeredAt = performance.now();
</script>"""

_NOTE_ANSWERS = """new MutationObserver(() => {
  if (!document.querySelector(".verdict[data-state=answered]")) return;
  window.answeredAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""

_OPEN = """(link) => {
  window.answeredAt = undefined;
  const start = performance.now();
  location.hash = link;
  return start;
}"""

# From a key's or a click's own timestamp to the end of the frame that paints its answer.
_TIME_KEYS = """() => {
  window.times = [];
  for (const type of ["keydown", "click"]) {
    addEventListener(type, (event) => { window.pressed = event.timeStamp; }, true);
  }
  const verdict = document.querySelector(".verdict");
  new MutationObserver(() => {
    if (verdict.dataset.state !== "answered") return;
    const since = () => performance.now() - pressed;
    const answered = since();
    requestAnimationFrame(() => setTimeout(() => times.push([answered, since()])));
  }).observe(verdict, { attributeFilter: ["data-state"] });
}"""

_TIME_A_VERDICT = """async () => {
  const press = () => document.querySelector(".commit").click();
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (document.querySelector(".commit").ariaDisabled === "true") await painted();
  await new Promise((looked) => setTimeout(looked, 100));
  const start = performance.now();
  press();
  await painted();
  const time = performance.now() - start;
  if (!document.querySelector(".feedback strong")) throw new Error("There is no verdict.");
  if (!document.querySelector(".made span")) throw new Error("There is no result.");
  const hadChart = Boolean(document.querySelector(".quote"));
  press();
  await painted();
  return [time, hadChart];
}"""

_UNTIL_A_SNAPSHOT = """async () => {
  const cache = await caches.open(`fairdraw-start ${new URL(".", location.href)}`);
  while (!(await cache.keys()).length) await new Promise((later) => setTimeout(later, 200));
}"""

_SELECT_FIRST_CHARACTER = "(field) => { field.focus(); field.setSelectionRange(0, 1); }"

_WATCH_FOR_STALLS = """() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}"""


@contextmanager
def _cold_page(playwright: Playwright) -> Iterator[Page]:
    """In a browser of its own, so that no compiled code is left from before."""
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(_NOTE_ANSWERS)
        page.wait_for_timeout(1000)  # the browser's own start-up would take one of the cores
        yield page


def _answered_at(page: Page) -> float:
    while not (time := page.evaluate("window.answeredAt")):
        page.wait_for_timeout(200)
    return float(time) / 1000


def _visit_again(playwright: Playwright, profile: str, url: str, then: str = "0") -> float:
    """In a restarted browser, which has kept its storage."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=program(playwright)
    ) as browser:
        page = browser.new_page()
        page.add_init_script(_NOTE_ANSWERS)
        page.wait_for_timeout(1000)
        page.goto(url)
        time = _answered_at(page)
        page.evaluate(then)
        return time


def start_up(playwright: Playwright, site: Host) -> None:
    def cold(url: str) -> float:
        with _cold_page(playwright) as page:
            page.goto(url)
            return _answered_at(page)

    links = {"race": "#/race?chips=1,2,3,4", "draw": "#/draw?hand=8S,3H,5C,4D,6H"}
    cases = [Case(f"first visit: {v}", partial(cold, site.url + k), 0.5) for v, k in links.items()]
    with TemporaryDirectory() as folder, TemporaryDirectory() as kept, Host(Path(folder)) as stock:
        _visit_again(playwright, kept, site.url + links["race"], _UNTIL_A_SNAPSHOT)
        again = partial(_visit_again, playwright, kept)
        cases += [
            Case(f"return visit: {v}", partial(again, site.url + k), 0.25) for v, k in links.items()
        ]
        shutil.copytree(ROOT / "node_modules/pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(_STOCK)
        bare = Case("a bare page with stock Pyodide", partial(cold, stock.url))
        bare.measure()  # the host gzips each file once, and that is not Pyodide's time
        compare("From a new browser to the first computed answer", bare, cases, 9)


def transfer(playwright: Playwright, site: Host) -> None:
    heading("Transfer")
    for view in NAMES:
        with _cold_page(playwright) as page:
            page.add_init_script(COUNT_BYTES)
            page.goto(f"{site.url}#/{view}")
            page.locator("main").wait_for()
            show_size(f"before {view} is usable", page.evaluate("bytesBeforeUsable"), 120e3)
    with _cold_page(playwright) as page:
        site.sent.clear()
        page.goto(site.url)
        page.get_by_text("Ready offline").wait_for()
    show_size("first visit, until ready offline", sum(size for _, size in site.sent), 5.2e6)
    show_size("fairdraw.html", (site.folder / "fairdraw.html").stat().st_size, 7.5e6)


def _from_link(playwright: Playwright, site: Host, *links: str) -> float:
    """The seconds that the last one takes."""
    with _cold_page(playwright) as page:
        page.goto(site.url)
        page.get_by_text("Ready offline").wait_for()
        for link in links:
            page.evaluate(_UNTIL_A_SNAPSHOT)  # making it would take one of the cores
            page.wait_for_timeout(1000)
            start: float = page.evaluate(_OPEN, link) / 1000
            time = _answered_at(page) - start
        return time


def whole_game(playwright: Playwright, site: Host) -> None:
    links = {game: f"#/game?game={game}&pays=royal=940" for game in GAMES}  # so none is a preset
    play = partial(_from_link, playwright, site)
    cases = [Case(game, partial(play, link), 1 / 10) for game, link in links.items()]
    second = partial(play, "#/game?game=jacks-8-5&pays=royal=940", links["jacks-9-6"])
    cases.append(Case("jacks-9-6, after another game", second, 1 / 20))
    compare("The whole game in Chromium, on a ready page", BRUTE_FORCE, cases, 5)


def chart(playwright: Playwright, site: Host) -> None:
    make = partial(_from_link, playwright, site)
    cases = [
        Case(name, partial(make, f"#/chart?{query}"), 0.8 if "Joker" in name else 0.5)
        for name, query in CHARTS.items()
    ]
    compare("A full chart in Chromium, on a ready page", BRUTE_FORCE, cases, 3)


def practice(playwright: Playwright, site: Host) -> None:
    heading("From Draw to its painted result and verdict, while the chart is being made")
    for plays, limit in ((1, 0.05), (100, 0.1)):
        with _cold_page(playwright) as page:
            page.goto(f"{site.url}#/practice?game=JW2&lines=expert&seed=1&{plays=}")
            _answered_at(page)
            drawn = [page.evaluate(_TIME_A_VERDICT) for _ in range(15)]
        times = [time / 1000 for time, had_chart in drawn if not had_chart]
        show_limit(f"{plays}-play: the median of {len(times)}", median(times), limit)
        show_limit(f"{plays}-play: the slowest", max(times), limit)


def new_bankroll(playwright: Playwright, site: Host) -> None:
    heading("From a key to its painted answer, in a trip that has been worked out")
    for plays in (10, 100):
        with _cold_page(playwright) as page:
            page.goto(f"{site.url}#/bankroll?game=DDB&coin=1&{plays=}&bankroll=5000&risk=5")
            page.get_by_text("Coming home ahead").first.wait_for(timeout=120_000)
            page.evaluate(_UNTIL_A_SNAPSHOT)
            page.evaluate(_TIME_KEYS)
            for field in ("bankroll", "risk"):
                for key in "1234678":
                    page.locator(f"#{field}").evaluate(_SELECT_FIRST_CHARACTER)
                    page.keyboard.press(key)
                    page.wait_for_timeout(500)
                painted = [time for _, time in page.evaluate("times.splice(0)")]
                show_limit(f"{plays} plays: a new {field}", median(painted) / 1000, 0.1)


def keystroke(playwright: Playwright, site: Host) -> None:
    heading("From a keystroke to its answer (a frame at 60 Hz is 16.7 ms)")
    for view, field, text, keys, limit in (
        ("draw", "hand", "As 4s 8s 3s Jc", "2579TQK", 0.02),
        ("race", "chips", "2 3 1 4 2 3 1 4 2", "1342341", 0.02),
        ("showdown", "hand", "8h 4h 3h&against=9s 8s 6d&ranking=2-7", "2579TQK", 0.05),
    ):
        with _cold_page(playwright) as page:
            page.goto(f"{site.url}#/{view}?{field}={text}")
            page.evaluate(_UNTIL_A_SNAPSHOT)
            page.evaluate(_TIME_KEYS)
            for key in keys * 6:
                page.locator(f"#{field}").evaluate(_SELECT_FIRST_CHARACTER)
                page.wait_for_timeout(150)
                page.keyboard.press(key)
                page.wait_for_timeout(150)
            answered, painted = zip(*page.evaluate("times"), strict=True)
        show_time(f"{view}: in the document", median(answered) / 1000)
        show_limit(f"{view}: painted", median(painted) / 1000, limit)


def large_room(playwright: Playwright, site: Host) -> None:
    heading("1,000 seats at 112 tables on the page")
    with _cold_page(playwright) as page:
        page.goto(site.url)
        page.get_by_text("Ready offline").wait_for()
        page.evaluate(_WATCH_FOR_STALLS)
        link = f"#/race?chips={quote(room_of_1000())}&from=25&to=100&stacks=1"
        start: float = page.evaluate(_OPEN, link) / 1000
        show_time("from the link to the answer", _answered_at(page) - start)
        page.evaluate(_UNTIL_A_SNAPSHOT)
        stack = page.get_by_label("Stack of Player 1", exact=True)
        stack.fill("1125")
        page.wait_for_timeout(1500)
        page.evaluate(_TIME_KEYS)
        for at, key in zip(
            "2020202020202020", "7223742576277829", strict=True
        ):  # 1175, 2175, 2125…
            stack.evaluate(f"(field) => field.setSelectionRange({at}, {at} + 1)")
            page.wait_for_timeout(700)
            page.keyboard.press(key)
        page.wait_for_timeout(700)
        page.get_by_role("button", name="Deal every table").click()
        page.wait_for_timeout(3000)
        *steps, deal = (painted / 1000 for _, painted in page.evaluate("times"))
        show_limit("from a key in a stack to its painted answer", median(steps), 0.1)
        show_time("from Deal to its painted answer", deal)
        show_time("the longest that the page was busy", page.evaluate("longest") / 1000)
