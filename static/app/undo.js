// The offer to undo whatever was just removed or replaced. It lasts until the next edit.
import { html, nothing } from "lit-html";
import { icon } from "../parts/icons.js";

/** @param {Session} session */
export function undoOffer(session) {
  const message = session.lastUndo?.message;
  const offer = html`<p>
    <span>${message}</span>
    <button class="quiet" data-once @click=${() => session.undo()}>${icon("undo")} Undo</button>
    <button class="icon-button" data-once aria-label="Dismiss" @click=${() => session.forgetUndos()}>${icon("close")}</button>
  </p>`;
  return html`<div class="undo" role="status">${message ? offer : nothing}</div>`;
}
