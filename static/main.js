// Wires the address, the session, Python and the page together.
import { render } from "lit-html";
import { Address } from "./app/address.js";
import { isSingleFile } from "./app/built.js";
import { Session } from "./app/session.js";
import { compactPage, fullPage, VIEWS } from "./app/shell.js";
import { steadily } from "./app/steady.js";
import { setTheme, talkToHost } from "./embed/frame.js";
import { Engine } from "./engine/client.js";
import { installOffline, watchForUpdates } from "./offline/install.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const started = Promise.withResolvers();

const address = new Address();
const engine = new Engine(() => {
  if (engine.phase === "ready") started.resolve(null);
  paint();
});
const session = new Session(engine, {
  onChange: paint,
  onEdit(question) {
    app.news.linkProblem = "";
    address.write(question);
  },
});
/** @type {import("./app/shell.js").App} */
const app = { session, engine, address, news: { linkProblem: "", offline: false, updated: false } };

function paint() {
  steadily(() => render(address.embedded ? compactPage(app) : fullPage(app), root));
}

/** @param {Partial<typeof app.news>} news */
function announce(news) {
  Object.assign(app.news, news);
  paint();
}

function openLink() {
  const { view, options, frame, problem } = address.read();
  app.news.linkProblem = problem;
  document.title = `${VIEWS[view].tab} · Fairdraw: exact poker odds`;
  document.querySelector("dialog")?.close();
  setTheme(frame.theme);
  if (view !== session.view) scrollTo(0, 0);
  session.open(view, options);
}

async function goOffline() {
  watchForUpdates(() => announce({ updated: true }));
  await started.promise;
  await installOffline(engine.parts, () => announce({ offline: true }));
}

addEventListener("popstate", openLink);
addEventListener("beforeinstallprompt", (event) => {
  const offer = /** @type {Event & {prompt: () => Promise<void>}} */ (event);
  announce({ install: () => offer.prompt().finally(() => announce({ install: undefined })) });
});

openLink();
engine.start();
if (parent !== self) talkToHost();
// Storage may be blocked, and then the page simply never says that it is ready offline.
else if (!isSingleFile) goOffline().catch(() => {});
