// What the machine's buttons do, and how a hold is judged.
import { chartIn, goalIn } from "../../goal/form.js";
import { chartPlayIn, restock, stockOf } from "./dealer.js";
import { hasSeen } from "./progress.js";
import { begin, isOver, NEW_HAND, playOf, update } from "./round.js";
import { progressIn, storeOf } from "./store.js";

/** @typedef {import("./round.js").Practice} Practice */

const TAKES_ENTER = "a:not([aria-current]), summary, button:not(.card, .commit)";

/** So that the next Enter draws, whatever was pressed last. */
export function focusTheFelt() {
  /** @type {HTMLElement | null} */ (document.querySelector(".trainer"))?.focus();
}

/** Undefined until Python has sent it. @param {Practice} session @param {Py.PracticeReport} answer */
export const dealOn = (session, answer) =>
  stockOf(session, answer).deals.get(playOf(session, answer).place + 1);

/** @param {Py.ShownDeal} deal @param {number} hold */
export const holdOf = ({ holds }, hold) => /** @type {Py.ShownHold} */ (holds[hold]);

/** The credits that each play wins. @param {Py.Cabinet} cabinet @param {Py.ShownDeal} deal @param {number} hold */
export const winsOf = ({ lines }, deal, hold) =>
  holdOf(deal, hold).lines.map(
    (line, at) => (lines[line]?.credits ?? 0) * (deal.plays[at]?.multiplier ?? 1),
  );

/** The multiplier that each play earns for the next deal. @param {Py.Cabinet} cabinet @param {Py.ShownDeal} deal @param {number} hold */
export const earnedBy = ({ lines }, deal, hold) =>
  holdOf(deal, hold).lines.map((line) => lines[line]?.earns ?? 1);

/** @param {number[]} numbers */
export const total = (numbers) => numbers.reduce((before, number) => before + number, 0);

/** What a hold loses against the standard that it is judged by. @param {Py.PracticeReport} answer @param {number} loss @param {Py.ChartHold | null} [charted] */
export const judgedLoss = ({ by_chart }, loss, charted) =>
  by_chart && charted ? Math.max(0, loss - charted.loss) : loss;

/** This play's mistakes, the costliest first. @param {Practice} session @param {Py.PracticeReport} answer */
export function mistakesIn(session, answer) {
  const chartPlay = chartPlayIn(session, answer);
  return playOf(session, answer)
    .mistakes.map((mistake) => {
      const charted = chartPlay(mistake.hand);
      return { ...mistake, charted, loss: judgedLoss(answer, mistake.loss, charted) };
    })
    .filter(({ loss }) => loss > 0)
    .sort((one, other) => other.loss - one.loss);
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {number} at */
export function toggle(session, answer, at) {
  const { held, drawn } = playOf(session, answer);
  if (drawn === null) update(session, answer, { held: held ^ (1 << at) });
}

/** Draw, and then Deal. @param {Practice} session @param {Py.PracticeReport} answer @param {Py.ShownDeal} deal */
export function press(session, answer, deal) {
  const { place, held, first, drawn, earned } = playOf(session, answer);
  if (drawn !== null)
    return moveOn(session, answer, { place: place + 1, ...NEW_HAND, showing: earned });
  const { loss } = holdOf(deal, held);
  const judged = first === null ? judge(session, answer, deal, held) : {};
  const isMistake = judgedLoss(answer, loss, chartPlayIn(session, answer)(deal.hand)) > 0;
  if (answer.correct === "before" && first === null && isMistake)
    return update(session, answer, judged);
  moveOn(session, answer, { ...judged, ...afterDraw(session, answer, deal, held) });
}

/** What drawing to a hold changes. @param {Practice} session @param {Py.PracticeReport} answer @param {Py.ShownDeal} deal @param {number} hold */
export function afterDraw(session, answer, deal, hold) {
  const [{ credits }, { cabinet }] = [playOf(session, answer), answer];
  return {
    drawn: hold,
    earned: cabinet.showing.length ? earnedBy(cabinet, deal, hold) : [],
    credits: {
      bet: credits.bet + cabinet.bet,
      won: credits.won + total(winsOf(cabinet, deal, hold)),
      expected: credits.expected + holdOf(deal, hold).credits,
    },
  };
}

/** Puts the hand in the record at once. @param {Practice} session @param {Py.PracticeReport} answer @param {Py.ShownDeal} deal @param {number} hold */
export function judge(session, answer, deal, hold, isRecorded = false) {
  const { judged, repeats, mistakes, showing } = playOf(session, answer);
  const { id, hand } = deal;
  const { loss, name } = holdOf(deal, hold);
  const [table, chartPlay] = [progressIn(session, answer), chartPlayIn(session, answer)];
  const charted = chartPlay(hand);
  const awaitsChart = answer.by_chart && loss > 0 && !charted;
  const isRight = awaitsChart ? undefined : judgedLoss(answer, loss, charted) === 0;
  const isRepeat = hasSeen(table, hand);
  const game = { name: answer.title, options: waysBackIn(session, table) };
  const result = { isRandom: answer.is_random, id, hand, loss, isRight };
  if (!isRecorded) storeOf(session).addHand(answer.table_id, game, result, Date.now(), chartPlay);
  const [best = 0] = deal.best;
  const mistake = { hand, hold, name, best, bestName: holdOf(deal, best).name, loss, showing };
  return {
    first: hold,
    isRepeat,
    judged: judged + 1,
    repeats: repeats + Number(isRepeat),
    mistakes: loss ? [...mistakes, mistake] : mistakes,
  };
}

/** The machine, and the chart that was last chosen for it. @param {Practice} session @param {import("./progress.js").TableProgress} table */
function waysBackIn({ options }, table) {
  const isChosen = Object.keys(chartIn(options)).length > 0;
  return { ...goalIn(options), ...chartIn(isChosen ? options : (table.options ?? {})) };
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {Partial<import("./round.js").Play>} changes */
export function moveOn(session, answer, changes) {
  update(session, answer, changes);
  restock(session);
}

/** @param {Practice} session @param {Py.PracticeReport} answer */
export function startAgain(session, answer) {
  begin(session, answer);
  moveOn(session, answer, {});
  focusTheFelt();
}

/** @param {Practice} session @param {KeyboardEvent} event */
export function onKey(session, event) {
  const { answer, stale } = session;
  const target = /** @type {Element} */ (event.target);
  const isElsewhere = target.closest("input:not([type=radio]), textarea, select, dialog");
  if (!answer || stale || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const deal = document.querySelector(".trainer") && dealOn(session, answer);
  if (!deal || isOver(session, answer)) return;
  if (/^[1-5]$/.test(event.key)) {
    if (!event.repeat) toggle(session, answer, Number(event.key) - 1);
    if (target.closest(TAKES_ENTER)) focusTheFelt();
  } else if (event.key === "Enter" && !target.closest(TAKES_ENTER)) {
    event.preventDefault();
    if (!event.repeat) press(session, answer, deal);
  }
}
