// The pay table: every line, editable per coin or for five coins.
import { html, nothing } from "lit-html";
import {
  asTyped,
  control,
  disclosure,
  problem,
  segmented,
  selectField,
  textField,
} from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { lineAdder } from "./add-line.js";
import { multiplierInput, writtenMultipliers } from "./feature.js";
import { AS_PASTED } from "./games.js";

/** Python reads `4000/5` as 4,000 for five coins. */
const BETS = [
  { label: "Per coin", suffix: "" },
  { label: "Five coins", suffix: "/5" },
];

/** Characters. A meter with cents has more, and so widens the columns. */
const FITS_A_CELL = 6;

/** @param {MachineSession} session */
export function payEditor(session) {
  const { goal } = session.form;
  const noPays = "game" in session.options ? null : "";
  const undo = { message: "Went back to the preset’s pays." };
  const reset = () =>
    session.change({ options: { pays: null, ...AS_PASTED }, unread: "goal", undo });
  return html`
    ${goal?.rows.length ? payTable(session, goal) : nothing}
    ${textField(session, {
      option: "pays",
      label: "Or paste a table, or type its pays",
      placeholder: goal?.game_pays,
      hint: goal?.echo || "Paste a table, list all its pays, or give a change such as flush=5",
      rows: Math.min(Math.max(session.text("pays").split("\n").length, 2), 8),
      onInput: (pays) => session.change({ options: { pays: pays || noPays }, unread: "goal" }),
    })}
    ${goal?.pasted ? pastedReading(session, goal.pasted) : ["pay-column", "pays-for"].map((option) => problem(session, option))}
    ${session.options.pays && goal?.game_name ? html`<button data-once @click=${reset}>Back to the preset’s pays</button>` : nothing}
    ${goal ? disclosure(session, "Add a line", [], lineAdder(session, goal)) : nothing}`;
}

/** A number pad has no currency sign, so this field supplies it. @param {MachineSession} session */
export function meterField(session) {
  const { goal } = session.form;
  const royal = goal?.rows.find(({ line }) => line === "royal-flush");
  const onInput = (/** @type {Event} */ event) => {
    if (!goal || !royal) return;
    const text = control(event).value;
    const meter = /^\s*[\d.,]/.test(text) ? goal.sign + text.trim() : text.trim();
    const rows = goal.rows.map((row) =>
      row === royal ? { ...row, typed: meter || (row.preset === null ? "" : null) } : row,
    );
    session.change({
      ...written(session, { ...goal, meter }, rows),
      typing: { id: "meter", text },
    });
  };
  return html`<div class="field">
    <label for="meter">Progressive royal</label>
    <input id="meter" inputmode="decimal" autocomplete="off" placeholder="Its meter, in ${goal?.sign ?? "$"}"
      ?disabled=${!royal || session.awaits("goal")} .value=${asTyped(session, "meter", goal?.meter ?? "")} @input=${onInput}>
  </div>`;
}

/** @param {MachineSession} session @param {Py.PastedColumns} pasted */
function pastedReading(session, { labels, column, coins }) {
  const choices = Object.fromEntries(labels.map((label, at) => [at + 1, label]));
  const correct = (/** @type {Changes} */ options) => session.change({ options, unread: "goal" });
  const chooseColumn = (/** @type {string} */ chosen) =>
    correct({ "pay-column": chosen, "pays-for": null });
  return html`
    ${labels.length > 1 ? selectField(session, "pay-column", "The pays are in", choices, `${column}`, chooseColumn) : nothing}
    ${segmented("The pays are", { 1: "Per coin", 5: "For five coins" }, `${coins}`, (bet) => correct({ "pays-for": bet }))}`;
}

/** @param {MachineSession} session @param {Py.GoalForm} goal */
function payTable(session, goal) {
  const isLong = goal.rows.some(({ cells }) => cells.some((text) => text.length > FITS_A_CELL));
  return html`<table class="pays awaits-form ${isLong ? "long" : ""}" ?inert=${session.awaits("goal")}>
    <thead><tr><th scope="col" class="text">Line</th>${BETS.map(({ label }) => html`<th scope="col">${label}</th>`)}
      ${goal.feature.is_by_line ? html`<th scope="col">Next ×</th>` : nothing}</tr></thead>
    <tbody>${goal.rows.map((row) => payRow(session, goal, row))}</tbody>
  </table>`;
}

