// One view's state: its question, what Python has said of it so far, and how to undo it.
import { isGuest } from "../storage/local.js";
import { solvedAtBuild, viewNamed } from "../views/index.js";
import { withKeptAnswer } from "./answer-cache.js";
import { built, isSame, prebuilt } from "./built.js";
import { claimRun } from "./typing.js";
import { Steps } from "./undo-stack.js";

/** A running Python usually replies sooner than this, and then nothing need flicker. */
const FADE_MS = 100;

/**
 * What a control does to the question.
 * @template {ViewName} V
 * @typedef {object} Change
 * @property {Changes} [options]
 * @property {Edit<V>} [edit] a change that takes the rules to make, and so is left to Python
 * @property {Known<V>} [known] what fields now mean, where the control knows without Python
 * @property {keyof Form<V>} [unread] a field whose new text only Python can interpret
 * @property {{id: string, text: string}} [typing] the text in a control that is being typed in
 * @property {boolean} [keepsAnswer] whether this changes only which part of the answer is shown
 * @property {Undo} [undo] for whatever removes or replaces
 */

/** @typedef {{message?: string, after?: () => void}} Undo what to say went, and what to do once it is back */

/**
 * All that Undo and Redo put back.
 * @template {ViewName} V
 * @typedef {object} State
 * @property {Options} options
 * @property {Edit<V>[]} edits
 * @property {Known<V>} form
 * @property {Set<PropertyKey>} unread
 * @property {Options} [settled]
 * @property {() => void} [after]
 */

/**
 * @typedef {object} Surroundings
 * @property {import("../engine/client.js").Engine} engine
 * @property {import("./address.js").Address} address
 * @property {import("./background.js").BackgroundQuestions} background
 * @property {() => void} onEdit
 * @property {() => void} onAnswer
 * @property {() => void} paint
 * @property {boolean} isPrinting
 */

/** @template {ViewName} V */
export class Session {
  /** @type {Options} */
  options = {};
  /** The page never parses what was typed. @type {Known<V>} */
  form = {};
  /** @type {Answer<V> | null} */
  answer = null;
  /** @type {Py.Problem | null} */
  error = null;
  /** Why Python would not make the last edit. @type {Py.Problem | null} */
  refusal = null;
  /** What the last change took away. */
  notice = "";
  /** Whether `answer` belongs to earlier input. */
  stale = false;
  /** Whether it has been stale for long enough to show it. */
  faded = false;
  /** Whether the user has changed the question since it was opened. */
  hasBeenEdited = false;
  /** @type {number | null} */
  progress = null;
  /** @type {Change<V>["typing"]} */
  typing;
  /** Fields whose text has changed since `form` was taken. @type {Set<PropertyKey>} */
  #unread = new Set();
  /** Edits that Python has yet to make to `options`. @type {Edit<V>[]} */
  #edits = [];
  /** The options as they last stood with every field readable. @type {Options | undefined} */
  #settled;
  /** @type {Steps<State<V>>} */
  #steps = new Steps();
  /** @type {Map<() => unknown, unknown>} */
  #states = new Map();
  #fading = 0;
  /** The last one that Python was asked. @type {Question<V> | undefined} */
  #question;

  /** @param {V} view @param {Surroundings} app */
  constructor(view, app) {
    this.view = view;
    this.app = app;
  }

