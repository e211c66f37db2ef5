// What is remembered of a player in one game, how each hand changes it, and how two copies of it
// merge. docs/formats.md gives the format.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** How long a mistake rests before each return. Right at every one, it is mastered. */
const RESTS = [0, 10 * MINUTE, DAY, 4 * DAY];
const MOST_MISTAKES = 200;
const MOST_SEEN = 200;
const MOST_TRIES = 10;

/**
 * @typedef {{hand: readonly string[], loss: number, step: number, due: number}} Mistake
 * @typedef {{deals: number, loss: number, squares: number}} Sample
 * @typedef {{hands: number, right: number, mastered: number, random: Sample}} Tally
 * @typedef {Tally & {seen: string[], dues: number[]}} OldTally from version 1, with what tells whose it is
 * @typedef {{id: string, loss: number, awaitsVerdict: boolean}} Unfiled a hand played before the chart came
 * @typedef {{hand: string, at: number, isRight?: boolean, unfiled?: Unfiled}} Seen
 * @typedef {{at: number, loss: number}} Try a hand of one lesson, with what it lost against the chart
 * @typedef {object} TableProgress
 * @property {string} name
 * @property {Options} [options] those that open it as it was last played
 * @property {Record<string, Tally & {day: string}>} tallies one for each day of a visit, which alone adds to it
 * @property {OldTally[]} inherited
 * @property {Record<string, Mistake>} mistakes
 * @property {Record<string, number>} retired when each mastered mistake was mastered
 * @property {Seen[]} seen the latest deals, card for card
 * @property {Record<string, Try[]>} lessons the latest tries at each line or rule of a chart
 * @property {Record<string, number>} excused when each hand was played that the chart later found right
 * @typedef {object} Result
 * @property {boolean} isRandom
 * @property {string} id
 * @property {readonly string[]} hand
 * @property {number} loss
 * @property {boolean | undefined} isRight undefined while that depends on a chart that has not come
 * @typedef {(hand: string[]) => Pick<Py.ChartHold, "lesson" | "loss"> | null | undefined} ChartPlay undefined until it is known
 */

/** @param {string} name @returns {TableProgress} */
export const newTable = (name) => ({
  name,
  tallies: {},
  inherited: [],
  mistakes: {},
  retired: {},
  seen: [],
  lessons: {},
  excused: {},
});

