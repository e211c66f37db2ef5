import { html, nothing } from "lit-html";

/**
 * Part of the answer: absent when there is none, and faded out of reach while it is outdated.
 * @template {AnyAnswer} Answer
 * @param {import("../app/session.js").Session} session
 * @param {(answer: Answer) => unknown} draw
 */
export function answered({ answer, faded }, draw) {
  if (!answer) return nothing;
  return html`<div class="answered" ?inert=${faded}>${draw(/** @type {Answer} */ (answer))}</div>`;
}
