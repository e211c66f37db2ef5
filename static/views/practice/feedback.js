// The verdict on a hold, and the reason for it. The chart adds to it, but is never waited for.
import { html, nothing } from "lit-html";
import { smallCard } from "../../parts/card.js";
import { words } from "../../parts/text.js";
import { holdOf, judgedLoss } from "./playing.js";

/**
 * @typedef {object} Judged
 * @property {Py.PracticeReport} answer
 * @property {Py.ShownDeal} deal
 * @property {import("./round.js").Play} play
 * @property {Py.ChartHold | null | undefined} charted
 */

/** The hold to learn: the chart's, if that is the judge. @param {Judged} judged */
export function standardOf({ answer, deal, charted }) {
  const isCharts = answer.by_chart && charted;
  return {
    label: isCharts ? "Chart" : "Best",
    hold: isCharts ? charted.hold : (deal.best[0] ?? 0),
  };
}

/** @param {Judged} judged @param {number} hold */
export function feedback(judged, hold) {
  const { answer, deal, charted, play } = judged;
  const isMistake = judgedLoss(answer, holdOf(deal, hold).loss, charted) > 0;
  const isProvisional = isMistake && answer.by_chart && charted === undefined;
  const again = isMistake ? "but the mistake comes back for review" : "so it is not counted again";
  return html`${isMistake ? mistake(judged, hold) : praise(judged, hold)}
    ${charted ? html`<p class="hint quote">${quoted(judged, hold, charted)}</p>` : nothing}
    ${isProvisional ? html`<p class="hint">Your chart is still being made, so this hand is judged against perfect play.</p>` : nothing}
    ${play.isRepeat ? html`<p class="hint">Your record already has this hand, ${again}.</p>` : nothing}`;
}

/** @param {Judged} judged @param {number} hold @param {Py.ChartHold} charted */
function quoted({ answer, deal }, hold, { loss, text }) {
  const isException = loss && (!answer.by_chart || holdOf(deal, hold).loss < loss);
  return isException ? `An exception to the chart. ${text}` : text;
}

/** @param {Judged} judged @param {number} hold */
function praise({ deal, charted }, hold) {
  const { name, loss, contrast } = holdOf(deal, hold);
  const best = words(deal.best_in_words);
  const verdict = loss
    ? "Right by the chart."
    : charted?.loss
      ? "Best, and better than the chart."
      : "Best hold.";
  const more = loss
    ? html`Holding ${best} would gain ${contrast.cost}.`
    : deal.best.length > 1 && html`These are equal: ${best}.`;
  return html`<p><strong class="right">${verdict}</strong></p><p>${name}. ${more || nothing}</p>`;
}

/** @param {Judged} judged @param {number} hold */
function mistake(judged, hold) {
  const { answer, deal, charted, play } = judged;
  const better = standardOf(judged);
  const byChart = answer.by_chart ? charted?.contrasts[hold] : undefined;
  const { cost, lines } = byChart ?? holdOf(deal, hold).contrast;
  // Such a multiplier is luck, so it does not make the mistake a worse one.
  const isByChance = !answer.cabinet.showing.length && (deal.plays[0]?.multiplier ?? 1) > 1;
  const isChanged = play.drawn !== hold;
  const verdict =
    play.drawn === null ? "Look again." : isChanged ? "Your first choice" : "Not the best.";
  const said = play.drawn === null ? "That would cost" : isChanged ? "would have cost" : "It costs";
  const side = (/** @type {string} */ label, /** @type {number} */ own) => html`<th scope="col">
    <span class="unseen">${label}: </span>${heldCards(deal.hand, own)}<span class="name"><b aria-hidden="true">${label}</b> ${holdOf(deal, own).name}</span>
  </th>`;
  return html`<p><strong class="wrong">${verdict}</strong> ${said} <b>${cost}</b>${isByChance ? " at the average multiplier" : nothing}.</p>
    <table class="contrast">
      <thead><tr>${side("Yours", hold)}${side(better.label, better.hold)}</tr></thead>
      <tbody>
        ${lines.map(({ label, yours, better: other }) => html`<tr><td><span>${label}</span> ${yours}</td><td><span>${label}</span> <b>${other}</b></td></tr>`)}
      </tbody>
    </table>`;
}

/** @param {readonly string[]} hand @param {number} hold */
const heldCards = (hand, hold) =>
  html`<span class="deal">${hand.map((code, at) => (hold & (1 << at) ? html`<span class="held">${smallCard(code)}</span>` : html`<span aria-hidden="true">${smallCard(code)}</span>`))}</span>`;
