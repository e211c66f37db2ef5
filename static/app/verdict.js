// The answer as plain sentences, or why there is none yet. Screen readers hear each change.
import { html, nothing } from "lit-html";
import { withSuits } from "../parts/card.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("../engine/client.js").Engine} engine
 */
export function verdict(session, engine) {
  const { answer, stale, faded, error, progress } = session;
  const isSlow = stale && (progress !== null || engine.phase !== "ready");
  const isWaiting = stale && engine.phase !== "failed";
  return html`<section class="verdict" aria-label="Answer" data-state=${error ? "error" : stale ? "waiting" : "answered"}>
    <div role="status" aria-busy=${isWaiting}>
      ${answer && !isSlow ? sentences(answer, faded, engine.phase === "failed") : nothing}
      ${
        isSlow || !answer
          ? html`<p class="eyebrow">${error ? "Check the input" : "One moment"}</p>
              <p class="headline waiting">${error ? "No answer yet." : waitingFor(engine, progress)}</p>
              ${error ? html`<p class="note">${error.message}</p>` : nothing}`
          : nothing
      }
    </div>
    ${isSlow && isWaiting ? html`<progress aria-label="Working" .value=${progress ?? engine.loaded}></progress>` : nothing}
  </section>`;
}

/** @param {import("../engine/client.js").Engine} engine @param {number | null} progress */
function waitingFor({ phase }, progress) {
  if (phase === "failed") return "No answer until Python is running.";
  if (phase !== "ready") return "The answer will be here once Python has loaded.";
  return progress === null ? "Counting…" : "Playing every deal…";
}

/** @param {AnyAnswer & Partial<DrawAnswer>} answer @param {boolean} faded @param {boolean} halted */
function sentences(
  { question, headline, notes, whole_percent, change, break_even },
  faded,
  halted,
) {
  const later = (/** @type {string | undefined} */ text, /** @type {string} */ meanwhile) =>
    text === undefined || (!text && halted)
      ? nothing
      : html`<p class="note ${text ? "" : "waiting"}">${text || meanwhile}</p>`;
  return html`<div class="answered" ?inert=${faded}>
    <p class="eyebrow">${withSuits(question)}</p>
    <p class="headline">${headline.split(/([<>]?\d[\d,.]*%|\d[\d,.]* per coin)/).map((piece, at) => (at % 2 ? html`<strong>${piece}</strong>` : withSuits(piece)))}</p>
    ${later(change, "Comparing with the preset…")}
    ${[...notes, whole_percent].map((note) => (note ? html`<p class="note">${withSuits(note)}</p>` : nothing))}
    ${later(break_even, "Finding the royal that breaks even…")}
  </div>`;
}

/** The verdict in one line. @param {import("./session.js").Session} session */
export const reminder = ({ answer, error, faded }) =>
  error?.message ?? (answer && !faded ? answer.headline : "Working…");
