// The chip race.
import "./race.css";
import { html } from "lit-html";
import { controls } from "./controls.js";
import { figures } from "./figures.js";
import { raceForm } from "./form.js";
import { results } from "./results.js";
import { seatPanels } from "./seats.js";

/** @type {View<"race">} */
export const race = {
  title: "Chip race",
  group: "race",
  picture: (session) => [controls(session), results(session)],
  form: raceForm,
  belowForm: seatPanels,
  tables: figures,
  method: html`
    <p>
      Each odd chip earns one card. The highest card wins a new chip and its holder drops out, so
      nobody wins two. That cap is what makes the race unfair: a big holding’s second-best card is
      wasted, and the chance it carried passes to smaller holdings. Rounding the table’s total adds
      or removes value on top of that.
    </p>
    <p>
      A seat’s <em>fair share</em> is its odd chips as a fraction of one new chip. Its
      <em>gain</em> is its chance times the new chip’s value, less the odd chips it gives up.
      Fairdraw counts the sets of seats that could finish ahead, so every figure is an exact
      fraction and nothing is simulated.
    </p>
    <p>
      In a <em>count-off</em>, the odd chips are lined up in seat order. If five make one new chip,
      a start from 1 to 5 is drawn and every fifth chip from there wins. Each chip wins for exactly
      one start, so each seat gets exactly its fair share.
    </p>`,
};
