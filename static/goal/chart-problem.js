import { html, nothing } from "lit-html";
import { built } from "../app/built.js";

/** A chart chosen in one view may not suit a game chosen in another. @param {AnySession} session */
export function chartProblem(session) {
  if (!built.chart_options.includes(session.error?.option ?? "")) return nothing;
  const options = Object.fromEntries(built.chart_options.map((name) => [name, null]));
  const reset = () =>
    session.change({ options, undo: { message: "That chart is no longer in use." } });
  return html`<p class="warning">
    <span>${session.error?.message}</span>
    <button class="fix" data-once @click=${reset}>Use this game’s own chart</button>
  </p>`;
}
