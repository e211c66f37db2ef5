import { html } from "lit-html";

/** The usual body and edge colours of each denomination. @type {Record<number, string[]>} */
const COLOURS = {
  1: ["#f4f1e8", "#2f62b5"],
  5: ["#c62f34", "#fff"],
  10: ["#2f62b5", "#fff"],
  25: ["#1b7f48", "#fff"],
  100: ["#202226", "#fff"],
  500: ["#6b3fa3", "#fff"],
  1000: ["#f0c53a", "#3a2c00"],
  5000: ["#ec8331", "#331600"],
};
const OTHER = ["#5d6870", "#fff"];

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** @param {number} value */
export function chip(value) {
  const [body, edge] = COLOURS[value] ?? OTHER;
  return html`<svg class="chip" viewBox="-20 -20 40 40" role="img" aria-label=${value}>
    <circle r="19.5" fill=${body} stroke="#8888" />
    <circle r="16.5" fill="none" stroke=${edge} stroke-width="5" pathLength="24" stroke-dasharray="1.5 2.5" />
    <circle r="12" fill="none" stroke=${edge} stroke-opacity=".5" stroke-width=".8" />
    <text fill=${edge} y="4">${compact.format(value)}</text>
  </svg>`;
}
