// The pay table: every line, editable per coin or for five coins.
import { html, nothing } from "lit-html";
import { built } from "../app/built.js";
import { control, disclosure, textField, unlessFocused } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { lineAdder } from "./add-line.js";

/** @typedef {import("../app/session.js").Session} Session */

/** Python reads `4000/5` as 4,000 for five coins. */
const BETS = [
  { label: "Per coin", suffix: "" },
  { label: "Five coins", suffix: "/5" },
];

/** @param {Session} session */
export function payEditor(session) {
  const { goal } = session.reading;
  const addLine = (/** @type {string} */ line, /** @type {string} */ pay) =>
    session.type("goal", { pays: [...changesIn(goal?.rows ?? []), `${line}=${pay}`].join(",") });
  const preset = built.games.find(({ id }) => id === goal?.game);
  return html`
    ${
      goal?.rows.length
        ? html`<table class="pays awaits-reading" ?inert=${session.awaits("goal")}>
            <thead><tr><th scope="col" class="text">Line</th>${BETS.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
            <tbody>${goal.rows.map((row) => payRow(session, goal, row))}</tbody>
          </table>`
        : nothing
    }
    ${textField(session, {
      option: "pays",
      label: "Or type the pays",
      placeholder: preset?.pays,
      hint: goal?.echo || "In either order, or just the changes: flush=5",
      onInput: (pays) =>
        session.type("goal", { pays: pays || ("game" in session.options ? null : "") }),
    })}
    ${
      session.options.pays && preset
        ? html`<button @click=${() => session.type("goal", { pays: null })}>Back to the preset’s pays</button>`
        : nothing
    }
    ${goal ? disclosure(session, "Add a line", [], lineAdder(session, goal, addLine)) : nothing}`;
}

/** @param {PayRow[]} rows the lines that differ from the preset, as `line=pay` */
const changesIn = (rows) =>
  rows
    .filter((row) => row.typed !== null && row.typed !== row.preset)
    .map((row) => `${row.line}=${row.typed}`);

/** @param {Session} session @param {GoalForm} goal @param {PayRow[]} rows */
function setRows(session, goal, rows) {
  const pays = changesIn(rows).join(",") || (goal.game ? null : "");
  session.edit({ pays }, { goal: { ...goal, rows, echo: "" } });
}

/** @param {Session} session @param {GoalForm} goal @param {PayRow} row */
function payRow(session, goal, row) {
  const input = (/** @type {typeof BETS[0]} */ { label, suffix }, /** @type {number} */ column) => {
    const id = `pay-${row.line}-${column}`;
    const onInput = (/** @type {Event} */ event) => {
      const text = control(event).value.replace(/[=:;]|,(?!\d)/g, "");
      const pays = /** @type {PayRow["pays"]} */ (row.pays.with(column, text));
      const edited = { ...row, typed: text + suffix, pays };
      setRows(
        session,
        goal,
        goal.rows.map((each) => (each === row ? edited : each)),
      );
    };
    return html`<td><input id=${id} inputmode="decimal" autocomplete="off" aria-label="${row.label}, ${label.toLowerCase()}"
      aria-invalid=${Boolean(row.problem)} .value=${unlessFocused(id, row.pays[column] ?? "")} @input=${onInput}></td>`;
  };
  const isChanged = row.preset !== null && row.pays[0] !== row.preset;
  return html`<tr class=${isChanged ? "changed" : ""}>
      <th scope="row" class="text">
        ${row.label}${isChanged ? html` <small>was ${row.preset}</small>` : nothing}
        ${
          row.preset === null
            ? html`<button class="icon-button" aria-label="Remove ${row.label}"
                @click=${() =>
                  setRows(
                    session,
                    goal,
                    goal.rows.filter((each) => each !== row),
                  )}>${icon("close")}</button>`
            : nothing
        }
      </th>
      ${BETS.map(input)}
    </tr>
    ${row.problem ? html`<tr><td colspan="3" class="text"><p class="problem">${row.problem}</p></td></tr>` : nothing}`;
}
