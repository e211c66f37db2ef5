// Keeps the next few deals in hand. Python works out all 32 holds of each beforehand, so Draw asks
// it nothing. How the chart plays them comes last, whenever the chart is made.
import { shuffled } from "../../parts/random.js";
import { byNeed } from "./learning.js";
import { unfiledHands } from "./progress.js";
import { isToday, LESSON_HANDS, lengthOf, playOf } from "./round.js";
import { progressIn, storeOf } from "./store.js";

/** @typedef {import("./round.js").Practice} Practice */

const DEALS_IN_HAND = 3;
const LESSONS_A_DAY = 4;

const emptyStock = () => ({
  key: "",
  /** By their numbers, from 1. @type {Map<number, Py.ShownDeal>} */
  deals: new Map(),
  /** @type {Map<string, Py.ChartHold | null>} */
  charted: new Map(),
  course: /** @type {Py.Course | undefined} */ (undefined),
  problem: "",
});

/** What Python has sent for this play and these options. @param {Practice} session @param {Py.PracticeReport} answer */
export function stockOf(session, answer) {
  const stock = session.stateOf(emptyStock);
  const { correct: _correct, judge: _judge, ...options } = session.options;
  const { seed, key: played } = playOf(session, answer);
  const key = JSON.stringify([options, seed, played]);
  return stock.key === key ? stock : Object.assign(stock, emptyStock(), { key });
}

/** @param {Practice} session @param {Py.PracticeReport} answer */
export function chartPlayIn(session, answer) {
  const { charted } = stockOf(session, answer);
  return (/** @type {readonly string[]} */ hand) => charted.get(hand.join(" "));
}

/** Orders whatever is lacking. It takes the place of the last order. @param {Practice} session */
export function restock(session) {
  const { answer, stale } = session;
  if (!answer || stale) return;
  const [stock, play] = [stockOf(session, answer), playOf(session, answer)];
  for (const number of stock.deals.keys()) if (number <= play.place) stock.deals.delete(number);
  const deals = wantedDeals(session, answer).filter(({ number }) => !stock.deals.has(number));
  const hands = [
    ...[...stock.deals.values(), ...play.mistakes].map(({ hand }) => hand),
    ...unfiledHands(progressIn(session, answer)),
  ].map((hand) => hand.join(" "));
  const uncharted = [...new Set(hands)].filter((hand) => !stock.charted.has(hand));
  if (stock.course && !deals.length && !uncharted.length) return;
  const showing = Object.fromEntries([
    ...play.mistakes.map((mistake) => [mistake.hand.join(" "), mistake.showing ?? []]),
    ...[...stock.deals.values()].map(({ hand, plays }) => [
      hand.join(" "),
      plays.map(({ multiplier }) => multiplier),
    ]),
  ]);
  const { key } = stock;
  order(session, { seed: play.seed, deals, uncharted, showing }, (reply) => {
    if (stock.key === key && (reply.answer || reply.error)) receive(session, answer, reply);
  });
}

/**
 * @param {Practice} session
 * @param {Omit<Extract<Edit<"practice">, {kind: "deal"}>, "kind">} wanted
 * @param {(reply: Reply<"practice">) => void} onReply
 */
export function order({ app, view, options }, wanted, onReply) {
  app.engine.ask("quick", { view, options, edits: [{ kind: "deal", ...wanted }] }, onReply);
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {Reply<"practice">} reply */
function receive(session, answer, reply) {
  const stock = stockOf(session, answer);
  const { deal, course, charted = {} } = reply.answer?.dealt ?? {};
  stock.problem = reply.error?.message ?? "";
  if (deal) stock.deals.set(deal.number, deal);
  for (const [hand, play] of Object.entries(charted)) stock.charted.set(hand, play);
  if (course) {
    stock.course = course;
    const chartPlay = chartPlayIn(session, answer);
    if (unfiledHands(progressIn(session, answer)).some((hand) => chartPlay(hand) !== undefined))
      storeOf(session).fileHands(answer.table_id, chartPlay);
    restock(session);
  }
  // A deal for later changes nothing on screen.
  if (!deal || deal.number === playOf(session, answer).place + 1) session.app.paint();
}

/** @param {Practice} session @param {Py.PracticeReport} answer @returns {Py.WantedDeal[]} */
function wantedDeals(session, answer) {
  const { place, review, drawn, showing, earned } = playOf(session, answer);
  // Where multipliers carry over, a deal cannot be judged until the one before it is drawn.
  const known = !answer.cabinet.showing.length ? DEALS_IN_HAND : drawn === null ? 1 : 2;
  const count = Math.min(known, lengthOf(session, answer) - place);
  const places = Array.from({ length: count }, (_, ahead) => place + ahead);
  return places.flatMap((at) => {
    const deal = { number: at + 1, showing: at === place ? showing : earned };
    const hand = answer.hands[at]?.join(" ") ?? review[at];
    if (hand) return { ...deal, hand };
    if (!isToday(session, answer)) return deal;
    const lesson = todaysLessons(session, answer)?.[at - review.length];
    return lesson ? { ...deal, lesson } : [];
  });
}

/** They are chosen once, and mixed so that no hand gives the next away. @param {Practice} session @param {Py.PracticeReport} answer */
function todaysLessons(session, answer) {
  const [play, { course }] = [playOf(session, answer), stockOf(session, answer)];
  if (course && !play.lessons) {
    const needed = byNeed(progressIn(session, answer), course.lessons).slice(0, LESSONS_A_DAY);
    const inTurn = (/** @type {number} */ at) => needed[at % needed.length]?.id ?? "";
    play.lessons = shuffled(Array.from({ length: LESSON_HANDS }, (_, at) => inTurn(at)));
  }
  return play.lessons;
}
