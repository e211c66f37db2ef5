// The input that is not on screen. Each history entry holds all of it, so a reload loses none and
// Back returns every view to what it was.

/**
 * @typedef {object} Stored
 * @property {Partial<Record<ViewName, Options>>} [drafts] each view's last options
 * @property {Record<string, Options>} [aside] options that a view has set aside, by name
 * @property {Question} [halfTyped] a question that is being changed, with what it was before
 */

export class Drafts {
  /** @type {Stored & Required<Pick<Stored, "drafts" | "aside">>} */
  stored = { drafts: {}, aside: {} };
  #catalog;

  /** @param {Pick<Built, "defaults" | "examples" | "goal_options">} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
  }

  /** @param {Stored} stored */
  restore({ drafts = {}, aside = {}, ...rest }) {
    this.stored = { drafts: { ...drafts }, aside: { ...aside }, ...rest };
  }

  /** Null for a view that still has its example. @param {ViewName} view */
  of(view) {
    return this.stored.drafts[view] ?? null;
  }

  /** @param {ViewName} view @param {Options | null} options */
  remember(view, options) {
    if (!options) {
      delete this.stored.drafts[view];
      return;
    }
    this.#shareGoal(options);
    this.stored.drafts[view] = options;
  }

  /** Every view that has a goal has the same one. @param {Options} options */
  #shareGoal(options) {
    const { defaults, examples, goal_options } = this.#catalog;
    const goal = Object.entries(options).filter(([name]) => goal_options.includes(name));
    if (!goal.length) return;
    for (const view of /** @type {ViewName[]} */ (Object.keys(defaults))) {
      if (!goal_options.every((name) => name in defaults[view])) continue;
      const before = Object.entries(this.of(view) ?? examples[view].options);
      const own = before.filter(([name]) => !goal_options.includes(name));
      this.stored.drafts[view] = Object.fromEntries([...own, ...goal]);
    }
  }
}
