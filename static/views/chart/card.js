// The chart itself: how to play it, its lines by section, and its tools.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../../parts/icons.js";
import { plain, words } from "../../parts/text.js";
import { saveButtons } from "../../share/download.js";
import { EDIT_BUTTON, editControls } from "./editing.js";
import { chartLine } from "./line.js";
import { tips } from "./terms.js";

/** On paper a rule takes the room of this many lines, and a sheet is set closer past each limit. */
const [RULE_ROOM, LONG, CROWDED] = [3, 46, 80];

const cardState = () => ({ isEditing: false, isPocket: false });

/** @param {Session<"chart">} session @param {Py.ChartReport} answer */
export function chartCard(session, answer) {
  const state = session.stateOf(cardState);
  const set = (/** @type {Partial<typeof state>} */ changes) => {
    Object.assign(state, changes);
    session.app.paint();
  };
  const printPocket = () => {
    set({ isPocket: true });
    addEventListener("afterprint", () => set({ isPocket: false }), { once: true });
    print();
  };
  const section = (/** @type {Py.Section} */ { title, lines }) => {
    const item = (/** @type {Py.ShownLine} */ line) => {
      const isEditable = state.isEditing && !line.is_fixed;
      const controls = isEditable ? editControls(session, answer.written, line, lines) : nothing;
      return chartLine(session, answer, line, controls);
    };
    return html`${title ? html`<h3>${title}</h3>` : nothing}
      <ol>${repeat(lines, ({ name }) => name, item)}</ol>`;
  };
  return html`<section class="strategy ${state.isPocket ? "pocket" : density(answer)}" aria-label="The chart">
    <header>
      <h2>${answer.title}</h2>
      <p class="worth-on-paper">${plain(answer.headline)}</p>
      <p class="how">${answer.origin}${answer.how_to_play.join(" ")}
        <span class="finer-on-paper">${answer.footnotes.join(" ")}</span></p>
      ${finerPoints(answer)}
    </header>
    <div class="tools screen-only">
      <button class="quiet" id=${EDIT_BUTTON} aria-pressed=${state.isEditing} @click=${() => set({ isEditing: !state.isEditing })}>
        ${icon(state.isEditing ? "check" : "edit")} Edit
      </button>
      ${saveButtons("chart", answer.table, answer.statement)}
      <button class="quiet save" @click=${printPocket}>${icon("print")} Pocket card</button>
    </div>
    <div class="lines">${answer.sections.map(section)}</div>
    ${state.isEditing ? html`<p class="edit-cost screen-only">${words(answer.headline)} ${answer.cost}</p>` : nothing}
    ${tips(answer.terms)}
  </section>`;
}

/** @param {Py.ChartReport} answer */
function finerPoints({ footnotes }) {
  if (!footnotes.length) return nothing;
  return html`<details class="screen-only">
    <summary>More on reading it</summary>${footnotes.map((text) => html`<p>${text}</p>`)}
  </details>`;
}

/** How closely it must be set to print on one sheet. @param {Py.ChartReport} answer */
function density({ sections }) {
  const lines = sections.flatMap((section) => section.lines);
  const room = lines.reduce((sum, { rules }) => sum + 1 + RULE_ROOM * rules.length, 0);
  return room > CROWDED ? "lengthy crowded" : room > LONG ? "lengthy" : "";
}
