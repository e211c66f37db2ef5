// What the player is drawing for. The draw and the whole game share this form.
import { html, nothing } from "lit-html";
import { built } from "../app/built.js";
import { checkbox, problem, segmented, selectField } from "../parts/fields.js";
import { gameChooser } from "./games.js";
import { payEditor } from "./pays.js";

/** @typedef {import("../app/session.js").Session} Session */

const WILD = { none: "None", deuces: "Deuces", joker: "A joker (53 cards)" };
const NO_GOAL = { target: null, game: null, pays: null, wild: null };

/** Each kind of goal as it was last left, so that looking at the other loses nothing.
 * @type {Record<string, Options>} */
const setAside = { target: { target: built.defaultTarget }, table: built.examples.game.options };

/** @param {Session} session */
export function goalForm(session) {
  const { options, reading } = session;
  const kind = "game" in options || "pays" in options ? "table" : "target";
  const switchTo = (/** @type {string} */ other) => {
    const goal = Object.entries(options).filter(([name]) => name in NO_GOAL);
    if (goal.length) setAside[kind] = Object.fromEntries(goal);
    session.type("goal", { ...NO_GOAL, ...setAside[other] });
  };
  const wild =
    (session.isRead("goal") ? reading.goal?.wild : (options.wild ?? reading.goal?.wild)) ?? "none";
  return html`<section class="panel stack" aria-label="Goal">
    ${segmented(
      "Goal",
      [
        ["target", "Target hand"],
        ["table", "Pay table"],
      ],
      kind,
      switchTo,
    )}
    ${kind === "target" ? targetTicks(session) : [gameChooser(session), payEditor(session)]}
    ${problem(session, "target")}
    ${selectField(session, "wild", "Wild cards", WILD, wild, (choice) =>
      session.type("goal", { wild: choice }),
    )}
  </section>`;
}

/** @param {Session} session */
function targetTicks(session) {
  const { goal } = session.reading;
  if (!goal) return nothing;
  const { ticks, possible } = goal;
  const orBetter = ticks.some((tick) => tick.or_better);
  const set = (/** @type {Tick[]} */ chosen) => {
    const target = chosen.map((tick) => tick.line + (tick.or_better ? "+" : "")).join(",");
    session.edit({ target }, { goal: { ...goal, ticks: chosen } });
  };
  const isTicked = (/** @type {string} */ line) => ticks.some((tick) => tick.line === line);
  const offered = [
    ...built.lines.filter(({ line }) => possible.includes(line) || isTicked(line)),
    ...ticks.filter((tick) => !built.lines.some(({ line }) => line === tick.line)),
  ];
  const tick = (/** @type {{line: string, label: string}} */ { line, label }) =>
    checkbox(
      label.replace(/^(\w+) or better$/, (_, rank) => `Pair, ${rank.toLowerCase()} or higher`),
      isTicked(line),
      (on) =>
        set(
          on
            ? [...ticks, { line, label, or_better: orBetter }]
            : ticks.filter((t) => t.line !== line),
        ),
      { className: "tick" },
    );
  return html`<fieldset class="awaits-reading" ?inert=${session.awaits("goal")}>
    <legend>Any of these wins</legend>
    <div class="ticks">${offered.map(tick)}</div>
    ${checkbox(
      "Or any stronger hand",
      orBetter,
      (on) => set(ticks.map((t) => ({ ...t, or_better: on }))),
      {
        disabled: !ticks.length,
      },
    )}
  </fieldset>`;
}
