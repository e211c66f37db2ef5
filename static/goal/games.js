// Choosing a preset, by family or by nickname.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { built } from "../app/built.js";
import { control, problem } from "../parts/fields.js";

const FAMILIES = [...new Set(built.games.map((game) => game.family))];

let search = "";

const spaced = (/** @type {string} */ text) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\w&]+/g, " ")
    .trim()}`;

/** Games with the search within one of their names or, failing that, with each word in some name. */
function matches() {
  const having = (/** @type {string[]} */ phrases) =>
    built.games.filter(({ names }) =>
      phrases.every((phrase) => names.some((name) => spaced(name).includes(spaced(phrase)))),
    );
  const whole = having([search]);
  return whole.length ? whole : having(search.split(" "));
}

/** @param {import("../app/session.js").Session} session */
export function gameChooser(session) {
  const chosen = session.isRead("goal") ? session.reading.goal?.game : session.text("game");
  const choose = (/** @type {string} */ game) => {
    search = "";
    session.type("goal", { game, target: null, pays: null, wild: null });
  };
  const found = search.trim() ? matches() : null;
  const onSearch = (/** @type {Event} */ event) => {
    search = control(event).value;
    session.redraw();
  };
  const take = (/** @type {string} */ id) => {
    document.getElementById("game")?.focus();
    choose(id);
  };
  const option = (/** @type {Built["games"][0]} */ { id, name }) =>
    html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`;
  return html`
    <div class="field">
      <label for="game">Game</label>
      <select id="game" @change=${(/** @type {Event} */ event) => choose(control(event).value)}>
        ${built.games.some(({ id }) => id === chosen) ? nothing : html`<option selected disabled>${chosen || "Your own table"}</option>`}
        ${FAMILIES.map(
          (family) =>
            html`<optgroup label=${family}>${built.games.filter((game) => game.family === family).map(option)}</optgroup>`,
        )}
      </select>
      ${problem(session, "game")}
      <input type="search" aria-label="Find a game" placeholder="Or find one: JoB, DDB, NSUD…" .value=${live(search)}
        @input=${onSearch} @keyup=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && found?.[0] && take(found[0].id)}>
      ${found ? html`<div class="ticks">${found.map(({ id, name }) => html`<button @click=${() => take(id)}>${name}</button>`)}</div>` : nothing}
      ${found?.length === 0 ? html`<p class="hint" role="status">No game has that name.</p>` : nothing}
    </div>`;
}
