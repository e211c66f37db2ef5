// Text for a picture. SVG does not wrap it, so each line is measured here.
import { escapeHtml } from "../parts/escape.js";

/** @typedef {{size: number, fill: string, weight?: number, anchor?: string}} Style */

export const FONTS = "Helvetica, Arial, sans-serif";

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/** Without what XML forbids. @param {string} words */
export const printable = (words) => words.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");

/** With no canvas to measure on, each letter is taken to be square. @param {string} words @param {Style} style */
export function widthOf(words, { size, weight = 400 }) {
  ruler ??= globalThis.document?.createElement("canvas").getContext("2d");
  if (!ruler) return size * [...words].length;
  ruler.font = `${weight} ${size}px ${FONTS}`;
  return Math.ceil(ruler.measureText(words).width);
}

/** A word too long for a line is broken between letters. @param {string} words @param {number} width @param {Style} style */
export function wrapped(words, width, style) {
  const fits = (/** @type {string} */ line) => widthOf(line, style) <= width;
  const lines = [];
  let line = "";
  for (const word of printable(words).split(" ").filter(Boolean)) {
    const pieces = fits(word) ? [word] : (word.match(/.\p{M}*/gsu) ?? []);
    for (const [at, piece] of pieces.entries()) {
      const longer = line && !at ? `${line} ${piece}` : line + piece;
      const isFull = line && !fits(longer);
      if (isFull) lines.push(line);
      line = isFull ? piece : longer;
    }
  }
  return line ? [...lines, line] : lines;
}

/** @param {number} x @param {number} y of the baseline @param {string} words @param {Style} style */
export const text = (x, y, words, { size, fill, anchor = "start", weight = 400 }) =>
  words &&
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}" font-weight="${weight}">${escapeHtml(printable(words))}</text>`;
