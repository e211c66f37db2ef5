import assert from "node:assert/strict";
import { test } from "node:test";
import { plotMarkup } from "../../static/parts/plot-markup.js";

test("a plot's places are measured from its bottom left corner", () => {
  const markup = plotMarkup({
    x: { ticks: [{ at: 0.5, text: "<5" }] },
    y: { ticks: [{ at: 1, text: "top" }] },
    style: "area",
    points: [
      [0, 1],
      [0.5, 0.25],
    ],
    marks: [{ x: 0.9, y: 0.25, label: "Yours", is_main: false }],
  });
  assert.match(markup, /viewBox="0 0 380 120"/);
  assert.match(markup, /<polygon points="0.0,120.0 0.0,0.0 190.0,90.0 190.0,120.0"/);
  assert.match(markup, /<circle cx="90.00%" cy="75.00%"/);
  assert.match(markup, /x="50.00%" y="100.00%"[^>]*>&lt;5</);
  assert.match(markup, /x="0.00%" y="0.00%"[^>]*>top</);
  assert.match(markup, /text-anchor="end">Yours</);
});
