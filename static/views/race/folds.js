// One of several tables, as a panel that folds. A folded one is not drawn at all, which is what
// keeps a room of a thousand seats quick.
import { html, nothing } from "lit-html";

/** A room with more seats than this opens with only its first table unfolded. */
const SEATS_UNFOLDED = 40;

/** The folds that the user has opened or closed. */
const foldsState = () => /** @type {Map<string, boolean>} */ (new Map());

/**
 * @param {Session<"race">} session
 * @param {object} fold
 * @param {string} fold.key
 * @param {unknown} fold.summary
 * @param {() => unknown} fold.contents
 * @param {string} fold.className
 * @param {boolean} fold.startsOpen
 */
export function fold(session, { key, summary, contents, className, startsOpen }) {
  const chosen = session.stateOf(foldsState);
  const isOpen = session.app.isPrinting || (chosen.get(key) ?? startsOpen);
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    chosen.set(key, !isOpen);
    session.app.paint();
  };
  return html`<details class=${className} .open=${isOpen}>
    <summary @click=${toggle}>${summary}</summary>
    ${isOpen ? contents() : nothing}
  </details>`;
}

/** @param {Session<"race">} session @param {number} table its place in the room */
export const startsOpen = ({ form }, table) =>
  table === 0 || (form.chips?.seats.length ?? 0) <= SEATS_UNFOLDED;

/** @param {string} name @param {unknown} headline */
export const tableSummary = (name, headline) =>
  html`<div><h2>${name}</h2><p class="hint">${headline}</p></div>`;
