// The hand in play. Every part keeps its size, so nothing moves under the thumb.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { cardFace } from "../../parts/card.js";
import { words } from "../../parts/text.js";
import { advance, mark, playOf } from "./round.js";

/** @typedef {import("./round.js").Practice} Practice */

const PLACES = [0, 1, 2, 3, 4];
const TAKES_ENTER = "a:not([aria-current]), summary, button:not(.card, .commit)";

/** So that the next Enter draws, whatever was pressed last. */
export function focusTheFelt() {
  /** @type {HTMLElement | null} */ (document.querySelector(".trainer"))?.focus();
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {number} at */
function toggle(session, answer, at) {
  const { place, holds, held } = playOf(session, answer);
  if (place === holds.length) advance(session, answer, { held: held ^ (1 << at) });
}

/** Draw, and then Next. @param {Practice} session @param {Py.PracticeReport} answer */
function press(session, answer) {
  const { place, holds, held } = playOf(session, answer);
  if (place === holds.length) advance(session, answer, { holds: [...holds, held] });
  else advance(session, answer, { place: place + 1, held: 0 });
}

/** @param {Practice} session @param {KeyboardEvent} event */
export function onKey(session, event) {
  const { answer, stale } = session;
  const target = /** @type {Element} */ (event.target);
  const isElsewhere = target.closest("input:not([type=radio]), textarea, select, dialog");
  if (!answer || stale || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  if (playOf(session, answer).place >= answer.deals.length) return;
  if (/^[1-5]$/.test(event.key)) {
    if (!event.repeat) toggle(session, answer, Number(event.key) - 1);
    if (target.closest(TAKES_ENTER)) focusTheFelt();
  } else if (event.key === "Enter" && !target.closest(TAKES_ENTER)) {
    event.preventDefault();
    if (!event.repeat) press(session, answer);
  }
}

/** With no answer yet, the cards lie face down. @param {Practice} session */
export function felt(session) {
  const answer = session.stale ? null : session.answer;
  const play = answer && playOf(session, answer);
  const deal = play && answer.deals[play.place];
  const hold = play?.holds[play.place];
  const marked = answer && play && hold !== undefined ? mark(answer, play.place, hold) : null;
  const held = hold ?? play?.held ?? 0;
  const best = marked && (marked.loss ? (marked.deal.best[0] ?? 0) : held);

  const card = (/** @type {number} */ at) => {
    const code = deal?.hand[at];
    if (!answer || !code)
      return html`<li><span class="card back"></span><span class="mark"></span></li>`;
    const isHeld = Boolean(held & (1 << at));
    const label = best === null ? isHeld && "Hold" : best & (1 << at) && "Best";
    return html`<li>
      <button class="card" aria-pressed=${isHeld} aria-disabled=${Boolean(marked)} aria-keyshortcuts=${at + 1}
        .style=${`--place: ${at}`} @click=${() => toggle(session, answer, at)}>
        ${keyed(play?.place, cardFace(code))}${answer.wild.includes(code) ? html`<span class="wild">Wild</span>` : nothing}
      </button>
      <span class="mark ${label ? label.toLowerCase() : ""}" aria-hidden="true">${label || nothing}</span>
    </li>`;
  };
  const isLast = answer && play?.place === answer.deals.length - 1;
  return html`<section class="felt trainer screen-only" aria-label="The hand" tabindex="-1">
    <p class="count">${answer && play ? tally(answer, play) : session.error ? "No deal yet" : "Shuffling…"}</p>
    <ol class="hand">${PLACES.map(card)}</ol>
    <div class="feedback" role="status">${marked ? feedback(marked) : deal ? prompt(deal) : nothing}</div>
    <button class="gold commit" data-once ?disabled=${!deal} @click=${() => answer && press(session, answer)}>
      ${marked ? (isLast ? "Finish" : "Next") : "Draw"}
    </button>
  </section>`;
}

/** @param {Py.PracticeReport} answer @param {import("./round.js").Play} play */
function tally(answer, { place, holds }) {
  const right = holds.filter((hold, at) => mark(answer, at, hold).isRight).length;
  return html`<span>Hand ${place + 1} of ${answer.deals.length}</span>
    <span>${holds.length ? `${right} of ${holds.length} right` : nothing}</span>`;
}

/** A screen reader hears each new deal. @param {Py.ShownDeal} deal */
const prompt = ({ hand }) =>
  html`<p class="hint"><span class="unseen">${words([{ cards: hand }])}. </span>Tap the cards to hold, or press 1 to 5. Then Draw, or Enter.</p>`;

/** @param {ReturnType<typeof mark>} marked */
function feedback({ deal, loss, cost, line, chartsLoss, isRight }) {
  const ties = deal.best.length > 1 ? html` Equal: ${words(deal.best_in_words)}.` : nothing;
  const verdict = loss
    ? html`<strong class=${isRight ? "right" : isRight === false ? "wrong" : ""}>${isRight ? "Right by the chart." : "Not the best."}</strong>
        It costs ${cost}. Best: ${words(deal.best_in_words)}.`
    : html`<strong class="right">${chartsLoss ? "Best, and better than the chart." : "Best."}</strong>${ties}`;
  return html`<p>${verdict}</p>
    <p class="hint">${line ? `${chartsLoss ? "An exception to chart" : "Chart"} line ${line}` : "The chart is still being made…"}</p>`;
}
