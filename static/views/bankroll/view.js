// What a trip costs, and how much money to bring.
import { html, nothing } from "lit-html";
import "./bankroll.css";
import { answered } from "../../parts/answered.js";
import { disclosure, optionField, segmented } from "../../parts/fields.js";
import { howItWorks } from "../../parts/method.js";
import { plotPanel } from "../../parts/plot.js";
import { facts, table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";

const UNITS = { hands: "Hands", hours: "Hours", "coin-in": "Coin-in" };
/** @typedef {keyof typeof UNITS} Unit */

/** @type {View<"bankroll">} */
export const bankroll = {
  purpose: "What a video-poker trip costs, how it may end, and how much money to bring.",
  picture: (session) =>
    answered(
      session,
      ({ facts: figures, figures: [risks] }) =>
        html`<section class="felt worth" aria-label="The trip at a glance">${facts(figures)}</section>
          ${risks ? plotPanel(risks) : nothing}`,
    ),
  hasBar: true,
  form: tripForm,
  belowForm: (session) => answered(session, ({ figures }) => figures.slice(1).map(plotPanel)),
  tables: (session) =>
    answered(
      session,
      (answer) => html`<section class="panel">
        <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("bankroll", answer.table, answer.statement)}</div>
        ${table(answer.table)}
        <p class="hint">${answer.small_print?.join(" ")}</p>
      </section>`,
    ),
  method: () =>
    howItWorks(html`
    <p>
      The chances are computed from how often the game makes each pay. They are not sampled, and
      do not assume a bell curve. <em>Going broke</em> is being unable to bet at any time up to the
      trip’s end. The other figures suppose that the whole trip is played out.
    </p>
    <p>
      The <em>typical</em> result is the median: half of all trips end worse. It lies below the
      average, because the average includes the rare royal. Cashback comes after the trip, so it
      cannot keep you playing. The figures for playing for ever count it after every hand.
    </p>`),
};

/** @param {Session<"bankroll">} session */
function tripForm(session) {
  const { options } = session;
  const given = /** @type {Unit[]} */ (Object.keys(UNITS)).filter((name) => name in options);
  const was = given.pop() ?? "hands";
  const setUnit = (/** @type {string} */ chosen) => {
    const unit = /** @type {Unit} */ (chosen);
    const text = options[unit] || session.text(was) || session.text("hands");
    session.change({
      options: { [was]: null, [unit]: text },
      edit: options[unit] ? undefined : { kind: "unit", was, unit, text },
    });
  };
  const keyboard = "decimal";
  const inCoins = options.coin || session.form.goal?.stakes.coin ? "" : ", in coins";
  // The length counts deals, which in multi-play are not hands.
  const plays = Number(session.form.goal?.machine?.options.plays ?? 1);
  const units = plays > 1 ? { ...UNITS, hands: "Deals" } : UNITS;
  const rest = html`<div class="side-by-side">
      ${optionField(session, "free-play", `Free play${inCoins}`, { keyboard })}
      ${optionField(session, "pace", "Deals an hour", { keyboard: "numeric" })}
    </div>
    ${optionField(session, "hand-pay", `Smallest hand pay${inCoins}`, { keyboard, hint: "A deal that pays this much brings a tax form." })}`;
  return html`<section class="panel stack" aria-label="The trip">
    <div class="side-by-side">
      ${optionField(session, "bankroll", `Bankroll${inCoins}`, { keyboard })}
      ${optionField(session, "risk", "Risk to accept, %", { keyboard })}
    </div>
    ${optionField(session, was, "Length of the trip", { keyboard })}
    <div class="awaits-form" ?inert=${!session.takesEdits}>${segmented("Unit", units, was, setUnit)}</div>
    ${given.map((unit) => (options[unit] ? optionField(session, unit, units[unit]) : nothing))}
    ${disclosure(session, "Free play, pace and hand pays", ["free-play", "pace", "hand-pay"], rest)}
  </section>`;
}
