// The chart itself: its lines by section, the key to its terms, and the controls to edit it.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { dealLink } from "../../parts/deal.js";
import { icon } from "../../parts/icons.js";
import { plain } from "../../parts/text.js";
import { saveButtons } from "../../share/download.js";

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
  const section = (/** @type {Py.Section} */ { title, lines }) => html`
    ${title ? html`<h3>${title}</h3>` : nothing}
    <ol>${repeat(
      lines,
      ({ name }) => name,
      (_, at) => chartLine(session, answer, lines, at),
    )}</ol>`;
  return html`<section class="strategy ${state.isPocket ? "pocket" : ""} ${state.isEditing ? "editing" : ""}" aria-label="The chart">
    <header>
      <h2>${answer.title}</h2>
      <p class="how">${answer.origin}${answer.table.caption}. The figures say how often.</p>
      <p class="pocket-only">${plain(answer.headline)}</p>
    </header>
    <div class="tools screen-only">
      <button class="quiet" aria-pressed=${state.isEditing} @click=${() => set({ isEditing: !state.isEditing })}>
        ${icon(state.isEditing ? "check" : "edit")} Edit
      </button>
      <button class="quiet change-game" @click=${toTheGame}>Game</button>
      ${saveButtons("chart", answer.table)}
      <button class="quiet save" @click=${printPocket}>${icon("print")} Pocket card</button>
    </div>
    <div class="lines">${answer.sections.map(section)}</div>
    <dl class="terms">
      ${answer.key.map(([term, meaning]) => html`<div><dt>${term}</dt> <dd>${unbroken(meaning)}</dd></div>`)}
    </dl>
  </section>`;
}

/** On a phone the form is a long way down. */
const toTheGame = () => document.querySelector(".form")?.scrollIntoView({ block: "start" });

/**
 * @param {Session<"chart">} session
 * @param {Py.ChartReport} answer
 * @param {readonly Py.ShownLine[]} lines
 * @param {number} at
 */
function chartLine(session, answer, lines, at) {
  const { number, name, text, hand, held, how_often, is_fixed } = /** @type {Py.ShownLine} */ (
    lines[at]
  );
  /** @param {Py.LineEdit["kind"]} kind @param {string} label @param {boolean} isPossible */
  const button = (kind, label, isPossible) => {
    const undo = { message: `${kind === "drop" ? "Dropped" : "Moved"} line ${number}.` };
    const edit = () => session.change({ edit: { kind, line: name, chart: answer.written }, undo });
    return html`<button class="icon-button" aria-label="${label}: ${text}" ?data-once=${kind === "drop"}
      ?disabled=${!isPossible || !session.takesEdits} @click=${edit}>${icon(kind === "drop" ? "close" : kind)}</button>`;
  };
  const controls = () => html`<span class="controls screen-only">
    ${button("up", "Move up", at > 0)}
    ${button("down", "Move down", lines[at + 1]?.is_fixed === false)}
    ${button("drop", "Drop", true)}
  </span>`;
  return html`<li aria-current=${answer.lookup?.number === number ? "true" : nothing}>
    <span class="number">${number}</span>
    <span class="words">${unbroken(text)}</span>
    <span class="how-often" title="How often it is played">${how_often}</span>
    ${dealLink(session, hand, held)}
    ${session.stateOf(cardState).isEditing && !is_fixed ? controls() : nothing}
  </li>`;
}

/** A browser would end a row at the hyphen of “Q-10”. @param {string} text */
function unbroken(text) {
  const whole = (/** @type {string} */ word) =>
    word.includes("-") ? html`<span class="whole">${word}</span>` : word;
  return text.split(" ").map((word, at) => [at ? " " : "", whole(word)]);
}
