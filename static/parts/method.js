// How the figures come about, folded away until it is wanted.
import { html, nothing } from "lit-html";
import { table } from "./table.js";
import { words } from "./text.js";

/** @param {unknown} contents */
export const howItWorks = (contents) =>
  html`<details class="panel method"><summary>How it works</summary>${contents}</details>`;

/** The user's choice stands until a link asks otherwise, by a change in its `explain`. */
const workingState = () => ({ isOpen: false, explain: false });

/** @param {Session<"race"> | Session<"draw"> | Session<"showdown">} session */
export function showsWorking(session) {
  const state = session.stateOf(workingState);
  const { explain = state.explain } = session.form;
  if (explain !== state.explain) Object.assign(state, { isOpen: explain, explain });
  return state.isOpen;
}

/**
 * It is not drawn while it is folded, which keeps typing quick.
 * @param {Session<"race"> | Session<"draw"> | Session<"showdown">} session
 * @param {() => unknown} contents
 */
export function theWorking(session, contents) {
  const state = session.stateOf(workingState);
  const isOpen = showsWorking(session);
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    state.isOpen = !isOpen;
    session.app.paint();
  };
  return html`<details class="panel method" .open=${isOpen}>
    <summary @click=${toggle}>The working</summary>${isOpen ? contents() : nothing}
  </details>`;
}

/** @param {readonly Py.Step[]} all */
export const steps = (all) =>
  html`<ol class="steps">${all.map((step) => html`<li>${words(step.text)}${step.table ? table(step.table) : nothing}</li>`)}</ol>`;
