// The three groups of views, and the views within the group on screen.
import { html, nothing } from "lit-html";
import { icon } from "../parts/icons.js";
import { VIEWS } from "../views/index.js";
import { built } from "./built.js";

export const GROUPS = {
  race: { title: "Chip race", hasTabs: false },
  draw: { title: "The draw", hasTabs: true },
  machine: { title: "Video poker", hasTabs: true },
};

/** @param {string} group */
const viewsIn = (group) =>
  /** @type {ViewName[]} */ (Object.keys(built.defaults)).filter(
    (name) => VIEWS[name].group === group,
  );

/** @type {Map<string, ViewName>} */
const lastSeen = new Map();

/** @param {Session} session */
export function groupLinks({ view, app }) {
  if (!app.address.isHome) lastSeen.set(VIEWS[view].group, view);
  return /** @type {Group[]} */ (Object.keys(GROUPS)).map((group) => {
    const isHere = VIEWS[view].group === group && !app.address.isHome;
    const [first = view] = viewsIn(group);
    const current = GROUPS[group].hasTabs ? "true" : "page";
    return html`<a href=${app.address.of(lastSeen.get(group) ?? first)} aria-current=${isHere ? current : nothing}>
      ${icon(group)}${GROUPS[group].title}
    </a>`;
  });
}

/** @param {Session} session */
export function viewTabs({ view, app }) {
  const { group } = VIEWS[view];
  if (!GROUPS[group].hasTabs) return nothing;
  const tab = (/** @type {ViewName} */ name) =>
    html`<a href=${app.address.of(name)} aria-current=${name === view ? "page" : nothing}>${VIEWS[name].title}</a>`;
  return html`<nav class="tabs" aria-label=${GROUPS[group].title}>${viewsIn(group).map(tab)}</nav>`;
}
