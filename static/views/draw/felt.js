// The five cards, marked with the best hold, and tapped to try another.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { cardFace, smallCard } from "../../parts/card.js";
import { problem } from "../../parts/fields.js";
import { words } from "../../parts/text.js";

/** @param {Session<"draw">} session @param {string[] | "best"} hold */
export function chooseHold(session, hold) {
  const text = hold === "best" ? null : hold.join(",") || "none";
  session.change({ options: { hold: text }, known: { hold }, keepsAnswer: true });
}

/** The user's own hold, if there is one. @param {Session<"draw">} session */
export const chosenHold = ({ form }) => (Array.isArray(form.hold) ? form.hold : null);

/** The place of a hold in the ranking, or -1. @param {Py.DrawReport} answer @param {string[]} cards */
export const placeOf = ({ holds }, cards) =>
  holds.findIndex((hold) => `${hold.cards.toSorted()}` === `${cards.toSorted()}`);

/** Of the user's own hold, or else the best. @param {Session<"draw">} session */
export function shownDetails(session) {
  const [hold, { answer }] = [chosenHold(session), session];
  return answer?.details[hold ? placeOf(answer, hold) : 0];
}

/** @param {string | undefined} code @param {readonly string[]} cards */
const countOf = (code, cards) => cards.filter((card) => card === code).length;

/** @param {Session<"draw">} session */
export function felt(session) {
  const { answer } = session;
  const { hand = [] } = session.form;
  const hold = chosenHold(session);
  const best = answer?.holds.filter((each) => each.best && each.size) ?? [];
  /** Of two jokers, a hold with one keeps the first. */
  const keeps = (/** @type {readonly string[]} */ cards, /** @type {number} */ at) =>
    countOf(hand[at], cards) > countOf(hand[at], hand.slice(0, at));
  const card = (/** @type {string} */ code, /** @type {number} */ at) => {
    const isHeld = keeps(hold ?? [], at);
    const isWild = answer?.wild.includes(code);
    const keptBy = best.filter((each) => keeps(each.cards, at)).length;
    const inEveryBest = hold ? "Best" : "Hold"; // beside the user's own choice, "Hold" would confuse
    const mark = keptBy ? (keptBy === best.length ? inEveryBest : "Tie") : "";
    const toggled = hand.filter((_, other) => keeps(hold ?? [], other) !== (other === at));
    return html`<li>
      <button class="card ${(hold ? isHeld : !answer || keeps(best[0]?.cards ?? [], at)) ? "" : "discard"}" aria-pressed=${isHeld}
        @click=${() => chooseHold(session, toggled)}>
        ${cardFace(code)}${isWild ? html`<span class="wild">Wild</span>` : nothing}
      </button>
      <span class="mark answered ${mark.toLowerCase()}" ?inert=${session.faded}>${mark}</span>
    </li>`;
  };
  const gap = html`<li aria-hidden="true"><span class="card gap"></span><span class="mark"></span></li>`;
  return html`<section class="felt table-top" aria-label="Your hand">
    <ol class="hand awaits-form" ?inert=${session.awaits("hand")}>
      ${[0, 1, 2, 3, 4].map((at) => (hand[at] ? card(hand[at], at) : gap))}
    </ol>
    ${problem(session, "hold")}
    ${answered(session, (known) => explanation(session, known))}
  </section>`;
}

/** @param {Session<"draw">} session @param {Py.DrawReport} answer */
function explanation(session, answer) {
  const hold = chosenHold(session);
  const place = hold ? placeOf(answer, hold) : 0;
  const details = answer.details[place];
  const cost = place < 0 ? answer.not_allowed : details?.cost;
  return html`
    <p class="cost">
      <span role="status">${hold ? words(cost ?? "") : "Tap cards to hold them and see what your choice costs."}</span>
      ${hold ? html`<button class="quiet" @click=${() => chooseHold(session, "best")}>Show the best</button>` : nothing}
    </p>
    ${details?.outs.map(
      ({ label, cards }) =>
        html`<div class="outs"><span>${label} (${cards.length})</span><div>${cards.map(smallCard)}</div></div>`,
    )}`;
}
