// Whole pictures: a drawing under its question and its answer, or alone for the home page.
import { escapeHtml } from "../parts/escape.js";
import {
  FELT,
  GOLD,
  heading,
  INK,
  INNER,
  listDrawing,
  paragraph,
  QUIET,
  space,
  tableDrawing,
} from "./drawing.js";
import { drawingOf } from "./drawings.js";
import { FONTS, printable, text } from "./lettering.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/** @typedef {{svg: string, alt: string, width: number, height: number}} Picture */

const MARGIN = 22;
const WIDTH = INNER + 2 * MARGIN;
const THUMBNAIL_HEIGHT = 212;
const CREDIT_HEIGHT = 22;

/** Older iPhones have no canvas with a longer side. At this width, that also bounds its area. */
const LONGEST_SIDE = 4096;
const [LEAST_SCALE, BEST_SCALE] = [1.5, 3];
const TALLEST = Math.floor(LONGEST_SIDE / LEAST_SCALE);

/** The size of its PNG, in pixels. @param {Picture} picture */
export function pixelsOf({ width, height }) {
  const scale = Math.min(BEST_SCALE, LONGEST_SIDE / height);
  return { width: Math.round(scale * width), height: Math.round(scale * height) };
}

/** @param {string} svg */
export const asUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

const heightOf = (/** @type {Drawing} */ strips) =>
  strips.reduce((sum, { height }) => sum + height, 0);

/** @param {Drawing} strips @param {number} height @returns {Picture} */
function sheet(strips, height) {
  let y = Math.round((height - heightOf(strips)) / 2);
  const placed = strips.map((strip) => {
    y += strip.height;
    return (
      strip.markup &&
      `<g transform="translate(${MARGIN} ${y - strip.height})">${strip.markup}</g>\n`
    );
  });
  const sentences = strips.filter((strip) => strip.alt).map((strip) => printable(strip.alt));
  const alt = sentences.map((words) => (/[.?]”?$/.test(words) ? words : `${words}.`)).join(" ");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="${FONTS}">
<title>${escapeHtml(alt)}</title><rect width="100%" height="100%" fill="${FELT}"/>\n${placed.join("")}</svg>`;
  return { svg, alt, width: WIDTH, height };
}

/** @param {Drawing} strips @param {number} room the most height in one part */
function split(strips, room) {
  /** @type {Drawing[]} */
  const parts = [];
  let used = Infinity;
  for (const strip of strips) {
    if (used + strip.height > room) {
      parts.push([]);
      used = 0;
    }
    parts.at(-1)?.push(strip);
    used += strip.height;
  }
  return parts;
}

/** The address of as much of a view's drawing as a tile has room for.
 * @template {ViewName} V @param {V} view @param {Answer<V>} answer @param {Known<V>} form */
export function thumbnail(view, answer, form) {
  const [top = []] = split(drawingOf(view, answer, form), THUMBNAIL_HEIGHT - 16);
  return asUrl(sheet(top, THUMBNAIL_HEIGHT).svg);
}

/** @param {import("./summary.js").Summary["working"]} steps @returns {Drawing} */
const workingDrawing = (steps) =>
  steps.flatMap(({ text: words, table }, at) => [
    ...(at ? [] : heading("The working")),
    ...listDrawing([{ number: `${at + 1}`, words }]),
    ...(table ? [...tableDrawing(table), space(10)] : []),
  ]);

/** @param {string} part @returns {import("./drawing.js").Strip} */
const credit = (part) => ({
  height: CREDIT_HEIGHT,
  markup:
    text(0, 20, part, { ...QUIET, size: 12 }) +
    text(INNER, 20, "Fairdraw", { size: 12, fill: GOLD, anchor: "end", weight: 700 }),
  alt: part,
});

/**
 * One picture, or several if it would be too tall. Each then repeats the statement, unless that is
 * too long itself.
 * @param {Drawing} drawing
 * @param {import("./summary.js").Summary} words
 * @returns {Picture[]}
 */
export function posters(drawing, words) {
  const statement = [...paragraph(words.statement, QUIET), space(6)];
  const rest = [
    ...paragraph(words.headline, { size: 20, fill: INK, weight: 700 }),
    space(4),
    ...paragraph(words.notes, { size: 13, fill: INK }),
    ...paragraph(words.warning, { size: 13, fill: GOLD }),
    space(14),
    ...drawing,
    ...(words.details
      ? [...heading(words.details.caption), ...tableDrawing({ ...words.details, caption: "" })]
      : []),
    ...workingDrawing(words.working),
    space(6),
    ...paragraph(words.smallPrint, { ...QUIET, size: 11 }),
  ];
  const isRepeated = heightOf(statement) < TALLEST / 3;
  const [top, body] = isRepeated ? [statement, rest] : [[], [...statement, ...rest]];
  const parts = split(body, TALLEST - 2 * MARGIN - CREDIT_HEIGHT - heightOf(top));
  const drawn = parts.filter((part) => part.some(({ markup }) => markup));
  return drawn.map((part, at) => {
    const number = drawn.length > 1 ? `Part ${at + 1} of ${drawn.length}` : "";
    const strips = [...top, ...part, credit(number)];
    return sheet(strips, heightOf(strips) + 2 * MARGIN);
  });
}
