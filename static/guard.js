// Runs before the page's own scripts, in any browser, and says why if they cannot draw the page.
import { whyUnsupported } from "./support.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const message = /** @type {HTMLElement} */ (document.getElementById("stopped"));

/** @param {string} why */
function say(why) {
  if (app.firstElementChild) return;
  message.textContent = why;
  parent.postMessage({ fairdraw: "failed" }, "*");
}

/** @param {Event} event */
function onError(event) {
  if (event.target instanceof HTMLLinkElement) return; // the page can do without an icon or a hint
  say("Fairdraw could not start. Check your connection, and reload the page.");
}

if (whyUnsupported()) {
  say(whyUnsupported());
  document.body.removeChild(app); // the other scripts run only if it is there
} else {
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  if (parent !== self) parent.postMessage({ fairdraw: "loading" }, "*");
}
