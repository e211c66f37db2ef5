// Pictures that stand alone: SVG with no styles, scripts or fonts of its own to lose.
import { cardParts } from "../parts/card.js";
import { escapeHtml } from "./formats.js";

/** @typedef {{height: number, markup: string, alt: string}} Drawing */

const WIDTH = 480;
const MARGIN = 22;
const INNER = WIDTH - 2 * MARGIN;
const [FELT, INK, MUTED, GOLD] = ["#11503c", "#f7f5ec", "#c5dbd0", "#f1c960"];

/** @param {number} x @param {number} y @param {string} words */
const text = (x, y, words, { size = 15, fill = INK, anchor = "start", weight = 400 } = {}) =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}" font-weight="${weight}">${escapeHtml(words.replace(/\p{Cs}/gu, "\uFFFD").replace(/\p{Cc}/gu, " "))}</text>`;

/** @param {string} words @param {number} letters the most in a line */
const wrapped = (words, letters) =>
  words.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "gu")) ?? [];

/** @param {string} words @param {number} letters */
const cutTo = (words, letters) =>
  words.length > letters ? `${words.slice(0, letters - 1)}…` : words;

/** @param {readonly string[]} hand @param {readonly string[]} [held] @returns {Drawing} */
export function cardsDrawing(hand, held = []) {
  const left = [...held];
  const cards = hand.map((code, at) => {
    const { index, colour, path } = cardParts(code);
    const fill = { red: "#c5222e", joker: "#6b3fa3" }[colour] ?? "#1a1f1d";
    const isHeld = left.includes(code) && left.splice(left.indexOf(code), 1);
    return `<g transform="translate(${at * 89} 8)">
<rect width="80" height="112" rx="7" fill="${isHeld || !held.length ? "#fffdf7" : "#cfcdc4"}"/>
${text(8, 28, colour === "joker" ? "Joker" : index, { size: 24, fill, weight: 700 })}
<path d="${path}" fill="${fill}" transform="translate(18 46) scale(0.44)"/>
${isHeld ? text(40, 136, "HOLD", { size: 14, fill: GOLD, anchor: "middle", weight: 700 }) : ""}</g>`;
  });
  return { height: 150, markup: cards.join(""), alt: "" };
}

/** @param {readonly {label: string, value: string, size: number}[]} bars @param {string} title @returns {Drawing} */
export function barsDrawing(bars, title) {
  const rows = bars.map(({ label, value, size }, at) => {
    const y = 36 + 19 * at;
    return `${text(0, y, cutTo(label, 24), { size: 14 })}
<rect x="180" y="${y - 11}" width="${size && Math.max(1.5, 185 * size)}" height="12" rx="3" fill="${GOLD}"/>
${text(INNER, y, value, { size: 14, anchor: "end", weight: 700 })}`;
  });
  const alt = `${title}: ${bars.map(({ label, value }) => `${label}: ${value}`).join("; ")}.`;
  return {
    height: 19 * bars.length + 22,
    markup: text(0, 13, title, { size: 13, fill: MUTED }) + rows.join(""),
    alt,
  };
}

/** A row with no number is a heading. @param {[number: string, words: string, value?: string][]} rows @returns {Drawing} */
export function listDrawing(rows) {
  let y = 0;
  const markup = rows.map(([number, words, value = ""]) => {
    const lines = wrapped(words, value ? 40 : 52);
    const top = y + (number ? 18 : 26);
    y = top + 18 * (lines.length - 1) + 7;
    const style = number ? { size: 14 } : { size: 14, fill: GOLD, weight: 700 };
    return [
      text(16, top, number, { size: 13, fill: GOLD, anchor: "end" }),
      ...lines.map((line, at) => text(number ? 26 : 0, top + 18 * at, line, style)),
      text(INNER, top, value, { size: 14, anchor: "end", weight: 700 }),
    ].join("");
  });
  const alt = `${rows.map((row) => row.filter(Boolean).join(" ")).join("; ")}.`;
  return { height: y + 4, markup: markup.join(""), alt };
}

