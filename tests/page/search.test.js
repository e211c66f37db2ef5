import assert from "node:assert/strict";
import { test } from "node:test";
import { matches } from "../../static/goal/search.js";

const family = (name, nickname, ...pays) => ({
  name,
  nicknames: [nickname],
  games: pays.map((each) => ({ id: each, name: `${each} ${name}`, nicknames: [] })),
});
const FAMILIES = [
  family("Double Double Bonus", "DDB", "9/6", "7/5"),
  family("Double Bonus", "DB", "10/7", "9/6/5"),
];
const found = (search) => matches(FAMILIES, search).map((game) => game.name);

test("the closest name comes first", () => {
  assert.equal(found("double bon")[0], "10/7 Double Bonus");
  assert.deepEqual(found("double double"), ["9/6 Double Double Bonus", "7/5 Double Double Bonus"]);
});

test("pays narrow a family, in any order and spelling", () => {
  assert.deepEqual(found("ddb 7-5"), ["7/5 Double Double Bonus"]);
  assert.deepEqual(found("9/6"), ["9/6 Double Double Bonus", "9/6/5 Double Bonus"]);
});

test("a family that lacks those pays is not swapped for one that has them", () => {
  assert.deepEqual(found("7/5 Double Bonus"), []);
});
