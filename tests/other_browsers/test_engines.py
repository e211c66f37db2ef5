"""Every view, offline use, a sandboxed frame and the single file, in WebKit and Firefox."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.examples import ROOT
from tools.host import Host

ANSWERS = {
    "#/race?chips=3,2,3": "72.50%",
    "#/draw?hand=8S,3H,5C,4D,6H": "17.02%",
    "#/draw?hand=7432K&ranking=2-7&target=7&draws=3": "43.64%",
    "#/showdown?hand=T7432&against=pat+9&ranking=2-7": "26.6",
    "#/game?game=FPDW&pays=royal=940": "Variance",
    "#/chart?game=JoB&lines=pocket": "chart of 15 lines",
    "#/practice?game=JoB&seed=1": "Hand 1 of 20",
    "#/bankroll?game=JoB&coin=0.25&hands=1000": "Bring $165",
    "#/compare?games=JoB;NSUD": "Not So Ugly Deuces is best, at 99.73%",
}

HAS_A_SNAPSHOT = """const done = arguments[0];
caches.open(`fairdraw-start ${new URL(".", location.href)}`)
  .then((cache) => cache.keys()).then((keys) => done(keys.length));"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(params=[webkit, firefox])
def browser(request):
    os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
    with request.param() as driver:
        yield driver


def shows(browser, text):
    def page_has_it(_):
        return text in browser.execute_script("return document.body?.innerText ?? ''")

    return WebDriverWait(browser, 60).until(page_has_it, f"The page never showed {text}")


def answers_everything(browser, url):
    browser.get("about:blank")
    for fragment, answer in ANSWERS.items():
        browser.get(url + fragment)
        assert shows(browser, answer)


def test_hosted_and_then_offline(browser):
    with Host(ROOT / "dist", "/some/folder/") as host:
        host.binary_type = "text/html"
        answers_everything(browser, host.url)
        assert shows(browser, "Ready offline")
        WebDriverWait(browser, 60).until(lambda _: browser.execute_async_script(HAS_A_SNAPSHOT))
    answers_everything(browser, host.url)


def test_single_file(browser):
    answers_everything(browser, (ROOT / "dist/fairdraw.html").as_uri())


def test_sandboxed_frame(browser, tmp_path):
    with Host(ROOT / "dist") as host, Host(tmp_path) as blog:
        source = f"{host.url}#/race?chips=1,2&embed=1"
        frame = f'<iframe sandbox="allow-scripts" height="680" src="{source}"></iframe>'
        (tmp_path / "index.html").write_text(frame)
        browser.get(blog.url)
        browser.switch_to.frame(0)
        assert shows(browser, "66.67%")


def test_element_inside_a_paragraph(browser, tmp_path):
    with Host(ROOT / "dist") as host, Host(tmp_path) as blog:
        link = f'<p><a href="{host.url}#/race?chips=1,2">Open</a></p>'
        script = f'<script src="{host.url}embed.js"></script>'
        (tmp_path / "index.html").write_text(f"<p><fair-draw>{link}</fair-draw>{script}</p>")
        browser.get(blog.url)
        inside = "return document.querySelector('fair-draw').shadowRoot.querySelector(arguments[0])"
        browser.execute_script(inside, "button").click()
        WebDriverWait(browser, 60).until(lambda _: browser.execute_script(inside, "slot[hidden]"))
        frame = browser.execute_script(inside, "iframe")
        assert frame.size["height"] > 300
        browser.switch_to.frame(frame)
        assert shows(browser, "66.67%")
