// Wires the address, each view's session, Python and the page together.
import "./styles/index.css";
import "./app/printing.js"; // before lit-html
import { html, render } from "lit-html";
import { Address } from "./app/address.js";
import { BackgroundQuestions } from "./app/background.js";
import { built, isSingleFile } from "./app/built.js";
import { ignoreSecondTaps } from "./app/double-tap.js";
import { readLink } from "./app/link.js";
import { watchPrinting } from "./app/printing.js";
import { Session } from "./app/session.js";
import { compactPage, fullPage, missingView } from "./app/shell.js";
import { steadily } from "./app/steady.js";
import { watchTyping } from "./app/typing.js";
import { onUndoKey } from "./app/undo.js";
import { warmUp } from "./app/warm-up.js";
import { fitVerdict } from "./embed/fitting.js";
import { setTheme, talkToHost, tellHost } from "./embed/frame.js";
import { Engine } from "./engine/client.js";
import { deferred } from "./engine/deferred.js";
import { hasOrigin } from "./engine/download.js";
import { keepSnapshot } from "./engine/snapshot.js";
import { isOutdated, stayOffline } from "./offline/install.js";
import { loadShare, shareIfLoaded } from "./share/loading.js";
import { isGuest } from "./storage/local.js";
import { noteUsed } from "./storage/machines.js";
import { isLoaded, loadView, VIEWS, viewNamed } from "./views/index.js";

const IDLE_MS = 1000;

/** Storing the release waits this long, or it would slow the first answer. */
const FIRST_ANSWER_MS = 500;

/** The longest that the first paint may wait for Python's parts to come from storage. */
const HEAD_START_MS = 150;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const started = deferred();

const address = new Address();
const engine = new Engine(() => {
  if (engine.phase === "ready") started.resolve(null);
  paint();
});
const background = new BackgroundQuestions(engine, paint);
/** @type {import("./app/shell.js").News} */
const news = {
  linkWarning: "",
  isViewMissing: false,
  offline: isSingleFile && location.protocol === "file:",
  updated: false,
  retry,
  share: () => loadShare().then(({ openShare }) => openShare(onScreen), sayViewIsMissing),
};

/** @type {Map<ViewName, Session<ViewName>>} */
const sessions = new Map();
/** @type {Session<ViewName>} */
let onScreen;
let lastPaint = 0;
let isHeldBack = true;

const onEdit = () => Object.assign(news, { linkWarning: "" });
const app = { engine, address, background, paint, onEdit, onAnswer, isPrinting: false };

/** The next visit begins with this machine, unless it is only an example that nobody chose. */
function onAnswer() {
  const { machine } = /** @type {Known<"game">} */ (onScreen.form).goal ?? {};
  const isChosen = !onScreen.isExample || onScreen.hasBeenEdited;
  if (machine && isChosen && !isGuest(onScreen) && !address.isHome) noteUsed(machine);
}

/** @param {ViewName} view */
function sessionOf(view) {
  const session = sessions.get(view) ?? new Session(view, app);
  sessions.set(view, session);
  return session;
}

function paint() {
  if (isHeldBack) return;
  lastPaint = performance.now();
  background.want(viewNamed(onScreen.view).backgroundQuestions?.(onScreen) ?? []);
  const page = address.embedded ? compactPage : fullPage;
  steadily(() => {
    render(page(onScreen, news), root);
    if (address.embedded) fitVerdict();
  });
  if (parent !== self) tellHost(onScreen);
}

/** @param {Partial<typeof news>} latest */
function announce(latest) {
  Object.assign(news, latest);
  paint();
}

/** A link waits only for its own view, and may have changed by the time that arrives. */
async function followLink() {
  const { view } = readLink(location.hash, built.defaults);
  if (isLoaded(view)) return openLink();
  await loadView(view).then(followLink, sayViewIsMissing);
}

function sayViewIsMissing() {
  if (onScreen) announce({ isViewMissing: true });
  else render(html`<main role="alert">${missingView()}</main>`, root);
}

function openLink() {
  const wasHome = address.isHome;
  const { view, options, frame, warning = "" } = address.read();
  news.linkWarning = warning;
  document.title = `${address.isHome ? "" : `${VIEWS[view].title} · `}Fairdraw: exact poker odds`;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setTheme(frame.theme);
  if (onScreen && (view !== onScreen.view || wasHome !== address.isHome)) scrollTo(0, 0);
  onScreen = sessionOf(view);
  onScreen.open(options);
}

const pause = (/** @type {number} */ ms) => new Promise((later) => setTimeout(later, ms));

/** Painting would hold up those parts. Once the worker has them, the two go on side by side. */
async function begin() {
  const [opened, handedOver] = [followLink(), engine.start()];
  await opened;
  if (!onScreen) return;
  listen();
  if (onScreen.stale && !address.isHome && isNewVisitFromStorage()) {
    await Promise.race([handedOver, pause(HEAD_START_MS)]);
  }
  isHeldBack = false;
  paint();
  if (parent !== self) talkToHost();
  // Share and the other views follow at once, since the network may not be there when they are wanted.
  await pause(0);
  const views = /** @type {ViewName[]} */ (Object.keys(VIEWS));
  await Promise.allSettled([...views.map(loadView), address.embedded || loadShare()]);
  if (address.isHome) paint();
}

/** Not a reload or Back, where the page must be there for the browser to restore its scrolling. */
function isNewVisitFromStorage() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return parent === self && visit?.type === "navigate" && visit.workerStart > 0;
}

async function goOffline() {
  await pause(FIRST_ANSWER_MS);
  await stayOffline(engine.parts, (latest) => {
    if (latest.offline !== news.offline || latest.updated !== news.updated) announce(latest);
  });
}

async function untilIdle() {
  do await pause(IDLE_MS);
  while (!engine.isIdle || performance.now() - lastPaint < IDLE_MS);
}

/** Storage may be blocked, and then the page simply never says that it is ready offline. */
async function getReady() {
  await started.promise;
  if (!isSingleFile) await goOffline().catch(() => {});
  await untilIdle();
  await warmUp(engine);
  await keepSnapshot(engine.parts).catch(() => {});
}

/** After a deploy, the files that this page knows of may be gone. */
async function retry() {
  const cannotTell = !hasOrigin && !isSingleFile;
  if (cannotTell || (hasOrigin && (await isOutdated()))) location.reload();
  else if (engine.phase === "failed") engine.start();
}

/** Paper needs what is folded away, and so not drawn, on screen. @param {boolean} isPrinting */
function setPrinting(isPrinting) {
  app.isPrinting = isPrinting;
  paint();
}

function listen() {
  addEventListener("popstate", followLink);
  addEventListener("keydown", (event) => viewNamed(onScreen.view).onKey?.(onScreen, event));
  addEventListener("keydown", (event) => onUndoKey(onScreen, event));
  addEventListener("storage", paint);
  addEventListener("message", (event) => shareIfLoaded()?.hearPreview(onScreen, event));
}

watchPrinting(setPrinting);
addEventListener("beforeinstallprompt", (event) => {
  const offer = /** @type {Event & {prompt: () => Promise<void>}} */ (event);
  announce({ install: () => offer.prompt().finally(() => announce({ install: undefined })) });
});

ignoreSecondTaps();
watchTyping();
begin();
if (parent === self) getReady();
