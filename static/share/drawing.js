// The parts of a picture, as SVG with no styles, scripts or fonts of its own to lose.
import { cardParts, cardText } from "../parts/card.js";
import { gutterOf, plotMarkup } from "../parts/plot-markup.js";
import { text, widthOf, wrapped } from "./lettering.js";

/** @typedef {import("./lettering.js").Style} Style */

/** A strip of a picture, with its words. A tall picture is split only between strips.
 * @typedef {{height: number, markup: string, alt: string}} Strip */
/** @typedef {Strip[]} Drawing */

export const INNER = 436;
export const [FELT, INK, MUTED, GOLD] = ["#11503c", "#f7f5ec", "#c5dbd0", "#f1c960"];

const BODY = { size: 14, fill: INK };
const FIGURE = { ...BODY, weight: 700, anchor: "end" };
export const QUIET = { size: 13, fill: MUTED };
const GAP = 12;

const leadingOf = (/** @type {Style} */ { size }) => Math.round(1.3 * size);

/** @param {number} height @returns {Strip} */
export const space = (height) => ({ height, markup: "", alt: "" });

/** @param {string} words @param {Style} [style] @param {number} [x] @returns {Drawing} */
export const paragraph = (words, style = BODY, x = 0) =>
  wrapped(words, INNER - x, style).map((line, at) => ({
    height: leadingOf(style),
    markup: text(x, style.size, line, style),
    alt: at ? "" : words,
  }));

/** @param {string} words @returns {Drawing} */
export const heading = (words) => [
  space(10),
  ...paragraph(words, { ...BODY, fill: GOLD, weight: 700 }),
  space(4),
];

/** Cells side by side, each wrapped within its own width.
 * @param {{words: string, x: number, width: number, style: Style}[]} cells @param {string} alt @returns {Strip} */
function row(cells, alt) {
  let height = 0;
  const markup = cells.flatMap(({ words, x, width, style }) =>
    wrapped(words, width, style).map((line, at) => {
      height = Math.max(height, (at + 1) * leadingOf(style));
      return text(x, BODY.size + at * leadingOf(style), line, style);
    }),
  );
  return { height: height + 1, markup: markup.join(""), alt };
}

/** @param {string[]} texts @param {Style} style */
const widest = (texts, style) => Math.max(0, ...texts.map((each) => widthOf(each, style)));

/** @param {readonly string[]} hand @param {readonly string[]} [held] @returns {Drawing} */
export function cardsDrawing(hand, held) {
  const left = [...(held ?? [])];
  const cards = hand.map((code, at) => {
    const { index, colour, path } = cardParts(code);
    const fill = { red: "#c5222e", joker: "#6b3fa3" }[colour] ?? "#1a1f1d";
    const isHeld = left.includes(code) && left.splice(left.indexOf(code), 1);
    return `<g transform="translate(${at * 89} 8)">
<rect width="80" height="112" rx="7" fill="${isHeld || !held ? "#fffdf7" : "#cfcdc4"}"/>
${text(8, 28, colour === "joker" ? "Joker" : index, { size: 24, fill, weight: 700 })}
<path d="${path}" fill="${fill}" transform="translate(18 46) scale(0.44)"/>
${isHeld ? text(40, 134, "HOLD", { ...FIGURE, fill: GOLD, anchor: "middle" }) : ""}</g>`;
  });
  const named = (/** @type {readonly string[]} */ codes) => codes.map(cardText).join(" ");
  const alt = `${named(hand)}${held ? `, holding ${named(held) || "nothing"}` : ""}.`;
  return [{ height: held?.length ? 150 : 128, markup: cards.join(""), alt }];
}

