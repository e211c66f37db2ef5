// The draw.
import "./draw.css";
import { html } from "lit-html";
import { goalForm } from "../../goal/form.js";
import { checkbox, disclosure, problem, selectField, textField } from "../../parts/fields.js";
import { felt } from "./felt.js";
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
  title: "The draw",
  group: "draw",
  notes: ({ answer }) => [answer?.whole_percent],
  beside: machineQuestions,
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
      ${picker(session)}
      ${disclosure(session, "Dead cards and house limits", ["dead", "max-discards", "four-with-ace"], tableRules(session))}
    </section>
    ${goalForm(session, wholeGame(session))}`,
  tables: holdsTable,
  method: html`
    <p>
      There are 32 ways to hold some of five cards. For each, Fairdraw counts every draw that could
      follow, by the hand that it makes. It never deals them out: a hand’s name depends only on its
      ranks, its wild cards and whether it is all one suit, so hands are counted by rank and then
      corrected for flushes.
    </p>
    <p>
      A hand makes every line that it contains, so a straight flush is also a straight and a flush.
      The ace is high or low, with no wrapping round. A wild card stands for any card. In a game, a
      hand is paid once, by the best-paying line that it makes.
    </p>
    <p>
      Holds marked = are exactly equal, and neither is a mistake. Standing pat is listed first
      among equals, and then the hold that draws more cards.
    </p>`,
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
