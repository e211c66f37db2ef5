// Draws a plot, for the page and for Share's picture alike. Places are percentages, so the lines
// stretch to whatever box holds them, and the labels do not. Ticks stand outside that box.
import { escapeHtml } from "./escape.js";

/** About the size of a picture's plot, so that the line keeps its width there without styles. */
const [WIDE, HIGH] = [380, 120];
const DIGIT_WIDTH = 7.5;
const PERCENT_SIGN_EXTRA = 4;
const TICK_GAP = 8;

const share = (/** @type {number} */ part) => `${(100 * part).toFixed(2)}%`;

/** The room that the ticks need on the left. @param {Py.Plot} plot */
export const gutterOf = ({ y }) =>
  TICK_GAP +
  PERCENT_SIGN_EXTRA +
  Math.ceil(DIGIT_WIDTH * Math.max(...y.ticks.map(({ text }) => text.length)));

/** @param {number} x @param {number} y @param {string} words @param {string} anchor @param {[number, number]} shift */
const label = (x, y, words, anchor, [dx, dy]) =>
  `<text x="${share(x)}" y="${share(1 - y)}" dx="${dx}" dy="${dy}" text-anchor="${anchor}">${escapeHtml(words)}</text>`;

/** A label leans away from the nearer edge. @param {Py.PlotMark} mark @param {string} curve */
function mark({ x, y, label: words, is_main }, curve) {
  const place = `cx="${share(x)}" cy="${share(1 - y)}"`;
  const centre = is_main
    ? `<circle class="curve" ${place} r="4.5" color="${curve}" fill="currentColor"/>`
    : "";
  const anchor = x < 0.2 ? "start" : x > 0.8 ? "end" : "middle";
  const shift = { start: -4, middle: 0, end: 4 }[anchor];
  return `<circle ${place} r="${is_main ? 6.5 : 4}"/>${centre}${label(x, y, words, anchor, [shift, -11])}`;
}

/**
 * The contents of an `<svg>` whose overflow is visible. On the page, styles set the colours.
 * @param {Py.Plot} plot
 * @param {{curve: string, marks: string}} [colours]
 */
export function plotMarkup(plot, colours = { curve: "inherit", marks: "inherit" }) {
  const { x, y, style, points, marks } = plot;
  const place = (/** @type {[number, number]} */ [across, up]) =>
    `${(WIDE * across).toFixed(1)},${(HIGH * (1 - up)).toFixed(1)}`;
  const path = points.map(place).join(" ");
  const floor = (/** @type {number} */ at) => place([points.at(at)?.[0] ?? 0, 0]);
  return [
    '<g fill="currentColor" font-size="12">',
    ...y.ticks.map(
      ({ at, text }) =>
        `<line x2="100%" y1="${share(1 - at)}" y2="${share(1 - at)}" stroke="currentColor" opacity="0.25"/>${label(0, at, text, "end", [-TICK_GAP, 4])}`,
    ),
    ...x.ticks.map(({ at, text }) => label(at, 0, text, "middle", [0, 18])),
    `</g><svg class="curve" color="${colours.curve}" viewBox="0 0 ${WIDE} ${HIGH}" preserveAspectRatio="none" overflow="visible">`,
    style === "area"
      ? `<polygon points="${floor(0)} ${path} ${floor(-1)}" fill="currentColor" opacity="0.3"/>`
      : "",
    `<polyline points="${path}" fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round"/></svg>`,
    `<g class="marks" color="${colours.marks}" fill="currentColor" font-size="12" font-weight="600">`,
    ...marks.map((each) => mark(each, colours.curve)),
    "</g>",
  ].join("");
}
