// Serves one whole release from a cache. A release that cannot be fetched whole is not installed.
import { cacheName, DOWNLOADS } from "./cache-names.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = RELEASE;
const { scope } = worker.registration;
const OWN = cacheName(scope, release.id);
const ASK_AGAIN_MS = 2000;

/** Past the HTTP cache, which may hold another release. @param {string} path */
async function fresh(path, integrity = "") {
  const response = await fetch(path, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`${path} gave HTTP ${response.status}`);
  // An installing worker gets few connections, and an unread body would keep one. Copying also
  // drops the mark of a redirect, with which a page cannot be served.
  return new Response(await response.blob(), { headers: response.headers });
}

/** The page is checked by what it names, since hosts add to HTML. */
async function freshPage() {
  const response = await fresh("index.html");
  const page = await response.clone().text();
  if (!release.pageMentions.every((path) => page.includes(path))) {
    throw new Error("index.html is from another release");
  }
  return response;
}

/** Stores whatever of this release is missing, or nothing if any of that cannot be had. */
async function fill() {
  /** @type {Map<string, () => Promise<Response>>} */
  const sources = new Map([["index.html", freshPage]]);
  for (const path of release.named) sources.set(path, () => fresh(path));
  for (const [path, integrity] of Object.entries(release.hashed)) {
    sources.set(path, async () => (await caches.match(path)) ?? fresh(path, integrity));
  }
  const missing = await Promise.all(
    [...sources].map(async ([path, get]) =>
      (await caches.match(path, { cacheName: OWN })) ? [] : [{ path, response: await get() }],
    ),
  );
  for (const { path, response } of missing.flat())
    await (await caches.open(OWN)).put(path, response);
}

/** A page asks this before it says that it is ready offline. @param {MessagePort | undefined} port */
async function repair(port) {
  const isWhole = await fill().then(
    () => true,
    () => false,
  );
  port?.postMessage({ pageMentions: release.pageMentions, isWhole });
}

async function install() {
  await fill();
  await worker.skipWaiting();
  // Chromium hands over once the old worker has stopped. A request that comes just then starts it
  // again, and it stays for as long as it has work, unless it is asked a second time.
  setTimeout(() => worker.skipWaiting(), ASK_AGAIN_MS);
}

async function activate() {
  await caches.delete(cacheName(scope, DOWNLOADS));
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(cacheName(scope)) && name !== OWN,
  );
  // The release before this one stays, for any page that is still loading from it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const own = await caches.match(path || "index.html", { cacheName: OWN });
  const older = own || !path.startsWith("assets/") ? undefined : await caches.match(path);
  return own ?? older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(repair(event.ports[0])));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).replace(/[?#].*/s, "");
  const isOurs = ["", "index.html", ...release.named].includes(path) || path.startsWith("assets/");
  if (method === "GET" && url.startsWith(scope) && isOurs) {
    event.respondWith(respond(event.request, path));
  }
});
