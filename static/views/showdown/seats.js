// Setting each player by taps: their cards from the deck, or an opponent's description.
import { html, nothing } from "lit-html";
import { asText, codeOf, deckKeys, deckWith, keysOf } from "../../parts/deck.js";
import { segmented } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";

const HAND_SIZE = 5;
const KEEPS_NOTHING = "draws 5";

/** Whose cards the deck sets: "hand", "dead", or an opponent's number from 0. */
const seatState = () => ({ chosen: "hand" });

/** @param {Session<"showdown">} session */
export function seatPicker(session) {
  const { opponents = [], most_opponents = 0 } = session.form;
  const state = session.stateOf(seatState);
  const seats = [
    ["hand", "You"],
    ...opponents.map((_, at) => [`${at}`, opponents.length > 1 ? `${at + 1}` : "Opponent"]),
    ["dead", "Dead"],
  ];
  const chosen = seats.some(([seat]) => seat === state.chosen) ? state.chosen : "hand";
  const choose = (/** @type {string} */ seat) => {
    state.chosen = seat;
    session.app.paint();
  };
  const add = () => {
    // A described opponent needs cards before there can be another.
    const described = opponents.findIndex(({ description }) => description);
    state.chosen = `${described < 0 ? opponents.length : described}`;
    setOpponent(session, opponents.length, withCards([]));
  };
  const isBehind = session.stale && FIELDS.some((field) => session.awaits(field));
  const opponent = opponents[Number(chosen)];
  return html`<div class="stack awaits-form" ?inert=${isBehind}>
    ${opponents.length === 1 && opponents[0] ? descriptions(session, opponents[0]) : nothing}
    <fieldset class="stack seat-picker"><legend>Tap the cards of</legend>
    ${segmented("Set the cards of", new Map(seats.map(([seat = "", label = ""]) => [seat, label])), chosen, choose)}
    <p class="hint">${opponent ? "Tap the cards that they keep." : "Tap a card to add it, and again to take it back."}</p>
    ${keys(session, chosen)}
    <div class="actions spread">
      <button class="quiet" data-once ?disabled=${opponents.length >= most_opponents} @click=${add}>${icon("plus")} Add an opponent</button>
      ${opponent && opponents.length > 1 ? html`<button class="quiet" data-once @click=${() => setOpponent(session, Number(chosen), null)}>Remove</button>` : nothing}
    </div>
    </fieldset>
  </div>`;
}

const FIELDS = /** @type {const} */ (["hand", "opponents", "dead"]);

/** Only a lone opponent can be described. @param {Session<"showdown">} session @param {Py.Seat} seat */
function descriptions(session, seat) {
  const { descriptions: usual = [] } = session.form;
  const alike = (seat.description && usual[seat.drawn ?? 0]) || {};
  const describe = (/** @type {string} */ text, drawn = seat.drawn) =>
    setOpponent(session, 0, { ...seat, text, cards: [], drawn, description: text });
  const setDrawn = (/** @type {string} */ drawn) => {
    const offered = Object.entries(usual[Number(drawn)] ?? {});
    const [text = ""] =
      offered.find(([, label]) => label === alike[seat.description]) ?? offered[0] ?? [];
    describe(text, Number(drawn));
  };
  const counts = Object.fromEntries(
    usual.map((_, drawn) => [drawn, drawn ? `Draws ${drawn}` : "Pat"]),
  );
  return html`<fieldset class="stack"><legend>Describe the opponent</legend>
    ${segmented("The opponent’s draw", counts, seat.description ? `${seat.drawn}` : "", setDrawn)}
    ${Object.keys(alike).length ? segmented("What the opponent keeps", alike, seat.description, describe) : nothing}
  </fieldset>`;
}

/** @param {Session<"showdown">} session @param {string} chosen */
function keys(session, chosen) {
  const { hand = [], dead = [], opponents = [], jokers } = session.form;
  const [yours = [], out = [], ...theirs] = keysOf([
    hand,
    dead,
    ...opponents.map(({ cards }) => cards),
  ]);
  const own = { hand: yours, dead: out }[chosen] ?? theirs[Number(chosen)] ?? [];
  const inPlay = [...yours, ...theirs.flat()];
  const lookOf = (/** @type {string} */ key) => {
    if (own.includes(key)) return { use: chosen === "dead" ? "dead" : "in-hand" };
    const use = inPlay.includes(key) ? "taken" : out.includes(key) ? "dead" : "";
    return { use, isDisabled: Boolean(use) };
  };
  /** A sixth card starts a new hand. */
  const pick = (/** @type {string} */ key) => {
    const isFull = chosen !== "dead" && own.length >= HAND_SIZE;
    const added = isFull ? [key] : [...own, key];
    const cards = own.includes(key) ? own.filter((other) => other !== key) : added;
    const message =
      isFull && !own.includes(key) ? "That hand was full, so this card starts a new one." : "";
    setCards(session, chosen, cards.map(codeOf), message);
  };
  return deckKeys(session, [...new Set([...deckWith(jokers), ...inPlay, ...out])], lookOf, pick);
}

/** @param {string[]} cards @returns {Py.Seat} */
const withCards = (cards) => ({
  text: asText(cards) || KEEPS_NOTHING,
  cards,
  drawn: HAND_SIZE - cards.length,
  description: "",
  label: "",
});

/** @param {Session<"showdown">} session @param {string} chosen @param {string[]} cards @param {string} notice */
function setCards(session, chosen, cards, notice) {
  if (chosen !== "hand" && chosen !== "dead")
    return setOpponent(session, Number(chosen), withCards(cards), notice);
  const isLost = !session.isRead(chosen) && session.text(chosen).trim();
  session.change({
    options: { [chosen]: asText(cards), ...(chosen === "hand" && { hold: null }) },
    known: { [chosen]: cards, ...(chosen === "hand" && { hold: "best" }) },
    undo: isLost
      ? { message: `Dropped “${isLost.slice(0, 60)}”, which could not be read.` }
      : { message: notice },
  });
}

/** @param {Session<"showdown">} session @param {number} at @param {Py.Seat | null} seat null removes it */
function setOpponent(session, at, seat, notice = "") {
  const before = session.form.opponents ?? [];
  const opponents = before.toSpliced(at, 1, ...(seat ? [seat] : []));
  const old = before[at];
  const isRetouched =
    seat && (old?.description ? seat.description : !seat.description && old?.drawn !== null);
  const went = seat ? `Replaced “${old?.text.slice(0, 60)}”.` : `Removed opponent ${at + 1}.`;
  session.change({
    options: { against: opponents.map(({ text }) => text).join("; ") },
    known: { opponents },
    undo: { message: old && !isRetouched ? went : notice },
  });
}
