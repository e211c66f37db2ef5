// What the whole game and its chart have to say, worked out while hands are being answered.
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { chartIn, goalIn, kindOfGoal } from "../../goal/form.js";
import { words } from "../../parts/text.js";
import { viewLink } from "../../parts/view-link.js";

/** Python knows when a game's name is a kind of lowball. @param {Session<"draw">} session */
export const kindIn = (session) =>
  session.isRead("goal") && session.form.lowball ? "lowball" : kindOfGoal(session.options);

/** A chart is for a full deck and a free draw. @param {Session<"draw">} session */
const hasChart = (session) =>
  !session.error &&
  !session.app.address.drafts.isAtATable(session.options) &&
  !session.text("dead").trim() &&
  session.text("max-discards") === built.defaults.draw["max-discards"];

const lookupState = () => ({ wasAsked: false });

/** A chart takes seconds to make, so a target's or a post's waits to be asked for. @param {Session<"draw">} session */
const wantsChart = (session) =>
  session.stateOf(lookupState).wasAsked ||
  (kindIn(session) === "table" && !session.app.address.embedded);

/** @param {Session<"draw">} session */
const chartOptions = (session) => ({
  ...goalIn(session.options),
  ...chartIn(session.app.address.drafts.of("chart") ?? {}),
  hand: session.text("hand"),
});

/** @param {Session<"draw">} session @returns {Question[]} */
export function machineQuestions(session) {
  /** @type {Question[]} */
  const questions = [];
  const { options } = session;
  if (kindIn(session) === "table") questions.push({ view: "game", options: goalIn(options) });
  if (hasChart(session) && wantsChart(session))
    questions.push({ view: "chart", options: chartOptions(session) });
  return questions;
}

/** @param {Session<"draw">} session */
export function wholeGame(session) {
  const { app, error, answer: own } = session;
  const said = own?.warnings?.map(({ text }) => text) ?? [];
  const answer = app.background.answer("game");
  if (kindIn(session) !== "table" || (error && !answer)) return nothing;
  return html`<p class="hint whole-game">
      From a full deck: ${answer ? words(answer.headline) : "playing every deal…"}
    </p>
    ${answer?.warnings?.filter(({ text }) => !said.includes(text)).map(({ text }) => html`<p class="warning">${text}</p>`)}`;
}

/** @param {Session<"draw">} session */
export function chartLine(session) {
  const answer = session.app.background.answer("chart");
  if (!hasChart(session) || answer === null) return nothing;
  if (!wantsChart(session)) {
    const ask = () => {
      session.stateOf(lookupState).wasAsked = true;
      session.app.paint();
    };
    return html`<p class="screen-only"><button class="quiet" @click=${ask}>Find this hand on the chart</button></p>`;
  }
  return html`<p class="hint chart-line screen-only">
    ${viewLink(session, "chart", chartOptions(session), "On the chart")}: ${answer?.lookup ? words(answer.lookup.text) : "looking it up…"}
  </p>`;
}
