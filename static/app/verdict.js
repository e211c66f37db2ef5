// The answer as plain sentences, or why there is none yet. Screen readers hear each change.
import { html, nothing } from "lit-html";
import { changeButton, choices } from "../parts/fields.js";
import { plain, words } from "../parts/text.js";
import { viewNamed } from "../views/index.js";

/** A brief one leaves its remarks to be shown elsewhere. @param {Session} session */
export function verdict(session, isBrief = false) {
  const { answer, stale, error, progress } = session;
  const { engine } = session.app;
  const isSlow = stale && (progress !== null || engine.phase !== "ready");
  const isWaiting = stale && engine.phase !== "failed";
  return html`<section class="verdict" aria-label="Answer" data-state=${error ? "error" : stale ? "waiting" : "answered"}>
    <div role="status" aria-busy=${isWaiting}>
      ${answer && !isSlow ? sentences(session, answer, isBrief) : noAnswer(session)}
    </div>
    ${error ? choices(session, error) : nothing}
    ${isSlow && isWaiting ? html`<progress aria-label="Working" .value=${progress ?? engine.loaded}></progress>` : nothing}
  </section>`;
}

/** @param {Session} session */
function noAnswer(session) {
  const { error, options, app } = session;
  const early = app.engine.phase !== "ready" && viewNamed(session.view).early?.(options);
  if (early)
    return html`<p class="eyebrow">The rest comes with Python</p><p class="headline">${words(early)}</p>`;
  if (error?.choices.length)
    return html`<p class="eyebrow">One question first</p><p class="headline doubt">${error.message}</p>`;
  return html`<p class="eyebrow">${error ? "Check the input" : app.engine.phase === "failed" ? "Stopped" : "One moment"}</p>
    <p class="headline waiting">${error ? "No answer yet." : waitingFor(session)}</p>
    ${error ? html`<p class="note">${error.message}</p>` : nothing}`;
}

/** @param {Session} session */
function waitingFor({ app: { engine }, progress }) {
  if (engine.phase === "failed") return "No answer until Python is running.";
  if (engine.phase !== "ready") return "The answer will be here once Python has loaded.";
  return progress === null ? "Counting…" : "Counting every way that the cards can fall…";
}

/** @param {Session} session @param {Py.Report} answer @param {boolean} isBrief */
function sentences(session, answer, isBrief) {
  const isExample = session.isExample && !session.app.address.embedded;
  return html`<div class="answered" ?inert=${session.faded}>
    <p class="eyebrow">${isExample ? html`<span class="example">Example</span> ` : nothing}${words(answer.question)}</p>
    <p class="headline">${words(answer.headline)}</p>
    ${isBrief ? nothing : remarks(session, answer)}
  </div>`;
}

/** @param {Session} session @param {Py.Report} answer */
export function remarks(session, { notes, later = [], warnings = [] }) {
  const isRunning = session.app.engine.phase !== "failed";
  const { progress, stale } = session;
  const bar =
    progress === null || stale
      ? nothing
      : html` <progress aria-hidden="true" .value=${progress}></progress>`;
  const note = (/** @type {unknown} */ text, pending = false) =>
    text
      ? html`<p class="note ${pending ? "waiting" : ""}">${text}${pending ? bar : nothing}</p>`
      : nothing;
  const own = viewNamed(session.view).notes?.(session) ?? [];
  return html`
    ${warnings.map(({ text, fix }) => html`<p class="warning"><span>${text}</span>${fix ? changeButton(session, fix) : nothing}</p>`)}
    ${notes.map((text) => note(words(text)))}
    ${later.map(({ text, pending }) => (isRunning || !pending ? note(text, pending) : nothing))}
    ${own.map((text) => note(text))}`;
}

/** The verdict in one line. @param {Session} session */
export function reminder({ answer, error, faded, progress }) {
  if (error) return error.message;
  if (answer && !faded) return plain(answer.headline);
  return progress ? `Working… ${Math.floor(100 * progress)}%` : "Working…";
}
