// The bare address: what Fairdraw is, and each of its questions with a real answer.
import { html } from "lit-html";
import { words } from "../parts/text.js";
import { shareIfLoaded } from "../share/loading.js";
import { lastUsed } from "../storage/machines.js";
import { isLoaded, solvedAtBuild, VIEWS } from "../views/index.js";
import { built, prebuilt } from "./built.js";

const BLANK =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="480" height="212"/>';

/** @type {[ViewName, string][]} */
const QUESTIONS = [
  ["draw", "Which cards should I hold?"],
  ["showdown", "Stand pat or break? Call or fold?"],
  ["race", "Who wins the chip race?"],
  ["game", "What does this machine pay back?"],
  ["chart", "What strategy should I learn?"],
  ["practice", "How well do I play?"],
  ["bankroll", "How much should I bring?"],
  ["compare", "Which machine is best?"],
];

/** @param {import("./address.js").Address} address */
export function homePage(address) {
  const tile = (/** @type {[ViewName, string]} */ [view, question]) => {
    const draft = address.drafts.of(view);
    const known = draft && view in built.openings && prebuilt(view, draft);
    const example = known || (built.openings[view] ?? built.examples[view]);
    const own = !known && draft;
    const shown = own
      ? html`Carry on with <strong>${nameOf(own)}</strong>.`
      : html`${words(example.headline)} <small>${example.statement}</small>`;
    return html`<li class=${own ? "own" : ""}>
      <a class="tile" href=${address.of(view)}>
        <span class="thumbnail"><img alt="" width="480" height="212" src=${thumbnailOf(view, example) ?? BLANK}></span>
        <span class="eyebrow">${VIEWS[view].title}</span>
        <h3>${question}</h3>
        <p>${shown}</p>
      </a>
    </li>`;
  };
  return html`<section class="home-page">
    <h2 class="headline">Exact poker odds, for <strong>the draw</strong>, <strong>video poker</strong> and a tournament’s <strong>chip race</strong>.</h2>
    <p class="note">Counted on your device, never simulated. It is free, and works offline. Pick a question, then put in your own cards, pays or chips.</p>
    <ul>${QUESTIONS.map(tile)}</ul>
  </section>`;
}

/** Nothing until its view and Share have arrived. @param {ViewName} view @param {Preview} example */
function thumbnailOf(view, { options }) {
  const solved = isLoaded(view) && solvedAtBuild(view, options);
  if (!solved) return undefined;
  return shareIfLoaded()?.thumbnail(
    view,
    solved.answer,
    /** @type {Known<ViewName>} */ (solved.form),
  );
}

/** @param {Options} draft */
function nameOf(draft) {
  const last = lastUsed();
  const isLast = last && built.goal_options.every((name) => draft[name] === last.options[name]);
  return isLast ? last.title : draft.name || "your own input";
}
