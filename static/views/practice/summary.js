// The end of play: skill and luck apart, then the mistakes by cost and by chart line.
import { html, nothing } from "lit-html";
import { dealLink } from "../../parts/deal.js";
import { clearingWarning } from "../../storage/controls.js";
import { isGuest } from "../../storage/local.js";
import { dealAnew, review } from "./drills.js";
import { focusTheFelt, mistakesIn, moveOn, startAgain, total } from "./playing.js";
import { dueMistakes } from "./progress.js";
import { cardsIn, isToday, lengthOf, MOST_IN_A_REVIEW, playOf } from "./round.js";
import { costOf, counted, inCredits, inMoney } from "./score.js";
import { progressIn } from "./store.js";

/** @typedef {import("./round.js").Practice} Practice */
/** @typedef {ReturnType<typeof mistakesIn>} Mistakes */

const MOST_LISTED = 50;

/** @param {Mistakes} mistakes */
const lossOf = (mistakes) => total(mistakes.map(({ loss }) => loss));

/** @param {Practice} session @param {Py.PracticeReport} answer */
export function summary(session, answer) {
  const { judged, repeats, credits } = playOf(session, answer);
  const [{ cabinet }, mistakes] = [answer, mistakesIn(session, answer)];
  const signed = (/** @type {number} */ sum) =>
    Math.abs(sum) < 1e-9 ? "Even" : `${inMoney(sum, cabinet)} ${sum < 0 ? "down" : "up"}`;
  const figure = (/** @type {string} */ label, /** @type {string} */ text, note = "") =>
    html`<div><dt>${label}</dt><dd>${text}<small>${note}</small></dd></div>`;
  const won = cabinet.money ? signed(credits.won - credits.bet) : `${credits.won} made`;
  return html`<section class="felt outcome screen-only" aria-label="The score">
      <h2>${(judged - mistakes.length).toLocaleString("en")} of ${judged.toLocaleString("en")} right.</h2>
      <dl>
        ${figure("Mistakes cost", costOf(lossOf(mistakes), cabinet), "on average, whatever was drawn")}
        ${figure("Luck of the draw", signed(credits.won - credits.expected), "against the average for your holds")}
        ${figure("Result", won, cabinet.money ? `${inCredits(credits.won)} credits won, ${inCredits(credits.bet)} bet` : "")}
      </dl>
      ${repeats && !isGuest(session) ? html`<p>Your record already had ${repeats} of these hands. Only their mistakes were added, for review.</p>` : nothing}
      <div class="actions">${nextSteps(session, answer)}</div>
    </section>
    ${clearingWarning(session)}
    ${mistakes.length ? mistakeLists(session, answer, mistakes) : nothing}`;
}

/** @param {Practice} session @param {Py.PracticeReport} answer */
function nextSteps(session, answer) {
  const due = isGuest(session) ? 0 : dueMistakes(progressIn(session, answer), Date.now()).length;
  const isUnfinished = playOf(session, answer).place < lengthOf(session, answer);
  const isRound = answer.hands.length > 0;
  const button = (/** @type {string} */ label, /** @type {() => void} */ action, kind = "") =>
    html`<button class=${kind} data-once @click=${action}>${label}</button>`;
  const goOn = () => {
    moveOn(session, answer, { isStopped: false });
    focusTheFelt();
  };
  const isSet = isRound || isToday(session, answer);
  return [
    isUnfinished && button("Go on", goOn, "gold"),
    due &&
      button(
        `Review ${counted(Math.min(due, MOST_IN_A_REVIEW), "mistake")}`,
        () => review(session),
        isUnfinished ? "" : "gold",
      ),
    button(isRound ? "Play it again" : isSet ? "Practise more" : "Start afresh", () =>
      startAgain(session, answer),
    ),
    isSet && button("Free play", () => dealAnew(session, { drill: null, line: null })),
  ].filter(Boolean);
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {Mistakes} mistakes */
function mistakeLists(session, { cabinet, by_chart }, mistakes) {
  const better = (/** @type {Mistakes[0]} */ { charted, best, bestName }) =>
    by_chart && charted ? charted : { hold: best, name: bestName };
  const link = (/** @type {Mistakes[0]} */ each) =>
    dealLink(
      session,
      each.hand,
      cardsIn(each.hand, better(each).hold),
      cardsIn(each.hand, each.hold),
    );
  const byLine = [...new Set(mistakes.map(({ charted }) => charted?.text))]
    .filter(Boolean)
    .map((text) => ({ text, own: mistakes.filter(({ charted }) => charted?.text === text) }))
    .sort((one, other) => lossOf(other.own) - lossOf(one.own));
  const one = (/** @type {Mistakes[0]} */ each) => html`<li>
    <p><b>${costOf(each.loss, cabinet)}</b> ${better(each).name}<span class="hint">Yours: ${each.name}</span></p>${link(each)}
  </li>`;
  const line = (/** @type {(typeof byLine)[0]} */ { text, own }) => html`<li>
    <p>${text}<span class="hint">${counted(own.length, "mistake")}, ${costOf(lossOf(own), cabinet)}</span></p>
    <span class="deals">${own.slice(0, 3).map(link)}</span>
  </li>`;
  return html`<section class="panel cases screen-only">
      <h2>${mistakes.length > MOST_LISTED ? `The ${MOST_LISTED} costliest mistakes` : "Mistakes, by cost"}</h2>
      <p class="hint">The better hold is named and raised. Open a hand to see every hold.</p>
      <ol>${mistakes.slice(0, MOST_LISTED).map(one)}</ol>
    </section>
    ${byLine.length ? html`<section class="panel cases screen-only"><h2>Mistakes, by chart line</h2><ol>${byLine.map(line)}</ol></section>` : nothing}`;
}
