// Choosing the hand or the dead cards by taps.
import { html, nothing } from "lit-html";
import { cardIndex, cardText } from "../../parts/card.js";
import { asText, codeOf, deckKeys, deckWith, keysOf } from "../../parts/deck.js";
import { segmented } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { randomBelow } from "../../parts/random.js";
import { firstSlot, HAND_SIZE, tapped } from "./slots.js";

const pickerState = () => ({
  field: /** @type {"hand" | "dead"} */ ("hand"),
  /** The slot that the next tap fills, and the hand's text that it holds for. */
  slot: { next: 0, inHand: /** @type {string | null} */ (null) },
});

/** @param {Session<"draw">} session */
export function picker(session) {
  const state = session.stateOf(pickerState);
  const setField = (/** @type {string} */ field) => {
    state.field = field === "dead" ? "dead" : "hand";
    session.app.paint();
  };
  const fields = { hand: "Hand", dead: "Dead" };
  const clear = () => setCards(session, state.field, []);
  return html`
    <button class="primary" data-once @click=${() => dealAtRandom(session)}>${icon("shuffle")} Deal a random hand</button>
    <div class="actions spread">
      ${segmented("Tapping a card adds it to", fields, state.field, setField)}
      <button class="quiet" ?disabled=${!session.text(state.field)} @click=${clear}>Clear</button>
    </div>
    <div class="stack picker awaits-form" ?inert=${session.awaits(state.field) && session.stale}>
      ${state.field === "hand" ? slots(session) : html`<p class="hint">Tap a card to take it out of the deck, and again to put it back.</p>`}
      ${keys(session)}
    </div>`;
}

/** The good cards of each field. */
function cardsIn(/** @type {Session<"draw">} */ session) {
  const read = (/** @type {"hand" | "dead"} */ field) =>
    session.awaits(field) ? [] : (session.form[field] ?? []);
  const [hand = [], dead = []] = keysOf([read("hand"), read("dead")]);
  return { hand, dead };
}

/** @param {Session<"draw">} session */
function nextSlot(session) {
  const { next, inHand } = session.stateOf(pickerState).slot;
  return inHand === session.text("hand") ? next : firstSlot(cardsIn(session).hand);
}

/** @param {Session<"draw">} session */
function slots(session) {
  const { hand } = cardsIn(session);
  const next = nextSlot(session);
  const aimAt = (/** @type {number} */ at) => {
    const slot = { next: Math.min(at, hand.length), inHand: session.text("hand") };
    session.stateOf(pickerState).slot = slot;
    session.app.paint();
  };
  const slot = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    html`<button class="key slot" aria-pressed=${at === next} @click=${() => aimAt(at)}>
      <span class="unseen">Card ${at + 1}</span>${hand[at] ? cardIndex(codeOf(hand[at])) : nothing}
    </button>`;
  let hint = hand[next]
    ? `The next tap replaces ${cardText(codeOf(hand[next]))}.`
    : "Tap a card to add it.";
  if (next === HAND_SIZE) hint = "The hand is full. Tap one above to replace it.";
  return html`<div class="slots" role="group" aria-label="The card to replace">
      ${Array.from({ length: HAND_SIZE }, slot)}
    </div>
    <p class="hint" role="status">${hint}</p>`;
}

/** @param {Session<"draw">} session */
function keys(session) {
  const state = session.stateOf(pickerState);
  const { hand, dead } = cardsIn(session);
  const deck = [...new Set([...deckInPlay(session), ...hand, ...dead])];
  const next = state.field === "hand" ? nextSlot(session) : HAND_SIZE;
  const lookOf = (/** @type {string} */ key) => {
    let use = dead.includes(key) ? "dead" : "";
    if (hand.includes(key)) use = hand.indexOf(key) < next ? "in-hand" : "to-replace";
    return { use, isDisabled: state.field === "dead" && hand.includes(key) };
  };
  return deckKeys(session, deck, lookOf, (key) => pick(session, key));
}

/** @param {Session<"draw">} session */
const deckInPlay = ({ form }) => deckWith(form.goal?.jokers);

/** A dead card that is tapped into the hand is dead no longer. */
function pick(/** @type {Session<"draw">} */ session, /** @type {string} */ code) {
  const { hand, dead } = cardsIn(session);
  const without = (/** @type {string[]} */ cards) => cards.filter((card) => card !== code);
  if (session.stateOf(pickerState).field === "dead") {
    write(session, { dead: dead.includes(code) ? without(dead) : [...dead, code] });
    return;
  }
  const after = tapped({ hand, next: nextSlot(session) }, code);
  if (!after) return;
  write(session, { ...after, dead: dead.includes(code) ? without(dead) : undefined });
}

/** @param {Session<"draw">} session @param {"hand" | "dead"} field @param {string[]} cards */
const setCards = (session, field, cards) => write(session, { [field]: cards });

/**
 * @param {Session<"draw">} session
 * @param {{hand?: string[], dead?: string[], next?: number}} cards
 */
function write(session, cards) {
  const [hand, dead, next] = [cards.hand?.map(codeOf), cards.dead?.map(codeOf), cards.next];
  const state = session.stateOf(pickerState);
  const { slot } = state;
  const { not_cards = {} } = session.form;
  const dropped = [...((hand && not_cards.hand) || []), ...((dead && not_cards.dead) || [])];
  const message = dropped.length
    ? `Dropped “${dropped.join(" ").slice(0, 60)}”, which could not be read.`
    : undefined;
  if (hand) state.slot = { next: next ?? firstSlot(hand), inHand: asText(hand) };
  session.change({
    options: {
      ...(hand && { hand: asText(hand), hold: null }),
      ...(dead && { dead: asText(dead) || null }),
    },
    known: {
      ...(hand && { hand, hold: "best" }),
      ...(dead && { dead }),
      not_cards: { ...not_cards, ...(hand && { hand: [] }), ...(dead && { dead: [] }) },
    },
    undo: { message, after: () => Object.assign(state, { slot }) },
  });
}

/** @param {Session<"draw">} session */
function dealAtRandom(session) {
  const live = deckInPlay(session);
  for (const code of session.form.dead ?? []) {
    const at = live.findIndex((key) => codeOf(key) === code);
    if (at >= 0) live.splice(at, 1);
  }
  const next = () => (live.length ? live.splice(randomBelow(live.length), 1) : []);
  setCards(session, "hand", Array.from({ length: HAND_SIZE }).flatMap(next));
}