/**
 * The change that writes these rows as the pays.
 * @param {MachineSession} session
 * @param {Py.GoalForm} goal
 * @param {Py.PayRow[]} rows
 */
function written(session, goal, rows) {
  // A row that merely repeats the preset may be there to settle a doubt, unless it was just typed.
  const changed = rows.filter(
    (row) => row.typed !== null && (row.typed !== row.preset || goal.rows.includes(row)),
  );
  const pays = changed.map((row) => `${row.line}=${row.typed}`).join(",");
  const hasGame = Boolean(session.options.game);
  return {
    options: {
      pays: pays || (hasGame ? null : ""),
      ...AS_PASTED,
      // The text that implied the deck is being rewritten.
      ...(!hasGame && goal.wild !== "none" && { wild: goal.wild }),
    },
    known: { goal: { ...goal, rows, is_whole: true, echo: "", pasted: null } },
    undo: { message: lostInRewriting(session, goal) },
  };
}

/** @param {MachineSession} session @param {Py.GoalForm} goal */
function lostInRewriting({ error }, { is_whole, pasted }) {
  if (error?.option === "pays" && error.choices.length)
    return "These rows replaced the pays that were in doubt.";
  if (!is_whole) return "Dropped the pays that could not be read.";
  return pasted ? "These rows replaced the pasted text." : undefined;
}

/** @param {MachineSession} session @param {Py.GoalForm} goal @param {Py.PayRow} row */
function payRow(session, goal, row) {
  const input = (/** @type {typeof BETS[0]} */ { label, suffix }, /** @type {number} */ column) => {
    const id = `pay-${row.line}-${column}`;
    const onInput = (/** @type {Event} */ event) => {
      const text = control(event).value;
      // The other cell follows from Python, which may not have loaded yet.
      const others = session.takesEdits ? row.cells : ["", ""];
      const cells = /** @type {Py.PayRow["cells"]} */ (others.with(column, text));
      const edited = { ...row, typed: text + suffix, cells };
      const rows = goal.rows.map((each) => (each === row ? edited : each));
      session.change({ ...written(session, goal, rows), typing: { id, text } });
    };
    return html`<td><input id=${id} inputmode="decimal" autocomplete="off" aria-label="${row.label}, ${label.toLowerCase()}"
      aria-invalid=${Boolean(row.problem)} .value=${asTyped(session, id, row.cells[column] ?? "")} @input=${onInput}></td>`;
  };
  const remove = () => {
    const others = goal.rows.filter((each) => each !== row);
    const change = written(session, goal, others);
    const cells = goal.feature.cells.filter(({ key }) => key !== row.line);
    const left = goal.feature.is_by_line && { multipliers: writtenMultipliers(goal, cells) };
    session.change({
      ...change,
      options: { ...change.options, ...left },
      undo: { message: `Removed ${row.label}. ${lostInRewriting(session, goal) ?? ""}`.trim() },
    });
  };
  const cell = goal.feature.is_by_line && goal.feature.cells.find(({ key }) => key === row.line);
  const isChanged = row.preset !== null && row.cells[0] !== row.preset;
  return html`<tr class=${isChanged ? "changed" : ""}>
      <th scope="row" class="text">
        ${row.label}${isChanged ? html` <small>was ${row.preset}</small>` : nothing}
        ${row.preset === null ? html`<button class="icon-button" data-once aria-label="Remove ${row.label}" @click=${remove}>${icon("close")}</button>` : nothing}
      </th>
      ${BETS.map(input)}
      ${cell ? html`<td class="times">${multiplierInput(session, goal, cell, `${row.label}, multiplier`)}</td>` : nothing}
    </tr>
    ${row.problem ? html`<tr><td colspan="3" class="text"><p class="problem">${row.problem}</p></td></tr>` : nothing}`;
}
