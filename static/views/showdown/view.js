// The showdown.
import "./showdown.css";
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { answered } from "../../parts/answered.js";
import { discardLimit } from "../../parts/discard-limit.js";
import {
  disclosure,
  optionField,
  problem,
  segmented,
  selectField,
  textField,
} from "../../parts/fields.js";
import { placeOf, rankedHolds } from "../../parts/holds.js";
import { showsWorking, steps, theWorking } from "../../parts/method.js";
import { outcomeBar } from "../../parts/outcome-bar.js";
import { table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";
import { chooseHold, felt } from "./felt.js";
import { seatPicker } from "./seats.js";

/** @type {View<"showdown">} */
export const showdown = {
  purpose: "One draw to come, against other players: what to throw, and whether to call.",
  opened: (session) => (showsWorking(session) ? { working: session.answer?.working } : {}),
  picture: (session) =>
    html`${felt(session)}${answered(session, ({ small_print = [] }) => html`<p class="hint">${small_print.join(" ")}</p>`)}`,
  form: (session) => html`
    <section class="panel stack" aria-label="The deal">${dealFields(session)}</section>
    <section class="panel stack" aria-label="Set the cards by taps">${seatPicker(session)}</section>`,
  tables: (session) =>
    answered(
      session,
      (answer) => html`${outcomes(answer)}${holds(session, answer)}${players(answer)}`,
    ),
  method: (session) => theWorking(session, () => steps(session.answer?.working ?? [])),
};

/** @param {Session<"showdown">} session */
function dealFields(session) {
  const { ranking = "", wild = "none" } = session.form;
  const isLow = ranking !== "high";
  const labels = Object.entries(built.rankings).map(([name, { label }]) => [name, label]);
  const setRanking = (/** @type {string} */ name) => {
    const keepsWild = wild in (built.rankings[name]?.decks ?? {});
    session.change({
      options: { ranking: name, ...(!keepsWild && { wild: null }) },
      known: { ranking: name },
      undo: keepsWild ? undefined : { message: "That ranking is played without those wild cards." },
    });
  };
  return html`
    ${segmented("Ranking", Object.fromEntries(labels), ranking, setRanking)}
    ${problem(session, "ranking")}
    ${textField(session, {
      option: "hand",
      label: "Your cards",
      placeholder: isLow ? "J8642, or with suits" : "As 4s 8s 3s Jc",
      onInput: (hand) =>
        session.change({ options: { hand, hold: null }, known: { hold: "best" }, unread: "hand" }),
    })}
    ${textField(session, {
      option: "against",
      label: "Against",
      placeholder: isLow ? "7432, pat 9 or draws 2 to 8" : "Ks Kh, pat or draws 3 to pair",
      hint: "The cards that they keep, or a description. Put a semicolon between opponents.",
      onInput: (against) => session.change({ options: { against }, unread: "opponents" }),
    })}
    <div class="side-by-side">
      ${optionField(session, "pot", "In the pot", { placeholder: "With their bet", keyboard: "decimal" })}
      ${optionField(session, "call", "To call", { keyboard: "decimal" })}
    </div>
    ${disclosure(
      session,
      "Wild cards, dead cards and house limits",
      ["wild", "dead", "max-discards"],
      html`
        ${selectField(session, "wild", "Wild cards", built.rankings[ranking]?.decks ?? {}, session.error?.option === "wild" ? session.text("wild") : wild, (deck) => session.change({ options: { wild: deck } }))}
        ${textField(session, {
          option: "dead",
          label: "Cards out of the deck",
          onInput: (dead) => session.change({ options: { dead: dead || null }, unread: "dead" }),
        })}
        ${discardLimit(session)}`,
    )}`;
}

/** @param {Py.ShowdownReport} answer */
const outcomes = ({ players, final_hands }) => html`<section class="panel stack">
  <h2>${final_hands.caption}</h2>
  ${players.map(({ name, outcomes }) => html`<div><p class="hint">${name}</p>${outcomeBar(outcomes)}</div>`)}
  ${legend(players.flatMap(({ outcomes }) => outcomes))}
  <details class="more screen-only"><summary>As a table</summary>${table(final_hands)}</details>
</section>`;

/** @param {Py.OutcomeShare[]} parts */
function legend(parts) {
  const shades = new Map(
    parts.toSorted((a, b) => a.shade - b.shade).map((each) => [each.label, each.shade]),
  );
  const key = (/** @type {[string, number]} */ [label, shade]) =>
    html`<span><i class="shaded" .style=${`--shade: ${shade}`}></i>${label}</span>`;
  return html`<p class="shades" aria-hidden="true">${[...shades].map(key)}</p>`;
}

/** @param {Session<"showdown">} session @param {Py.ShowdownReport} answer */
function holds(session, answer) {
  if (answer.holds.length < 2) return nothing;
  return rankedHolds(session, {
    figures: answer.ranking,
    statement: answer.statement,
    holds: answer.holds,
    chosen: Array.isArray(session.form.hold) ? placeOf(answer, answer.hold) : -1,
    choose: (cards) => chooseHold(session, cards),
    hint: "Choose a hold to play it.",
  });
}

/** @param {Py.ShowdownReport} answer */
const players = (answer) => html`<section class="panel players">
  <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("showdown-players", answer.table, answer.statement)}</div>
  ${table(answer.table)}
</section>`;
