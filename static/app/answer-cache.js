// Slow answers that the device keeps, so that each opens at once the next time, even before Python
// has started. They are only a short cut: Python is asked all the same, and any failure is ignored.
import { hasOrigin } from "../engine/download.js";
import { built, isSingleFile } from "./built.js";

const MOST_KEPT = 48;

/** An answer that is replaced sooner than this was only passed through. */
const SETTLE_MS = 400;

/** The parts' names change with their contents, so this names one release. */
const RELEASE = built.runtime.map(({ url }) => url).join();

const ownCache = () => caches.open(`fairdraw-answers ${new URL(".", location.href)}`);

/** @typedef {{form: unknown, answer: unknown, steps: number}} Kept `steps` counts the answers that led to it */

/** @param {ViewName} view @param {Options} options */
function keyOf(view, options) {
  const asked = JSON.stringify([view, Object.entries(options).sort()]);
  return `answer?${new URLSearchParams({ release: RELEASE, asked })}`;
}

/** @param {string} key @returns {Promise<Kept | undefined>} */
const recall = async (key) => (await (await ownCache()).match(key))?.json();

/** The cache lists its entries by when they were last put, so the stalest go. @param {string} key @param {Kept} kept */
async function keep(key, kept) {
  const cache = await ownCache();
  await cache.put(key, new Response(JSON.stringify(kept)));
  const stalest = (await cache.keys()).slice(0, -MOST_KEPT);
  await Promise.all(stalest.map((each) => cache.delete(each)));
}

/**
 * Returns what should hear Python's replies. It passes on the kept answer as soon as that is
 * found, and then none of Python's answers that has got less far.
 * @template {ViewName} V
 * @param {Question<V>} question
 * @param {(options: Options) => boolean} isWorthKeeping
 * @param {(reply: Reply<V>) => void} receive
 * @param {() => boolean} isCurrent whether the question still stands
 * @returns {(reply: Reply<V>) => void}
 */
export function withKeptAnswer(question, isWorthKeeping, receive, isCurrent) {
  if (!hasOrigin || isSingleFile) return receive;
  let [key, heard, shown, settling] = ["", 0, 0, 0];
  /** @type {unknown} */
  let form;
  const lookUp = async (/** @type {Options} */ options) => {
    if (key || !isWorthKeeping(options)) return;
    key = keyOf(question.view, options);
    const kept = await recall(key).catch(() => undefined);
    if (!kept || kept.steps <= heard || !isCurrent()) return;
    shown = kept.steps;
    receive(/** @type {Reply<V>} */ ({ form: kept.form, answer: kept.answer }));
  };
  // After a change, Python's first reply may yet alter the options.
  if (!question.before && !question.edits?.length) lookUp(question.options);
  return (reply) => {
    if (reply.form) {
      form = reply.form;
      lookUp(reply.options ?? question.options);
    }
    if (reply.answer) heard += 1;
    if (heard < shown && !reply.error) return;
    receive(reply);
    if (!key || !reply.answer) return;
    const kept = { form, answer: reply.answer, steps: heard };
    clearTimeout(settling);
    settling = setTimeout(() => isCurrent() && keep(key, kept).catch(() => {}), SETTLE_MS);
  };
}
