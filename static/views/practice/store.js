// Progress in the browser's storage. Every change starts from what is stored at that moment, so two
// tabs add to each other. Whatever cannot be read is never written over.
import { noProgress, VERSION } from "./progress.js";

export const KEY = "fairdraw-practice";
export const MAX_LENGTH = 1_000_000;

/** @typedef {import("./progress.js").Progress} Progress */

/** @param {unknown} value @returns {value is Record<string, any>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const areAmounts = (/** @type {unknown[]} */ ...values) =>
  values.every((value) => Number.isFinite(value) && Number(value) >= 0);
const isCard = (/** @type {unknown} */ code) =>
  typeof code === "string" && /^([2-9TJQKA][cdhs]|Jk)$/.test(code);

const isMistake = (/** @type {unknown} */ mistake) =>
  isRecord(mistake) &&
  areAmounts(mistake.loss, mistake.step, mistake.due) &&
  Array.isArray(mistake.hand) &&
  mistake.hand.length === 5 &&
  mistake.hand.every(isCard);

const isTable = (/** @type {unknown} */ table) =>
  isRecord(table) &&
  typeof table.name === "string" &&
  areAmounts(table.hands, table.right, table.mastered) &&
  areAmounts(table.random?.deals, table.random?.loss, table.random?.squares) &&
  isRecord(table.mistakes) &&
  Object.values(table.mistakes).every(isMistake) &&
  Array.isArray(table.seen);

/** The progress, or what is wrong with the text. @param {string} text @returns {Progress | string} */
export function parse(text) {
  if (text.length > MAX_LENGTH) return `is past the limit of ${MAX_LENGTH / 1e6} MB`;
  try {
    const found = JSON.parse(text);
    if (found.version > VERSION) return "is from a newer version of Fairdraw";
    const isWhole = isRecord(found.tables) && Object.values(found.tables).every(isTable);
    return found.version === VERSION && isWhole ? found : "is damaged";
  } catch {
    return "is damaged";
  }
}

export class Store {
  /** Why nothing is being kept, if nothing is. */
  problem = "";
  /** The text that could not be read, so that it can still be exported. */
  unreadable = "";
  /** What is stored or, failing that, this visit's own. */
  #progress = noProgress();
  /** @type {string | null} */
  #text = null;
  #storage;

  /** @param {() => Storage} storage which throws where storage is blocked */
  constructor(storage) {
    this.#storage = storage;
  }

  read() {
    try {
      const text = this.#storage().getItem(KEY);
      if (text !== this.#text) this.#take(text);
    } catch {
      this.problem = "This browser blocks storage here, so nothing is kept after this visit.";
    }
    return this.#progress;
  }

  /** @param {(progress: Progress) => void} change */
  update(change) {
    change(this.read());
    if (!this.unreadable) this.#write(JSON.stringify(this.#progress));
  }

  /** Only ever at the user's word. */
  discardUnreadable() {
    this.unreadable = "";
    this.#write(JSON.stringify(this.#progress));
  }

  /** @param {string | null} text */
  #take(text) {
    const found = text === null ? noProgress() : parse(text);
    this.#text = text;
    this.unreadable = this.problem = "";
    if (typeof found === "string") {
      this.unreadable = text || " ";
      this.problem = `The progress stored here ${found}. It is left untouched, and nothing new is kept.`;
    } else {
      this.#progress = found;
    }
  }

  /** @param {string} text */
  #write(text) {
    if (text.length > MAX_LENGTH) {
      this.problem = `Progress has reached its limit of ${MAX_LENGTH / 1e6} MB, so nothing new is kept. Reset a game to make room.`;
      return;
    }
    try {
      this.#storage().setItem(KEY, text);
      this.#text = text;
      this.problem = "";
    } catch {
      this.problem = "This browser’s storage is full or blocked, so nothing new is kept.";
    }
  }
}
