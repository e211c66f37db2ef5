import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { fitsInLink, fragment, readLink } from "../../static/app/link.js";

const read = (hash) => readLink(hash, { race: {}, draw: {} });
const packedByNode = (text) => `#/race?z=${deflateSync(text).toString("base64url")}0`;

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

function room(players) {
  const row = (_, n) =>
    `${Math.floor(n / 9) + 1},${(n % 9) + 1},Player ${n + 1},${25 * below(2000)}`;
  const chips = ["Table,Seat,Player,Chips", ...Array.from({ length: players }, row)].join("\n");
  return { chips, from: "25", to: "100" };
}

test("a short link stays readable", () => {
  assert.equal(fragment("race", { chips: "2,3", embed: "1" }), "#/race?chips=2,3&embed=1");
  assert.equal(fragment("race", {}), "#/race");
});

test("a room of 108 fits in a chat message", () => {
  assert.ok(fragment("race", room(108)).length < 1300);
});

test("a packed link is zlib's format, after the frame's options", () => {
  const options = room(30);
  const [, digits] = /^#\/race\?embed=1&z=([\w-]+)0$/.exec(
    fragment("race", { ...options, embed: "1" }),
  );
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(digits, "base64url"))), options);
  assert.deepEqual(read(packedByNode(JSON.stringify(options))).options, options);
});

test("every cut of a packed link is noticed, even with the element's option added", () => {
  for (const players of [20, 21, 22, 108, 150]) {
    const whole = fragment("race", room(players));
    for (let end = "#/race?z".length; end < whole.length; end++) {
      for (const added of ["", "&embed=1"]) {
        const { options, problem } = read(whole.slice(0, end) + added);
        assert.equal(options, null);
        assert.match(problem, /cut short/);
      }
    }
  }
});

test("a changed or missing character never gives other input", () => {
  const options = room(40);
  const whole = fragment("race", options);
  for (let at = "#/race?z=".length; at < whole.length; at++) {
    for (const other of ["", "A"]) {
      const link = read(whole.slice(0, at) + other + whole.slice(at + 1));
      assert.deepEqual(link.options, link.problem ? null : options);
    }
  }
});

test("any text comes back, plain or packed", () => {
  for (let round = 0; round < 300; round++) {
    const letter = () => String.fromCodePoint(below([128, 0x800, 0x110000][below(3)]));
    const chips = Array.from({ length: round * (round % 10 ? 1 : 20) }, letter).join("");
    const link = read(fragment("race", { chips, deal: "\uFEFF+&", theme: "dark" }));
    assert.deepEqual(link.options, { chips: chips.toWellFormed(), deal: "\uFEFF+&" });
    assert.deepEqual(link.frame, { theme: "dark" });
  }
  assert.deepEqual(read(fragment("race", { z: "1" })).options, { z: "1" });
});

test("a packed link may be followed by a full stop, or by plain options", () => {
  const options = room(30);
  const whole = fragment("race", options);
  assert.deepEqual(read(`${whole}).`).options, options);
  assert.deepEqual(read(`${whole}&deal=7`).options, { ...options, deal: "7" });
});

test("a link opens just when its options are said to fit", () => {
  const most = { deal: "x".repeat(1_000_000 - '{"deal":""}'.length) };
  assert.ok(fitsInLink(most));
  assert.deepEqual(read(fragment("race", most)).options, most);
  const more = { deal: `${most.deal.slice(1)}é` };
  assert.ok(!fitsInLink(more));
  assert.match(read(fragment("race", more)).problem, /more than 1 MB/);
});

test("only text is taken from a packed link", () => {
  for (const text of ["null", '{"chips":[1]}', "chips=1"]) {
    assert.match(read(packedByNode(text)).problem, /damaged/);
  }
});

test("a plain link opens at any length, with a warning where apps cut", () => {
  for (const [length, isSuspect] of [
    [1500, false],
    [1960, true],
    [2317, false],
    [4050, true],
    [300_000, false],
  ]) {
    const { options, warning } = read("#/race?chips=".padEnd(length, "1"));
    assert.equal(options.chips.length, length - "#/race?chips=".length);
    assert.equal(Boolean(warning), isSuspect);
  }
});
