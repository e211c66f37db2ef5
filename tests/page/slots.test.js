import assert from "node:assert/strict";
import { test } from "node:test";
import { firstSlot, tapped } from "../../static/views/draw/slots.js";

function afterTaps(handText, taps) {
  const hand = handText.split(" ").filter(Boolean);
  let slots = { hand, next: firstSlot(hand) };
  for (const card of taps.split(" ")) slots = tapped(slots, card) ?? slots;
  return slots.hand.join(" ");
}

function* orders(cards, length) {
  if (!length) yield [];
  for (const card of length ? cards : []) {
    const others = cards.filter((other) => other !== card);
    for (const rest of orders(others, length - 1)) yield [card, ...rest];
  }
}

test("any five taps on a whole hand give those five cards", () => {
  for (const taps of orders("As 4s 8s 3s Jc Ah 9d".split(" "), 5)) {
    assert.equal(afterTaps("As 4s 8s 3s Jc", taps.join(" ")), taps.join(" "));
  }
});

test("the hand stays whole on the way", () => {
  assert.equal(afterTaps("As 4s 8s 3s Jc", "Kd"), "Kd 4s 8s 3s Jc");
  assert.equal(afterTaps("As 4s 8s 3s Jc", "Kd Jc"), "Kd Jc 4s 8s 3s");
});

test("a short hand is added to, and a sixth card is left out", () => {
  assert.equal(afterTaps("As 4s 8s", "Kd Qd Jd"), "As 4s 8s Kd Qd");
});

test("a chosen card is taken back, and the next tap fills the hand again", () => {
  assert.equal(afterTaps("As 4s 8s 3s Jc", "Kd Kd"), "4s 8s 3s Jc");
  assert.equal(afterTaps("As 4s 8s 3s Jc", "Kd Kd Qd"), "Qd 4s 8s 3s Jc");
});
