// The draw.
import "./draw.css";
import { html, nothing } from "lit-html";
import { goalBar } from "../../goal/bar.js";
import { showingField } from "../../goal/feature.js";
import { goalFields, kindSwitch } from "../../goal/form.js";
import { asText } from "../../parts/deck.js";
import { discardLimit } from "../../parts/discard-limit.js";
import { checkbox, disclosure, problem, textField } from "../../parts/fields.js";
import { placeOf } from "../../parts/holds.js";
import { showsWorking, steps, theWorking } from "../../parts/method.js";
import { viewLink } from "../../parts/view-link.js";
import { chosenHold, felt, shownDetails } from "./felt.js";
import { holdsTable } from "./holds.js";
import { lowballFields } from "./lowball.js";
import { chartLine, kindIn, machineQuestions, wholeGame } from "./machine.js";
import { picker } from "./picker.js";

/** @type {View<"draw">} */
export const draw = {
  purpose: "Five-card draw poker: which cards to hold, for a target hand, a low or a pay table.",
  opened,
  backgroundQuestions: machineQuestions,
  picture: (session) => html`${felt(session)}${chartLine(session)}${toShowdown(session)}`,
  form: (session) => html`
    <section class="panel stack">
      ${textField(session, {
        option: "hand",
        label: "Your five cards",
        placeholder: kindIn(session) === "lowball" ? "7432K, or with suits" : "As 4s 8s 3s Jc",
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
      ${goalPanel(session)}
      ${wholeGame(session)}
    </section>`,
  tables: holdsTable,
  method: (session) => theWorking(session, () => steps(shownDetails(session)?.working ?? [])),
};

/** @param {Session<"draw">} session @returns {Opened} */
function opened(session) {
  const [{ answer }, hold, details] = [session, chosenHold(session), shownDetails(session)];
  const working = showsWorking(session) ? details?.working : [];
  if (!answer || !hold) return { working };
  return { working, place: placeOf(answer, hold), remark: details?.cost, table: details?.table };
}

/** @param {Session<"draw">} session */
function goalPanel(session) {
  const kind = kindIn(session);
  const fields = {
    lowball: lowballFields,
    target: goalFields,
    table: () => goalBar(session, { hasSwitch: false }),
  }[kind];
  return html`${kindSwitch(session, kind)}${fields(session)}`;
}

/** @param {Session<"draw">} session */
function toShowdown(session) {
  const { hand, dead, lowball, goal } = session.form;
  if (!lowball || !session.answer || !hand) return nothing;
  const options = {
    hand: asText(hand),
    against: "draws 1 to 8",
    ranking: lowball.ranking,
    ...(goal?.jokers && { wild: goal.wild }),
    ...(dead?.length && { dead: asText(dead) }),
    ...("max-discards" in session.options && { "max-discards": session.text("max-discards") }),
  };
  return html`<p class="hint screen-only">${viewLink(session, "showdown", options, "Play this hand against an opponent")}</p>`;
}

/** @param {Session<"draw">} session */
function tableRules(session) {
  return html`
    ${textField(session, {
      option: "dead",
      label: "Cards out of the deck",
      hint: "Type them, or choose Dead above and tap them.",
      onInput: (dead) => session.change({ options: { dead: dead || null }, unread: "dead" }),
    })}
    ${discardLimit(session)}
    ${checkbox("Four may be drawn to an ace", session.form.four_with_ace ?? false, (on) =>
      session.change({
        options: { "four-with-ace": on ? "1" : null },
        known: { four_with_ace: on },
      }),
    )}
    ${problem(session, "four-with-ace")}`;
}
