// The course: three charts in turn, and how well each of this one's lines is known.
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { segmented } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { stockOf } from "./dealer.js";
import { dealAnew } from "./drills.js";
import { RIGHT_TO_MASTER, standing } from "./learning.js";
import { focusTheFelt } from "./playing.js";
import { costOf } from "./score.js";
import { progressIn } from "./store.js";

/** @typedef {import("./round.js").Practice} Practice */

const LEVELS = { pocket: "Pocket", full: "Full", expert: "Expert" };

/** @type {Record<string, {about: string, next?: keyof typeof LEVELS}>} */
const STEPS = {
  pocket: { about: "The few lines that matter most. Begin here.", next: "full" },
  full: {
    about: "Every line of the chart. If the game is new to you, begin with Pocket.",
    next: "expert",
  },
  expert: { about: "The full chart, and its rules about what you throw away." },
};

/** @param {Practice} session @param {string} lines */
function chooseLevel(session, lines) {
  const { options } = session;
  const cleared = Object.fromEntries(built.chart_options.map((name) => [name, null]));
  const lost = options.chart || options["chart-of"] ? "That chart is no longer in use. " : "";
  const message = `${lost}You are now judged against the ${lines} chart.`;
  // A line's number means another line in another chart.
  const drill = options.line ? { line: null, drill: null } : {};
  session.change({ options: { ...cleared, ...drill, lines, judge: "chart" }, undo: { message } });
}

/** @param {Practice} session @param {Py.PracticeReport} answer */
export function course(session, answer) {
  const { options } = session;
  const level = options.chart || options["chart-of"] ? "" : session.text("lines").toLowerCase();
  const table = progressIn(session, answer);
  const all = session.stale ? undefined : stockOf(session, answer).course?.lessons;
  const lessons = all?.map((lesson) => standing(table, lesson)) ?? [];
  const mastered = lessons.filter(({ isMastered }) => isMastered).length;
  const { about = "The chart that you chose in the Chart view.", next } = STEPS[level] ?? {};
  const goOn = next && all && mastered === lessons.length;
  return html`<section class="panel stack course stored screen-only">
    <h2>The course</h2>
    ${segmented("Level", LEVELS, level, (chosen) => chooseLevel(session, chosen))}
    <p class="hint">${about} A line is mastered once you play it right ${RIGHT_TO_MASTER} times running. Choose one to drill it.</p>
    ${all ? html`<p class="mastery"><b>${mastered} of ${lessons.length} mastered</b><progress aria-hidden="true" .value=${mastered / lessons.length}></progress></p>` : html`<p class="hint">The lines will be here once the chart is made. You can play meanwhile.</p>`}
    ${goOn ? html`<button class="primary" data-once @click=${() => chooseLevel(session, next)}>Go on to ${LEVELS[next]}</button>` : nothing}
    <ol class="lessons">${lessons.map((lesson) => lessonRow(session, answer, lesson))}</ol>
  </section>`;
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {ReturnType<typeof standing>} lesson */
function lessonRow(session, { cabinet }, { number, words, is_rule, tries, isMastered, cost }) {
  const drill = () => {
    dealAnew(session, { drill: "line", line: `${number}` });
    focusTheFelt();
  };
  const latest = tries.slice(-RIGHT_TO_MASTER);
  const right = latest.filter(({ loss }) => !loss).length;
  const said = latest.length ? `${right} of the last ${latest.length} right` : "Not yet tried";
  const dot = (/** @type {number} */ at) => {
    const loss = latest[at]?.loss;
    return html`<i class=${loss === undefined ? "" : loss ? "missed" : "hit"}></i>`;
  };
  const dots = Array.from({ length: RIGHT_TO_MASTER }, (_, at) => dot(at));
  return html`<li><button data-once @click=${drill}>
    <b>${is_rule ? "Rule" : number}</b>
    <span>${words}${cost ? html`<small>Costs you ${costOf(100 * cost, cabinet)} in 100 deals</small>` : nothing}</span>
    <span class="tries" role="img" aria-label=${isMastered ? "Mastered" : said}>${isMastered ? icon("check") : dots}</span>
  </button></li>`;
}
