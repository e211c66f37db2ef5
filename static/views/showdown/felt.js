// The table: each opponent's cards, and yours to tap.
import { html, nothing } from "lit-html";
import { cardFace, smallCard } from "../../parts/card.js";
import { problem } from "../../parts/fields.js";
import { keeps } from "../../parts/holds.js";

const PLACES = [0, 1, 2, 3, 4];

/** @param {Session<"showdown">} session @param {string[] | "best"} hold */
export function chooseHold(session, hold) {
  const text = hold === "best" ? null : hold.join(",") || "none";
  session.change({ options: { hold: text }, known: { hold } });
}

/** @param {Session<"showdown">} session */
export function felt(session) {
  const { answer, faded, form } = session;
  const { opponents = [] } = form;
  /** @param {number} seat @param {string} name */
  const nameplate = (seat, name) =>
    html`<p class="nameplate"><span>${name}</span> <strong class="answered" ?inert=${faded}>${answer?.players[seat]?.equity}</strong></p>`;
  const opponent = (/** @type {Py.Seat} */ seat, /** @type {number} */ at) => html`<li>
    ${nameplate(at + 1, opponents.length > 1 ? `Opponent ${at + 1}` : "Opponent")}
    <div class="held">${PLACES.map((place) => theirCard(seat, place))}</div>
    <p class="hint">${seat.label}</p>
  </li>`;
  const isChosen = Array.isArray(form.hold);
  return html`<section class="felt table-top showdown-table" aria-label="The table">
    <ol class="opponents awaits-form" ?inert=${session.awaits("opponents")}>${opponents.map(opponent)}</ol>
    ${answer?.pot ? html`<p class="pot answered" ?inert=${faded}>Pot <strong>${answer.pot}</strong></p>` : nothing}
    ${nameplate(0, "You")}
    ${yourCards(session)}
    ${problem(session, "hold")}
    <p class="cost">
      ${isChosen ? html`<button class="quiet" @click=${() => chooseHold(session, "best")}>Show the best</button>` : "Tap a card to keep it or throw it."}
    </p>
  </section>`;
}

/** Face up if it is known, face down if it is kept, and a gap if it is to come. @param {Py.Seat} seat @param {number} place */
function theirCard({ cards, drawn }, place) {
  const code = cards[place];
  if (code) return smallCard(code);
  return html`<span class="small-card ${place < 5 - (drawn ?? 5) ? "back" : "to-come"}"></span>`;
}

/** @param {Session<"showdown">} session */
function yourCards(session) {
  const { answer, form, faded } = session;
  const { hand = [] } = form;
  const hold = Array.isArray(form.hold) ? form.hold : (answer?.hold ?? hand);
  const card = (/** @type {string} */ code, /** @type {number} */ at) => {
    const isHeld = keeps(hold, hand, at);
    const toggled = hand.filter((_, other) => keeps(hold, hand, other) !== (other === at));
    return html`<li>
      <button class="card ${isHeld ? "" : "discard"}" aria-pressed=${isHeld} @click=${() => chooseHold(session, toggled)}>
        ${cardFace(code)}${answer?.wild.includes(code) ? html`<span class="wild">Wild</span>` : nothing}
      </button>
      <span class="mark answered ${isHeld && answer ? "hold" : ""}" ?inert=${faded}>${isHeld && answer ? "Hold" : ""}</span>
    </li>`;
  };
  const gap = html`<li aria-hidden="true"><span class="card gap"></span><span class="mark"></span></li>`;
  return html`<ol class="hand awaits-form" aria-label="Your cards on the table" ?inert=${session.awaits("hand")}>
    ${PLACES.map((at) => (hand[at] ? card(hand[at], at) : gap))}
  </ol>`;
}
