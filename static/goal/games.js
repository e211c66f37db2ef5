// Choosing a game: a preset by family, or any name that players use.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { built } from "../app/built.js";
import { control, problem, refusal } from "../parts/fields.js";
import { matches } from "./search.js";

const MOST_SHOWN = 8;

/** Options that belong to one table's text, and so go when it does. */
export const AS_PASTED = { "pay-column": null, "pays-for": null };

const chooserState = () => ({ search: "", lastTried: "" });

/** @param {MachineSession} session */
export function gameChooser(session) {
  const { goal } = session.form;
  const isFound = session.isRead("goal") && session.error?.option !== "game";
  const chosen = isFound ? goal?.game : session.text("game");
  const ownName = (isFound ? goal?.game_name : chosen) || "Your own table";
  const option = (/** @type {Py.ListedGame} */ { id, name }) =>
    html`<option value=${id} .selected=${live(id === chosen)}>${name} · ${built.returns[id]}</option>`;
  return html`
    <div class="field">
      <label for="game">Game</label>
      <select id="game" @change=${(/** @type {Event} */ event) => choose(session, control(event).value)}>
        ${Object.hasOwn(built.returns, chosen ?? "") ? nothing : html`<option .selected=${live(true)} disabled>${ownName}</option>`}
        ${built.families.map(({ name, games }) => html`<optgroup label=${name}>${games.map(option)}</optgroup>`)}
      </select>
      ${problem(session, "game")} ${search(session)}
    </div>`;
}

/** @param {MachineSession} session */
function whatGoes({ options }) {
  if (options.pays) return { message: "Replaced your edited pays." };
  return options.wild ? { message: "Changed the wild cards to those of this game." } : undefined;
}

/** @param {MachineSession} session @param {string} game a preset's id */
function choose(session, game) {
  session.stateOf(chooserState).search = "";
  session.change({
    options: { game, target: null, pays: null, wild: null, ...AS_PASTED },
    unread: "goal",
    undo: whatGoes(session),
  });
}

/** Nothing is replaced until Python knows the name. @param {MachineSession} session @param {string} name */
function tryName(session, name) {
  Object.assign(session.stateOf(chooserState), { search: "", lastTried: name });
  session.change({ edit: { kind: "name-game", name }, undo: whatGoes(session) });
}

/** A search that no preset matches may still be a name, so Python is offered it as typed. */
function search(/** @type {MachineSession} */ session) {
  const state = session.stateOf(chooserState);
  const typed = state.search.trim();
  const found = typed ? matches(built.families, typed) : [];
  const onInput = (/** @type {Event} */ event) => {
    Object.assign(state, { search: control(event).value, lastTried: "" });
    session.app.paint();
  };
  const take = (/** @type {string} */ game) => {
    document.getElementById("game")?.focus();
    choose(session, game);
  };
  const takeTyped = () => {
    document.getElementById("game-search")?.focus();
    tryName(session, typed);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && typed && (found[0] ? take(found[0].id) : takeTyped());
  const isRefused = session.refusal?.option === "game";
  return html`
    <input id="game-search" type="search" aria-label="Find a game" placeholder="Or name one: 9/6 TDB, BDW, NSUD…"
      .value=${live(state.search || (isRefused ? state.lastTried : ""))} @input=${onInput} @keyup=${onKey}>
    ${isRefused && !typed ? refusal(session) : nothing}
    ${found.length ? foundGames(found, ({ id }) => take(id)) : nothing}
    ${typed && !found.length ? html`<div class="found"><button data-once @click=${takeTyped}>Read “${typed}” as a game</button></div>` : nothing}`;
}

/** @param {Py.ListedGame[]} found @param {(game: Py.ListedGame) => void} take */
export function foundGames(found, take) {
  const result = (/** @type {Py.ListedGame} */ game) =>
    html`<button data-once @click=${() => take(game)}><span>${game.name}</span> <b>${built.returns[game.id]}</b></button>`;
  return html`<div class="found" role="group" aria-label="Games found">
    ${found.slice(0, MOST_SHOWN).map(result)}
    ${found.length > MOST_SHOWN ? html`<p class="hint">And ${found.length - MOST_SHOWN} more. Type a game’s pays or another word to narrow the list.</p>` : nothing}
  </div>`;
}
