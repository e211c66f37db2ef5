// What to drill, and how it is judged.
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { chartProblem } from "../../goal/chart-problem.js";
import { chartIn, goalIn } from "../../goal/form.js";
import { disclosure, problem, segmented, selectField, textField } from "../../parts/fields.js";
import { newSeed } from "../../parts/random.js";
import { isGuest } from "../../storage/local.js";
import { focusTheFelt, startAgain } from "./playing.js";
import { dueMistakes } from "./progress.js";
import {
  drillOf,
  isOver,
  isToday,
  LESSON_HANDS,
  MOST_IN_A_REVIEW,
  mistakesToReview,
} from "./round.js";
import { counted, inAWhile } from "./score.js";
import { progressIn } from "./store.js";

/** @typedef {import("./round.js").Practice} Practice */

const DRILLS = { random: "Random", hard: "Hard", line: "One line", mistakes: "Mistakes" };
const JUDGES = { perfect: "Perfect play", chart: "My chart" };
const CORRECTIONS = {
  before: "Before the draw",
  after: "After the draw",
  summary: "Only in the summary",
};

/** Why there was no review. It is shown until the input changes. */
const drillState = () => ({ notice: "", under: {} });

/** Without a seed, deals or a length, play goes on until the player stops. @param {Practice} session @param {Changes} options */
export function dealAnew(session, options) {
  const { drill, deals, seed } = session.options;
  const isOwn = deals && drill !== "mistakes";
  const message = isOwn
    ? "Your own hands are no longer in use."
    : seed && !("seed" in options) && "That ended the quiz.";
  const isPersonal = drill === "mistakes" || drill === "today";
  session.change({
    options: {
      seed: null,
      deals: null,
      hands: null,
      ...(isPersonal && { drill: null }),
      ...options,
    },
    undo: message ? { message } : undefined,
  });
}

/** A quiz stays a quiz of its length. @param {Practice} session @param {Changes} options */
function changeDrill(session, options) {
  const { seed, hands = null } = session.options;
  dealAnew(session, seed ? { seed: newSeed(), hands, ...options } : options);
}

/** @param {Options} options */
const usesChart = (options) => options.judge === "chart" || "line" in options;

/** The chart that the Chart tab would show. @param {Practice} session */
const chartInTab = ({ app }) =>
  chartIn(app.address.drafts.of("chart") ?? built.openings.chart?.options ?? {});

/** Until a chart is named or in use, it is the Chart tab's. @param {Practice} session */
function myChart(session) {
  const { options, app } = session;
  const isSettled = usesChart(options) || Object.keys(chartIn(options)).length > 0;
  return isSettled || app.address.embedded ? {} : chartInTab(session);
}

/** A link that names no chart means Full, so the Chart tab must not open on Pocket. @param {Practice} session */
export function shareChart(session) {
  const { options, app } = session;
  const { lines } = chartInTab(session);
  if (lines && usesChart(options))
    app.address.drafts.remember("practice", options, { ...options, lines });
}

/** The course begins with the pocket chart, and goes on with whichever was last chosen. @param {Practice} session */
export function todayButton(session) {
  const { answer, options, stale } = session;
  const start = () => {
    if (!answer || stale) return;
    if (isToday(session, answer))
      return isOver(session, answer) ? startAgain(session, answer) : focusTheFelt();
    const charts = [options, progressIn(session, answer).options ?? {}].map(chartIn);
    const chart = charts.find((each) => Object.keys(each).length) ?? { lines: "pocket" };
    dealAnew(session, { ...chart, drill: "today", line: null, judge: "chart" });
    focusTheFelt();
  };
  return html`<button class="primary" data-once aria-disabled=${!answer} @click=${start}>Today’s practice</button>`;
}

/** @param {Practice} session */
export function today(session) {
  const due = session.answer
    ? dueMistakes(progressIn(session, session.answer), Date.now()).length
    : 0;
  const first = due
    ? `${counted(Math.min(due, MOST_IN_A_REVIEW), "mistake")} to review, then `
    : "";
  return html`<section class="panel stack today stored" aria-label="Today">
    ${todayButton(session)}
    <p class="hint">${first}${LESSON_HANDS} hands from the chart’s lines that you most need.</p>
  </section>`;
}

