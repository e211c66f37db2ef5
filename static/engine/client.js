// The page's side of the worker: loads it, asks it a quick question and a slow one, and notices it fail.
import { built } from "../app/built.js";
import { download, hasOrigin } from "./download.js";
import { patched } from "./patches.js";
import { forgetSnapshot, keptSnapshot } from "./snapshot.js";
import { spawn } from "./spawn.js";

/** Silence for this long is a failure. Scripts report no progress, so they get longer. */
const PATIENCE_MS = { loading: hasOrigin ? 30_000 : 180_000, starting: 60_000, ready: 30_000 };

/** Repainting for less than this would only slow the start. */
const PROGRESS_STEP = 0.03;

export class Engine {
  /** @type {"loading" | "starting" | "ready" | "failed"} */
  phase = "loading";
  /** The share of the runtime that has arrived. */
  loaded = 0;
  failure = "";
  /** Kept so that Python can restart without the network. @type {Map<Part, Bytes>} */
  parts = new Map();
  /** @type {Worker | undefined} */
  #worker;
  /** Those not yet answered in full.
   * @type {Map<Track, {id: number, request: string, onReply: (reply: never) => void}>} */
  #questions = new Map();
  #lastId = 0;
  /** What Python's next patches apply to. @type {Record<string, unknown>} */
  #lastHeard = {};
  /** Whether the running worker came from a snapshot, and whether the next may. */
  #isRestored = false;
  #mayRestore = true;
  #attempt = new AbortController();
  #watchdog = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  async start() {
    const cache = this.failure ? "reload" : "default"; // a cached copy may be what failed
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.loaded = 0;
    this.#enter("loading");
    const total = built.runtime.reduce((sum, part) => sum + part.size, 0);
    const arrived = new Map();
    const downloads = built.runtime.map(async (part) => {
      const onBytes = (/** @type {number} */ bytes) => {
        if (signal.aborted) return;
        this.#expect();
        const loaded = [...arrived.set(part, bytes).values()].reduce((a, b) => a + b) / total;
        if (loaded - this.loaded < PROGRESS_STEP) return;
        this.loaded = loaded;
        this.#onChange();
      };
      if (this.parts.has(part)) onBytes(part.size);
      const gzipped = this.parts.get(part) ?? (await download(part, onBytes, signal, cache));
      this.parts.set(part, gzipped);
      return { part: part.name, gzipped };
    });
    // The worker is the first part, and starts while the others are still on their way.
    const snapshot = this.#mayRestore ? keptSnapshot() : Promise.resolve(null);
    const spawned = downloads[0]?.then(({ gzipped }) => this.#spawn(gzipped, snapshot, signal));
    const handed = downloads.slice(1).map(async (part) => {
      const [message, worker] = await Promise.all([part, spawned]);
      worker?.postMessage(message);
    });
    try {
      await Promise.all(handed);
      if (!signal.aborted) this.#enter("starting");
    } catch (error) {
      if (!signal.aborted) this.#fail(error instanceof Error ? error.message : `${error}`);
    }
  }

  /**
   * Replaces the track's earlier question, whose replies are then dropped.
   * @template {ViewName} V
   * @param {Track} track
   * @param {Question<V>} question
   * @param {(reply: Reply<V>) => void} onReply
   */
  ask(track, { view, options, edits, before }, onReply) {
    const request = JSON.stringify({ view, options, edits, before, takes_patches: true });
    this.#questions.set(track, { id: ++this.#lastId, request, onReply });
    this.#send(track);
  }

  /** Settles once a question that nothing waits for has its first answer. @param {Question} question */
  warmUp(question) {
    return new Promise((resolve) => {
      this.ask("idle", question, ({ answer, error }) => {
        if (!answer && !error) return;
        this.drop("idle");
        resolve(null);
      });
    });
  }

  /** @param {Track} track */
  drop(track) {
    if (this.#questions.delete(track)) this.#send(track);
  }

  get isIdle() {
    return this.phase === "ready" && !this.#questions.size;
  }

  /** @param {Bytes} gzipped @param {Promise<ArrayBuffer | null>} kept @param {AbortSignal} signal */
  async #spawn(gzipped, kept, signal) {
    const worker = await spawn(gzipped).catch((error) => {
      this.#discard("worker");
      throw error;
    });
    if (signal.aborted) return worker.terminate();
    worker.addEventListener("message", (event) => this.#hear(event.data), { signal });
    const blocked = "the browser or this site’s security policy would not run its worker";
    worker.addEventListener("error", (event) => this.#fail(event.message || blocked), { signal });
    this.#worker = worker;
    kept.then((snapshot) => {
      if (signal.aborted) return;
      this.#isRestored = Boolean(snapshot);
      worker.postMessage({ snapshot }, snapshot ? [snapshot] : []);
    });
    return worker;
  }

  /** @param {FromWorker} message */
  #hear({ ready, failure, damaged, id, reply, done }) {
    if (failure) {
      this.#discard(damaged);
      this.#fail(failure);
    } else if (ready) {
      this.#enter("ready");
      for (const track of this.#questions.keys()) this.#send(track);
    } else {
      const [track, question] = [...this.#questions].find(([, asked]) => asked.id === id) ?? [];
      if (track && done) this.#questions.delete(track);
      this.#expect();
      const whole = reply && this.#whole(JSON.parse(reply));
      if (whole) question?.onReply(/** @type {never} */ (whole));
    }
  }

  /** @param {{patches?: Record<string, unknown>}} reply */
  #whole({ patches = {}, ...reply }) {
    for (const [key, patch] of Object.entries(patches)) {
      this.#lastHeard[key] = patched(this.#lastHeard[key], patch);
      Object.assign(reply, { [key]: this.#lastHeard[key] });
    }
    return reply;
  }

  /** @param {Track} track */
  #send(track) {
    if (this.phase !== "ready") return;
    const { id = 0, request = null } = this.#questions.get(track) ?? {};
    /** @type {ToWorker} */
    const message = { track, id, request };
    this.#worker?.postMessage(message);
    this.#expect();
  }

  #expect() {
    clearTimeout(this.#watchdog);
    if (this.phase === "failed" || (this.phase === "ready" && !this.#questions.size)) return;
    const cause = this.phase === "loading" ? "the download stalled" : "it stopped responding";
    this.#watchdog = setTimeout(() => this.#fail(cause), PATIENCE_MS[this.phase]);
  }

  /** @param {Engine["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.#expect();
    this.#onChange();
  }

  /** The other parts are kept for a retry. @param {PartName} [name] */
  #discard(name) {
    for (const part of built.runtime) if (part.name === name) this.parts.delete(part);
  }

  /** @param {string} cause */
  #fail(cause) {
    const hadStarted = this.phase === "ready";
    this.#attempt.abort();
    this.#worker?.terminate();
    if (this.#isRestored) {
      this.#isRestored = this.#mayRestore = false;
      forgetSnapshot().catch(() => {});
      this.start();
      return;
    }
    this.failure = `Python ${hadStarted ? "has stopped" : "could not load"}: ${cause.replace(/\.$/, "")}.`;
    this.#enter("failed");
  }
}
