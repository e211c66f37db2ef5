// Adding a line to a pay table: fours by rank and kicker, or a standard line that it lacks.
import { html } from "lit-html";
import { built } from "../app/built.js";
import { RANKS } from "../parts/card.js";
import { checkbox } from "../parts/fields.js";
import { icon } from "../parts/icons.js";

const ACE_FIRST = ["A", ...RANKS.slice(1).reverse()];

const chosen = { fours: new Set(["A"]), kickers: /** @type {Set<string>} */ (new Set()) };

/** A line's name with its ranks in one order, so that two spellings compare equal. */
const sorted = (/** @type {string} */ line) =>
  line.replace(/[2-9TJQKA]+/g, (ranks) => [...ranks].sort().join(""));

/**
 * @param {import("../app/session.js").Session} session
 * @param {GoalForm} goal
 * @param {(line: string, pay: string) => void} add
 */
export function lineAdder(session, { rows, possible }, add) {
  const isAbsent = (/** @type {string} */ line) =>
    rows.every((row) => sorted(row.line) !== sorted(line));
  const [fours, kickers] = Object.values(chosen).map((set) =>
    ACE_FIRST.filter((r) => set.has(r)).join(""),
  );
  const line = `four-${fours}${kickers ? `-with-${kickers}` : ""}`;
  const canAdd = fours && isAbsent(line) && !(fours.length === 1 && fours === kickers);
  const usualPay = rows.find((row) => row.line === "four-of-a-kind")?.pays[0] || "1";

  const ranks = (/** @type {string} */ legend, /** @type {Set<string>} */ set) => {
    const toggle = (/** @type {string} */ rank) => {
      if (!set.delete(rank)) set.add(rank);
      session.redraw();
    };
    const tick = (/** @type {string} */ rank) =>
      checkbox(rank.replace("T", "10"), set.has(rank), () => toggle(rank), { className: "tick" });
    return html`<fieldset><legend>${legend}</legend><div class="ticks ranks">${ACE_FIRST.map(tick)}</div></fieldset>`;
  };
  const others = built.lines.filter(({ line }) => possible.includes(line) && isAbsent(line));
  return html`<div class="stack awaits-reading" ?inert=${session.awaits("goal")}>
    ${ranks("Four of any of these", chosen.fours)} ${ranks("With one of these kickers, if any", chosen.kickers)}
    <div class="ticks">
      <button aria-disabled=${!canAdd} @click=${() => canAdd && add(line, usualPay)}>${icon("plus")} These fours</button>
      ${others.map(({ line, label }) => html`<button @click=${() => add(line, "1")}>${icon("plus")} ${label}</button>`)}
    </div>
  </div>`;
}
