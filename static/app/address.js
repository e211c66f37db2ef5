// Keeps the address bar, the history and each view's last input in step with the form.
import { built } from "./built.js";
import { fragment, readLink } from "./link.js";

/** Edits closer together than this are one step of the history. */
const BURST_MS = 1000;

export class Address {
  /** @type {Options} */
  frame = {};
  /** Each view's input, kept in the history so that a reload loses none. */
  #drafts = /** @type {Partial<Record<ViewName, Options>>} */ (history.state?.drafts ?? {});
  #lastEdit = Number.NEGATIVE_INFINITY;
  #retry = 0;

  get embedded() {
    return this.frame.embed === "1";
  }

  read() {
    const link = readLink(location.hash, built.options);
    this.frame = link.frame;
    this.#lastEdit = Number.NEGATIVE_INFINITY;
    if (link.options) this.#remember(link.view, link.options);
    this.#store("replaceState");
    return link;
  }

  /** @param {Question} question */
  write({ view, options }) {
    const isNewStep = !this.embedded && performance.now() - this.#lastEdit > BURST_MS;
    this.#lastEdit = performance.now();
    this.#remember(view, options);
    const url = fragment(view, { ...options, ...this.frame });
    this.#store(isNewStep ? "pushState" : "replaceState", url);
  }

  /** Where a view's tab leads. @param {ViewName} view */
  of(view) {
    return fragment(view, { ...this.#drafts[view], ...this.frame });
  }

  /** @param {ViewName} view @param {Options} options */
  #remember(view, options) {
    this.#drafts[view] = options;
    // The draw and the whole game share their goal, which is all that the game has.
    const isGoal = (/** @type {string[]} */ [name = ""]) => name in built.options.game;
    const goal = Object.entries(options).filter(isGoal);
    if (view === "race" || !goal.length) return;
    const draw = Object.entries(this.#drafts.draw ?? built.examples.draw.options);
    this.#drafts.game = Object.fromEntries(goal);
    if (view === "game") {
      this.#drafts.draw = Object.fromEntries([...draw.filter((pair) => !isGoal(pair)), ...goal]);
    }
  }

  /** @param {"pushState" | "replaceState"} method @param {string} [url] */
  #store(method, url) {
    clearTimeout(this.#retry);
    try {
      history[method]({ drafts: this.#drafts }, "", url);
    } catch {
      // Browsers limit how fast the history may change.
      this.#retry = setTimeout(() => this.#store(method, url), BURST_MS);
    }
  }
}
