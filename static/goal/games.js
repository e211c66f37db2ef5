// Choosing a preset, by family or by nickname.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { built } from "../app/built.js";
import { control, problem } from "../parts/fields.js";

const FAMILIES = [...new Set(built.games.map((game) => game.family))];

const chooserState = () => ({ search: "" });

const spaced = (/** @type {string} */ text) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\w&]+/g, " ")
    .trim()}`;

/** Games with the search within one of their names or, failing that, with each word in some name. */
function matches(/** @type {string} */ search) {
  const having = (/** @type {string[]} */ phrases) =>
    built.games.filter(({ names }) =>
      phrases.every((phrase) => names.some((name) => spaced(name).includes(spaced(phrase)))),
    );
  const whole = having([search]);
  return whole.length ? whole : having(search.split(" "));
}

/** @param {Session<GoalView>} session */
export function gameChooser(session) {
  const state = session.stateOf(chooserState);
  const isFound = session.isRead("goal") && session.error?.option !== "game";
  const chosen = isFound ? session.form.goal?.game : session.text("game");
  const choose = (/** @type {string} */ game) => {
    state.search = "";
    session.change({
      options: { game, target: null, pays: null, wild: null },
      unread: "goal",
      undo: session.options.pays ? { message: "Replaced your edited pays." } : undefined,
    });
  };
  const found = state.search.trim() ? matches(state.search) : null;
  const onSearch = (/** @type {Event} */ event) => {
    state.search = control(event).value;
    session.app.paint();
  };
  const take = (/** @type {string} */ id) => {
    document.getElementById("game")?.focus();
    choose(id);
  };
  const option = (/** @type {Py.ListedGame} */ { id, name }) =>
    html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`;
  return html`
    <div class="field">
      <label for="game">Game</label>
      <select id="game" @change=${(/** @type {Event} */ event) => choose(control(event).value)}>
        ${built.games.some(({ id }) => id === chosen) ? nothing : html`<option .selected=${live(true)} disabled>${chosen || "Your own table"}</option>`}
        ${FAMILIES.map(
          (family) =>
            html`<optgroup label=${family}>${built.games.filter((game) => game.family === family).map(option)}</optgroup>`,
        )}
      </select>
      ${problem(session, "game")}
      <input type="search" aria-label="Find a game" placeholder="Or find one: JoB, DDB, NSUD…" .value=${live(state.search)}
        @input=${onSearch} @keyup=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && found?.[0] && take(found[0].id)}>
      ${found ? html`<div class="ticks">${found.map(({ id, name }) => html`<button data-once @click=${() => take(id)}>${name}</button>`)}</div>` : nothing}
      ${found?.length === 0 ? html`<p class="hint" role="status">No game has that name.</p>` : nothing}
    </div>`;
}
