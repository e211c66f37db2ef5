// The whole deck as keys, for choosing cards with one thumb.
import { html, nothing } from "lit-html";
import { cardIndex, JOKER, RANKS, SUITS } from "./card.js";

const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
const COLUMNS = 7;

/** Both jokers are written alike, but each needs a key of its own. */
const JOKERS = [JOKER, `${JOKER}2`];

/** @param {string} key */
export const codeOf = (key) => key.slice(0, 2);

export const deckWith = (jokers = 0) => [...DECK, ...JOKERS.slice(0, jokers)];

/** The keys of each list of cards. @param {(readonly string[])[]} lists */
export function keysOf(lists) {
  const jokers = [...JOKERS];
  return lists.map((codes) => codes.map((code) => (code === JOKER && jokers.shift()) || code));
}

/** Cards as a field holds them. @param {readonly string[]} codes */
export const asText = (codes) => codes.join(" ").replaceAll("T", "10");

/** The deck is one stop for the Tab key; arrows move the cursor within it. */
const deckState = () => ({ cursor: "As" });

/**
 * @param {FieldSession} session
 * @param {string[]} deck
 * @param {(key: string) => {use: string, isDisabled?: boolean}} lookOf `use` is a class, or empty
 * @param {(key: string) => void} onPick
 */
export function deckKeys(session, deck, lookOf, onPick) {
  const state = session.stateOf(deckState);
  const cursor = deck.includes(state.cursor) ? state.cursor : deck[0];
  const button = (/** @type {string} */ key) => {
    const { use, isDisabled = false } = lookOf(key);
    const isAway = use === "dead" || use === "taken";
    return html`<button class="key ${use} ${key[0] === "A" ? "first" : ""}" data-card=${key} data-once
      tabindex=${key === cursor ? 0 : -1} aria-pressed=${Boolean(use)} aria-disabled=${isDisabled}
      @focus=${() => Object.assign(state, { cursor: key })} @click=${() => isDisabled || onPick(key)}
    >${cardIndex(codeOf(key))}${isAway ? html`<span class="unseen">${use}</span>` : nothing}</button>`;
  };
  return html`<div class="deck" role="group" aria-label="The deck"
    @keydown=${(/** @type {KeyboardEvent} */ event) => move(session, event, deck)}>${deck.map(button)}</div>`;
}

/** @param {FieldSession} session @param {KeyboardEvent} event @param {string[]} deck */
function move(session, event, deck) {
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
  const step = steps[/** @type {keyof typeof steps} */ (event.key)];
  if (!step) return;
  event.preventDefault();
  const state = session.stateOf(deckState);
  // Each suit fills two rows, which leaves one cell over.
  const cells = deck.flatMap((code) => (code[0] === "2" && code !== "2c" ? [code, ""] : [code]));
  const at = cells.indexOf(state.cursor) + step;
  state.cursor = (cells[at] === "" ? cells[at + step] : cells[at]) || state.cursor;
  session.app.paint();
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-card="${state.cursor}"]`)
  )?.focus();
}
