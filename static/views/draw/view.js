// The draw.
import "./draw.css";
import { html } from "lit-html";
import { goalBar } from "../../goal/bar.js";
import { showingField } from "../../goal/feature.js";
import { goalFields, kindOfGoal, kindSwitch } from "../../goal/form.js";
import { checkbox, disclosure, problem, selectField, textField } from "../../parts/fields.js";
import { steps, theWorking } from "../../parts/method.js";
import { cardsDrawing } from "../../share/drawing.js";
import { chosenHold, felt, shownDetails } from "./felt.js";
import { holdsTable } from "./holds.js";
import { chartLine, machineQuestions, wholeGame } from "./machine.js";
import { picker } from "./picker.js";

const LIMITS = {
  0: "None",
  1: "One card",
  2: "Two cards",
  3: "Three cards",
  4: "Four cards",
  5: "All five",
};

/** @type {View<"draw">} */
export const draw = {
  purpose: "Five-card draw poker: which cards to hold, for a target hand or a pay table.",
  drawing: ({ holds }, { hand = [] }) => cardsDrawing(hand, holds[0]?.cards),
  remark: (session) => (chosenHold(session) ? shownDetails(session)?.cost : undefined),
  backgroundQuestions: machineQuestions,
  picture: (session) => html`${felt(session)}${chartLine(session)}`,
  form: (session) => html`
    <section class="panel stack">
      ${textField(session, {
        option: "hand",
        label: "Your five cards",
        placeholder: "As 4s 8s 3s Jc",
        onInput: (hand) =>
          session.change({
            options: { hand, hold: null },
            known: { hold: "best" },
            unread: "hand",
          }),
      })}
      ${showingField(session)}
      ${picker(session)}
      ${disclosure(session, "Dead cards and house limits", ["dead", "max-discards", "four-with-ace"], tableRules(session))}
    </section>
    <section class="panel stack" aria-label="What to draw for">
      ${kindSwitch(session)}
      ${kindOfGoal(session.options) === "table" ? goalBar(session, { hasSwitch: false }) : goalFields(session)}
      ${wholeGame(session)}
    </section>`,
  tables: holdsTable,
  method: (session) => theWorking(session, () => steps(shownDetails(session)?.working ?? [])),
};

/** @param {Session<"draw">} session */
function tableRules(session) {
  return html`
    ${textField(session, {
      option: "dead",
      label: "Cards out of the deck",
      hint: "Type them, or choose Dead above and tap them.",
      onInput: (dead) => session.change({ options: { dead: dead || null }, unread: "dead" }),
    })}
    ${selectField(
      session,
      "max-discards",
      "Most that may be discarded",
      LIMITS,
      session.text("max-discards"),
      (limit) => session.change({ options: { "max-discards": limit } }),
    )}
    ${checkbox("Four may be drawn to an ace", session.form.four_with_ace ?? false, (on) =>
      session.change({
        options: { "four-with-ace": on ? "1" : null },
        known: { four_with_ace: on },
      }),
    )}
    ${problem(session, "four-with-ace")}`;
}
