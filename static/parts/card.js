// Playing cards: full faces for the felt, small ones for lists, and suit symbols within text.
import { html, svg } from "lit-html";

export const RANKS = [..."AKQJT98765432"];
export const JOKER = "Jk";

/** @type {Record<string, {name: string, symbol: string, path: string}>} */
export const SUITS = {
  s: {
    name: "spades",
    symbol: "♠",
    path: "M50 2C34 24 6 38 6 60c0 12 9 20 20 20 8 0 15-4 20-11-1 12-5 21-12 28h32c-7-7-11-16-12-28 5 7 12 11 20 11 11 0 20-8 20-20C94 38 66 24 50 2Z",
  },
  h: {
    name: "hearts",
    symbol: "♥",
    path: "M50 96C24 68 4 52 4 30 4 16 15 6 28 6c9 0 18 5 22 15C54 11 63 6 72 6c13 0 24 10 24 24 0 22-20 38-46 66Z",
  },
  d: {
    name: "diamonds",
    symbol: "♦",
    path: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z",
  },
  c: {
    name: "clubs",
    symbol: "♣",
    path: "M50 3a21 21 0 0 0-14 37A22 22 0 1 0 46 68c-1 13-5 22-12 29h32c-7-7-11-16-12-29A22 22 0 1 0 64 40 21 21 0 0 0 50 3Z",
  },
};
const STAR = "m50 2 13 33 35 2-27 23 9 35-30-19-30 19 9-35L2 37l35-2Z";
const CROWNS = {
  K: "M34 52 31 35l11 8 8-13 8 13 11-8-3 17Z",
  Q: "M35 52 30 38l10 6 2-11 8 9 8-9 2 11 10-6-5 14Z",
  J: "M35 52q0-13 15-13 6-10 18-8-7 3-9 10 6 3 6 11Z",
};

/** The heights of the pips, from -1 to 1: those in each side column, then those in the middle.
 * @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.33, 0.33, 1], [0]],
  T: [
    [-1, -0.33, 0.33, 1],
    [-0.67, 0.67],
  ],
};

/** @param {string} code */
export function cardParts(code) {
  const [rank = "", suit = ""] = code;
  const colour = code === JOKER ? "joker" : "hd".includes(suit) ? "red" : "black";
  return { rank, index: rank.replace("T", "10"), colour, path: SUITS[suit]?.path ?? STAR };
}

/** @param {string} code */
function cardName(code) {
  const { index } = cardParts(code);
  const rank = { A: "Ace", K: "King", Q: "Queen", J: "Jack" }[index] ?? index;
  return code === JOKER ? "Joker" : `${rank} of ${SUITS[code.charAt(1)]?.name}`;
}

/** @param {string} code */
export function cardFace(code) {
  const { rank, index, colour, path } = cardParts(code);
  const pip = (/** @type {number} */ x, /** @type {number} */ y, size = 17, turn = y > 71) =>
    svg`<path d=${path} transform="translate(${x} ${y}) rotate(${turn ? 180 : 0}) scale(${size / 100}) translate(-50 -50)" />`;
  const corner = svg`<text x="14" y="24" class=${index.length > 1 ? "narrow" : ""}>${code === JOKER ? "" : index}</text>
    ${pip(14, code === JOKER ? 16 : 36, 14)}`;
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const crown = CROWNS[/** @type {keyof typeof CROWNS} */ (rank)];
  let centre = svg`${sides.map((y) => [36, 64].map((x) => pip(x, 70 + 38 * y)))}
    ${middle.map((y) => pip(50, 70 + 38 * y))}`;
  if (rank === "A") centre = pip(50, 70, 46);
  if (crown) {
    centre = svg`<rect class="court" x="26" y="20" width="48" height="100" rx="4" />
      <path class="crown" d=${crown} /><text class="royal" x="50" y="88">${rank}</text>
      ${pip(50, 107, 14, false)}`;
  }
  if (code === JOKER) centre = svg`${pip(50, 58, 46)}<text x="50" y="106">Joker</text>`;
  return html`<svg class="face ${colour}" viewBox="0 0 100 140" role="img" aria-label=${cardName(code)}>
    ${corner}<g transform="rotate(180 50 70)">${corner}</g>${centre}
  </svg>`;
}

/** A rank and a suit as text, since 52 drawings would slow every repaint. @param {string} code */
export function cardIndex(code) {
  const { index, colour } = cardParts(code);
  const symbol = SUITS[code.charAt(1)]?.symbol ?? "★";
  return html`<span class="index ${colour}" role="img" aria-label=${cardName(code)}>${code === JOKER ? "" : index}<span>${symbol}</span></span>`;
}

/** @param {string} code */
export const smallCard = (code) => html`<span class="small-card">${cardIndex(code)}</span>`;

/** @param {string} code */
export const cardText = (code) =>
  code === JOKER ? "Joker" : cardParts(code).index + SUITS[code.charAt(1)]?.symbol;

/** @param {string} code */
export function cardInText(code) {
  if (code === JOKER) return cardText(code);
  const { index, colour } = cardParts(code);
  return html`<span class="in-text ${colour}">${index}<span>${SUITS[code.charAt(1)]?.symbol}</span></span>`;
}
