import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../../static/app/drafts.js";

const GOAL = { target: "", game: "" };
const CATALOG = {
  goal_options: Object.keys(GOAL),
  chart_options: ["lines"],
  retained: {},
  openings: {},
  table_game: "lowball",
  machines_only: [],
  accumulating: ["race"],
  defaults: { race: { chips: "" }, draw: { hand: "", ...GOAL }, game: GOAL },
  examples: { draw: { options: { hand: "example" } }, game: { options: { game: "jacks" } } },
};

test("a goal goes to every view that has one, and nothing else does", () => {
  const drafts = new Drafts(CATALOG);
  drafts.remember("game", { game: "deuces" });
  assert.deepEqual(drafts.of("draw"), { hand: "example", game: "deuces" });
  drafts.remember("draw", { hand: "mine", target: "flush" });
  assert.deepEqual(drafts.of("game"), { target: "flush" });
  assert.equal(drafts.of("race"), null);
});

test("a hand with no goal leaves the game as it is", () => {
  const drafts = new Drafts(CATALOG);
  drafts.remember("game", { game: "deuces" });
  drafts.remember("draw", { hand: "mine" });
  assert.deepEqual(drafts.of("game"), { game: "deuces" });
});

test("an entry from version 1, which set nothing aside, is restored", () => {
  const drafts = new Drafts(CATALOG);
  drafts.restore({ drafts: { race: { chips: "1 2" } } });
  assert.deepEqual(drafts.stored, { drafts: { race: { chips: "1 2" } }, aside: {} });
});

test("a view keeps the options that it retains when it takes over a goal", () => {
  const drafts = new Drafts({ ...CATALOG, retained: { draw: ["target"] } });
  drafts.remember("draw", { hand: "mine", target: "flush" });
  drafts.remember("game", { game: "deuces" });
  assert.deepEqual(drafts.of("draw"), { hand: "mine", target: "flush", game: "deuces" });
});

test("a view that was only visited, or changed elsewhere, shares no goal", () => {
  const drafts = new Drafts(CATALOG);
  drafts.restore({ drafts: { draw: { hand: "mine", target: "flush" } } });
  drafts.remember("game", { game: "jacks" });
  drafts.remember("draw", { hand: "other", target: "flush" });
  assert.deepEqual(drafts.stored.drafts, {
    draw: { hand: "other", target: "flush" },
    game: { game: "jacks" },
  });
});

test("a view with no use for a target neither takes one nor replaces one", () => {
  const drafts = new Drafts({ ...CATALOG, machines_only: ["game"] });
  drafts.remember("draw", { target: "flush" });
  assert.equal(drafts.of("game"), null);
  drafts.remember("game", { game: "deuces" });
  assert.deepEqual(drafts.of("draw"), { target: "flush" });
  drafts.remember("draw", { game: "bonus" });
  drafts.remember("game", { game: "joker" });
  assert.deepEqual(drafts.of("draw"), { game: "joker" });
});

test("going back leaves an accumulating view as it is now", () => {
  const drafts = new Drafts(CATALOG);
  drafts.remember("race", { chips: "1 2 3" });
  drafts.restore({ drafts: { race: { chips: "1 2" }, draw: { hand: "old" } } });
  assert.deepEqual(drafts.stored.drafts, { race: { chips: "1 2 3" }, draw: { hand: "old" } });
});

test("a game at a table neither replaces a machine nor is replaced by one", () => {
  for (const goal of [{ game: "Lowball" }, { ranking: "2-7", target: "8" }, { wild: "bug" }]) {
    const drafts = new Drafts(CATALOG);
    drafts.remember("game", { game: "deuces" });
    drafts.remember("draw", goal);
    assert.deepEqual(drafts.of("game"), { game: "deuces" });
    drafts.remember("game", { game: "bonus" });
    assert.deepEqual(drafts.of("draw"), goal);
  }
});
