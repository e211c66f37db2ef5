// The whole deck as keys, for choosing the hand or the dead cards with one thumb.
import { html, nothing } from "lit-html";
import { cardIndex, JOKER, RANKS, SUITS } from "../../parts/card.js";
import { segmented } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { randomBelow } from "../../parts/random.js";

/** @typedef {import("../../app/session.js").Session} Session */

export const NO_HOLD = { hold: null };

const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
const COLUMNS = 7;

/** The deck is one stop for the Tab key; arrows move `cursor` within it. */
const state = { field: /** @type {"hand" | "dead"} */ ("hand"), cursor: "As" };

/** @param {Session} session */
export function picker(session) {
  const { hand = [], dead = [], goal } = session.reading;
  const deck =
    goal?.wild === "joker" || [...hand, ...dead].includes(JOKER) ? [...DECK, JOKER] : DECK;
  const setField = (/** @type {string} */ field) => {
    state.field = field === "dead" ? "dead" : "hand";
    session.redraw();
  };
  const cursor = deck.includes(state.cursor) ? state.cursor : deck[0];
  const key = (/** @type {string} */ code) => {
    const use = hand.includes(code) ? "in-hand" : dead.includes(code) ? "dead" : "";
    return html`<button class="key ${use} ${code[0] === "A" ? "first" : ""}" data-card=${code}
      tabindex=${code === cursor ? 0 : -1} aria-pressed=${Boolean(use)}
      @focus=${() => Object.assign(state, { cursor: code })} @click=${() => pick(session, code)}
    >${cardIndex(code)}${use === "dead" ? html`<span class="unseen">dead</span>` : nothing}</button>`;
  };
  return html`
    <div class="actions spread">
      <button class="primary" @click=${() => dealAtRandom(session)}>${icon("shuffle")} Deal a random hand</button>
      <button class="quiet" @click=${() => setCards(session, state.field, [])}>
        Clear${state.field === "dead" ? " dead" : nothing}
      </button>
    </div>
    ${segmented(
      "Tapping a card adds it to",
      [
        ["hand", "Hand"],
        ["dead", "Dead"],
      ],
      state.field,
      setField,
    )}
    <div class="deck awaits-reading" role="group" aria-label="The deck"
      ?inert=${session.awaits(state.field)} @keydown=${(/** @type {KeyboardEvent} */ event) => move(session, event, deck)}>
      ${deck.map(key)}
    </div>`;
}

/** @param {Session} session @param {"hand" | "dead"} field @param {string[]} cards */
function setCards(session, field, cards) {
  const text = cards.join(" ").replaceAll("T", "10");
  if (field === "dead") session.edit({ dead: text || null }, { dead: cards });
  else session.edit({ hand: text, ...NO_HOLD }, { hand: cards, hold: null });
}

/** A chosen card goes back in the deck. A sixth card starts the next hand. */
function pick(/** @type {Session} */ session, /** @type {string} */ code) {
  for (const field of /** @type {const} */ (["hand", "dead"])) {
    const cards = session.isRead(field) ? (session.reading[field] ?? []) : [];
    if (cards.includes(code))
      return setCards(
        session,
        field,
        cards.filter((card) => card !== code),
      );
  }
  const cards = session.reading[state.field] ?? [];
  const isFull = state.field === "hand" && cards.length >= 5;
  setCards(session, state.field, [...(isFull ? [] : cards), code]);
}

/** @param {Session} session */
function dealAtRandom(session) {
  const { dead = [], goal } = session.reading;
  const live = [...DECK, ...(goal?.wild === "joker" ? [JOKER] : [])].filter(
    (c) => !dead.includes(c),
  );
  const next = () => (live.length ? live.splice(randomBelow(live.length), 1) : []);
  setCards(session, "hand", [0, 1, 2, 3, 4].flatMap(next));
}

/** @param {Session} session @param {KeyboardEvent} event @param {string[]} deck */
function move(session, event, deck) {
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
  const step = steps[/** @type {keyof typeof steps} */ (event.key)];
  if (!step) return;
  event.preventDefault();
  // Each suit fills two rows, which leaves one cell over.
  const cells = deck.flatMap((code) => (code[0] === "2" && code !== "2c" ? [code, ""] : [code]));
  const at = cells.indexOf(state.cursor) + step;
  state.cursor = (cells[at] === "" ? cells[at + step] : cells[at]) || state.cursor;
  session.redraw();
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-card="${state.cursor}"]`)
  )?.focus();
}
