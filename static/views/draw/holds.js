// Every hold, ranked. Opening one shows its draws.
import { html } from "lit-html";
import { answered } from "../../parts/answered.js";
import { placeOf, rankedHolds } from "../../parts/holds.js";
import { table } from "../../parts/table.js";
import { words } from "../../parts/text.js";
import { chooseHold, chosenHold } from "./felt.js";

/** @param {Session<"draw">} session */
export function holdsTable(session) {
  return answered(session, (answer) => {
    const hold = chosenHold(session);
    const chosen = hold ? placeOf(answer, hold) : -1;
    const details = answer.details[chosen];
    return rankedHolds(session, {
      figures: answer.table,
      statement: answer.statement,
      holds: answer.holds,
      chosen,
      choose: (cards) => chooseHold(session, cards),
      details: details && html`<p>${words(details.cost)}</p>${table(details.table)}`,
      hint: "Open a hold to see how often it makes each hand.",
      footnote: answer.whole_percent,
      printsAll: true,
    });
  });
}
