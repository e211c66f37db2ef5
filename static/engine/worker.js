// Starts Python from the parts that the page hands over, and runs its questions in slices.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { deferred } from "./deferred.js";
import { gunzip } from "./gzip.js";
import { withoutZeros, withZeros } from "./sparse.js";

/** How long Python runs before the worker looks for newer input. */
const SLICE_MS = 8;

/** After an answer, the page has the processor to itself for this long, to paint it. */
const REST_MS = 25;

/** @type {Track[]} */
const TRACKS = ["quick", "slow", "idle"];

/** Answering the examples leaves their tables built. */
const IN_A_SNAPSHOT = `from fairdraw.entry import replies, view_named
for name in ("race", "draw"): list(replies(name, view_named(name).example))
view_named("game")`;

/** @type {Record<string, import("./deferred.js").Deferred<ArrayBuffer>>} */
const parts = Object.fromEntries(["wasm", "stdlib", "app"].map((n) => [n, deferred()]));

/** @type {import("./deferred.js").Deferred<Snapshot>} */
const snapshot = deferred();

/** @type {Map<Track, {id: number, request: string | null}>} */
const waiting = new Map();
/** @type {Map<Track, {id: number, replies: import("pyodide/ffi").PyGenerator}>} */
const running = new Map();
let wake = () => {};

const tell = (/** @type {FromWorker} */ message) => postMessage(message);

/** @param {unknown} error @param {PartName} [damaged] */
function fail(error, damaged) {
  const text = error instanceof Error ? error.message : String(error);
  tell({ failure: text.trim().split("\n").at(-1)?.slice(0, 300) || "an unknown error", damaged });
}

/** A damaged part never arrives: Pyodide would carry on without it. @param {string} name */
function part(name) {
  return parts[name]?.promise ?? Promise.reject(new Error(`there is no ${name} to load`));
}

async function start() {
  self.fetch = async (url) => {
    const bytes = await part(`${url}`.split(/[./]/).at(-1) ?? "");
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide swallows a failure here and then never settles.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => {
    const instance = instantiateStreaming(...args);
    instance.catch(fail);
    return instance;
  };
  const memory = await snapshot.promise;
  const pyodide = await loadPyodide({
    // These two are private to Pyodide, whose version is pinned.
    _makeSnapshot: memory === "make",
    _loadSnapshot: memory instanceof ArrayBuffer ? withZeros(memory) : undefined,
    indexURL: "memory://runtime/",
    stdLibURL: "memory://runtime/stdlib",
    lockFileContents: LOCK_FILE,
    createPyodideModule,
    env: { PYTHONPATH: "/app.zip" },
    fsInit: async (files) => files.writeFile("/app.zip", new Uint8Array(await part("app"))),
  });
  if (memory === "make") {
    pyodide.runPython(IN_A_SNAPSHOT);
    tell({ snapshot: await withoutZeros(/** @type {Bytes} */ (pyodide.makeMemorySnapshot())) });
    return;
  }
  const { respond } = pyodide.pyimport("fairdraw.entry");
  const heap = () =>
    /** @type {{_module: {HEAP8: Int8Array}}} */ (/** @type {unknown} */ (pyodide))._module.HEAP8
      .length;

  const { port1, port2 } = new MessageChannel();
  let awake = false;
  wake = () => {
    if (!awake) port2.postMessage(null);
    awake = true;
  };
  port1.onmessage = () => {
    awake = false;
    try {
      work(respond, heap);
    } catch (error) {
      fail(error);
    }
  };
  tell({ ready: true });
}

/**
 * @param {(request: string) => import("pyodide/ffi").PyGenerator} respond
 * @param {() => number} heap
 */
function work(respond, heap) {
  for (const [track, { id, request }] of waiting) {
    stop(track);
    if (request) running.set(track, { id, replies: respond(request) });
  }
  waiting.clear();
  const until = performance.now() + SLICE_MS;
  while (performance.now() < until) {
    const track = TRACKS.find((each) => running.has(each)) ?? "idle";
    const question = running.get(track);
    if (!question) return;
    const { done, value } = question.replies.next();
    if (value) tell({ id: question.id, reply: value });
    if (done) {
      stop(track);
      tell({ id: question.id, done, heap: heap() });
    } else if (value === undefined) {
      // Python yields None after each answer.
      setTimeout(wake, REST_MS);
      return;
    }
  }
  wake();
}

/** @param {Track} track */
function stop(track) {
  running.get(track)?.replies.destroy(); // or Python would keep it for ever
  running.delete(track);
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("part" in data) {
    gunzip(data.gzipped).then(parts[data.part]?.resolve, (error) => fail(error, data.part));
  } else if ("snapshot" in data) {
    snapshot.resolve(data.snapshot);
  } else {
    waiting.set(data.track, data);
    wake();
  }
});
addEventListener("unhandledrejection", (event) => fail(event.reason));
start().catch(fail);
