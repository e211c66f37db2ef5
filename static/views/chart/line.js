// One line of the chart, with its rules and, once it is opened, the holds that it covers.
import { html, nothing } from "lit-html";
import { dealLink } from "../../parts/deal.js";
import { words } from "../../parts/text.js";
import { worded } from "./terms.js";

/** By name, so that a line stays open when it moves. */
const openLines = () => /** @type {Set<string>} */ (new Set());

/**
 * @param {Session<"chart">} session
 * @param {Py.ChartReport} answer
 * @param {Py.ShownLine} line
 * @param {unknown} controls
 */
export function chartLine(session, { lookup, covered }, line, controls) {
  const { number, name } = line;
  const opened = session.stateOf(openLines);
  const toggle = () => {
    if (!opened.delete(name)) opened.add(name);
    session.app.paint();
  };
  const decides = lookup?.number === number && !lookup.rule;
  return html`<li>
    <div class="line" aria-current=${decides ? "true" : nothing}>
      <span class="number">${number}</span>
      <span class="words">${worded(line.worded)}</span>
      <button class="how-often" aria-expanded=${opened.has(name)} @click=${toggle}
        aria-label="${line.how_often} of deals. Holds of line ${number}">${line.how_often}</button>
      ${dealLink(session, line.hand, line.held)} ${controls}
    </div>
    ${opened.has(name) ? holdsOf(line, covered?.[number - 1]) : nothing}
    ${line.rules.map((rule) => ruleOf(session, rule, lookup?.rule === rule.number))}
  </li>`;
}

/** @param {Py.ShownLine} line @param {readonly Py.HoldGroup[] | undefined} covered */
function holdsOf(line, covered) {
  const group = (/** @type {Py.HoldGroup} */ { label, holds, more }) =>
    html`<p class="left-holds"><b>${label}</b> ${holds.map((hold) => html`<span>${hold}</span> `)}${more}</p>`;
  return html`<div class="covered screen-only">
    <p>${words(line.in_full)}</p>
    ${covered?.length ? html`<p>These holds fit no line above, and so reach this one:</p>${covered.map(group)}` : nothing}
  </div>`;
}

/** @param {Session<"chart">} session @param {Py.ShownRule} rule @param {boolean} decides */
function ruleOf(session, rule, decides) {
  const play = (/** @type {Py.ShownPlay} */ { hand, held }, /** @type {number} */ at) =>
    html`<span><small>${at ? "Line stands" : "Rule applies"}</small>${dealLink(session, hand, held)}</span>`;
  return html`<div class="rule" aria-current=${decides ? "true" : nothing}>
    <p><b>${rule.number}</b> ${worded(rule.worded)} <small class="screen-only">${rule.how_often}</small></p>
    <div class="pair" data-differs=${rule.differs ?? nothing}>${rule.pair.map(play)}</div>
  </div>`;
}
