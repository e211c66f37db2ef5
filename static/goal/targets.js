// The lines to aim for, as ticks.
import { html, nothing } from "lit-html";
import { checkbox } from "../parts/fields.js";

/** @param {GoalSession} session */
export function targetTicks(session) {
  const { goal } = session.form;
  if (!goal) return nothing;
  const { ticks, or_better } = goal;

  /** @param {Py.Checkbox[]} chosen @param {boolean} orBetter */
  const write = (chosen, orBetter) => {
    const lines = chosen.map((tick) => (tick.or_better ? `${tick.line}+` : tick.line));
    session.change({
      options: { target: lines.join(",") || (orBetter ? "+" : "") },
      known: { goal: { ...goal, ticks: chosen, or_better: orBetter } },
    });
  };
  const offer = (/** @type {Py.Offer} */ { line, label }) => {
    const others = ticks.filter((tick) => tick.line !== line);
    const onChange = (/** @type {boolean} */ on) =>
      write(on ? [...others, { line, or_better }] : others, or_better);
    return checkbox(label, others.length < ticks.length, onChange, { className: "tick" });
  };
  const setOrBetter = (/** @type {boolean} */ on) =>
    write(
      ticks.map(({ line }) => ({ line, or_better: on })),
      on,
    );
  return html`<fieldset class="awaits-form" ?inert=${session.awaits("goal")}>
    <legend>Any of these wins</legend>
    <div class="ticks">${goal.targets.map(offer)}</div>
    ${checkbox("Or any stronger hand", or_better, setOrBetter)}
  </fieldset>`;
}
