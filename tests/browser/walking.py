"""A random walk through the page's controls, which checks three rules after every action.

1. The page shows what a second page shows that is given only its link.
2. An action changes only what it was aimed at, unless a notice says what else went.
3. Undo and Redo pass through exactly the links that the view has had.

Each action is printed, so a failure comes with the steps that led to it.
"""

import difflib
import faulthandler
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from time import monotonic

from playwright.sync_api import TimeoutError as Unreachable
from playwright.sync_api import expect

from fairdraw.entry import view_named
from fairdraw.reading.goals import GOAL
from fairdraw.strategy.choice import CHART_CHOICE
from tests.browser.driving import options_in
from tests.browser.walking_texts import texts_for

SCRIPT = Path(__file__).with_suffix(".js")
GOAL_OPTIONS = {option.name for option in GOAL}
SHARED = GOAL_OPTIONS | {option.name for option in CHART_CHOICE}

CORRECTIONS = {"columns", "keep", "skip", "split"}  # to the reading of one list of seats
RESULT = {"last", "cards", "deal", "count-off"}  # which a roster takes in

# Options that are part of what the first is, and so may change with it unannounced.
GOES_WITH = {
    "roster": {"chips", "stacks", "seat", *CORRECTIONS, *RESULT},
    "chips": {"roster", "seat", *CORRECTIONS, *RESULT},
    "from": {"to"},
    "hand": {"hold"},
    "game": {"target"},
    "pay-column": {"pays-for"},
    "hours": {"hands", "coin-in"},
    "coin-in": {"hands"},
    "drill": {"line", "seed"},
    "hands": {"seed"},
    "line": {"seed"},
    "deals": {"drill", "line", "seed"},
}
# Controls that are aimed at several options, by their label.
AIMED_AT = {
    "Goal": {*GOAL_OPTIONS, "ranking", "draws"},
    "card": {"hand", "hold", "dead", "against"},
    "Rulebook": {"rounding", "rescue"},
}

PATIENCE_SECONDS = 120
QUIET_SECONDS = 0.5  # longer than a slow question waits before it is asked


