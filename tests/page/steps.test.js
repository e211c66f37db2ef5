import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_STEPS, Steps } from "../../static/app/undo-stack.js";

test("the latest steps can all be undone, and then redone", () => {
  const steps = new Steps();
  let state = 1;
  while (state <= MOST_STEPS + 50) steps.add(state++);
  while (steps.past.length) state = steps.move("past", state);
  assert.equal(state, 51);
  while (steps.future.length) state = steps.move("future", state);
  assert.equal(state, MOST_STEPS + 51);
});

test("a run of typing is one step, until it is undone or comes to nothing", () => {
  const [steps, run] = [new Steps(), {}];
  for (const state of ["a", "ab", "abc"]) steps.add(state, run);
  assert.deepEqual(steps.past, ["a"]);
  steps.dropIf((state) => state === "a");
  steps.add("a", run);
  assert.equal(steps.move("past", "ax"), "a");
  steps.add("a", run);
  assert.deepEqual([steps.past, steps.future], [["a"], []]);
});
