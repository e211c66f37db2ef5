import { html, nothing } from "lit-html";

/**
 * Part of the answer: absent when there is none, and faded out of reach while it is outdated.
 * @template {ViewName} V
 * @param {Session<V>} session
 * @param {(answer: Answer<V>) => unknown} draw
 */
export function answered({ answer, faded }, draw) {
  if (!answer) return nothing;
  return html`<div class="answered" ?inert=${faded}>${draw(answer)}</div>`;
}
