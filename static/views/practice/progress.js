// What is remembered of a player, and how each hand changes it. docs/practice.md gives the format.

export const VERSION = 1;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** How long a mistake rests before each return. Right at every one, it is mastered. */
const RESTS = [0, 10 * MINUTE, DAY, 4 * DAY];
const MOST_MISTAKES = 200;
const MOST_SEEN = 200;

/**
 * @typedef {{hand: readonly string[], loss: number, step: number, due: number}} Mistake
 * @typedef {{deals: number, loss: number, squares: number}} Sample
 * @typedef {object} TableProgress
 * @property {string} name
 * @property {number} hands
 * @property {number} right
 * @property {number} mastered
 * @property {Sample} random
 * @property {Record<string, Mistake>} mistakes
 * @property {string[]} seen the latest deals, card for card
 * @typedef {{version: number, tables: Record<string, TableProgress>}} Progress
 * @typedef {object} Result
 * @property {boolean} isRandom
 * @property {string} id
 * @property {readonly string[]} hand
 * @property {number} loss
 * @property {boolean} isRight
 */

/** @returns {Progress} */
export const noProgress = () => ({ version: VERSION, tables: {} });

/** @param {string} name @returns {TableProgress} */
export const newTable = (name) => ({
  name,
  hands: 0,
  right: 0,
  mastered: 0,
  random: sampleOf([]),
  mistakes: {},
  seen: [],
});

/** @param {number[]} losses @param {Sample} [before] @returns {Sample} */
export const sampleOf = (losses, before = { deals: 0, loss: 0, squares: 0 }) => ({
  deals: before.deals + losses.length,
  loss: losses.reduce((sum, loss) => sum + loss, before.loss),
  squares: losses.reduce((sum, loss) => sum + loss ** 2, before.squares),
});

/** The mean loss, and two standard errors of it. @param {Sample} sample */
export function estimate({ deals, loss, squares }) {
  const mean = loss / deals;
  const variance = deals > 1 ? Math.max(0, squares - deals * mean ** 2) / (deals - 1) : 0;
  return { mean, margin: 2 * Math.sqrt(variance / deals) };
}

/**
 * A hand whose answer has been seen before, by Back or in another tab, does not count again.
 * @param {TableProgress} table
 * @param {Result} result
 * @param {number} now
 */
export function record(table, result, now) {
  const { hand, isRandom, loss, isRight } = result;
  if (table.seen.includes(hand.join(""))) return;
  table.seen = [...table.seen, hand.join("")].slice(-MOST_SEEN);
  table.hands += 1;
  table.right += Number(isRight);
  if (isRandom) table.random = sampleOf([loss], table.random);
  if (isRight) advance(table, result.id, now);
  else remember(table, result, now);
}

/** The costliest first. @param {TableProgress} table @param {number} now */
export const dueMistakes = ({ mistakes }, now) =>
  Object.values(mistakes)
    .filter(({ due }) => due <= now)
    .sort((one, other) => other.loss - one.loss);

/** @param {TableProgress} table @param {string} id @param {number} now */
function advance(table, id, now) {
  const mistake = table.mistakes[id];
  if (!mistake || mistake.due > now) return;
  const rest = RESTS[mistake.step + 1];
  if (rest) {
    Object.assign(mistake, { step: mistake.step + 1, due: now + rest });
  } else {
    delete table.mistakes[id];
    table.mastered += 1;
  }
}

/** @param {TableProgress} table @param {Result} result @param {number} now */
function remember(table, { id, hand, loss }, now) {
  const all = Object.entries({ ...table.mistakes, [id]: { hand, loss, step: 0, due: now } });
  all.sort(([, one], [, other]) => other.loss - one.loss);
  table.mistakes = Object.fromEntries(all.slice(0, MOST_MISTAKES));
}
