// The question on screen, and what Python has said about it so far.
import { built } from "./built.js";

/** @typedef {Record<string, string | null>} Changes null removes an option */

/** A running Python usually replies sooner than this, and then nothing need flicker. */
const FADE_MS = 100;

export class Session {
  /** @type {ViewName} */
  view = "race";
  /** @type {Options} */
  options = {};
  /** The last understanding of each field. The page never parses what was typed. @type {Reading} */
  reading = {};
  /** @type {AnyAnswer | null} */
  answer = null;
  /** @type {Problem | null} */
  error = null;
  /** Whether `answer` belongs to earlier input. */
  stale = false;
  /** Whether it has been stale for long enough to show it. */
  faded = false;
  /** @type {number | null} */
  progress = null;
  /** Fields whose text has changed since `reading` was taken. @type {Set<string>} */
  #unread = new Set();
  #fading = 0;
  #engine;
  #hooks;

  /**
   * @param {import("../engine/client.js").Engine} engine
   * @param {{onEdit: (question: Question) => void, onChange: () => void}} hooks
   */
  constructor(engine, hooks) {
    this.#engine = engine;
    this.#hooks = hooks;
  }

  /** @param {ViewName} view @param {Options | null} options null opens the example */
  open(view, options) {
    const example = built.examples[view];
    this.view = view;
    this.options = options ?? example.options;
    this.#unread.clear();
    this.answer = null;
    this.reading = {};
    if (JSON.stringify(this.options) === JSON.stringify(example.options)) {
      this.#engine.ask(this, () => {}); // drops older work, and builds the tables ahead of need
      this.#receive(example);
    } else {
      this.#ask();
    }
  }

  /** An option's text, or its default. @param {string} name */
  text(name) {
    return this.options[name] ?? built.options[this.view][name] ?? "";
  }

  /** Whether controls can build on this field's reading. @param {keyof Reading} field */
  isRead(field) {
    return field in this.reading && !this.#unread.has(field);
  }

  /** Whether this field's controls should be out of reach. @param {keyof Reading} field */
  awaits(field) {
    return !this.isRead(field) && (this.faded || !this.stale);
  }

  /**
   * A change that only Python can interpret.
   * @param {keyof Reading} field
   * @param {Changes} changes
   * @param {Reading} [known]
   */
  type(field, changes, known) {
    this.#unread.add(field);
    this.edit(changes, known);
  }

  /**
   * A change made by a control, which knows what it wrote.
   * @param {Changes} changes
   * @param {Reading} [known]
   */
  edit(changes, known) {
    this.#apply(changes, known);
    this.#ask();
  }

  /**
   * A change to what is shown of the answer, which leaves the answer itself as it is.
   * @param {Changes} changes
   * @param {Reading} known
   */
  select(changes, known) {
    this.#apply(changes, known);
    if (this.answer && !this.stale) this.#hooks.onChange();
    else this.#ask();
  }

  /** For controls that keep some state of their own. */
  redraw() {
    this.#hooks.onChange();
  }

  /** @param {Changes} changes @param {Reading} known */
  #apply(changes, known = {}) {
    const options = Object.entries({ ...this.options, ...changes });
    this.options = /** @type {Options} */ (
      Object.fromEntries(options.filter(([, v]) => v !== null))
    );
    this.reading = { ...this.reading, ...known };
    for (const field of Object.keys(known)) this.#unread.delete(field);
    this.#hooks.onEdit(this);
  }

  #ask() {
    if (this.#engine.phase !== "ready") this.answer = null;
    if (!this.answer) this.faded = this.#engine.phase !== "ready";
    if (!this.stale) this.#fading = setTimeout(() => this.#fade(), FADE_MS);
    this.stale = true;
    this.error = this.progress = null;
    this.#engine.ask(this, (reply) => this.#receive(reply));
    this.#hooks.onChange();
  }

  #fade() {
    this.faded = true;
    this.#hooks.onChange();
  }

  /** @param {Reply} reply */
  #receive({ reading, progress, answer, more, error }) {
    if (reading) {
      this.reading = { ...this.reading, ...reading };
      this.#unread = new Set(Object.keys(this.reading).filter((field) => !(field in reading)));
    }
    if (answer || error) {
      this.answer = answer ?? null;
      this.error = error ?? null;
      this.stale = this.faded = false;
      clearTimeout(this.#fading);
    }
    if (more && this.answer) this.answer = { ...this.answer, ...more };
    this.progress = progress ?? null;
    this.#hooks.onChange();
  }
}
