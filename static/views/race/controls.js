// What a director needs first: the denominations, whether these are stacks, and Deal.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { chip } from "../../parts/chip.js";
import { checkbox, problem, textField } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { newSeed, randomBelow } from "../../parts/random.js";

/** @type {[number, number][]} */
const COMMON_PAIRS = [
  [5, 25],
  [25, 100],
  [100, 500],
  [500, 1000],
  [1000, 5000],
  [5000, 25000],
];

export const NOT_RUN = { cards: null, deal: null, "count-off": null };

const controlsState = () => ({
  isChoosingChips: false,
  /** A run that awaits a yes, and the options that it was asked for under. */
  asked: /** @type {{label: string, way: Options, under: Options} | null} */ (null),
});

/** @param {Session<"race">} session */
export function controls(session) {
  const state = session.stateOf(controlsState);
  const { denominations, stacks = false } = session.form;
  if (["from", "to"].includes(session.error?.option ?? "")) state.isChoosingChips = true;
  const toggle = () => {
    state.isChoosingChips = !state.isChoosingChips;
    session.app.paint();
  };
  const setStacks = (/** @type {boolean} */ on) =>
    session.change({ options: { stacks: on ? "1" : "0" }, known: { stacks: on } });
  const isAsking = state.asked?.under === session.options;
  return html`<section class="felt controls screen-only" aria-label="Run the race">
    <div class="setup">
      <button class="exchange" aria-expanded=${state.isChoosingChips} @click=${toggle}>
        <span class="unseen">Denominations:</span>
        ${denominations ? [chip(denominations[0]), icon("arrow"), chip(denominations[1])] : "Chips"}
      </button>
      ${checkbox("These are stacks", stacks, setStacks)}
    </div>
    ${state.isChoosingChips ? chipChooser(session) : nothing}
    ${isAsking ? askFirst(session) : runButtons(session)}
    ${session.answer?.no_deal ? html`<p class="hint">${session.answer.no_deal} A count-off still works.</p>` : nothing}
    ${["stacks", "deal", "count-off"].map((option) => problem(session, option))}
    ${answered(
      session,
      ({ totals }) =>
        html`<dl>${totals.facts.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`,
    )}
  </section>`;
}

/** @param {Session<"race">} session */
function chipChooser(session) {
  const chosen = session.isRead("denominations") ? `${session.form.denominations}` : "";
  const pair = (/** @type {[number, number]} */ [from, to]) => {
    const choose = () => {
      session.stateOf(controlsState).isChoosingChips = false;
      session.change({
        options: { from: `${from}`, to: `${to}` },
        known: { denominations: [from, to] },
      });
    };
    return html`<button data-once aria-pressed=${chosen === `${[from, to]}`} @click=${choose}>
      ${chip(from)}<span class="unseen">to</span>${chip(to)}
    </button>`;
  };
  const field = (/** @type {string} */ option, /** @type {string} */ label) =>
    textField(session, {
      option,
      label,
      keyboard: "numeric",
      onInput: (text) => session.change({ options: { [option]: text }, unread: "denominations" }),
    });
  return html`<div class="chooser stack">
    <div class="pairs" role="group" aria-label="Common colour-ups">${COMMON_PAIRS.map(pair)}</div>
    <div class="side-by-side">${field("from", "Chip leaving play")}${field("to", "Replaced by")}</div>
  </div>`;
}

/** @param {Session<"race">} session */
function runButtons(session) {
  const { answer, error, options } = session;
  const isRun = Object.keys(NOT_RUN).some((way) => options[way]);
  const isBlocked = Boolean(error && !(error.option in NOT_RUN));
  /** @param {string} label @param {Options} way */
  const start = (label, way) => {
    if (!isRun) return session.change({ options: { ...NOT_RUN, ...way } });
    session.stateOf(controlsState).asked = { label, way, under: options };
    session.app.paint();
    document.getElementById("keep-result")?.focus();
  };
  const countOff = () =>
    answer && start("Count off again", { "count-off": `${1 + randomBelow(answer.ratio)}` });
  const clear = () =>
    session.change({ options: NOT_RUN, undo: { message: "Cleared the result." } });
  const tables = session.form.chips?.tables.length ?? 1;
  return html`<div class="actions">
    <button class="gold" data-once ?disabled=${Boolean(answer?.no_deal) || isBlocked}
      @click=${() => start("Deal again", { deal: newSeed() })}>
      ${icon("shuffle")} ${tables > 1 ? "Deal every table" : "Deal the race"}
    </button>
    <button data-once ?disabled=${!answer} @click=${countOff}>Count off</button>
    ${isRun ? html`<button class="icon-button" data-once aria-label="Clear the result" @click=${clear}>${icon("close")}</button>` : nothing}
  </div>`;
}

/** @param {Session<"race">} session */
function askFirst(session) {
  const state = session.stateOf(controlsState);
  const { label, way } = state.asked ?? {};
  const keep = () => {
    state.asked = null;
    session.app.paint();
  };
  const replace = () =>
    session.change({ options: { ...NOT_RUN, ...way }, undo: { message: "Replaced the result." } });
  return html`<div class="stack asking" role="alertdialog" aria-labelledby="asking"
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && keep()}>
    <p id="asking">The race has been run. Replace its result?</p>
    <div class="actions">
      <button id="keep-result" class="gold" data-once @click=${keep}>Keep it</button>
      <button data-once @click=${replace}>${label}</button>
    </div>
  </div>`;
}
