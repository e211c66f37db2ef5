// Adding a line to a pay table: fours by rank and kicker, or a standard line that it lacks.
import { html } from "lit-html";
import { RANKS } from "../parts/card.js";
import { checkbox, refusal } from "../parts/fields.js";
import { icon } from "../parts/icons.js";

const ACE_FIRST = ["A", ...RANKS.slice(1).reverse()];

const adderState = () => ({
  fours: new Set(["A"]),
  kickers: /** @type {Set<string>} */ (new Set()),
});

/** @param {Session<GoalView>} session @param {Py.GoalForm} goal */
export function lineAdder(session, goal) {
  const { fours, kickers } = session.stateOf(adderState);
  const add = (/** @type {string} */ line) => session.change({ edit: { kind: "add-line", line } });
  const inOrder = (/** @type {Set<string>} */ set) => ACE_FIRST.filter((r) => set.has(r)).join("");
  const addFours = () =>
    add(`four-${inOrder(fours)}${kickers.size ? `-with-${inOrder(kickers)}` : ""}`);

  const ranks = (/** @type {string} */ legend, /** @type {Set<string>} */ set) => {
    const toggle = (/** @type {string} */ rank) => {
      if (!set.delete(rank)) set.add(rank);
      session.app.paint();
    };
    const tick = (/** @type {string} */ rank) =>
      checkbox(rank.replace("T", "10"), set.has(rank), () => toggle(rank), { className: "tick" });
    return html`<fieldset><legend>${legend}</legend><div class="ticks ranks">${ACE_FIRST.map(tick)}</div></fieldset>`;
  };
  const standard = (/** @type {Py.Offer} */ { line, label }) =>
    html`<button data-once @click=${() => add(line)}>${icon("plus")} ${label}</button>`;
  return html`<div class="stack awaits-form" ?inert=${session.awaits("goal") || !session.takesEdits}>
    ${ranks("Four of any of these", fours)} ${ranks("With one of these kickers, if any", kickers)}
    <div class="ticks">
      <button data-once ?disabled=${!fours.size} @click=${addFours}>${icon("plus")} These fours</button>
      ${goal.addable.map(standard)}
    </div>
    ${refusal(session)}
  </div>`;
}
