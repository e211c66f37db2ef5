// A machine's feature, and its multipliers.
import { html, nothing } from "lit-html";
import { built } from "../app/built.js";
import { asTyped, control, disclosure, problem, selectField, textField } from "../parts/fields.js";

/** @param {MachineSession} session */
export function featureFields(session) {
  const { options, form } = session;
  const feature = form.goal?.feature;
  const chosen = (session.isRead("goal") ? feature?.id : options.feature) || "none";
  // A game's name or a pasted table may imply one, and then "none" has to be said.
  const none = options.feature ? null : "none";
  const choose = (/** @type {string} */ id) =>
    session.change({
      options: { feature: id === "none" ? none : id, multipliers: null, showing: null },
      unread: "goal",
      undo:
        (options.multipliers ?? options.showing)
          ? { message: "Changing the feature removed your multipliers." }
          : {},
    });
  const hasChances = !feature?.is_by_line && (feature?.cells.length || options.multipliers);
  return html`${selectField(session, "feature", "Feature", built.features, chosen, choose)}
    ${hasChances ? disclosure(session, "Multipliers", ["multipliers"], chances(session)) : nothing}
    ${feature?.is_by_line ? problem(session, "multipliers") : nothing}
    ${session.view === "draw" ? nothing : showingField(session)}`;
}

/** @param {MachineSession} session */
export const showingField = (session) =>
  session.form.goal?.feature.is_by_line || session.options.showing
    ? textField(session, {
        option: "showing",
        label: "Multipliers showing",
        placeholder: "12x 3x, or their total",
        hint: "In a total, a hand with no multiplier counts 1.",
        onInput: (showing) => session.change({ options: { showing: showing || null } }),
      })
    : nothing;

/** @param {Py.GoalForm} goal @param {Py.MultiplierCell[]} cells */
export function writtenMultipliers(goal, cells) {
  const changed = cells.filter((each) => each.text !== each.standard || !goal.feature.is_by_line);
  return changed.map((each) => `${each.key}=${each.text}`).join("; ") || null;
}

/** @param {MachineSession} session @param {Py.GoalForm} goal @param {Py.MultiplierCell} own @param {string} [label] */
export function multiplierInput(session, goal, own, label) {
  const id = `multiplier-${own.key}`;
  const onInput = (/** @type {Event} */ event) => {
    const text = control(event).value;
    const cells = goal.feature.cells.map((each) => (each === own ? { ...own, text } : each));
    session.change({
      options: { multipliers: writtenMultipliers(goal, cells) },
      known: { goal: { ...goal, feature: { ...goal.feature, cells } } },
      typing: { id, text },
    });
  };
  return html`<input id=${id} inputmode="decimal" autocomplete="off" aria-label=${label ?? nothing}
    .value=${asTyped(session, id, own.text)} @input=${onInput}>`;
}

/** @param {MachineSession} session */
function chances(session) {
  const { goal } = session.form;
  const cells = goal?.feature.cells.map(
    (own) =>
      html`<div class="field"><label for="multiplier-${own.key}">${own.label}</label>${multiplierInput(session, goal, own)}</div>`,
  );
  return html`
    <div class="multipliers awaits-form" ?inert=${session.awaits("goal")}>${cells}</div>
    ${textField(session, {
      option: "multipliers",
      label: "Or type the multipliers",
      placeholder: "2=20%, 3=30%",
      hint: goal?.feature.caveat || "Empty this to go back to the standard ones.",
      onInput: (text) => session.change({ options: { multipliers: text || null }, unread: "goal" }),
    })}`;
}
