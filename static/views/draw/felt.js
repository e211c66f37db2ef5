// The five cards, marked with the best hold, and tapped to try another.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { cardFace, smallCard } from "../../parts/card.js";
import { problem } from "../../parts/fields.js";
import { keeps, placeOf } from "../../parts/holds.js";
import { outcomeBar } from "../../parts/outcome-bar.js";
import { words } from "../../parts/text.js";

/** @param {Session<"draw">} session @param {string[] | "best"} hold */
export function chooseHold(session, hold) {
  const text = hold === "best" ? null : hold.join(",") || "none";
  session.change({ options: { hold: text }, known: { hold }, keepsAnswer: true });
}

/** The user's own hold, if there is one. @param {Session<"draw">} session */
export const chosenHold = ({ form }) => (Array.isArray(form.hold) ? form.hold : null);

/** Of the user's own hold, or else the best. @param {Session<"draw">} session */
export function shownDetails(session) {
  const [hold, { answer }] = [chosenHold(session), session];
  return answer?.details[hold ? placeOf(answer, hold) : 0];
}

/** @param {Session<"draw">} session */
export function felt(session) {
  const { answer } = session;
  const { hand = [] } = session.form;
  const hold = chosenHold(session);
  const best = answer?.holds.filter((each) => each.best && each.size) ?? [];
  const card = (/** @type {string} */ code, /** @type {number} */ at) => {
    const isHeld = keeps(hold ?? [], hand, at);
    const isWild = answer?.wild.includes(code);
    const keptBy = best.filter((each) => keeps(each.cards, hand, at)).length;
    const inEveryBest = hold ? "Best" : "Hold"; // beside the user's own choice, "Hold" would confuse
    const mark = keptBy ? (keptBy === best.length ? inEveryBest : "Tie") : "";
    const toggled = hand.filter((_, other) => keeps(hold ?? [], hand, other) !== (other === at));
    return html`<li>
      <button class="card ${(hold ? isHeld : !answer || keeps(best[0]?.cards ?? [], hand, at)) ? "" : "discard"}" aria-pressed=${isHeld}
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
    ${details?.outcomes.length ? outcomeBar(details.outcomes) : nothing}
    ${details?.outs.map(
      ({ label, cards }) =>
        html`<div class="outs"><span>${label} (${cards.length})</span><div>${cards.map(smallCard)}</div></div>`,
    )}`;
}
