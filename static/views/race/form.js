// The race's text field, and the house rules behind it.
import { html, nothing } from "lit-html";
import { chip } from "../../parts/chip.js";
import {
  checkbox,
  control,
  disclosure,
  problem,
  selectField,
  textField,
} from "../../parts/fields.js";
import { seatName, UNDEALT } from "./seats.js";

/** @type {[number, number][]} */
const COMMON_PAIRS = [
  [5, 25],
  [25, 100],
  [100, 500],
  [500, 1000],
  [1000, 5000],
];

const ROUNDING = {
  "half-up": "To the nearest chip, halves up",
  "half-down": "To the nearest chip, halves down",
  up: "Always up",
  down: "Always down",
  roberts: "Robert’s Rules, read literally",
};

const RESCUE = {
  extra: "Get a house chip if they lose",
  pool: "Are paid first, from the pool",
};

const MAX_FILE_BYTES = 100_000;

/** Why the last file could not be opened. It is shown until the input changes. */
const fileRefusal = () => ({ message: "", options: {} });

/** @param {File} file */
async function textOf(file) {
  if (file.size > MAX_FILE_BYTES) throw new RangeError();
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  return text.replace(/\r\n?/g, "\n");
}

/** @param {Session<"race">} session */
export function raceForm(session) {
  const refusal = session.stateOf(fileRefusal);
  const setChips = (/** @type {string} */ chips) =>
    session.change({ options: { chips, ...UNDEALT }, unread: "chips" });
  const undo = { message: "Replaced the seats with the file’s." };
  const replaceChips = (/** @type {string} */ chips) =>
    session.change({ options: { chips, ...UNDEALT }, unread: "chips", undo });
  const openFile = async (/** @type {Event} */ event) => {
    const input = control(event);
    const file = input.files?.[0];
    if (!file) return;
    await textOf(file).then(replaceChips, (error) => {
      const isLarge = error instanceof RangeError;
      const cause = isLarge
        ? `is past the limit of ${MAX_FILE_BYTES / 1000} kB`
        : "is not UTF-8 text. Save it as CSV UTF-8";
      Object.assign(refusal, { message: `“${file.name}” ${cause}.`, options: session.options });
      session.app.paint();
    });
    input.value = "";
  };
  const { answer } = session;
  const lines = session.text("chips").split("\n").length;
  return html`<section class="panel stack">
    ${textField(session, {
      option: "chips",
      label: session.form.stacks ? "Stack at each seat" : "Chips at each seat",
      rows: Math.min(10, Math.max(2, lines)),
      placeholder: "2, 3, 1, 0, 2",
      hint: answer?.read_as ?? "A list, named lines, or rows pasted from a spreadsheet.",
      onInput: setChips,
    })}
    <label class="button file">
      <input type="file" accept=".csv,.tsv,.txt,text/*" @change=${openFile}>Open a CSV or text file
    </label>
    ${refusal.options === session.options ? html`<p class="problem" role="alert">${refusal.message}</p>` : nothing}
    ${disclosure(session, "House rules", ["from", "to", "stacks", "rounding", "last", "rescue"], houseRules(session))}
    ${disclosure(
      session,
      "Cards dealt by hand",
      ["cards"],
      textField(session, {
        option: "cards",
        label: "The cards, in seat order",
        hint: "As cards (Ks 4d …) or as numbers from 1 to 52. Suits rank ♠ ♥ ♦ ♣.",
        onInput: (cards) => session.change({ options: { cards: cards || null, ...UNDEALT } }),
      }),
    )}
  </section>`;
}

/** @param {Session<"race">} session */
function houseRules(session) {
  const { denominations, stacks = false } = session.form;
  const pair = (/** @type {[number, number]} */ [from, to]) => html`<button
    aria-pressed=${session.isRead("denominations") && `${denominations}` === `${[from, to]}`}
    @click=${() => session.change({ options: { from: `${from}`, to: `${to}`, ...UNDEALT }, known: { denominations: [from, to] } })}
  >${chip(from)}<span class="unseen">to</span>${chip(to)}</button>`;
  const denomination = (/** @type {string} */ option, /** @type {string} */ label) =>
    textField(session, {
      option,
      label,
      keyboard: "numeric",
      onInput: (text) =>
        session.change({ options: { [option]: text, ...UNDEALT }, unread: "denominations" }),
    });
  /** @param {"rounding" | "rescue"} option @param {string} label @param {Options} choices */
  const rule = (option, label, choices) => {
    const chosen = (session.isRead(option) && session.form[option]) || session.text(option);
    return selectField(session, option, label, choices, chosen, (value) =>
      session.change({ options: { [option]: value, ...UNDEALT }, known: { [option]: value } }),
    );
  };
  return html`
    <div class="pairs" role="group" aria-label="Common colour-ups">${COMMON_PAIRS.map(pair)}</div>
    <div class="side-by-side">${denomination("from", "Chip leaving play")}${denomination("to", "Replaced by")}</div>
    ${checkbox("The numbers are whole stack values", stacks, (on) =>
      session.change({ options: { stacks: on ? "1" : null, ...UNDEALT }, known: { stacks: on } }),
    )}
    ${problem(session, "stacks")}
    ${rule("rounding", "Round the table’s total", ROUNDING)}
    ${stacks && !session.options.last ? nothing : lastChips(session)}
    ${rule("rescue", "Players on their last chips", RESCUE)}`;
}

/** @param {Session<"race">} session */
function lastChips(session) {
  const { chips: seats = [], last = [] } = session.form;
  const mark = (/** @type {number} */ number, /** @type {boolean} */ on) => {
    const marked = on ? [...last, number].sort((a, b) => a - b) : last.filter((n) => n !== number);
    session.change({
      options: { last: marked.join(",") || null, ...UNDEALT },
      known: { last: marked },
    });
  };
  const absent = last.filter((number) => !seats[number - 1]).map((n) => ({ n, name: `Seat ${n}` }));
  const choices = [
    ...seats.map((seat, at) => ({ n: at + 1, name: seatName(seat, at) })),
    ...absent,
  ];
  return html`<fieldset>
    <legend>Down to their last chips</legend>
    <div class="ticks">
      ${choices.map(({ n, name }) => checkbox(name, last.includes(n), (on) => mark(n, on), { className: "tick" }))}
    </div>
    ${problem(session, "last")}
  </fieldset>`;
}
