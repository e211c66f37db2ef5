import pytest
from playwright.sync_api import expect

from tests.browser.driving import SPY_ON_THE_WORKER, App


def test_examples_come_before_python_and_only_for_their_own_input(fresh):
    page, held = fresh.page, []
    page.route("**/wasm-*", lambda route: held.append(route))
    for view, answer in (("game", "99.5439%"), ("draw", "19.15%"), ("race", "67.86%")):
        fresh.visit(f"#/{view}").says(answer)
    loading = page.get_by_role("progressbar", name="Loading Python")
    expect(loading).not_to_have_js_property("value", 0)
    assert loading.evaluate("(bar) => bar.value") < 0.5
    fresh.click("One chip more for Seat 4")
    expect(page.get_by_label("Chips at each seat")).to_have_value("2, 3, 1, 1, 2")
    assert "%" not in page.locator("main").inner_text()
    held[0].continue_()
    fresh.says("9 odd chips")


def test_a_view_that_cannot_be_fetched_says_so_and_holds_up_no_other(fresh, host):
    host.fault = lambda name: "missing" if "/chart-" in name or "/wasm-" in name else None
    fresh.visit("#/race").says("67.86%").visit("#/chart")
    expect(fresh.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.fault = lambda name: "missing" if "/wasm-" in name else None
    fresh.click("Reload").says("chart")


@pytest.mark.parametrize(
    ("part", "fault", "cause"),
    [
        ("wasm", "missing", "HTTP 404"),
        ("wasm", "cut", "cut off"),
        ("wasm", "garbled", "damaged"),
        ("stdlib", "garbled", "damaged"),
        ("worker", "garbled", "damaged"),
    ],
)
@pytest.mark.slow
def test_a_failed_load_says_why_and_can_be_retried(fresh, host, part, fault, cause):
    host.fault = lambda name: fault if f"/{part}-" in name else None
    fresh.visit("#/race?chips=1,2")
    expect(fresh.page.get_by_role("alert")).to_contain_text(cause)
    expect(fresh.page.get_by_role("progressbar")).to_have_count(0)
    host.fault = lambda _: None
    fresh.click("Retry").says("66.67%")


@pytest.mark.parametrize("policy", ["script-src 'self'", "worker-src 'self'"])
def test_a_hosts_policy_that_blocks_python_is_reported(context, host, policy):
    page = context.new_page()
    headers = {"Content-Security-Policy": policy, "Content-Type": "text/html"}
    page.route(host.url, lambda route: route.fulfill(response=route.fetch(), headers=headers))
    App(page, host.url).visit("#/race")
    expect(page.get_by_role("alert")).to_contain_text("Python could not load")


@pytest.mark.slow
def test_a_python_that_dies_in_silence_is_noticed_and_restarted(fresh):
    fresh.page.add_init_script(SPY_ON_THE_WORKER)
    fresh.page.clock.install()
    fresh.visit("#/race?chips=1,2").says("66.67%")
    fresh.page.evaluate("worker.terminate()")
    fresh.page.get_by_label("Chips at each seat").fill("3 2 3")
    fresh.page.clock.fast_forward(31_000)
    expect(fresh.page.get_by_role("alert")).to_contain_text("stopped responding")
    assert "66.67%" not in fresh.verdict.inner_text()
    fresh.click("Retry").says("72.50%")


def test_an_exception_in_python_is_reported_by_name(fresh):
    fresh.page.add_init_script(SPY_ON_THE_WORKER)
    fresh.visit("#/race?chips=1,2").says("66.67%")
    fresh.page.evaluate("worker.postMessage({ track: 'quick', id: 0, request: '{}' })")
    expect(fresh.page.get_by_role("alert")).to_contain_text("Python has stopped: KeyError: 'view'")


@pytest.mark.slow
def test_a_thousand_answers_do_not_grow_the_heap(fresh):
    fresh.page.add_init_script(SPY_ON_THE_WORKER)
    fresh.visit("#/race?chips=1,2").says("66.67%")
    answer = """async ([first, count]) => {
      let heap;
      for (let n = first; n < first + count; n++) {
        const hand = `${"23456789TJQK"[n % 12]}s As ${"23456789"[n % 7]}d Kh ${"TJQ"[n % 3]}c`;
        const chips = `Seat ${n}: ${n % 5}\\n`.repeat(9) + "# " + "x".repeat(17500);
        const [view, options] = n % 2 ? ["race", { chips }] : ["draw", { hand }];
        const request = JSON.stringify({ view, options });
        const ask = (id) => worker.postMessage({ track: "quick", id, request });
        ask(-1); // dropped by the next
        await new Promise((done) => worker.addEventListener("message", done, { once: true }));
        ask(-2 - n);
        heap = await new Promise((resolve) => {
          worker.onmessage = ({ data }) => {
            if (data.done && data.id === -2 - n) resolve(data.heap);
            else worker.postMessage({ track: "slow", id: 0, request: null }); // ends its rest
          };
        });
      }
      return heap;
    }"""
    warm = fresh.page.evaluate(answer, [0, 500])  # enough to fill the cache of tables
    # The heap grows a fifth at a time, and may settle one step late. A leak here would triple it.
    assert 0 < fresh.page.evaluate(answer, [500, 1000]) < 1.25 * warm


def test_a_module_that_only_rare_input_needs_is_shipped(app):
    """Only a mistyped option imports difflib."""
    app.ask("draw", hnad="As 4s 8s 3s Jc").says("Read it as “hand”")
