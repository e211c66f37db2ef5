/** @template T @typedef {{promise: Promise<T>, resolve: (value: T) => void, reject: (error: Error) => void}} Deferred */

/** A promise that is settled from outside. @template T */
export function deferred() {
  const parts = /** @type {Deferred<T>} */ ({});
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
