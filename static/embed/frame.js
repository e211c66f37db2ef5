// The embedded page's side of the conversation with its host.
import { FRAME_HEIGHT } from "./frame-height.js";

/** @param {unknown} theme anything but "light" or "dark" follows the reader's setting */
export function setTheme(theme) {
  document.documentElement.dataset.theme = theme === "light" || theme === "dark" ? theme : "";
}

/** What the user types is told only to Share's own page, for its preview. @param {object} message */
export function tellShare(message) {
  if (location.search === "?preview") parent.postMessage(message, location.origin);
}

let told = "";

const report = () => parent.postMessage({ fairdraw: "height", height: wantedHeight() }, "*");

/** After each paint. It is "ready" when Python runs and the answer is drawn. @param {Session} session */
export function tellHost({ app: { engine, address }, stale, error }) {
  const isDrawn = !stale || error || address.problem;
  const state = engine.phase === "ready" && !isDrawn ? told : engine.phase;
  if (state === told) return;
  told = state;
  if (state !== "ready" && state !== "failed") return;
  report();
  parent.postMessage({ fairdraw: state }, "*");
}

export function talkToHost() {
  report();
  const watcher = new ResizeObserver(report);
  for (const part of document.querySelectorAll("body, .verdict, .pane > div"))
    watcher.observe(part);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.fairdraw === "theme") setTheme(data.theme);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && tellShare({ fairdraw: "escape" }));
}

/** Where there are controls, the pane scrolls under the answer, so that both stay in view. */
function wantedHeight() {
  const contents = document.querySelector(".pane > div");
  if (!contents) return Math.ceil(document.body.getBoundingClientRect().height);
  const parts = [
    contents,
    ...document.querySelectorAll(".compact > :not(.pane, .notice, .unseen)"),
  ];
  const whole = Math.ceil(
    parts.reduce((sum, part) => sum + part.getBoundingClientRect().height, 0),
  );
  return contents.matches(".figures") ? whole : Math.min(whole, FRAME_HEIGHT);
}
