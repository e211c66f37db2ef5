// The pay table: every line, editable per coin or for five coins.
import { html, nothing } from "lit-html";
import { built } from "../app/built.js";
import { asTyped, control, disclosure, textField } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { lineAdder } from "./add-line.js";

/** Python reads `4000/5` as 4,000 for five coins. */
const BETS = [
  { label: "Per coin", suffix: "" },
  { label: "Five coins", suffix: "/5" },
];

/** @param {Session<GoalView>} session */
export function payEditor(session) {
  const { goal } = session.form;
  const preset = built.games.find(({ id }) => id === goal?.game);
  const noPays = "game" in session.options ? null : "";
  const undo = { message: "Went back to the preset’s pays." };
  const reset = () => session.change({ options: { pays: null }, unread: "goal", undo });
  return html`
    ${goal?.rows.length ? payTable(session, goal) : nothing}
    ${textField(session, {
      option: "pays",
      label: "Or type the pays",
      placeholder: preset?.pays,
      hint: goal?.echo || "In either order, or just the changes: flush=5",
      onInput: (pays) => session.change({ options: { pays: pays || noPays }, unread: "goal" }),
    })}
    ${session.options.pays && preset ? html`<button data-once @click=${reset}>Back to the preset’s pays</button>` : nothing}
    ${goal ? disclosure(session, "Add a line", [], lineAdder(session, goal)) : nothing}`;
}

/** @param {Session<GoalView>} session @param {Py.GoalForm} goal */
function payTable(session, goal) {
  return html`<table class="pays awaits-form" ?inert=${session.awaits("goal")}>
    <thead><tr><th scope="col" class="text">Line</th>${BETS.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${goal.rows.map((row) => payRow(session, goal, row))}</tbody>
  </table>`;
}

/**
 * The change that writes these rows as the pays.
 * @param {Py.GoalForm} goal
 * @param {Py.PayRow[]} rows
 */
function written(goal, rows) {
  const changed = rows.filter((row) => row.typed !== null && row.typed !== row.preset);
  const pays = changed.map((row) => `${row.line}=${row.typed}`).join(",");
  return {
    options: { pays: pays || (goal.game ? null : "") },
    known: { goal: { ...goal, rows, is_whole: true, echo: "" } },
    undo: goal.is_whole ? undefined : { message: "Dropped the pays that could not be read." },
  };
}

/** @param {Session<GoalView>} session @param {Py.GoalForm} goal @param {Py.PayRow} row */
function payRow(session, goal, row) {
  const input = (/** @type {typeof BETS[0]} */ { label, suffix }, /** @type {number} */ column) => {
    const id = `pay-${row.line}-${column}`;
    const onInput = (/** @type {Event} */ event) => {
      const text = control(event).value.replace(/[=:;]|,(?!\d)/g, "");
      // The other cell follows from Python, which may not have loaded yet.
      const others = session.takesEdits ? row.cells : ["", ""];
      const cells = /** @type {Py.PayRow["cells"]} */ (others.with(column, text));
      const edited = { ...row, typed: text + suffix, cells };
      const rows = goal.rows.map((each) => (each === row ? edited : each));
      session.change({ ...written(goal, rows), typing: { id, text: control(event).value } });
    };
    return html`<td><input id=${id} inputmode="decimal" autocomplete="off" aria-label="${row.label}, ${label.toLowerCase()}"
      aria-invalid=${Boolean(row.problem)} .value=${asTyped(session, id, row.cells[column] ?? "")} @input=${onInput}></td>`;
  };
  const remove = () => {
    const others = goal.rows.filter((each) => each !== row);
    session.change({ ...written(goal, others), undo: { message: `Removed ${row.label}.` } });
  };
  const isChanged = row.preset !== null && row.cells[0] !== row.preset;
  return html`<tr class=${isChanged ? "changed" : ""}>
      <th scope="row" class="text">
        ${row.label}${isChanged ? html` <small>was ${row.preset}</small>` : nothing}
        ${row.preset === null ? html`<button class="icon-button" data-once aria-label="Remove ${row.label}" @click=${remove}>${icon("close")}</button>` : nothing}
      </th>
      ${BETS.map(input)}
    </tr>
    ${row.problem ? html`<tr><td colspan="3" class="text"><p class="problem">${row.problem}</p></td></tr>` : nothing}`;
}
