// What Undo and Redo move through: the states before the present one, and those that were undone.

export const MOST_STEPS = 200;

/** @template State */
export class Steps {
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];
  /** The run of typing that made the last step. @type {unknown} */
  #run;
  /** What that step left no way to redo. @type {State[]} */
  #forsaken = [];

  /**
   * Notes the state that a change is about to leave. The changes of one run are one step.
   * @param {State} state
   * @param {unknown} [run]
   * @returns {boolean} whether it began a step
   */
  add(state, run) {
    const isNewStep = !run || run !== this.#run;
    if (isNewStep) {
      this.past = [...this.past, state].slice(-MOST_STEPS);
      this.#forsaken = this.future;
    }
    this.#run = run;
    this.future = [];
    return isNewStep;
  }

  /** For a step that turned out to change nothing. @param {(state: State) => boolean} isPresent */
  dropIf(isPresent) {
    const kept = this.past.findLastIndex((state) => !isPresent(state)) + 1;
    if (kept === this.past.length) return;
    this.past.length = kept;
    if (!this.future.length) this.future = this.#forsaken;
    this.#forsaken = [];
    this.#run = undefined;
  }

  /** The state to take up in place of this one, if there is any. @param {"past" | "future"} side @param {State} present */
  move(side, present) {
    const state = this[side].pop();
    if (state) this[side === "past" ? "future" : "past"].push(present);
    this.#forsaken = [];
    this.#run = undefined;
    return state;
  }
}
