// What the player is drawing for: a target or a machine. The draw and every video-poker view share this.
import { html } from "lit-html";
import { built } from "../app/built.js";
import { isLowball, isMachine } from "../app/drafts.js";
import { problem, segmented } from "../parts/fields.js";
import { machineFields, wildCards } from "./machine.js";
import { targetTicks } from "./targets.js";
import { toCompare } from "./to-compare.js";

const KINDS = { target: "Target hand", table: "Pay table" };

/** Just the options that make the goal. @param {Options} options */
export const goalIn = (options) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => built.goal_options.includes(name)));

/** Just the options that choose a chart. @param {Options} options */
export const chartIn = (options) =>
  Object.fromEntries(
    Object.entries(options).filter(([name]) => built.chart_options.includes(name)),
  );

/** @param {Options} options */
export function kindOfGoal(options) {
  if (isLowball(options)) return "lowball";
  return isMachine(options) ? "table" : "target";
}

/** @param {GoalSession} session */
export const takesTarget = ({ view }) => !built.machines_only.includes(view);

/** @param {GoalSession} session */
export function kindSwitch(session, kind = kindOfGoal(session.options)) {
  const kinds = hasLowball(session) ? { ...KINDS, lowball: "Lowball" } : KINDS;
  return segmented("Goal", kinds, kind, (other) => switchKind(session, kind, other));
}

/** @param {GoalSession} session */
const hasLowball = ({ view }) => "ranking" in built.defaults[view];

/** @param {GoalSession} session */
export const goalFields = (session) =>
  takesTarget(session) && kindOfGoal(session.options) === "target"
    ? html`${targetTicks(session)}${problem(session, "target")}${wildCards(session, hasLowball(session) ? built.rankings.high?.decks : {})}`
    : machineFields(session, toCompare(session));

/**
 * Each kind of goal is set aside as it was left, so that looking at the other loses nothing.
 * @param {GoalSession} session
 * @param {string} from
 * @param {string} to
 */
function switchKind(session, from, to) {
  const { drafts } = session.app.address;
  const { aside } = drafts.stored;
  const usual = {
    target: { target: built.default_target },
    lowball: { ranking: "2-7" },
    table: drafts.usualMachine,
  }[to];
  const names = [...built.goal_options, ...(hasLowball(session) ? ["ranking", "draws"] : [])];
  const goal = Object.entries(session.options).filter(([name]) => names.includes(name));
  if (goal.length) aside[from] = Object.fromEntries(goal);
  const cleared = Object.fromEntries(names.map((name) => [name, null]));
  session.change({ options: { ...cleared, ...(aside[to] ?? usual) }, unread: "goal" });
}
