// The input that is not on screen. Each history entry holds all of it, so a reload loses none and
// Back returns every view to what it was.

/**
 * @typedef {object} Stored
 * @property {Partial<Record<ViewName, Options>>} [drafts] each view's last options
 * @property {Record<string, Options>} [aside] options that a view has set aside, by name
 * @property {import("../views/practice/round.js").Play} [play] how far a round of practice has got
 * @property {Question} [halfTyped] a question that is being changed, with what it was before
 */

/** Whether the goal is a pay table, and not a target. @param {Options} options */
export const isMachine = (options) => "game" in options || "pays" in options;

/** @param {Options} options */
export const isLowball = ({ ranking = "" }) => !/^\s*(hi|high)?\s*$/i.test(ranking);

export class Drafts {
  /** @type {Stored & Required<Pick<Stored, "drafts" | "aside">>} */
  stored = { drafts: {}, aside: {} };
  #catalog;

  /** @param {Pick<Built, "defaults" | "examples" | "openings" | "goal_options" | "chart_options" | "retained" | "accumulating" | "machines_only" | "table_game" | "usual_machine">} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
    this.usualMachine = catalog.usual_machine;
  }

  /** @param {Stored} stored */
  restore({ drafts = {}, aside = {}, ...rest }) {
    // Going back for one more item to add must not take the last one off a list.
    const { accumulating } = this.#catalog;
    const lists = Object.entries(this.stored.drafts).filter(([view]) =>
      accumulating.includes(view),
    );
    this.stored = {
      drafts: { ...drafts, ...Object.fromEntries(lists) },
      aside: { ...aside },
      ...rest,
    };
  }

  /** Where a new visit's video poker begins. @param {Options} machine */
  beginWith(machine) {
    this.usualMachine = machine;
    const { goal_options, examples } = this.#catalog;
    const wants = (/** @type {ViewName} */ view) =>
      !this.of(view) && isMachine(examples[view].options);
    this.#share(goal_options, machine, wants);
  }

  /** Null for a view that still has its example. @param {ViewName} view */
  of(view) {
    return this.stored.drafts[view] ?? null;
  }

  /**
   * A goal or a chart goes to the other views only if it is not what this view had.
   * @param {ViewName} view
   * @param {Options | null} options
   * @param {Options} [before] what it had
   */
  remember(view, options, before = this.of(view) ?? this.#catalog.examples[view]?.options) {
    if (!options) {
      // With no draft, its tab would lead to its opening, and not back to this example.
      if (view in this.#catalog.openings)
        this.stored.drafts[view] = this.#catalog.examples[view].options;
      else delete this.stored.drafts[view];
      return;
    }
    const { goal_options, chart_options, machines_only } = this.#catalog;
    const hasChanged = (/** @type {readonly string[]} */ names) =>
      this.#takes(view, names) && names.some((name) => options[name] !== before?.[name]);
    /** A target is no use to some views, and so is not theirs to replace. @param {ViewName} other */
    const takesGoal = (other) =>
      machines_only.includes(view)
        ? isMachine(options) && isMachine(this.#current(other))
        : isMachine(options) || !machines_only.includes(other);
    if (hasChanged(goal_options) && goal_options.some((name) => name in options))
      this.#share(
        goal_options,
        options,
        (other) =>
          takesGoal(other) &&
          ![options, this.#current(other)].some((each) => this.isAtATable(each)),
      );
    if (hasChanged(chart_options)) this.#share(chart_options, options, () => true);
    this.stored.drafts[view] = options;
  }

  /** Whether the goal is one that video poker has no use for. @param {Options} options */
  isAtATable(options) {
    const game = options.game?.toLowerCase().replace(/\W+/g, " ");
    const isNamed = game !== undefined && new RegExp(this.#catalog.table_game).test(game);
    return isNamed || isLowball(options) || /bug/i.test(options.wild ?? "");
  }

  /** @param {ViewName} view */
  #current(view) {
    const { openings, examples } = this.#catalog;
    return this.of(view) ?? (openings[view] ?? examples[view]).options;
  }

  /** @param {readonly string[]} names @param {Options} options @param {(view: ViewName) => boolean} wants */
  #share(names, options, wants) {
    const { defaults, retained } = this.#catalog;
    const shared = Object.entries(options).filter(([name]) => names.includes(name));
    for (const view of /** @type {ViewName[]} */ (Object.keys(defaults))) {
      if (!this.#takes(view, names) || !wants(view) || !(shared.length || this.of(view))) continue;
      const own = Object.entries(this.#current(view)).filter(
        ([name]) => !names.includes(name) || retained[view]?.includes(name),
      );
      this.stored.drafts[view] = Object.fromEntries([...own, ...shared]);
    }
  }

  /** @param {ViewName} view @param {readonly string[]} names */
  #takes(view, names) {
    return names.every((name) => name in this.#catalog.defaults[view]);
  }
}
