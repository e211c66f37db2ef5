// Python's words, whose cards and leading figure come as pieces of their own.
import { html } from "lit-html";
import { cardInText, cardText } from "./card.js";

/** @param {Py.Text} text */
export function words(text) {
  if (typeof text === "string") return text;
  return text.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("figure" in piece) return html`<strong>${piece.figure}</strong>`;
    return piece.cards.map((code, at) => [at ? " " : "", cardInText(code)]);
  });
}

/** @param {Py.Text} text */
export function plain(text) {
  if (typeof text === "string") return text;
  const pieces = text.map((piece) => {
    if (typeof piece === "string") return piece;
    return "figure" in piece ? piece.figure : piece.cards.map(cardText).join(" ");
  });
  return pieces.join("");
}