  /** @param {Options | null} options null opens the example */
  open(options) {
    const given = options ?? built.examples[this.view].options;
    const opened = this.#completed(given);
    // Coming back to a view as it was left keeps its controls.
    if (!isSame(opened, this.options)) {
      if (this.#settled) this.#steps.add(this.#state);
      this.form = {};
      this.#unread.clear();
      this.#edits = [];
      const { halfTyped } = this.app.address.drafts.stored;
      this.#settled = halfTyped && isSame(halfTyped.options, opened) ? halfTyped.before : opened;
    }
    this.options = opened;
    this.answer = this.refusal = null;
    this.typing = undefined;
    this.hasBeenEdited = false;
    this.notice = "";
    if (!isSame(opened, given)) this.app.address.complete(this);
    const example = solvedAtBuild(this.view, opened);
    if (example) {
      this.#question = undefined;
      this.app.engine.ask("quick", this, () => {}); // builds the tables ahead of need
      this.#receive({ form: example.form, answer: example.answer });
    } else {
      this.#ask();
      this.app.paint();
    }
  }

  get isExample() {
    return Boolean(prebuilt(this.view, this.options));
  }

  /** What the options were, while Python has yet to follow a change. */
  get before() {
    return this.#settled && !isSame(this.#settled, this.options) ? this.#settled : undefined;
  }

  /** An option's text, or its default. @param {string} name */
  text(name) {
    return this.options[name] ?? built.defaults[this.view][name] ?? "";
  }

  /** Whether controls can build on this field of the form. @param {keyof Form<V>} field */
  isRead(field) {
    return field in this.form && !this.#unread.has(field);
  }

  /** Whether this field's controls should be out of reach. @param {keyof Form<V>} field */
  awaits(field) {
    return !this.isRead(field) && (this.faded || !this.stale);
  }

  /** Whether an edit would be made at once. Until then it would part the fields from the link. */
  get takesEdits() {
    return this.app.engine.phase === "ready";
  }

  /**
   * A control's own state in this view, made on first use.
   * @template State
   * @param {() => State} make
   */
  stateOf(make) {
    if (!this.#states.has(make)) this.#states.set(make, make());
    return /** @type {State} */ (this.#states.get(make));
  }

  /** @param {Change<V>} change */
  change({ undo, ...change }) {
    const run = claimRun();
    // What a run of typing took away stays on show until the run ends.
    const isNewStep = this.#steps.add({ ...this.#state, after: undo?.after }, run);
    this.notice = undo?.message ?? (isNewStep ? "" : this.notice);
    this.#apply(change);
  }

  get canUndo() {
    return this.#steps.past.length > 0;
  }

  get canRedo() {
    return this.#steps.future.length > 0;
  }

  undo() {
    this.#restore(this.#steps.move("past", this.#state));
  }

  redo() {
    this.#restore(this.#steps.move("future", this.#state));
  }

  dismiss() {
    this.notice = "";
    this.app.paint();
  }

  /** @returns {State<V>} */
  get #state() {
    const { options, form } = this;
    const unread = new Set(this.#unread);
    return { options, form, unread, edits: this.#edits, settled: this.#settled };
  }

  /** @param {State<V> | undefined} state */
  #restore(state) {
    if (!state) return;
    this.options = state.options;
    this.form = state.form;
    this.#unread = state.unread;
    this.#edits = state.edits;
    this.#settled = state.settled;
    this.notice = "";
    state.after?.();
    this.#apply({});
  }

  #dropEmptyStep() {
    if (!this.#edits.length) this.#steps.dropIf(({ options }) => isSame(options, this.options));
  }

  /** @param {Change<V>} change */
  #apply({ options, edit, known = {}, unread, typing, keepsAnswer }) {
    const merged = Object.entries({ ...this.options, ...options });
    const given = merged.filter(([, text]) => text !== null);
    this.options = this.#completed(/** @type {Options} */ (Object.fromEntries(given)));
    this.form = { ...this.form, ...known };
    for (const field of Object.keys(known)) this.#unread.delete(field);
    if (unread) this.#unread.add(unread);
    if (edit) this.#edits = [...this.#edits, edit];
    else if (unread) this.#edits = []; // they were meant for the text that this replaces
    this.typing = typing;
    this.hasBeenEdited = true;
    this.refusal = null;
    this.#dropEmptyStep();
    // Python is asked first, so that it works while the page does.
    if (!keepsAnswer || !this.answer || this.stale) this.#ask();
    this.app.address.write(this);
    this.app.onEdit();
    this.app.paint();
  }

  /** @param {Options} options */
  #completed(options) {
    return { ...options, ...viewNamed(this.view).missing?.(options) };
  }

  #ask() {
    const { engine } = this.app;
    if (engine.phase !== "ready") this.answer = null;
    if (!this.answer) this.faded = engine.phase !== "ready";
    if (!this.stale) this.#fading = setTimeout(() => this.#fade(), FADE_MS);
    this.stale = true;
    this.error = this.progress = null;
    const question = {
      view: this.view,
      options: this.options,
      edits: this.#edits,
      before: this.before,
    };
    this.#question = question;
    const receive = (/** @type {Reply<V>} */ reply) => this.#receive(reply);
    const keeps = !isGuest(this) && viewNamed(this.view).keepsAnswerTo;
    const isCurrent = () => this.#question === question;
    engine.ask(
      "quick",
      question,
      keeps ? withKeptAnswer(question, keeps, receive, isCurrent) : receive,
    );
  }

  #fade() {
    this.faded = true;
    this.app.paint();
  }

  /** @param {Reply<V>} reply */
  #receive({ options, notice, refusal, form, progress, answer, error }) {
    if (refusal) this.notice = ""; // nothing went after all
    if (notice && !this.notice.includes(notice)) this.notice = `${this.notice} ${notice}`.trim();
    if (options) {
      this.options = options;
      this.#edits = [];
      this.refusal = refusal ?? null;
      this.#dropEmptyStep();
    }
    if (form) this.#understand(form);
    if (options) this.app.address.complete(this);
    if (answer || error) {
      this.answer = answer ?? null;
      this.error = error ?? null;
      this.stale = this.faded = false;
      clearTimeout(this.#fading);
      viewNamed(this.view).onAnswer?.(this);
      if (answer) this.app.onAnswer();
    }
    this.progress = progress ?? null;
    this.app.paint();
  }

  /** Nothing outlives this that a fresh load of the link would lack. @param {Form<V>} form */
  #understand(form) {
    const fields = Object.entries(form);
    const read = fields.filter(([, meaning]) => meaning !== null);
    this.form = /** @type {Known<V>} */ (Object.fromEntries(read));
    this.#unread = new Set();
    if (read.length === fields.length) this.#settled = this.options;
  }
}
