// The one editor of a machine. Every view uses it, and so does each machine in Compare.
import { html, nothing } from "lit-html";
import { built } from "../app/built.js";
import { problem, selectField, textField } from "../parts/fields.js";
import { featureFields } from "./feature.js";
import { gameChooser } from "./games.js";
import { myMachines, saveMachine } from "./my-machines.js";
import { meterField, payEditor } from "./pays.js";

/** @param {MachineSession} session @param {unknown} [action] to stand beside Save */
export function machineFields(session, action = nothing) {
  const { goal } = session.form;
  /** @param {string} option @param {string} label @param {string} placeholder @param {"numeric" | "decimal"} [keyboard] */
  const field = (option, label, placeholder, keyboard) =>
    textField(session, {
      option,
      label,
      placeholder,
      keyboard,
      text: session.options[option] ?? goal?.stakes[option] ?? "",
      onInput: (text) => {
        const isInName = Boolean(goal?.stakes[option]);
        session.change({ options: { [option]: text || (isInName ? "" : null) } });
      },
    });
  const machine = (session.isRead("goal") && goal?.machine) || null;
  return html`
    ${myMachines(session, (saved) => pick(session, saved))}
    ${gameChooser(session)} ${problem(session, "target")}
    <div class="side-by-side">
      ${field("coin", "One coin", session.usual?.coin || "Such as 0.25", "decimal")}
      ${field("plays", "Plays to a deal", "1", "numeric")}
    </div>
    <div class="side-by-side">
      ${meterField(session)}
      ${field("cashback", "Cashback, %", session.usual?.cashback || "0", "decimal")}
    </div>
    ${featureFields(session)} ${payEditor(session)} ${wildCards(session)}
    ${field("name", "Your name for it", "Such as By the bar")}
    <div class="actions">${saveMachine(session, machine)}${action}</div>`;
}

/** @param {MachineSession} session @param {Record<string, string>} [more] decks that no machine has */
export function wildCards(session, more) {
  const { options, form } = session;
  const isAsTyped = !session.isRead("goal") || session.error?.option === "wild";
  const wild = (isAsTyped && options.wild) || form.goal?.wild || "none";
  const setWild = (/** @type {string} */ deck) =>
    session.change({ options: { wild: deck }, unread: "goal" });
  return selectField(session, "wild", "Wild cards", { ...built.decks, ...more }, wild, setWild);
}

/** @param {MachineSession} session @param {Py.MachineSummary} saved */
function pick(session, { title, options }) {
  const retained = built.retained[session.view] ?? [];
  const replaced = built.goal_options.filter((name) => !retained.includes(name));
  const own = Object.entries(options).filter(([name]) => built.goal_options.includes(name));
  session.change({
    options: Object.fromEntries([...replaced.map((name) => [name, null]), ...own]),
    unread: "goal",
    undo: { message: `The machine is now ${title}.` },
  });
}
