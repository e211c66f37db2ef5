/** A whole number from 0 to `count` - 1, each exactly as likely. @param {number} count */
export function randomBelow(count) {
  for (;;) {
    const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < 2 ** 32 - (2 ** 32 % count)) return draw % count;
  }
}

export const newSeed = () =>
  Array.from({ length: 10 }, () => randomBelow(36).toString(36)).join("");

/** @template T @param {readonly T[]} items */
export function shuffled(items) {
  const left = [...items];
  return items.flatMap(() => left.splice(randomBelow(left.length), 1));
}
