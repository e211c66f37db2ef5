// Makes the hosted page work offline, and finds out whether it really does.
import { cacheName, DOWNLOADS } from "./cache-names.js";

const WORKER = "service-worker.js";
const RECHECK_MS = 10_000;

const scope = new URL(".", location.href).href;
const ownScript = document.querySelector('script[src^="assets/"]')?.getAttribute("src") ?? "";

/** @typedef {(news: {offline: boolean, updated: boolean}) => void} Tell */

/**
 * Another site's worker may control this page, or none may, so only our own is ever asked.
 * @param {Map<Part, Bytes>} parts
 * @param {Tell} tell
 */
export async function stayOffline(parts, tell) {
  await leaveForTheWorker(parts);
  const registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });

  /** Whether the active worker is known to be the host's latest. */
  let isLatest = false;
  const check = async () => {
    await leaveForTheWorker(parts).catch(() => {});
    if (registration.waiting) return; // work for the old worker would put off the hand-over
    const { pageMentions, isWhole } = await askToRepair(registration.active);
    const isThisRelease = pageMentions.includes(ownScript);
    const isNewer = !isThisRelease && isLatest && isWhole;
    tell({ offline: isWhole && (isThisRelease || isNewer), updated: isNewer });
  };
  const lookForUpdate = async () => {
    if (registration.active) check();
    isLatest = (await updated(registration)) || isLatest;
    check();
  };
  // An installed app can stay open for weeks, and its storage can be cleared at any time.
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  registration.addEventListener("updatefound", async () => {
    isLatest = (await activated(registration.installing)) || isLatest;
    check();
  });
  addEventListener("popstate", check);
  setInterval(check, RECHECK_MS);
  lookForUpdate();
}

/** Whether the host now has another release, in which case a reload will get it. */
export async function isOutdated() {
  try {
    const latest = await fetch(WORKER, { cache: "no-store" });
    if (!latest.ok || !ownScript || (await latest.text()).includes(ownScript)) return false;
  } catch {
    return false;
  }
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
  if (registration?.scope === scope) await updated(registration);
  return true;
}

/** @param {ServiceWorkerRegistration} registration */
async function updated(registration) {
  try {
    if (!registration.installing) await registration.update();
  } catch {
    return false;
  }
  return activated(registration.installing ?? registration.waiting ?? registration.active);
}

/** @param {ServiceWorker | null} worker @returns {Promise<boolean>} */
function activated(worker) {
  return new Promise((resolve) => {
    const look = () => {
      if (!worker || worker.state === "redundant") resolve(false);
      else if (worker.state === "activated") resolve(true);
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** A worker from before this exchange never replies. @param {ServiceWorker | null} worker @returns {Promise<{pageMentions: string[], isWhole: boolean}>} */
function askToRepair(worker) {
  if (!worker) return Promise.resolve({ pageMentions: [], isWhole: false });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** So that the runtime is not fetched twice. @param {Map<Part, Bytes>} parts */
async function leaveForTheWorker(parts) {
  for (const [{ url }, bytes] of parts) {
    if (await caches.match(url)) continue;
    await (await caches.open(cacheName(scope, DOWNLOADS))).put(url, new Response(bytes));
  }
}