/** @param {Py.Plot} plot @returns {Drawing} */
export function plotDrawing({ description, x, y, style, points, marks }) {
  const across = (/** @type {number} */ share) => 44 + share * (INNER - 62);
  const up = (/** @type {number} */ share) => 140 - share * 104;
  const small = { size: 12, fill: MUTED };
  const path = points.map(([a, b]) => `${across(a)},${up(b)}`).join(" ");
  const floor = (/** @type {number} */ at) => `${across(points.at(at)?.[0] ?? 0)},${up(0)}`;
  const markup = [
    text(0, 12, y.label, small),
    ...y.ticks.map(
      (tick) =>
        `<path d="M44 ${up(tick.at)}H${across(1)}" stroke="#ffffff30"/>${text(38, up(tick.at) + 4, tick.text, { ...small, anchor: "end" })}`,
    ),
    ...x.ticks.map((tick) => text(across(tick.at), 157, tick.text, { ...small, anchor: "middle" })),
    text(across(0.5), 175, x.label, { ...small, anchor: "middle" }),
    style === "area"
      ? `<polygon points="${floor(0)} ${path} ${floor(-1)}" fill="${GOLD}" opacity="0.3"/>`
      : "",
    `<polyline points="${path}" fill="none" stroke="${GOLD}" stroke-width="2"/>`,
    ...marks.map(
      (mark) =>
        `<circle cx="${across(mark.x)}" cy="${up(mark.y)}" r="4" fill="${INK}"/>${text(across(mark.x), up(mark.y) - 8, mark.label, { size: 12, anchor: "middle", weight: 700 })}`,
    ),
  ];
  return { height: 180, markup: markup.join(""), alt: description };
}

/** One drawing above another. @param {Drawing} top @param {Drawing} bottom @returns {Drawing} */
export const stacked = (top, bottom) => ({
  height: top.height + bottom.height,
  markup: `${top.markup}<g transform="translate(0 ${top.height})">${bottom.markup}</g>`,
  alt: `${top.alt} ${bottom.alt}`.trim(),
});

/** @param {number} height @param {string} markup @param {string} title */
const sheet = (height, markup, title) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="Helvetica, Arial, sans-serif">
<title>${escapeHtml(title.replace(/\p{Cs}/gu, "\uFFFD").replace(/\p{Cc}/gu, " "))}</title><rect width="100%" height="100%" fill="${FELT}"/>${markup}</svg>`;

/** @param {number} y @param {string} markup */
const placed = (y, markup) => `<g transform="translate(${MARGIN} ${y})">${markup}</g>`;

/** The top of a drawing, centred if it is short. @param {Drawing} drawing */
export const thumbnail = ({ height, markup }) =>
  sheet(212, placed(Math.max(9, (212 - height) / 2), markup), "");

/**
 * A drawing under its question and its answer.
 * @param {Drawing} drawing
 * @param {{question: string, headline: string, warning: string, smallPrint: string}} words
 */
export function poster({ height, markup, alt }, { question, headline, warning, smallPrint }) {
  let y = MARGIN - 6;
  /** @param {string} words @param {number} letters @param {{size: number, fill?: string, weight?: number}} style */
  const paragraph = (words, letters, style) =>
    wrapped(words, letters).map((line) => {
      y += Math.round(1.3 * style.size);
      return text(MARGIN, y, line, style);
    });
  const top = [
    ...paragraph(question, 62, { size: 13, fill: MUTED }),
    ...paragraph(headline, 37, { size: 20, weight: 700 }),
    ...paragraph(warning, 62, { size: 13, fill: GOLD }),
  ];
  const middle = placed(y + 16, markup);
  y += height + 20;
  const foot = [
    ...paragraph(smallPrint, 76, { size: 11, fill: MUTED }),
    text(WIDTH - MARGIN, y + 18, "Fairdraw", { size: 12, fill: GOLD, anchor: "end", weight: 700 }),
  ];
  const description = [`${question}.`, headline, warning, alt].filter(Boolean).join(" ");
  return {
    svg: sheet(y + 34, [...top, middle, ...foot].join("\n"), description),
    alt: description,
  };
}

/** @param {string} svg */
export const asUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
