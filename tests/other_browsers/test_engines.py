"""The hosted, offline and single-file checks in Firefox: `python3 build.py firefox`."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.examples import ROOT
from tools.host import Host

ANSWERS = {
    "#/race?chips=3,2,3": "72.50%",
    "#/draw?hand=8S,3H,5C,4D,6H": "17.02%",
    "#/game?game=deuces-full-pay": "100.7620%",
}


@pytest.fixture
def firefox():
    driver, browser = (
        shutil.which("geckodriver"),
        shutil.which("firefox") or shutil.which("firefox-esr"),
    )
    if not driver:
        pytest.exit("The Firefox checks need Firefox, and geckodriver on the PATH.", 1)
    os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = browser or ""
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


def shows(firefox, text):
    def page_has_it(_):
        return text in firefox.execute_script("return document.body?.innerText ?? ''")

    return WebDriverWait(firefox, 90).until(page_has_it, f"The page never showed {text}")


def answers_everything(firefox, url):
    for fragment, answer in ANSWERS.items():
        firefox.get("about:blank")
        firefox.get(url + fragment)
        assert shows(firefox, answer)


def test_hosted_and_then_offline(firefox):
    with Host(ROOT / "dist", "/some/folder/") as host:
        host.binary_type = "text/html"
        firefox.get(host.url + "#/race?chips=1,2")
        assert shows(firefox, "66.67%")
        assert shows(firefox, "Ready offline")
    answers_everything(firefox, host.url)


def test_single_file(firefox):
    answers_everything(firefox, (ROOT / "dist/fairdraw.html").as_uri())


def test_sandboxed_frame(firefox, tmp_path):
    with Host(ROOT / "dist") as host, Host(tmp_path) as blog:
        source = f"{host.url}#/race?chips=1,2&embed=1"
        (tmp_path / "index.html").write_text(
            f'<iframe sandbox="allow-scripts" src="{source}"></iframe>'
        )
        firefox.get(blog.url)
        firefox.switch_to.frame(0)
        assert shows(firefox, "66.67%")