/** @param {Practice} session */
export function review(session) {
  const { answer } = session;
  const deals = answer && mistakesToReview(session, answer).join("; ");
  if (deals) return dealAnew(session, { drill: "mistakes", deals, line: null });
  const waiting = answer ? Object.values(progressIn(session, answer).mistakes) : [];
  const wait = Math.min(...waiting.map(({ due }) => due)) - Date.now();
  const notice = waiting.length
    ? `No mistake is due. The next comes back ${inAWhile(wait)}.`
    : "There are no mistakes to review in this game.";
  Object.assign(session.stateOf(drillState), { notice, under: session.options });
  session.app.paint();
}

/** The menu of lines is asked for apart, as a round may fail for want of a good one. @param {Practice} session @returns {Question[]} */
export const chartQuestions = ({ options }) =>
  options.line || options.drill?.toLowerCase() === "line"
    ? [{ view: "chart", options: { ...goalIn(options), ...chartIn(options) } }]
    : [];

/** @param {Practice} session */
function chartLines({ app }) {
  const lines = app.background
    .answer("chart")
    ?.sections.flatMap(({ title, lines }) =>
      lines.map(({ number, text }) => [number, `${number}. ${title ? `${title}: ` : ""}${text}`]),
    );
  return Object.fromEntries(lines ?? []);
}

/** @param {Practice} session */
export function drillForm(session) {
  const { options } = session;
  const state = session.stateOf(drillState);
  const asked = drillOf(session);
  const drill = options.deals && asked !== "mistakes" ? "" : asked;
  const choose = (/** @type {string} */ kind) =>
    kind === "mistakes"
      ? review(session)
      : changeDrill(session, {
          drill: kind === "random" ? null : kind,
          line: null,
          ...(kind === "line" && { ...myChart(session), line: "1" }),
        });
  const { mistakes: _, ...forGuests } = DRILLS;
  return html`<section class="panel stack" aria-label="How to play">
    ${state.under === options ? html`<p class="warning" role="status">${state.notice}</p>` : nothing}
    ${segmented("Deals", isGuest(session) ? forGuests : DRILLS, drill, choose)}
    ${problem(session, "drill")}
    ${drill === "line" ? selectField(session, "line", "Chart line", chartLines(session), options.line ?? "", (line) => changeDrill(session, { line })) : nothing}
    ${selectField(session, "judge", "Judge me against", JUDGES, session.text("judge"), (judge) =>
      session.change({
        options: judge === "perfect" ? { judge: null } : { ...myChart(session), judge },
      }),
    )}
    ${selectField(
      session,
      "correct",
      "Correct me",
      CORRECTIONS,
      session.text("correct"),
      (correct) => session.change({ options: { correct: correct === "after" ? null : correct } }),
    )}
    ${chartProblem(session)}
    ${disclosure(session, "Set a quiz", session.error ? ["hands", "seed", "deals"] : [], quizFields(session))}
  </section>`;
}

/** @param {Practice} session */
function newQuiz(session) {
  dealAnew(session, { seed: newSeed(), hands: session.options.hands ?? null });
  focusTheFelt();
}

/** Given hands and today's practice have lengths of their own, so they give way. @param {Practice} session @param {string} hands */
function setLength(session, hands) {
  if (session.options.deals || drillOf(session) === "today") dealAnew(session, { hands });
  else session.change({ options: { hands } });
}

/** @param {Practice} session */
const quizFields = (session) => html`
  <button data-once @click=${() => newQuiz(session)}>Deal a new quiz</button>
  ${textField(session, {
    option: "hands",
    label: "Hands in a round",
    placeholder: session.options.deals ? undefined : built.defaults.practice.hands,
    keyboard: "numeric",
    onInput: (hands) => setLength(session, hands),
  })}
  ${textField(session, {
    option: "seed",
    label: "Seed",
    hint: "The same seed gives everyone the same random deals.",
    onInput: (seed) => dealAnew(session, { seed, hands: session.options.hands ?? null }),
  })}
  ${textField(session, {
    option: "deals",
    label: "Or your own hands, one to a line",
    placeholder: "Ks Ts 9h 8s 6h",
    rows: 3,
    onInput: (deals) =>
      session.change({
        options: { deals, seed: null, hands: null, drill: null, line: null },
        undo: session.options.seed
          ? { message: "Your own hands replaced the dealt round." }
          : undefined,
      }),
  })}`;
