import { html } from "lit-html";
import { plain, words } from "./text.js";

const LONGEST_FRACTION = 32;

/** Whether a column has a fraction too long for paper. @param {Py.Table} data @param {number} at */
const hasLongFraction = ({ columns, rows }, at) =>
  columns[at]?.kind === "fraction" &&
  rows.some((row) => plain(row[at] ?? "").length > LONGEST_FRACTION);

/**
 * A table that scrolls sideways, by keyboard too, where the screen is narrow.
 * @param {Py.Table} data
 * @param {string} [label]
 * @param {unknown} [body] rows of the caller's own, in place of plain ones
 */
export function table(data, label = data.caption, body = undefined) {
  const wide = data.columns.some((_, at) => hasLongFraction(data, at)) ? "long-fractions" : "";
  return html`<div class="scroller ${wide} ${widthClass(data)}" role="region" aria-label=${label} tabindex="0">
    <table>
      <thead>
        <tr>${data.columns.map((c) => html`<th scope="col" class=${c.kind}>${c.label}</th>`)}</tr>
      </thead>
      <tbody>${body ?? data.rows.map((row) => html`<tr>${row.map((text, at) => cell(data, text, at))}</tr>`)}</tbody>
    </table>
  </div>`;
}

/** By its widest figures, so that a view's styles can wrap a row which would not fit. @param {Py.Table} data */
function widthClass({ columns, rows }) {
  const widest = (/** @type {number} */ at) =>
    rows.reduce((most, row) => Math.max(most, plain(row[at] ?? "").length), 6);
  const letters = columns.slice(1).reduce((sum, _, at) => sum + 2 + widest(at + 1), 0);
  return letters > 70 ? "over-desk over-phone" : letters > 26 ? "over-phone" : "";
}

/** @param {Py.Table} data @param {Py.Text} text @param {number} at */
export function cell({ columns }, text, at) {
  const { kind, label } = columns[at] ?? {};
  if (kind === "fraction")
    return html`<td class="fraction" data-label=${label}><span title=${plain(text)}>${words(text)}</span></td>`;
  if (kind === "text" && at === 0)
    return html`<th scope="row" class="text"><span>${words(text)}</span></th>`;
  return html`<td class=${kind} data-label=${label}>${words(text)}</td>`;
}

/** A few figures, shown large. @param {readonly (readonly [string, string])[]} pairs */
export const facts = (pairs) =>
  html`<dl>${pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
