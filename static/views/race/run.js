// Running the race for real: a shuffled deal or a count-off, revealed seat by seat.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { answered } from "../../parts/answered.js";
import { smallCard } from "../../parts/card.js";
import { problem } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { randomBelow } from "../../parts/random.js";
import { UNDEALT } from "./seats.js";

const WAYS = ["cards", "deal", "count-off"];

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {Session<"race">} session */
export function runPanel(session) {
  const { answer } = session;
  const run = (/** @type {Options} */ way) =>
    session.change({
      options: { cards: null, ...UNDEALT, ...way },
      undo: answer?.run ? { message: "The last result is gone." } : undefined,
    });
  const seed = () => Array.from({ length: 10 }, () => randomBelow(36).toString(36)).join("");
  const countOff = () => answer && run({ "count-off": `${1 + randomBelow(answer.ratio)}` });
  const isBlocked = session.error && !WAYS.includes(session.error.option);
  const isRun = WAYS.some((option) => option in session.options);
  return html`<section class="felt run ${isRun ? "" : "screen-only"}" aria-label="Run the race">
    <div class="actions">
      <button data-once class="gold" ?disabled=${Boolean(answer?.no_deal) || isBlocked} @click=${() => run({ deal: seed() })}>
        ${icon("shuffle")} Deal the race
      </button>
      <button data-once ?disabled=${!answer} @click=${countOff}>Count off</button>
      ${isRun ? html`<button data-once class="icon-button" aria-label="Clear the result" @click=${() => run({})}>${icon("close")}</button>` : nothing}
    </div>
    ${answer?.no_deal ? html`<p>${answer.no_deal} A count-off still works.</p>` : nothing}
    ${problem(session, "deal")} ${problem(session, "count-off")}
    <div role="status">
      ${answered(session, ({ run }) => (run ? keyed(JSON.stringify(run), result(run)) : nothing))}
    </div>
  </section>`;
}

/** The styles time each reveal from `--turn`: seats in order, then winners in order. */
function result(/** @type {Py.RunReport} */ { sentence, kind, seats }) {
  const playing = seats.filter((seat) => seat.items.length || seat.rescued);
  const winners = seats.filter((seat) => seat.place).length;
  const item = (/** @type {string} */ text) =>
    kind === "cards"
      ? smallCard(text)
      : html`<span class=${kind === "chips" ? "token" : "small-card"}>${text}</span>`;
  const badge = (/** @type {number} */ place) =>
    place ? `Wins ${place}${SUFFIXES[ordinals.select(place)]}` : "Kept in";
  return html`<div class="reveal" .style=${`--seats: ${playing.length}; --place: ${winners + 1}; --winners: ${winners + 1}`}>
    <ol>
      ${playing.map(
        (seat, turn) => html`<li .style=${`--turn: ${turn}; --place: ${seat.place || winners + 1}`}>
          <span class="who">${seat.name}</span>
          <span class="dealt">${seat.items.map((text, at) => html`<span class=${seat.winning[at] ? "winning" : ""}>${item(text)}</span>`)}</span>
          ${seat.place || seat.rescued ? html`<span class="badge">${badge(seat.place)}</span>` : nothing}
        </li>`,
      )}
    </ol>
    <p class="outcome">${sentence}</p>
  </div>`;
}
