"""A view takes its own two folders and one line on each side."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.building import built_with

pytestmark = pytest.mark.slow  # it builds a second site

PYTHON = """
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.goal_edits import edit_goal
from fairdraw.reading.goal_form import goal_form
from fairdraw.results import Result
from fairdraw.view import Command, View

class Title(Result):
    def __init__(self, options):
        self.title = read_goal(options).title

    def _entries(self):
        return {"title": self.title}

def answer(options):
    table = {"caption": "", "columns": [], "rows": []}
    words = {"question": "A trial", "statement": "A trial.", "notes": []}
    yield {**words, "headline": f"A trial for {read_goal(options).title}", "table": table}

VIEW = View(
    options=GOAL,
    example={"game": "jacks-9-6"},
    form=lambda options: {"goal": goal_form(options)},
    answer=answer,
    edit=edit_goal,
    result=Title,
    paragraphs=lambda answer, form: [],
    command=Command("a trial", "game", ["JoB"]),
)
"""

SCRIPT = """
export const trial = {
  purpose: "A trial.", picture: () => "", hasBar: true, tables: () => "", method: () => "",
};
"""

LISTED = 'trial: { title: "Trial", group: "machine", load: () => import("view:trial") },'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    changes = [
        ("py/fairdraw/questions/__init__.py", "\n)", '\n    "trial",\n)'),
        ("static/views/index.js", "const VIEWS = {", "const VIEWS = {" + LISTED),
    ]
    files = [
        ("py/fairdraw/questions/trial/__init__.py", ""),
        ("py/fairdraw/questions/trial/view.py", PYTHON),
        ("static/views/trial/view.js", SCRIPT),
    ]
    return built_with(tmp_path_factory.mktemp("views"), changes, files)


def test_it_is_a_command(site):
    command = [sys.executable, "-m", "fairdraw", "trial", "NSUD", "--json"]
    output = subprocess.check_output(command, cwd=site.parent / "py")
    assert json.loads(output) == {"title": "Not So Ugly Deuces"}


def test_it_gets_a_tab_and_shares_the_pay_table(site, host, fresh):
    host.folder = site
    page = fresh.visit("#/trial").says("trial for 9/6 Jacks or Better").page
    tabs = page.get_by_role("navigation", name="Video poker").get_by_role("link")
    expect(tabs.last).to_have_text("Trial")
    fresh.edit_goal()
    page.get_by_label("Game", exact=True).select_option("bonus-8-5")
    fresh.edit_goal(False)
    tabs.first.click()
    fresh.says("99.1660%")
