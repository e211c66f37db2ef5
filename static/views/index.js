// Every view, and its code once that has been fetched. The build makes each "view:" module from
// the view's own view.js and its answered examples.
import { isSame } from "../app/built.js";

/**
 * They are offered in the order of Python's `questions.NAMES`.
 * @type {Record<ViewName, {title: string, group: Group, load: () => Promise<unknown>}>}
 */
export const VIEWS = {
  bankroll: { title: "Bankroll", group: "machine", load: () => import("view:bankroll") },
  chart: { title: "Chart", group: "machine", load: () => import("view:chart") },
  compare: { title: "Compare", group: "machine", load: () => import("view:compare") },
  draw: { title: "Best hold", group: "draw", load: () => import("view:draw") },
  game: { title: "Whole game", group: "machine", load: () => import("view:game") },
  practice: { title: "Practice", group: "machine", load: () => import("view:practice") },
  race: { title: "Chip race", group: "race", load: () => import("view:race") },
  showdown: { title: "Showdown", group: "draw", load: () => import("view:showdown") },
};

/** @type {Map<ViewName, unknown>} */
const loaded = new Map();

/** @param {ViewName} name */
export const isLoaded = (name) => loaded.has(name);

/** @param {ViewName} name */
export async function loadView(name) {
  loaded.set(name, await VIEWS[name].load());
}

/** @template {ViewName} V @param {V} name */
const moduleOf = (name) => /** @type {ViewModule<V>} */ (loaded.get(name));

/** @template {ViewName} V @param {V} name of a view that is loaded */
export const viewNamed = (name) => moduleOf(name).view;

/**
 * The form and answer of a loaded view's example or opening, if these options ask for either.
 * @template {ViewName} V
 * @param {V} name
 * @param {Options} options
 */
export const solvedAtBuild = (name, options) =>
  moduleOf(name).solved.find((each) => isSame(each.options, options));
