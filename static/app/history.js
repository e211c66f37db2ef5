// Writes to the history no faster than browsers allow. Past 200 writes in ten seconds Chromium
// drops them without a word, and navigations too; Safari throws past 100 in thirty.

/** So many writes may come at once. After that they wait their turn, and the last one wins. */
const BURST = 30;
const TURN_MS = 500;

export class HistoryWriter {
  /** @type {{state: unknown, url: string, isNewStep: boolean} | null} */
  #waiting = null;
  #allowance = BURST;
  #countedAt = 0;
  #timer = 0;

  /** @param {unknown} state @param {string} url @param {boolean} isNewStep */
  write(state, url, isNewStep) {
    this.#waiting = { state, url, isNewStep: isNewStep || Boolean(this.#waiting?.isNewStep) };
    const now = performance.now();
    this.#allowance = Math.min(BURST, this.#allowance + (now - this.#countedAt) / TURN_MS);
    this.#countedAt = now;
    if (this.#allowance >= 1) this.flush();
    else this.#flushLater();
  }

  /** For when the entry is about to be left, and cannot wait. */
  flush() {
    if (!this.#waiting) return;
    const { state, url, isNewStep } = this.#waiting;
    this.#allowance -= 1;
    try {
      history[isNewStep ? "pushState" : "replaceState"](state, "", url);
    } catch {
      // The page around a frame shares the limit, so it can still be met.
    }
    if (location.href === new URL(url, location.href).href) this.drop();
    else this.#flushLater();
  }

  /** For when the entry has been left. */
  drop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#waiting = null;
  }

  #flushLater() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.flush();
    }, TURN_MS);
  }
}
