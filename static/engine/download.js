// Gets the runtime's gzipped parts: by fetch where a page may fetch, otherwise as scripts.
import { isSingleFile } from "../app/built.js";
import { deferred } from "./deferred.js";

/** A file or a sandboxed frame has no origin, so it may run scripts but not read responses. */
export const hasOrigin = self.origin !== "null" && location.protocol !== "file:";

/** @type {Map<PartName, import("./deferred.js").Deferred<string>>} */
const payloads = new Map();

/** @param {PartName} name */
function payload(name) {
  const entry = payloads.get(name) ?? deferred();
  payloads.set(name, entry);
  return entry;
}

Object.assign(self, {
  fairdrawPart: (/** @type {PartName} */ name, /** @type {string} */ base64) =>
    payload(name).resolve(base64),
});

/**
 * @param {Part} part
 * @param {(bytes: number) => void} onBytes told how much of the part has arrived
 * @param {AbortSignal} signal
 * @param {RequestCache} cache
 */
export async function download(part, onBytes, signal, cache) {
  const bytes = await (hasOrigin && !isSingleFile
    ? fetched(part, onBytes, { signal, cache })
    : scripted(part));
  if (bytes.length !== part.size) throw new Error(`${part.url} arrived damaged`);
  onBytes(part.size);
  return bytes;
}

/** @param {Part} part @param {(bytes: number) => void} onBytes @param {RequestInit} init */
async function fetched(part, onBytes, init) {
  const response = await fetch(part.url, init).catch(() => {
    throw new Error("the network is unreachable, or this site’s policy blocks the download");
  });
  if (!response.ok || !response.body) throw new Error(`${part.url} gave HTTP ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let bytes = 0; ; ) {
    const { value } = await reader.read().catch(() => {
      throw new Error("the download was cut off");
    });
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    bytes += value.length;
    onBytes(bytes);
  }
}

/** @param {Part} part */
async function scripted(part) {
  const { promise, reject } = payload(part.name);
  const giveUp = () =>
    reject(new Error(isSingleFile ? "this file is incomplete" : `${part.script} did not load`));
  if (isSingleFile) {
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", giveUp);
    else giveUp();
  } else {
    const script = { src: part.script, onload: giveUp, onerror: giveUp };
    document.head.append(Object.assign(document.createElement("script"), script));
  }
  const text = atob(await promise.finally(() => isSingleFile || payloads.delete(part.name)));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
