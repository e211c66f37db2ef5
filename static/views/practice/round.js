// How far play has got, and which hands are to come.
import { chartIn } from "../../goal/form.js";
import { SUITS } from "../../parts/card.js";
import { newSeed, shuffled } from "../../parts/random.js";
import { dueMistakes } from "./progress.js";
import { progressIn } from "./store.js";

/**
 * A hold that was not the best. A hold has a bit for each card kept.
 * @typedef {{hand: readonly string[], hold: number, name: string, best: number, bestName: string, loss: number, showing?: number[]}} Mistake
 */

/**
 * Each history entry keeps this, so a reload or Back returns to the same hand.
 * @typedef {object} Play
 * @property {string} key what it is a play of
 * @property {string} reached a round's hands so far
 * @property {string} seed
 * @property {string[]} review the mistakes that today's practice begins with
 * @property {string[]} [lessons] what it goes on to, once the chart has come
 * @property {number} place the hand on the felt, from 0
 * @property {number} held the cards chosen so far
 * @property {number | null} first the hold that was first committed, which is the one that counts
 * @property {number | null} drawn the hold that was drawn to
 * @property {boolean} isRepeat whether the record already had this hand
 * @property {boolean} isStopped
 * @property {boolean} [isUnderWay] whether it has been touched, and is not over
 * @property {number} judged how many hands have been
 * @property {number} repeats how many of them the record already had
 * @property {number[]} [showing] each play's multiplier, where they carry from deal to deal
 * @property {number[]} [earned] the same for the next deal, once this one is drawn
 * @property {Mistake[]} mistakes
 * @property {{bet: number, won: number, expected: number}} credits
 * @property {OlderPlay} [older] until it is resumed
 */

/**
 * A round as version 1.1 kept it. The first `counted` holds are in the record.
 * @typedef {{hands: string[], holds: number[], place: number, held: number, counted: number}} OlderPlay
 */

/** @typedef {Session<"practice">} Practice */

export const MOST_IN_A_REVIEW = 20;
export const LESSON_HANDS = 20;

export const NEW_HAND = { held: 0, first: null, drawn: null, isRepeat: false };

/** @param {Practice} session */
export const drillOf = (session) =>
  session.options.line ? "line" : session.text("drill").trim().toLowerCase();

/** @param {Practice} session @param {Py.PracticeReport} answer */
export const isToday = (session, { hands }) => !hands.length && drillOf(session) === "today";

/** @param {Practice} session @param {Py.PracticeReport} answer */
function keyOf(session, { table_id, cabinet }) {
  const { options } = session;
  const drill = drillOf(session);
  const chart = drill === "line" || drill === "today" ? chartIn(options) : {};
  const machine = [
    table_id,
    cabinet.lines,
    cabinet.plays,
    cabinet.credits_for_one,
    cabinet.showing,
  ];
  return JSON.stringify([machine, options.seed, "deals" in options, drill, options.line, chart]);
}

/** @param {Py.PracticeReport} answer @param {number} count */
const handsUpTo = ({ hands }, count) => hands.slice(0, count).join(";");

/** Plays that a change of machine or drill broke off, by key, for Undo to go back to. @returns {Map<string, Play>} */
const brokenOff = () => new Map();

/** @param {Practice} session @param {Py.PracticeReport} answer @returns {Play} */
export function playOf(session, answer) {
  const { stored } = session.app.address.drafts;
  const [{ play }, key] = [stored, keyOf(session, answer)];
  // A round that has only grown, or changed further on, goes on from where it was.
  const goesOn = (/** @type {Play} */ each) =>
    each.key === key && each.reached === handsUpTo(answer, each.reached.split(";").length);
  if (play && goesOn(play)) return play;
  const waiting = session.stateOf(brokenOff);
  const earlier = waiting.get(key);
  if (play?.isUnderWay) waiting.set(play.key, play);
  else if (play?.judged) waiting.delete(play.key);
  if (!earlier || !goesOn(earlier)) return begin(session, answer);
  stored.play = earlier;
  return earlier;
}

/** @param {Practice} session @param {Py.PracticeReport} answer @returns {Play} */
export function begin(session, answer) {
  const play = {
    key: keyOf(session, answer),
    reached: handsUpTo(answer, 1),
    seed: answer.seed ?? newSeed(),
    review: isToday(session, answer) ? mistakesToReview(session, answer) : [],
    place: 0,
    ...NEW_HAND,
    isStopped: false,
    judged: 0,
    repeats: 0,
    showing: [...answer.cabinet.showing],
    mistakes: [],
    credits: { bet: 0, won: 0, expected: 0 },
    older: olderPlay(session, answer),
  };
  session.app.address.drafts.stored.play = play;
  return play;
}

/** @param {Practice} session @param {Py.PracticeReport} answer */
function olderPlay({ app }, { hands }) {
  const play = /** @type {Play | OlderPlay | undefined} */ (app.address.drafts.stored.play);
  if (!play || !("holds" in play) || !hands.length) return undefined;
  return play.hands.every((hand, at) => hand === hands[at]?.join("")) ? play : undefined;
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {Partial<Play>} changes */
export function update(session, answer, changes) {
  const { address } = session.app;
  const play = { ...playOf(session, answer), ...changes };
  const isUnderWay = !play.isStopped && play.place < lengthOf(session, answer);
  address.drafts.stored.play = { ...play, isUnderWay, reached: handsUpTo(answer, play.place + 1) };
  session.app.paint();
  address.complete(session);
}

/** Infinity, if play goes on until the player stops. @param {Practice} session @param {Py.PracticeReport} answer */
export const lengthOf = (session, answer) =>
  isToday(session, answer)
    ? playOf(session, answer).review.length + LESSON_HANDS
    : answer.hands.length || Number.POSITIVE_INFINITY;

/** @param {Practice} session @param {Py.PracticeReport} answer */
export function isOver(session, answer) {
  const { isStopped, place } = playOf(session, answer);
  return isStopped || place >= lengthOf(session, answer);
}

/** @param {readonly string[]} hand @param {number} hold */
export const cardsIn = (hand, hold) => hand.filter((_, at) => hold & (1 << at));

/** The mistakes that are due, as deals, in other suits and order. @param {Practice} session @param {Py.PracticeReport} answer */
export function mistakesToReview(session, answer) {
  const due = dueMistakes(progressIn(session, answer), Date.now());
  return shuffled(due.slice(0, MOST_IN_A_REVIEW)).map(({ hand }) => disguised(hand).join(" "));
}

/** Every suit changes. @param {readonly string[]} hand */
function disguised(hand) {
  const suits = shuffled(Object.keys(SUITS));
  const next = (/** @type {string} */ suit) => suits[(suits.indexOf(suit) + 1) % suits.length];
  return shuffled(hand).map((card) => card.replace(/[cdhs]$/, (suit) => next(suit) ?? suit));
}
