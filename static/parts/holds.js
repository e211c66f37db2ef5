// Every hold, ranked. Choosing one holds it on the felt.
import { html, nothing } from "lit-html";
import { saveButtons } from "../share/download.js";
import { cell, table } from "./table.js";
import { words } from "./text.js";

const HOLD_COLUMN = 1;
const HOLDS_UNFOLDED = 6;

const holdsState = () => ({ showsAll: false });

/** @param {Py.Column} column @param {number} at */
const isFigure = ({ kind }, at) => kind === "number" && at > HOLD_COLUMN;

/** The place of a hold in the ranking, or -1. @param {{holds: Py.HoldBar[]}} answer @param {readonly string[]} cards */
export const placeOf = ({ holds }, cards) =>
  holds.findIndex((hold) => `${hold.cards.toSorted()}` === `${cards.toSorted()}`);

/** @param {string | undefined} code @param {readonly string[]} cards */
const countOf = (code, cards) => cards.filter((card) => card === code).length;

/** Whether a hold keeps a hand's card. Of two jokers, a hold with one keeps the first.
 * @param {readonly string[]} hold @param {readonly string[]} hand @param {number} at */
export const keeps = (hold, hand, at) =>
  countOf(hand[at], hold) > countOf(hand[at], hand.slice(0, at));

/**
 * @param {FieldSession} session
 * @param {object} ranking
 * @param {Py.Table} ranking.figures
 * @param {string} ranking.statement
 * @param {Py.HoldBar[]} ranking.holds
 * @param {number} ranking.chosen the place of the user's own hold, or -1
 * @param {(hold: string[] | "best") => void} ranking.choose
 * @param {unknown} [ranking.details] to show under that hold
 * @param {string} ranking.hint
 * @param {string} [ranking.footnote]
 * @param {boolean} [ranking.printsAll] whether paper has room for every hold
 */
export function rankedHolds(
  session,
  { figures, statement, holds, chosen, choose, details, hint, footnote, printsAll },
) {
  const state = session.stateOf(holdsState);
  const toggle = () => {
    state.showsAll = !state.showsAll;
    session.app.paint();
  };
  const showsAll = state.showsAll || (session.app.isPrinting && printsAll);
  const rows = holds.map(({ cards, best, size }, place) => {
    const isOpen = place === chosen;
    if (place >= HOLDS_UNFOLDED && !showsAll && !isOpen) return nothing;
    const opener = (/** @type {Py.Text} */ text) => html`<th scope="row" class="text">
      <button aria-expanded=${isOpen} .style=${`--size: ${size}`}
        @click=${() => choose(isOpen ? "best" : cards)}>${words(text)}</button>
    </th>`;
    const cells = figures.rows[place]?.map((text, at) =>
      at === HOLD_COLUMN ? opener(text) : cell(figures, text, at),
    );
    return html`<tr class=${best && size ? "best" : ""}>${cells}</tr>
      ${isOpen && details ? html`<tr class="breakdown"><td colspan=${figures.columns.length}>${details}</td></tr>` : nothing}`;
  });
  return html`<section class="panel holds" .style=${`--figures: ${figures.columns.filter(isFigure).length}`}>
    <div class="heading"><h2>${figures.caption}</h2>${saveButtons(session.view, figures, statement)}</div>
    <p class="hint screen-only">${hint}</p>
    ${table(figures, figures.caption, rows)}
    ${
      rows.length > HOLDS_UNFOLDED
        ? html`<button class="quiet screen-only" aria-expanded=${showsAll} @click=${toggle}>${showsAll ? "Show only the best" : `Show all ${rows.length} holds`}</button>`
        : nothing
    }
    <p class="hint">Holds marked = are exactly equal. ${footnote}</p>
  </section>`;
}
