// Starts Python from the parts that the page hands over, and runs the newest question in slices.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { gunzip } from "./gunzip.js";

/** How long Python runs before the worker looks for newer input. */
const SLICE_MS = 8;

/** @type {Record<string, PromiseWithResolvers<ArrayBuffer>>} */
const parts = Object.fromEntries(
  ["wasm", "stdlib", "app"].map((n) => [n, Promise.withResolvers()]),
);

/** @type {{id: number, request: string} | undefined} */
let waiting;
/** @type {{id: number, replies: import("pyodide/ffi").PyGenerator} | undefined} */
let running;
let wake = () => {};

const tell = (/** @type {FromWorker} */ message) => postMessage(message);

/** @param {unknown} error */
function fail(error) {
  const text = error instanceof Error ? error.message : String(error);
  tell({ failure: text.trim().split("\n").at(-1)?.slice(0, 300) || "an unknown error" });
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
  const pyodide = await loadPyodide({
    indexURL: "memory://runtime/",
    stdLibURL: "memory://runtime/stdlib",
    lockFileContents: LOCK_FILE,
    createPyodideModule,
    env: { PYTHONPATH: "/app.zip" },
    fsInit: async (files) => files.writeFile("/app.zip", new Uint8Array(await part("app"))),
  });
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
  if (waiting) {
    running?.replies.destroy(); // or Python would keep it for ever
    running = { id: waiting.id, replies: respond(waiting.request) };
    waiting = undefined;
  }
  for (const until = performance.now() + SLICE_MS; running && performance.now() < until; ) {
    const { id, replies } = running;
    const { done, value } = replies.next();
    if (value) tell({ id, reply: value });
    if (done) {
      replies.destroy();
      running = undefined;
      tell({ id, done, heap: heap() });
    }
  }
  if (running) wake();
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("part" in data) {
    gunzip(data.gzipped).then(parts[data.part]?.resolve, fail);
  } else {
    waiting = data;
    wake();
  }
});
addEventListener("unhandledrejection", (event) => fail(event.reason));
start().catch(fail);
