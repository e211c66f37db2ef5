// The answer as plain sentences, or why there is none yet. Screen readers hear each change.
import { html, nothing } from "lit-html";
import { fixButton } from "../parts/fields.js";
import { plain, words } from "../parts/text.js";
import { viewNamed } from "./nav.js";

/** @param {Session} session */
export function verdict(session) {
  const { answer, stale, error, progress } = session;
  const { engine } = session.app;
  const isSlow = stale && (progress !== null || engine.phase !== "ready");
  const isWaiting = stale && engine.phase !== "failed";
  return html`<section class="verdict" aria-label="Answer" data-state=${error ? "error" : stale ? "waiting" : "answered"}>
    <div role="status" aria-busy=${isWaiting}>
      ${answer && !isSlow ? sentences(session, answer) : noAnswer(session)}
    </div>
    ${isSlow && isWaiting ? html`<progress aria-label="Working" .value=${progress ?? engine.loaded}></progress>` : nothing}
  </section>`;
}

/** @param {Session} session */
function noAnswer(session) {
  const { error } = session;
  return html`<p class="eyebrow">${error ? "Check the input" : "One moment"}</p>
    <p class="headline waiting">${error ? "No answer yet." : waitingFor(session)}</p>
    ${error ? html`<p class="note">${error.message}</p>` : nothing}`;
}

/** @param {Session} session */
function waitingFor({ app: { engine }, progress }) {
  if (engine.phase === "failed") return "No answer until Python is running.";
  if (engine.phase !== "ready") return "The answer will be here once Python has loaded.";
  return progress === null ? "Counting…" : "Playing every deal…";
}

/** @param {Session} session @param {Py.Report} answer */
function sentences(session, { question, headline, notes, later = [], warnings = [] }) {
  const isRunning = session.app.engine.phase !== "failed";
  const note = (/** @type {unknown} */ text, pending = false) =>
    text ? html`<p class="note ${pending ? "waiting" : ""}">${text}</p>` : nothing;
  return html`<div class="answered" ?inert=${session.faded}>
    <p class="eyebrow">${words(question)}</p>
    <p class="headline">${words(headline)}</p>
    ${warnings.map(({ text, fix }) => html`<p class="caution"><span>${text}</span>${fix ? fixButton(session, fix) : nothing}</p>`)}
    ${notes.map((text) => note(words(text)))}
    ${later.map(({ text, pending }) => (isRunning || !pending ? note(text, pending) : nothing))}
    ${viewNamed(session.view)
      .notes?.(session)
      .map((text) => note(text))}
  </div>`;
}

/** The verdict in one line. @param {Session} session */
export const reminder = ({ answer, error, faded }) =>
  error?.message ?? (answer && !faded ? plain(answer.headline) : "Working…");