/** @param {readonly {label: string, value: string, size: number}[]} bars @param {string} title @returns {Drawing} */
export function barsDrawing(bars, title) {
  const [start, figures] = [
    180,
    widest(
      bars.map(({ value }) => value),
      FIGURE,
    ),
  ];
  const longest = INNER - start - figures - GAP;
  const strips = bars.map(({ label, value, size }) => {
    const cells = [
      { words: label, x: 0, width: start - GAP, style: BODY },
      { words: value, x: INNER, width: figures, style: FIGURE },
    ];
    const strip = row(cells, `${label}: ${value}.`);
    const bar = `<rect x="${start}" y="3" width="${size && Math.max(1.5, longest * size)}" height="12" rx="3" fill="${GOLD}"/>`;
    return { ...strip, markup: strip.markup + bar };
  });
  return [...paragraph(title, QUIET), space(5), ...strips];
}

/** @param {{number?: string, words: string, value?: string, note?: string}[]} items @returns {Drawing} */
export function listDrawing(items) {
  const numbering = { size: 13, fill: GOLD, anchor: "end" };
  const numbers = widest(
    items.map(({ number = "" }) => number),
    numbering,
  );
  const figures = Math.min(
    INNER / 2,
    widest(
      items.map(({ value = "" }) => value),
      FIGURE,
    ),
  );
  const x = numbers && numbers + GAP;
  return items.flatMap(({ number = "", words, value = "", note = "" }) => [
    row(
      [
        { words: number, x: numbers, width: numbers, style: numbering },
        { words, x, width: INNER - x - (figures && figures + GAP), style: BODY },
        { words: value, x: INNER, width: figures, style: FIGURE },
      ],
      `${number} ${words}${value && `: ${value}`}`.trim(),
    ),
    ...paragraph(note, { ...QUIET, size: 12 }, x),
    space(6),
  ]);
}

/** A cell such as "1 in 110" names itself. @param {string} cell @param {string} [label] */
const labelled = (cell, label) => (label === "1 in N" ? cell : `${label} ${cell}`);

/** If its columns cannot stand side by side, each row is a sentence. @param {import("./summary.js").PlainTable} table @returns {Drawing} */
export function tableDrawing({ caption, columns, rows }) {
  const [labels, style] = [columns.map(({ label }) => label), { ...BODY, size: 13 }];
  const widths = labels.map((label, at) =>
    widest([...label.split(" "), ...rows.map((cells) => cells[at] ?? "")], style),
  );
  const spare = INNER - widths.slice(1).reduce((sum, width) => sum + width + GAP, 0);
  const said = (/** @type {string[]} */ [first, ...rest]) =>
    `${first}: ${rest.map((cell, at) => labelled(cell, labels[at + 1])).join(", ")}.`;
  if (spare < Math.min(widths[0] ?? 0, INNER / 4)) {
    return [caption, ...rows.map(said)].flatMap((words) => paragraph(words, style));
  }
  const first = Math.min(spare, widths[0] ?? 0);
  const extra = (spare - first) / (labels.length - 1);
  /** @param {string[]} cells @param {Style} own @param {string} alt */
  const line = (cells, own, alt) => {
    let edge = first;
    const placed = cells.map((words, at) => {
      if (!at) return { words, x: 0, width: first, style: own };
      const width = (widths[at] ?? 0) + extra;
      edge += GAP + width;
      return { words, x: Math.round(edge), width, style: { ...own, anchor: "end" } };
    });
    return row(placed, alt);
  };
  return [line(labels, QUIET, caption), ...rows.map((cells) => line(cells, style, said(cells)))];
}

/** @param {Py.Plot} plot @returns {Drawing} */
export function plotDrawing(plot) {
  const [gutter, small] = [gutterOf(plot), { ...QUIET, size: 12 }];
  const width = INNER - gutter - 20;
  const markup = `${text(0, 12, plot.y.label, small)}
<svg x="${gutter}" y="36" width="${width}" height="116" overflow="visible" color="${MUTED}">${plotMarkup(plot, { curve: GOLD, marks: INK })}</svg>
${text(gutter + width / 2, 188, plot.x.label, { ...small, anchor: "middle" })}`;
  return [{ height: 194, markup, alt: plot.description }];
}
