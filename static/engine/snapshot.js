// Python's memory just after it has started, kept so that a return visit need not start it again.
// It is only ever a short cut: whatever goes wrong with it, Python starts in the ordinary way.
import { built, isSingleFile } from "../app/built.js";
import { hasOrigin } from "./download.js";
import { spawn } from "./spawn.js";

const mayKeep = hasOrigin && !isSingleFile && parent === self;

/** The parts' names change with their contents, so this belongs to one release. */
const KEY = `snapshot?of=${built.runtime.map(({ url }) => url)}`;

const ownCache = () => caches.open(`fairdraw-start ${new URL(".", location.href)}`);

/** @param {ArrayBuffer} bytes */
const digestOf = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

export async function keptSnapshot() {
  try {
    const kept = mayKeep ? await (await ownCache()).match(KEY) : undefined;
    if (!kept) return null;
    const snapshot = await kept.arrayBuffer();
    if (kept.headers.get("ETag") === (await digestOf(snapshot))) return snapshot;
    await forgetSnapshot();
    return null;
  } catch {
    return null;
  }
}

export async function forgetSnapshot() {
  const cache = await ownCache();
  await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
}

/** A worker of its own makes it, so that it holds nothing that was typed. @param {Map<Part, Bytes>} parts */
export async function keepSnapshot(parts) {
  const [script, ...others] = built.runtime;
  const source = script && parts.get(script);
  if (!mayKeep || !source || (await (await ownCache()).match(KEY))) return;
  const worker = await spawn(source);
  /** @type {FromWorker} */
  const { snapshot } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ snapshot: "make" });
    for (const part of others) worker.postMessage({ part: part.name, gzipped: parts.get(part) });
  });
  worker.terminate();
  await forgetSnapshot();
  if (!snapshot) return;
  // It is not compressed: unpacking it would slow every return visit.
  const headers = { ETag: await digestOf(snapshot) };
  await (await ownCache()).put(KEY, new Response(snapshot, { headers }));
}
