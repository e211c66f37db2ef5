import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "../../static/share/csv.js";
import { INNER, listDrawing, tableDrawing } from "../../static/share/drawing.js";
import * as formats from "../../static/share/formats.js";
import { wrapped } from "../../static/share/lettering.js";
import { pixelsOf, posters } from "../../static/share/poster.js";
import { summary } from "../../static/share/summary.js";

const table = {
  caption: "Holds",
  columns: [
    { label: "Hold", kind: "text" },
    { label: "Value", kind: "number" },
  ],
  rows: ["first", "second", "third", "fourth"].map((name, at) => [name, `${4 - at},000`]),
};
const answer = {
  question: "Playing",
  statement: "4 hands with cashback. No discards",
  headline: ["It is ", { figure: "4%" }, "."],
  notes: ["No discards", "A note."],
  table,
  excerpt: { caption: "The best 2", rows: 2 },
};
const shared = { view: "draw", options: {}, home: "https://example.com/", answer };
const pictures = (own, drawing = []) => posters(drawing, summary(own));
const POSTS = [
  formats.htmlTable,
  formats.markdown,
  formats.elementSnippet,
  (own) => pictures(own)[0].alt,
];

test("every form has the statement, and does not repeat it as a note", () => {
  const tag = (own) => formats.imageSnippet(pictures(own)[0], "a.png");
  for (const make of [...POSTS, formats.frameSnippet, tag]) {
    assert.ok(make(shared).includes(answer.statement));
    assert.equal(make(shared).split("No discards").length, 2);
  }
  const drawn = [...pictures(shared)[0].svg.matchAll(/<text.*?>(.*?)</g)].map(([, line]) => line);
  assert.ok(drawn.join(" ").startsWith(`${answer.statement} It is 4%. A note.`));
});

test("a CSV is one table, with the statement in its first row", () => {
  assert.deepEqual(csv(table, '4 "hands"').split("\r\n").slice(0, 3), [
    '\uFEFF"Hold","Value","Question"',
    '"first","4000","4 ""hands"""',
    '"second","3000",""',
  ]);
});

test("what is open on screen goes into every post", () => {
  const own = (name) => ({ ...table, rows: [[name, "1"]] });
  const working = [{ text: "Count them.", table: own("counted") }];
  const opened = { place: 3, remark: "Yours is worse.", table: own("detailed"), working };
  for (const make of POSTS) {
    for (const part of ["Yours is worse.", "detailed", "Count them.", "counted"]) {
      assert.ok(make({ ...shared, opened }).includes(part));
      assert.ok(!make(shared).includes(part));
    }
  }
  const { caption, rows } = summary({ answer, opened }).table;
  assert.equal(caption, "The best 2, and the one chosen");
  assert.deepEqual(
    rows.map(([name]) => name),
    ["first", "second", "fourth"],
  );
});

test("a picture of any length fits a phone's canvas, and loses nothing", () => {
  for (const count of [1, 60, 99, 100, 101, 1000]) {
    const names = Array.from({ length: count }, (_, at) => `Seat ${at}`);
    const parts = pictures(shared, listDrawing(names.map((words) => ({ words }))));
    for (const part of parts) {
      const { width, height } = pixelsOf(part);
      assert.ok(width >= 720 && Math.max(width, height) <= 4096);
      assert.ok(part.alt.startsWith(answer.statement));
    }
    assert.deepEqual(
      parts.flatMap(({ alt }) => alt.match(/Seat \d+/g) ?? []),
      names,
    );
  }
});

test("a statement too long to repeat is split like the rest", () => {
  const statement = "A machine; ".repeat(2000);
  const parts = pictures({ answer: { ...answer, statement } });
  assert.ok(parts.length > 1 && parts.every((part) => pixelsOf(part).width >= 720));
});

test("a long word is broken, but never from its accent", () => {
  const style = { size: 10 };
  assert.deepEqual(wrapped("ab cd efghijkl m", 50, style), ["ab cd", "efghi", "jkl m"]);
  assert.deepEqual(wrapped("abe\u0301f", 30, style), ["ab", "e\u0301f"]);
});

test("a table too wide for a picture becomes sentences", () => {
  const digits = "9".repeat(INNER);
  const strips = tableDrawing({ ...table, rows: [["first", digits]] });
  const drawn = strips.map(({ markup }) => markup.replace(/<.*?>/g, ""));
  assert.ok(drawn.every((line) => 13 * line.length <= INNER));
  assert.equal(drawn.join("").replace(/\D/g, ""), digits);
});

test("a table's row is said with its columns' names, unless a cell has its own", () => {
  const columns = ["Line", "Pays", "1 in N"].map((label) => ({ label }));
  const [, said] = tableDrawing({ caption: "", columns, rows: [["Flush", "6", "1 in 91"]] });
  assert.equal(said.alt, "Flush: Pays 6, 1 in 91.");
});

test("an image's tag shrinks to a phone, and its text stays text", () => {
  assert.equal(
    formats.imageSnippet({ alt: '"<b>', width: 480, height: 300 }, "a.png"),
    '<img src="a.png" width="480" height="300" style="max-width:100%;height:auto" alt="&quot;&lt;b&gt;">',
  );
});
