// Every hold, ranked. Opening one shows its draws and holds it on the felt.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { cell, table } from "../../parts/table.js";
import { words } from "../../parts/text.js";
import { saveButtons } from "../../share/download.js";
import { chooseHold, chosenHold, placeOf } from "./felt.js";

const HOLD_COLUMN = 1;
const HOLDS_UNFOLDED = 6;

const holdsState = () => ({ showsAll: false });

/** @param {Py.Column} column @param {number} at */
const isFigure = ({ kind }, at) => kind === "number" && at > HOLD_COLUMN;

/** @param {Session<"draw">} session */
export function holdsTable(session) {
  return answered(session, (answer) => {
    const hold = chosenHold(session);
    const chosen = hold ? placeOf(answer, hold) : -1;
    const state = session.stateOf(holdsState);
    const toggle = () => {
      state.showsAll = !state.showsAll;
      session.app.paint();
    };
    const showsAll = state.showsAll || session.app.isPrinting;
    const rows = answer.holds.map(({ cards, best, size }, place) => {
      const isOpen = place === chosen;
      if (place >= HOLDS_UNFOLDED && !showsAll && !isOpen) return nothing;
      const details = isOpen && answer.details[place];
      const opener = (/** @type {Py.Text} */ text) => html`<th scope="row" class="text">
        <button aria-expanded=${isOpen} .style=${`--size: ${size}`}
          @click=${() => chooseHold(session, isOpen ? "best" : cards)}>${words(text)}</button>
      </th>`;
      const cells = answer.table.rows[place]?.map((text, at) =>
        at === HOLD_COLUMN ? opener(text) : cell(answer.table, text, at),
      );
      return html`<tr class=${best && size ? "best" : ""}>${cells}</tr>
        ${
          details
            ? html`<tr class="breakdown"><td colspan=${answer.table.columns.length}>
                <p>${words(details.cost)}</p>${table(details.table)}
              </td></tr>`
            : nothing
        }`;
    });
    return html`<section class="panel holds" .style=${`--figures: ${answer.table.columns.filter(isFigure).length}`}>
      <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("draw", answer.table)}</div>
      <p class="hint screen-only">Open a hold to see its draws by final hand.</p>
      ${table(answer.table, answer.table.caption, rows)}
      ${
        rows.length > HOLDS_UNFOLDED
          ? html`<button class="quiet screen-only" aria-expanded=${showsAll} @click=${toggle}>${showsAll ? "Show only the best" : `Show all ${rows.length} holds`}</button>`
          : nothing
      }
      <p class="hint">Holds marked = are exactly equal. ${answer.whole_percent}</p>
    </section>`;
  });
}
