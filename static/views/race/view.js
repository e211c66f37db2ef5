// The chip race.
import "./race.css";
import { nothing } from "lit-html";
import { plain } from "../../parts/text.js";
import { barsDrawing, listDrawing } from "../../share/drawing.js";
import { controls } from "./controls.js";
import { raceForm } from "./form.js";
import { nextColourUp } from "./result.js";
import { roomTotals, tablePanels } from "./tables.js";
import { working } from "./working.js";

/** @type {View<"race">} */
export const race = {
  purpose: "When a poker tournament retires its small chips: each player’s chance of a new one.",
  drawing: raceDrawing,
  picture: controls,
  form: (session) => [
    raceForm(session),
    session.app.address.embedded ? tablePanels(session) : nothing,
  ],
  belowForm: tablePanels,
  tables: (session) => [nextColourUp(session), roomTotals(session)],
  method: working,
  shared: (options, _, { shared }) => {
    const kept = Object.entries({ ...options, ...shared }).filter(([, text]) => text !== null);
    return /** @type {Options} */ (Object.fromEntries(kept));
  },
};

/** A lone table's chances, or a line for each table or, once it is run, each seat. @param {Py.RaceReport} answer */
function raceDrawing({ tables }) {
  const [lone] = tables;
  if (!lone || tables.length > 1) {
    return listDrawing(tables.map(({ name, headline }) => ["•", `${name}: ${plain(headline)}`]));
  }
  if (lone.run) {
    const outcome = (/** @type {Py.DealtSeat} */ { place, rescued }) =>
      place ? "Wins" : rescued ? "Kept in" : "–";
    return listDrawing(
      lone.run.seats.map((seat) => ["•", `${seat.name}: ${seat.text}`, outcome(seat)]),
    );
  }
  const names = lone.odds.rows.map(([name = ""]) => plain(name));
  return barsDrawing(
    lone.bars.map(({ chance, chance_size }, at) => ({
      label: names[at] ?? "",
      value: chance,
      size: chance_size,
    })),
    "The chance of a new chip",
  );
}
