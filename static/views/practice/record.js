// The player's record in this game, their other games, and the controls to export, import and reset.
import { html, nothing } from "lit-html";
import { viewLink } from "../../parts/view-link.js";
import { backupControls, clearingWarning } from "../../storage/controls.js";
import { stockOf } from "./dealer.js";
import { FEWEST_DEALS, returnInWords } from "./estimate.js";
import { byDay, recent, recentSample } from "./learning.js";
import { focusTheFelt } from "./playing.js";
import { dueMistakes, lastHandAt, lifetime } from "./progress.js";
import { isOver } from "./round.js";
import { accuracy, costOf, counted } from "./score.js";
import { deviceStore, progressIn } from "./store.js";

/** @typedef {import("./round.js").Practice} Practice */
/** @typedef {import("./progress.js").TableProgress} TableProgress */

const DAYS_SHOWN = 14;
const DATE = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/** The game whose reset is waiting for a yes. */
const recordState = () => ({ confirming: "" });

/** @param {Practice} session @param {Py.PracticeReport} answer */
export function playersRecord(session, answer) {
  const table = progressIn(session, answer);
  const { hands, right, mastered } = lifetime(table);
  const latest = recent(table);
  const waiting = counted(Object.keys(table.mistakes).length, "mistake");
  const reset = html`<button data-once ?disabled=${!hands} @click=${() => askAbout(session, answer.table_id)}>Reset</button>`;
  return html`<section class="panel stack record stored screen-only">
    <h2>Your record in ${answer.title}</h2>
    ${latest.hands ? html`<p class="accuracy"><strong>${accuracy(latest)}</strong> right in your last ${counted(latest.hands, "hand")}</p>` : nothing}
    ${trend(table)}
    <p>${hands ? `In all, ${right.toLocaleString("en")} of ${counted(hands, "hand")} right, with ${waiting} to review and ${mastered} mastered.` : "No hands yet."}</p>
    ${session.stale ? nothing : ownReturn(session, answer, table)}
    ${session.stale || isOver(session, answer) ? nothing : clearingWarning(session)}
    ${session.stateOf(recordState).confirming === answer.table_id ? confirmation(session, answer) : backupControls(session, reset)}
  </section>`;
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {TableProgress} table */
function ownReturn(session, answer, table) {
  const sample = recentSample(table);
  if (!sample.deals) return nothing;
  const perfect = stockOf(session, answer).course?.perfect;
  const text = perfect === undefined ? "" : returnInWords(sample, perfect, answer);
  const lost = `Against perfect play, your last ${counted(sample.deals, "random deal")} lost ${costOf(sample.loss, answer.cabinet)}.`;
  if (text) return html`<p><b>${text}</b> That is a 95% interval. ${lost}</p>`;
  return html`<p>${lost} ${sample.deals < FEWEST_DEALS ? `It takes ${FEWEST_DEALS} random deals to estimate your return.` : nothing}</p>`;
}

/** @param {TableProgress} table */
function trend(table) {
  const days = byDay(table).slice(-DAYS_SHOWN);
  if (days.length < 2) return nothing;
  const bar = (/** @type {(typeof days)[0]} */ { day, hands, right }) => {
    const date = DATE.format(Date.parse(day));
    return html`<li title=${`${date}: ${right} of ${hands} right`}>
      <span class="unseen">${date}: ${right} of ${hands} right</span>
      <b aria-hidden="true">${accuracy({ right, hands }).slice(0, -1)}</b><i .style=${`--share: ${right / hands}`}></i>
      <small aria-hidden="true">${date}</small>
    </li>`;
  };
  return html`<div><p class="hint">Hands right on each day, in per cent</p><ol class="trend">${days.map(bar)}</ol></div>`;
}

/** Every game with a record, the latest first, unless there is only the one on screen. @param {Practice} session */
export function playersGames(session) {
  const games = [...deviceStore.read()].sort(([, a], [, b]) => lastHandAt(b) - lastHandAt(a));
  if (games.every(([id]) => id === session.answer?.table_id)) return nothing;
  const game = (/** @type {[string, TableProgress]} */ [id, table]) => {
    const [due, latest] = [dueMistakes(table, Date.now()).length, recent(table)];
    const lately = latest.hands ? `, lately ${accuracy(latest)} right` : "";
    const contents = html`<span>${table.name}<small>${counted(lifetime(table).hands, "hand")}${lately}</small></span>
      ${due ? html`<b class="due">${due} due</b>` : nothing}`;
    if (table.options)
      return html`<li>${viewLink(session, "practice", table.options, contents, { className: "button" })}</li>`;
    // Version 1 kept only the game's id, which it takes Python to read.
    const open = () => {
      const options = { seed: null, deals: null, hands: null, drill: null, line: null };
      const undo = { message: `The machine is now ${table.name}.` };
      session.change({ options, edit: { kind: "open-record", id }, undo });
      focusTheFelt();
    };
    return html`<li><button data-once ?disabled=${!session.takesEdits} @click=${open}>${contents}</button></li>`;
  };
  return html`<section class="panel stack games stored"><h2>Your games</h2><ol>${games.map(game)}</ol></section>`;
}

/** @param {Practice} session @param {string} confirming */
function askAbout(session, confirming) {
  session.stateOf(recordState).confirming = confirming;
  session.app.paint();
}

/** @param {Practice} session @param {Py.PracticeReport} answer */
function confirmation(session, { table_id, title }) {
  const reset = () => {
    deviceStore.erase(table_id);
    askAbout(session, "");
  };
  return html`<div class="actions">
    <span>Erase your record in ${title}?</span>
    <button data-once @click=${() => askAbout(session, "")}>Keep it</button>
    <button data-once @click=${reset}>Erase it</button>
  </div>`;
}
