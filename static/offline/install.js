// Makes the hosted page work offline, once Python is known to run.
import { cacheName, DOWNLOADS } from "./cache-names.js";

/**
 * @param {Map<Part, Blob>} parts
 * @param {() => void} onReady
 */
export async function installOffline(parts, onReady) {
  const workers = navigator.serviceWorker;
  if (!workers.controller) {
    const cache = await caches.open(cacheName(new URL(".", location.href).href, DOWNLOADS));
    await Promise.all([...parts].map(([part, blob]) => cache.put(part.url, new Response(blob))));
  }
  workers.ready.then(onReady);
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

/** @param {() => void} onUpdate called when a newer release than this page has taken over */
export function watchForUpdates(onUpdate) {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) onUpdate();
    controlled = true;
  });
}
