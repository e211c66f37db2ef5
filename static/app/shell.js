// What surrounds every view: the full page, or the compact layout for a frame.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { goalBar } from "../goal/bar.js";
import { answered } from "../parts/answered.js";
import { segmented } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { plain } from "../parts/text.js";
import { shareIfLoaded } from "../share/loading.js";
import { VIEWS, viewNamed } from "../views/index.js";
import { here } from "./built.js";
import { footer } from "./footer.js";
import { homePage } from "./home.js";
import { fragment } from "./link.js";
import { groupLinks, viewTabs } from "./nav.js";
import { refusedLink } from "./refused.js";
import { skipLinks } from "./skip.js";
import { noticeOf, undoButtons } from "./undo.js";
import { remarks, reminder, verdict } from "./verdict.js";

/** @typedef {{linkWarning: string, isViewMissing: boolean, offline: boolean, updated: boolean, retry: () => void, share: () => void, install?: () => void}} News */

/** Where the form stands beside the answer. */
const WIDE = matchMedia("(width >= 960px)");

const logo = html`<svg class="logo" viewBox="-16 -16 32 32" aria-hidden="true">
  <circle r="15" /><circle class="edge" r="12.8" pathLength="24" /><path d="M0-8Q2.7-3.5 6.4 0 2.7 3.5 0 8-2.7 3.5-6.4 0-2.7-3.5 0-8Z" />
</svg>`;

/** @param {Session} session @param {News} news */
export function fullPage(session, news) {
  const { address } = session.app;
  const canShare = session.answer && !session.stale && !address.isHome;
  return html`
    <header class="masthead">
      <div>
        ${skipLinks(session)}
        <h1><a href=${address.home}>${logo}Fairdraw</a></h1>
        ${engineStatus(session, news)}
        <nav class="groups" aria-label="Questions">
          ${groupLinks(session)}
          <button data-once ?disabled=${!canShare} @click=${news.share}>${icon("share")}Share</button>
          ${undoButtons(session)}
        </nav>
        ${noticeOf(session)}
      </div>
    </header>
    <main>
      ${address.isHome ? nothing : viewTabs(session)}
      ${banners(session, news)}
      ${address.problem ? refusedLink(session) : address.isHome ? homePage(address) : keyed(session.view, wholeView(session))}
    </main>
    ${footer(session, news)} ${shareIfLoaded()?.shareDialog(session)}`;
}

/** @param {Session} session */
function wholeView(session) {
  const view = viewNamed(session.view);
  return html`<h2 class="unseen">${VIEWS[session.view].title}</h2>
    <p class="purpose screen-only">${view.purpose}</p>
    <div class="view ${session.view}">
      ${bar(session, !view.form && WIDE.matches)}
      ${verdict(session)}
      <div class="reminder" aria-hidden="true" data-text=${reminder(session)}></div>
      <div class="picture stack">${view.picture(session)}</div>
      <div class="form stack">${view.form?.(session)}</div>
      <div class="tables stack">${view.belowForm?.(session)}${view.tables(session)}${view.method(session)}</div>
    </div>`;
}

/** @param {Session} session @param {boolean} startsOpen */
function bar(session, startsOpen) {
  if (!viewNamed(session.view).hasBar) return nothing;
  const answer = session.app.address.embedded ? "" : reminder(session);
  return goalBar(/** @type {GoalSession} */ (session), { startsOpen, answer });
}

const PANES = { answer: "Answer", input: "Change the input", figures: "All the figures" };
const paneState = () => ({ shown: "answer" });

/** The answer keeps one place, and all else scrolls beneath it. @param {Session} session @param {News} news */
export function compactPage(session, news) {
  if (session.app.address.problem) return html`<main>${refusedLink(session)}</main>`;
  const [view, state] = [viewNamed(session.view), session.stateOf(paneState)];
  const fullLink = here + fragment(session.view, session.options);
  const show = (/** @type {string} */ shown) => {
    state.shown = shown;
    session.app.paint();
    document.querySelector(".pane")?.scrollTo(0, 0);
  };
  const isExplained = "explain" in session.form && session.form.explain;
  const panes = {
    answer: () =>
      html`${view.picture(session)}${view.belowForm?.(session)}${isExplained ? view.method(session) : nothing}`,
    input: () => html`${view.form?.(session)}${bar(session, !view.form)}`,
    figures: () => html`${view.tables(session)}${view.method(session)}`,
  };
  const names = view.panes?.(session) ?? PANES;
  const said = answered(session, (answer) => html`${remarks(session, answer)}${inFull(answer)}`);
  return html`<main class="compact ${session.view}">
    <h1 class="unseen">Fairdraw: ${VIEWS[session.view].title}</h1>
    ${verdict(session, true)}
    ${segmented("Show", names, state.shown, show)}
    <h2 class="unseen">${names[/** @type {keyof typeof PANES} */ (state.shown)]}</h2>
    <div class="pane" tabindex="0" role="region" aria-label="Details">
      <div class="stack ${state.shown}">
        ${banners(session, news)}
        ${state.shown === "answer" ? said : nothing}
        ${panes[/** @type {keyof typeof PANES} */ (state.shown)]()}
      </div>
    </div>
    ${noticeOf(session)}
    <div class="credit">
      <a href=${fullLink} target="_blank" rel="noopener">${logo}Open in Fairdraw</a>${engineStatus(session, news)}
      ${undoButtons(session)}
    </div>
  </main>`;
}

/** A frame's reader cannot see the form, so is told all that the answer depends on. @param {Py.Report} answer */
const inFull = ({ question, statement }) =>
  statement === `${plain(question)}.` ? nothing : html`<p class="note statement">${statement}</p>`;

export const missingView = () =>
  html`<p class="banner"><span>Part of this page could not be downloaded.</span><button @click=${() => location.reload()}>Reload</button></p>`;

/** @param {Session} session @param {News} news */
function engineStatus(session, news) {
  const { phase, loaded } = session.app.engine;
  const ready = news.offline ? html`${icon("check")} Ready offline` : nothing;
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
    ${banner(news.linkWarning)}
    ${news.isViewMissing ? missingView() : nothing}
    ${banner(engine.phase === "failed" && engine.failure, "Retry", news.retry)}
    ${banner(news.updated && "A new version is ready. What you have typed will be kept.", "Reload", () => location.reload())}
  </div>`;
}