class Walk:
    def __init__(self, app, twin, seed):
        self.app, self.twin, self.page = app, twin, app.page
        self.random = Random(seed)
        self._forget()

    def _forget(self):
        self.links = defaultdict(list)  # each view's options, from first to last
        self.undone = defaultdict(list)
        self.as_typed = defaultdict(set)

    def run(self, view, steps):
        print(f"open {view}")
        for each in (self.app, self.twin):
            each.visit(f"#/{view}")
        expect(self.page.locator(f".view.{view}")).to_be_attached()
        self._note()
        actions = {self.use: 24, self.undo: 3, self.redo: 2, self.back: 2, self.switch: 2}
        actions[self.reload] = 0.4
        self.home = self.view
        for _ in range(steps):
            self.random.choices(list(actions), list(actions.values()))[0]()
            self._check_twin()
        self.undo_everything()

    def fail(self, message):
        print(message)
        raise AssertionError(message.partition("\n")[0])

    # Looking

    def _note(self):
        """Wait for Python's reply, and take the link as a step if it is a new one."""
        self._look()
        links = self.links[self.view]
        if links[-1:] != [self.options]:
            links.append(self.options)
            self.undone[self.view].clear()

    def _look(self):
        # The suite's watchdog is for a test that hangs, and a walk that goes on does not.
        faulthandler.dump_traceback_later(3 * PATIENCE_SECONDS, exit=True, file=sys.__stderr__)
        self.page.wait_for_function("walk.hasReplied", timeout=1000 * PATIENCE_SECONDS)
        self.url = self.app.url_once_written()
        self.view = re.search(r"#/(\w+)", self.url)[1]
        self.options = options_in(self.url) or dict(view_named(self.view).example)
        self.drafts = self.page.evaluate("history.state.drafts")
        if faults := self.app.faults + self.twin.faults:
            self.fail(f"The page failed: {faults}")

    def _notice(self):
        return self.page.locator(".notice").text_content().strip()

    def _check_twin(self):
        self.twin.page.evaluate("(url) => location.href === url || location.assign(url)", self.url)
        pages = self.page, self.twin.page
        began = busy_at = monotonic()
        while True:
            is_idle = all(page.evaluate("walk.isIdle() && walk.hasReplied()") for page in pages)
            as_typed = list(self.as_typed[self.view])
            own, fresh = (page.evaluate("(all) => walk.shown(all)", as_typed) for page in pages)
            if own == fresh:
                return
            if not is_idle:
                busy_at = monotonic()
            if monotonic() - busy_at > QUIET_SECONDS or monotonic() - began > PATIENCE_SECONDS:
                diff = difflib.unified_diff(fresh, own, "its link", "the page", n=1, lineterm="")
                self.fail("\n".join([f"Rule 1 is broken at {self.url}", *list(diff)[:40]]))
            self.page.wait_for_timeout(50)

    # Acting

    def use(self):
        controls = self.page.evaluate("walk.controls()")
        control = self._any_of(controls)
        before, drafts, notice = self.options, self.drafts, self._notice()
        element = self.page.evaluate_handle("(at) => walk.reach(at)", controls.index(control))
        as_typed = list(self.as_typed[self.view])
        others = self.page.evaluate("(given) => walk.inOtherRows(given)", [element, as_typed])
        try:
            did = self._operate(element, control)
        except Unreachable:  # a later answer has redrawn it
            if element.evaluate("(control) => control.isConnected && control.checkVisibility()"):
                raise
            return
        print(did, repr(control["name"]))
        self.page.evaluate("document.activeElement.blur()")
        self._note()
        is_text = control["kind"] in ("text", "textarea", "search")
        if is_text and control["id"] not in self.options:
            self.as_typed[self.view].add(control["name"])
        elif self.options == before:
            self._show_twin(control)
        elif not is_text:
            self.as_typed[self.view].clear()
        is_announced = self._notice() and (self._notice() != notice or self.options != before)
        if not is_announced and not control["isOffer"]:
            self._check_aim(control, before)
        if others and re.fullmatch(r"(Removed [^.]*\.\s*)?", self._notice()):
            self._check_other_rows(others)
        self._check_other_views(drafts, before)

    def _any_of(self, controls):
        """Each sort of control is as likely as another, however many the page has of it."""
        sorts = defaultdict(list)
        for each in controls:
            is_one_of_many = each["isCard"] or each["kind"] == "checkbox" or "row" in each["place"]
            own = "" if is_one_of_many else each["group"] or each["name"]
            sorts[each["place"], each["kind"], own].append(each)
        # What takes a paste, and what is offered only now and then, is worth more tries.
        weights = [
            3 if each["kind"] == "textarea" or each["isOffer"] or "row" in each["place"] else 1
            for each, *_ in sorts.values()
        ]
        return self.random.choice(self.random.choices(list(sorts.values()), weights)[0])

    def _operate(self, element, control):
        kind, keyboard = control["kind"], self.page.keyboard
        if kind in ("button", "checkbox", "radio"):
            element.click(timeout=10_000)
            return "tap"
        if kind == "select-one":
            choice = self.random.choice(control["choices"])
            element.select_option(choice, timeout=10_000)
            return f"pick {choice!r} in"
        element.focus()
        if kind == "range":
            keyboard.press(key := self.random.choice(["ArrowLeft", "Home", "End"]))
            return f"press {key} in"
        text = self.random.choice(texts_for(control))
        how = self.random.choice(["paste", "paste", "type", "half-type", "add", "rub out", "clear"])
        if how in ("type", "half-type") and (len(text) > 30 or "\n" in text):
            how = "paste"
        keyboard.press("Control+End" if how in ("add", "rub out") else "Control+a")
        if how == "paste":
            self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
            keyboard.press("Control+v")
        elif how in ("rub out", "clear"):
            text = ""
            keyboard.press("Backspace")
        else:
            cuts = {"type": text, "half-type": text[: len(text) // 2 + 1]}
            keyboard.type(text := cuts.get(how) or self.random.choice(["0", "5", " x", ","]))
        if kind == "search":
            keyboard.press("Enter")
        return f"{how} {text!r} in"

    def _show_twin(self, control):
        """A control that only changes what is on show is used on the second page too."""
        twins = self.twin.page.evaluate("walk.controls()")
        if control in twins and control["kind"] in ("button", "checkbox", "radio"):
            self.twin.page.evaluate("(at) => walk.reach(at).click()", twins.index(control))

    def _check_aim(self, control, before):
        after = self.options
        changed = {name for name in before | after if before.get(name) != after.get(name)}
        if "wild" not in before:
            changed -= {"wild"}  # a deck that the pays implied may be spelt out
        if self.view == "race" and before.keys() & RESULT:
            changed -= {"roster", *RESULT}
        known = {option.name for option in view_named(self.view).options}
        if self.view == "compare":
            known -= GOAL_OPTIONS  # a field with such a name belongs to one machine of the list
        targets = {control["id"]} & known or changed
        aims = [{name, *GOES_WITH.get(name, ())} for name in targets]
        aims.append(AIMED_AT.get("card" if control["isCard"] else control["group"], set()))
        if not any(changed <= aim for aim in aims):
            self.fail(f"Rule 2 is broken: {changed} changed in silence.\n{before}\n{after}")
        # One card, tick or cell is one item of an option, and the other items stay.
        is_cell = control["kind"] == "text" and control["id"] not in known
        if is_cell or control["isCard"] or control["kind"] == "checkbox":
            for name in changed & before.keys() & after.keys() - {"hold", "roster"}:
                lost = _items(before.get(name, "")) - _items(after.get(name, ""))
                if lost > 1 + _items(control["value"]) * is_cell:
                    self.fail(f"Rule 2 is broken: {name} lost {lost} items.\n{before}\n{after}")

    def _check_other_rows(self, others):
        now = self.page.evaluate("walk.inRows()")
        if lost := Counter(others) - Counter(now):
            self.fail(f"Rule 2 is broken: other rows lost {list(lost)}.")

    def _check_other_views(self, drafts, before):
        is_shared = any(before.get(name) != self.options.get(name) for name in SHARED)
        for view in drafts.keys() - {self.view}:
            old, new = drafts[view], self.drafts.get(view, {})
            changed = {name for name in old | new if old.get(name) != new.get(name)}
            if changed - (SHARED if is_shared else set()):
                self.fail(f"Rule 2 is broken: {view} went from {old} to {new}.")

    def undo(self):
        self._step("Undo", "Control+z", self.links[self.view][:-1])

    def redo(self):
        self._step("Redo", "Control+y", self.undone[self.view])

    def _step(self, name, key, ahead):
        button, view = self.page.get_by_role("button", name=name, exact=True), self.view
        print(name)
        if button.is_enabled() != bool(ahead):
            self.fail(f"Rule 3 is broken: {name} should have {len(ahead)} steps.")
        if not ahead:
            return
        wanted = ahead[-1]
        if self.random.random() < 0.5:
            button.click()
        else:
            self.page.keyboard.press(key)
        self._look()
        if self.options != wanted:
            self.fail(f"Rule 3 is broken: {name} gave\n{self.options}, not\n{wanted}")
        links, undone = self.links[view], self.undone[view]
        source, sink = (links, undone) if name == "Undo" else (undone, links)
        sink.append(source.pop())

    def undo_everything(self):
        for _ in self.links[self.view][:]:
            self.undo()
        self._check_twin()

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            print("Back")
            self.page.go_back()
            self._note()
            self._check_twin()
            self._go_home()

    def switch(self):
        """Look in at another view, change something there or not, and come back."""
        tabs = self.page.locator("nav a:not([aria-current])")
        self._follow(tabs.nth(self.random.randrange(tabs.count())))
        if self.random.random() < 0.5:
            self._check_twin()
            self.use()
            self._check_twin()
        self._go_home()

    def _go_home(self):
        while self.view != self.home:
            own = self.page.locator(f"nav a[href^='#/{self.home}']")
            self._follow(own.last if own.count() else self.page.locator(".groups a").last)

    def _follow(self, tab):
        drafts, view = self.drafts, re.search(r"\w+", tab.get_attribute("href"))[0]
        print(f"go to {view}")
        tab.click()
        expect(self.page.locator(f".view.{view}")).to_be_attached()
        self._note()
        self._check_other_views(drafts, self.options)

    def reload(self):
        print("reload")
        options = self.options
        self.twin.page.goto("about:blank")
        self.twin.page.goto(self.url)
        self.page.reload()
        self._forget()
        self._note()
        if self.options != options:
            self.fail(f"Rule 1 is broken: a reload made {options} into {self.options}")


def _items(text):
    return len(re.findall(r"[^\s,;|]+", re.sub(r"(?<=\d),(?=\d{3})", "", text)))
