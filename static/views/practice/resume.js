// A round that version 1.1 left half played. It kept only the holds, so they are played again.
import { order } from "./dealer.js";
import { afterDraw, judge, moveOn } from "./playing.js";
import { NEW_HAND, playOf } from "./round.js";

/** @typedef {import("./round.js").Practice} Practice */

/** Whether there is such a round. Its deals are then ordered, and it goes on once they come. @param {Practice} session */
export function resumes(session) {
  const { answer, stale } = session;
  if (!answer || stale) return false;
  const play = playOf(session, answer);
  if (!play.older) return false;
  const hands = answer.hands.slice(0, play.older.place + 1);
  const wanted = hands.map((hand, at) => ({ number: at + 1, hand: hand.join(" ") }));
  /** @type {Py.ShownDeal[]} */
  const deals = [];
  order(session, { seed: play.seed, deals: wanted, uncharted: [], showing: {} }, (reply) => {
    const deal = reply.answer?.dealt?.deal;
    if (deal && deals.push(deal) === hands.length && playOf(session, answer) === play)
      replay(session, answer, deals);
  });
  return true;
}

/** @param {Practice} session @param {Py.PracticeReport} answer @param {Py.ShownDeal[]} deals */
function replay(session, answer, deals) {
  const play = playOf(session, answer);
  if (!play.older) return;
  const { holds, place, held, counted } = play.older;
  for (const [at, deal] of deals.entries()) {
    const hold = holds[at];
    if (hold === undefined) break;
    Object.assign(play, judge(session, answer, deal, hold, at < counted));
    Object.assign(play, afterDraw(session, answer, deal, hold));
  }
  const onFelt = holds[place] === undefined ? { ...NEW_HAND, held } : { held: holds[place] };
  moveOn(session, answer, { ...onFelt, place, older: undefined });
}
