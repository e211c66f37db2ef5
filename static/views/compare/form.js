// Adding machines to the list, and editing those in it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { built } from "../../app/built.js";
import { foundGames } from "../../goal/games.js";
import { machineFields } from "../../goal/machine.js";
import { myMachines } from "../../goal/my-machines.js";
import { matches } from "../../goal/search.js";
import { control, optionField, refusal } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { listedSession } from "./listed.js";

/** What is waiting to be added, and the place of the machine whose editor is open. */
const formState = () => ({ text: "", lastTried: "", open: -1 });

/** @param {Session<"compare">} session */
export function compareForm(session) {
  const { machines = [] } = session.form;
  return html`<section class="panel stack" aria-label="Machines">
      ${adder(session)}
      ${machines.length ? html`<fieldset><legend>In this comparison</legend><div class="list">${machines.map((machine, place) => listed(session, machine, place))}</div></fieldset>` : nothing}
    </section>
    <section class="panel stack" aria-label="For every machine">
      <div class="side-by-side">
        ${optionField(session, "coin", "Usual coin", { id: "usual-coin", keyboard: "decimal" })}
        ${optionField(session, "cashback", "Usual cashback, %", { id: "usual-cashback", keyboard: "decimal" })}
      </div>
      ${optionField(session, "pace", "Deals an hour", { keyboard: "numeric" })}
    </section>`;
}

/** Nothing is added until a button or Enter says so. @param {Session<"compare">} session */
function adder(session) {
  const state = session.stateOf(formState);
  const isRefused = session.refusal?.option === "games";
  const text = state.text || (isRefused ? state.lastTried : "");
  const found = text.trim() && !/[\n;|]/.test(text) ? matches(built.families, text) : [];
  /** @param {Edit<"compare">} edit */
  const add = (edit) => {
    Object.assign(state, { text: "", lastTried: text });
    session.change({ edit });
  };
  const addGame = (/** @type {Py.ListedGame} */ { name }) =>
    add({ kind: "add", machines: [{ game: name }] });
  const addSaved = (/** @type {Py.MachineSummary[]} */ saved) =>
    add({ kind: "add", machines: saved.map(({ options }) => options) });
  const addText = () => add({ kind: "paste", text });
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || text.includes("\n") || !text.trim()) return;
    event.preventDefault();
    if (found[0]) addGame(found[0]);
    else addText();
  };
  const onInput = (/** @type {Event} */ event) => {
    Object.assign(state, { text: control(event).value, lastTried: "" });
    session.app.paint();
  };
  return html`<div class="field adder">
      <label for="add">Add a machine</label>
      <textarea id="add" rows=${Math.min(Math.max(text.split("\n").length, 2), 8)} spellcheck="false" .value=${live(text)}
        placeholder="Name one, or paste a list of names or a pay table" @input=${onInput} @keydown=${onKey}></textarea>
      ${isRefused ? refusal(session) : nothing}
      <div class="field" ?inert=${!session.takesEdits}>
        ${found.length ? foundGames(found, addGame) : html`<button data-once ?disabled=${!text.trim()} @click=${addText}>${icon("plus")} Add</button>`}
      </div>
    </div>
    ${state.open < 0 ? myMachines(session, (saved) => addSaved([saved]), { pickAll: addSaved }) : nothing}`;
}

/** @param {Session<"compare">} session @param {Py.ListedMachine} machine @param {number} place */
function listed(session, machine, place) {
  const { fields, goal, problem } = machine;
  const state = session.stateOf(formState);
  const isOpen = state.open === place;
  const title = goal.machine?.title || fields.name || fields.game || `Machine ${place + 1}`;
  const toggle = () => {
    state.open = isOpen ? -1 : place;
    session.typing = undefined;
    session.app.paint();
  };
  const remove = () => {
    state.open = -1;
    session.change({ edit: { kind: "remove", place }, undo: { message: `Removed ${title}.` } });
  };
  return html`<div class="listed">
    <button class="bar ${problem ? "at-fault" : ""}" aria-expanded=${isOpen} @click=${toggle}>
      <strong>${title}</strong>
      <span class="details">${problem?.message ?? goal.machine?.details}</span>
      <span class="verb">${icon(isOpen ? "check" : "edit")}<span class="unseen">${isOpen ? "Done" : "Change"}</span></span>
    </button>
    <button class="icon-button" data-once aria-label="Remove ${title}" ?disabled=${!session.takesEdits} @click=${remove}>${icon("close")}</button>
    ${isOpen ? html`<div class="editor stack" ?inert=${!session.takesEdits}>${machineFields(listedSession(session, place, machine))}</div>` : nothing}
  </div>`;
}
