// What surrounds every view: the full page, or the compact layout for a frame.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "../parts/icons.js";
import { openShare, shareDialog } from "../share/dialog.js";
import { built, here, isSingleFile } from "./built.js";
import { fragment } from "./link.js";
import { groupLinks, viewNamed, viewTabs } from "./nav.js";
import { undoOffer } from "./undo.js";
import { reminder, verdict } from "./verdict.js";

/** @typedef {{linkProblem: string, offline: boolean, updated: boolean, install?: () => void}} News */

const logo = html`<svg class="logo" viewBox="-16 -16 32 32" aria-hidden="true">
  <circle r="15" /><circle class="edge" r="12.8" pathLength="24" /><path d="M0-8Q2.7-3.5 6.4 0 2.7 3.5 0 8-2.7 3.5-6.4 0-2.7-3.5 0-8Z" />
</svg>`;

/** @param {Session} session @param {News} news */
export function fullPage(session, news) {
  const view = viewNamed(session.view);
  return html`
    <header class="masthead">
      <div>
        <h1>${logo}Fairdraw</h1>
        ${engineStatus(session, news)}
        <nav class="groups" aria-label="Questions">
          ${groupLinks(session)}
          <button ?disabled=${!session.answer || session.stale} @click=${() => openShare(session)}>${icon("share")}Share</button>
        </nav>
      </div>
    </header>
    <main>
      ${viewTabs(session)}
      ${banners(session, news)}
      ${keyed(
        session.view,
        html`<div class="view ${session.view}">
          ${verdict(session)}
          <div class="reminder" aria-hidden="true" data-text=${reminder(session)}></div>
          <div class="picture stack">${view.picture(session)}</div>
          <div class="form stack">${view.form(session)}</div>
          <div class="tables stack">
            ${view.belowForm?.(session)}
            ${view.tables(session)}
            <details class="panel method"><summary>How it works</summary>${view.method}</details>
          </div>
        </div>`,
      )}
      ${undoOffer(session)}
    </main>
    ${footer(news)} ${shareDialog(session)}`;
}

/** @param {Session} session @param {News} news */
export function compactPage(session, news) {
  const view = viewNamed(session.view);
  const fullLink = here + fragment(session.view, session.options);
  return html`<main class="compact ${session.view}">
    <h1 class="unseen">Fairdraw: ${view.title}</h1>
    ${banners(session, news)} ${verdict(session)}
    <div class="stack">${view.picture(session)}${view.belowForm?.(session)}</div>
    <details class="more"><summary>Change the input</summary><div class="stack">${view.form(session)}</div></details>
    <details class="more"><summary>All the figures</summary>${view.tables(session)}</details>
    ${undoOffer(session)}
    <div class="credit">
      <a href=${fullLink} target="_blank" rel="noopener">${logo}Open in Fairdraw</a>${engineStatus(session, news)}
    </div>
  </main>`;
}

/** @param {Session} session @param {News} news */
function engineStatus(session, news) {
  const { phase, loaded } = session.app.engine;
  const ready = news.offline || isSingleFile ? html`${icon("check")} Ready offline` : nothing;
  const text = { loading: "Loading Python", starting: "Starting Python", ready, failed: nothing };
  return html`<p class="engine" data-phase=${phase}>
    <span role="status">${text[phase]}</span>
    ${phase === "loading" || phase === "starting" ? html`<progress aria-label="Loading Python" .value=${phase === "loading" ? loaded : 1}></progress>` : nothing}
  </p>`;
}

/** @param {Session} session @param {News} news */
function banners(session, news) {
  const { engine } = session.app;
  /** @param {unknown} text @param {string} [label] @param {() => void} [action] */
  const banner = (text, label, action) =>
    text
      ? html`<p class="banner"><span>${text}</span>${label ? html`<button @click=${action}>${label}</button>` : nothing}</p>`
      : nothing;
  return html`<div role="alert">
    ${banner(news.linkProblem)}
    ${banner(engine.phase === "failed" && engine.failure, "Retry", () => engine.start())}
    ${banner(news.updated && "A new version is ready. What you have typed will be kept.", "Reload", () => location.reload())}
  </div>`;
}

/** @param {News} news */
function footer(news) {
  const notices = /** @type {HTMLTemplateElement | null} */ (document.getElementById("notices"));
  return html`<footer>
    <p>
      Every figure is computed on your device, never sampled. All are exact but a trip’s chances and a practice score. Fairdraw is a study tool: casinos may
      forbid such aids during play.
    </p>
    ${
      notices
        ? html`<details><summary>Licences</summary><pre>${notices.content.textContent}</pre></details>`
        : html`<p class="links">
            <a href="fairdraw.html" download>Download as one file</a>
            <a href="example.html">Embed it in a post</a>
            <a href="notices.txt">Licences</a>
            ${news.install ? html`<button class="quiet" @click=${news.install}>Install the app</button>` : nothing}
          </p>`
    }
    <p>Version ${built.version}</p>
  </footer>`;
}