/** The player's own date, with the year first. @param {number} time */
export function dayOf(time) {
  const offset = new Date(time).getTimezoneOffset() * MINUTE;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** @param {TableProgress} table @param {readonly string[]} hand */
export const hasSeen = ({ seen }, hand) => seen.some((deal) => deal.hand === hand.join(""));

/**
 * A hand whose answer has been seen before does not count again, but a mistake in it comes back.
 * @param {TableProgress} table
 * @param {string} visit
 * @param {Result} result
 * @param {number} now
 */
export function record(table, visit, result, now) {
  const { isRandom, id, hand, loss, isRight } = result;
  const isRepeat = hasSeen(table, hand);
  if (isRight === false || (isRepeat && !isRight)) remember(table, result, now);
  if (isRepeat) return;
  const unfiled = { id, loss, awaitsVerdict: isRight === undefined };
  const deal = { hand: hand.join(""), at: now, isRight: Boolean(isRight), unfiled };
  table.seen = [...table.seen, deal].slice(-MOST_SEEN);
  const tally = table.tallies[visit] ?? { ...sum([]), day: dayOf(now) };
  table.tallies[visit] = tally;
  tally.hands += 1;
  tally.right += Number(deal.isRight);
  if (isRandom) {
    tally.random.deals += 1;
    tally.random.loss += loss;
    tally.random.squares += loss ** 2;
  }
  if (isRight) advance(table, tally, id, now);
}

/** @param {Seen} deal @returns {string[]} */
const cardsOf = ({ hand }) => hand.match(/../g) ?? [];

/** @param {TableProgress} table */
export const unfiledHands = ({ seen }) => seen.filter(({ unfiled }) => unfiled).map(cardsOf);

/**
 * Puts hands under their lines of the chart. Two tabs may both do so, as it adds to no tally.
 * @param {TableProgress} table
 * @param {ChartPlay} chartPlay
 */
export function file(table, chartPlay) {
  for (const deal of table.seen) {
    const { unfiled, at } = deal;
    const charted = unfiled && chartPlay(cardsOf(deal));
    if (!unfiled || charted === undefined) continue;
    delete deal.unfiled;
    if (!charted) continue;
    const loss = Math.max(0, unfiled.loss - charted.loss);
    table.lessons[charted.lesson] = latestTries(table.lessons[charted.lesson], [{ at, loss }]);
    if (!unfiled.awaitsVerdict) continue;
    deal.isRight = !loss;
    if (loss) remember(table, { ...unfiled, hand: cardsOf(deal) }, at);
    else table.excused[`${at} ${deal.hand}`] = at;
  }
}

/** @param {Try[]} one @param {Try[]} other */
const latestTries = (one = [], other = []) =>
  [...new Map([...one, ...other].map((each) => [each.at, each])).values()]
    .sort((first, second) => first.at - second.at)
    .slice(-MOST_TRIES);

/** The costliest first. @param {TableProgress} table @param {number} now */
export const dueMistakes = ({ mistakes }, now) =>
  Object.values(mistakes)
    .filter(({ due }) => due <= now)
    .sort((one, other) => other.loss - one.loss);

/** @param {TableProgress} table @param {Tally} tally @param {string} id @param {number} now */
function advance(table, tally, id, now) {
  const mistake = table.mistakes[id];
  if (!mistake || mistake.due > now) return;
  const rest = RESTS[mistake.step + 1];
  if (rest) {
    Object.assign(mistake, { step: mistake.step + 1, due: now + rest });
  } else {
    delete table.mistakes[id];
    table.retired[id] = now;
    tally.mastered += 1;
  }
}

/** A list that an import took past the limit is not cut back. @param {TableProgress} table @param {Pick<Result, "id" | "hand" | "loss">} result @param {number} now */
function remember(table, { id, hand, loss }, now) {
  const most = Math.max(MOST_MISTAKES, Object.keys(table.mistakes).length);
  const all = Object.entries({ ...table.mistakes, [id]: { hand, loss, step: 0, due: now } });
  all.sort(([, one], [, other]) => other.loss - one.loss);
  table.mistakes = Object.fromEntries(all.slice(0, most));
}

/** @param {Tally[]} tallies @returns {Tally} */
export function sum(tallies) {
  const total = (/** @type {(tally: Tally) => number} */ part) =>
    tallies.reduce((before, tally) => before + part(tally), 0);
  return {
    hands: total(({ hands }) => hands),
    right: total(({ right }) => right),
    mastered: total(({ mastered }) => mastered),
    random: {
      deals: total(({ random }) => random.deals),
      loss: total(({ random }) => random.loss),
      squares: total(({ random }) => random.squares),
    },
  };
}

/** The counts of every visit, on every device. @param {TableProgress} table */
export function lifetime({ tallies, inherited, excused }) {
  const isLatest = (/** @type {OldTally} */ old) =>
    !inherited.some((other) => other !== old && grewInto(old, other));
  const all = sum([...inherited.filter(isLatest), ...Object.values(tallies)]);
  return { ...all, right: all.right + Object.keys(excused).length };
}

/**
 * Version 1 did not say whose a record was. One is an earlier state of another if its last deal is
 * where it would be in the other's list, or if they have a mistake due at the same millisecond.
 * @param {OldTally} early
 * @param {OldTally} late
 */
function grewInto(early, late) {
  const since = late.hands - early.hands;
  if (since < 0 || late.right < early.right) return false;
  const isInPlace = early.seen.at(-1) === late.seen.at(-1 - since);
  if (isInPlace && (early.seen.length || !since)) return true;
  return since >= MOST_SEEN && early.dues.some((due) => late.dues.includes(due));
}

/** The old tallies of `other` that `one` does not yet count. @param {TableProgress} one @param {TableProgress} other */
const uncounted = (one, other) =>
  other.inherited.filter((old) => !one.inherited.some((own) => grewInto(old, own)));

/** Whether `part` is only a record of version 1 that `whole` went on from. @param {TableProgress} part @param {TableProgress} whole */
const isOutgrown = (part, whole) =>
  part.inherited.length && !Object.keys(part.tallies).length && !uncounted(whole, part).length;

/**
 * The entries of both. Where both have a key, the one that ranks higher stays.
 * @template T
 * @param {Record<string, T>} one
 * @param {Record<string, T>} other
 * @param {(value: T) => number} rank
 */
function united(one, other, rank) {
  const all = new Map(Object.entries(one));
  for (const [key, value] of Object.entries(other)) {
    const own = all.get(key);
    if (own === undefined || rank(value) > rank(own)) all.set(key, value);
  }
  return Object.fromEntries(all);
}

/** @param {Mistake} mistake */
const lastPlayed = ({ due, step }) => due - (RESTS[step] ?? 0);

/**
 * All that either copy knows, and nothing twice.
 * @param {TableProgress} one
 * @param {TableProgress} other
 * @returns {TableProgress}
 */
export function merged(one, other) {
  if (isOutgrown(other, one)) return one;
  if (isOutgrown(one, other)) return other;
  const retired = united(one.retired, other.retired, (at) => at);
  const mistakes = Object.entries(united(one.mistakes, other.mistakes, lastPlayed)).filter(
    ([id, mistake]) => !Object.hasOwn(retired, id) || lastPlayed(mistake) > Number(retired[id]),
  );
  // Of two copies of one deal, the one that has been filed comes last, and so stays.
  const deals = [...one.seen, ...other.seen].sort(
    (first, second) => first.at - second.at || Number(!first.unfiled) - Number(!second.unfiled),
  );
  const lessons = new Map(Object.entries(one.lessons));
  for (const [id, tries] of Object.entries(other.lessons))
    lessons.set(id, latestTries(lessons.get(id), tries));
  const { name, options } = lastHandAt(other) > lastHandAt(one) ? other : one;
  return {
    name,
    ...(options && { options }),
    tallies: united(one.tallies, other.tallies, ({ hands }) => hands),
    inherited: [...one.inherited, ...uncounted(one, other)],
    mistakes: Object.fromEntries(mistakes),
    retired,
    seen: [...new Map(deals.map((deal) => [deal.hand, deal])).values()].slice(-MOST_SEEN),
    lessons: Object.fromEntries(lessons),
    excused: united(one.excused, other.excused, (at) => at),
  };
}

/** @param {TableProgress} table */
export const lastHandAt = ({ seen }) => seen.at(-1)?.at ?? -1;
