// Where the chart errs, and where it differs from the game's own.
import { html, nothing } from "lit-html";
import { dealLink } from "../../parts/deal.js";

const SHOWN_AT_FIRST = 6;

/** @param {Session<"chart">} session @param {Py.ChartReport} answer */
export function deviations(session, { exceptions, differences }) {
  const erring = exceptions?.length
    ? "The costliest come first, and the raised cards are the better hold. The points add up to all that the chart gives up."
    : exceptions
      ? "Nowhere: it plays every deal perfectly."
      : "Looking…";
  const differing = "The raised cards are what this game’s own chart holds.";
  return html`
    ${differences.length ? list(session, "Where this game’s own chart differs", differing, differences) : nothing}
    ${list(session, "Where the chart errs", erring, exceptions ?? [])}`;
}

/**
 * @param {Session<"chart">} session
 * @param {string} title
 * @param {string} hint
 * @param {readonly Py.ShownDeviation[]} all
 */
function list(session, title, hint, all) {
  const item = (/** @type {Py.ShownDeviation} */ { text, hand, played, better, how_often, cost }) =>
    html`<li>
      <p>${text} <span class="hint">${how_often} deals, ${cost} points</span></p>
      ${dealLink(session, hand, better, played)}
    </li>`;
  const rest = all.slice(SHOWN_AT_FIRST);
  return html`<section class="panel cases screen-only">
    <h2>${title}</h2>
    <p class="hint">${hint}</p>
    <ol>${all.slice(0, SHOWN_AT_FIRST).map(item)}</ol>
    ${rest.length ? html`<details class="more"><summary>${rest.length} more</summary><ol>${rest.map(item)}</ol></details>` : nothing}
  </section>`;
}
