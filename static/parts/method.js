// How the figures come about, folded away until it is wanted.
import { html, nothing } from "lit-html";
import { table } from "./table.js";
import { words } from "./text.js";

/** @param {unknown} contents */
export const howItWorks = (contents) =>
  html`<details class="panel method"><summary>How it works</summary>${contents}</details>`;

const workingState = () => ({ isOpen: /** @type {boolean | undefined} */ (undefined) });

/** @param {Session<"race"> | Session<"draw"> | Session<"showdown">} session */
export const showsWorking = (session) =>
  session.stateOf(workingState).isOpen ?? Boolean(session.form.explain);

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
