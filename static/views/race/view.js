// The chip race.
import "./race.css";
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";
import { raceForm } from "./form.js";
import { runPanel } from "./run.js";
import { seatRows } from "./seats.js";

/** @type {View<"race">} */
export const race = {
  title: "Chip race",
  group: "race",
  picture: (session) => html`${seatRows(session)}${runPanel(session)}`,
  form: raceForm,
  tables: (session) =>
    answered(
      session,
      (answer) => html`
        <section class="panel by-seat ${answer.bars.length > 36 ? "long" : ""}" .style=${`--rows: ${answer.bars.length}`}>
          <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("race", answer.table)}</div>
          ${table(answer.table)}
          <p class="hint">Gains are in chip value. ${answer.causes}</p>
        </section>
        <section class="panel comparison ${answer.bars.length > 10 ? "screen-only" : ""}">
          <h2>${answer.comparison.caption}</h2>
          ${comparisonChart(answer)} ${table(answer.comparison)}
          <p class="hint">
            The count-off is the fair alternative: every seat’s chance is exactly its fair share,
            and nobody wins twice.
            ${answer.bars.some((bar) => bar.last) ? "Only this race’s figures count the chips that keep players in." : nothing}
          </p>
        </section>`,
    ),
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

/** One small chart for each method, all to one scale, with a bar for each seat. */
function comparisonChart(/** @type {Py.RaceReport} */ { chart }) {
  const bar = (/** @type {number} */ size) =>
    html`<i class=${size < 0 ? "loss" : "gain"} .style=${`--size: ${Math.abs(size)}`}></i>`;
  return html`<div class="methods" role="img" aria-label="A bar for each seat’s gain under each method. The table below has the figures.">
    ${chart.map(
      ({ label, added, sizes }) => html`<div>
        <div class="gains ${sizes.length > 15 ? "dense" : ""}">${sizes.map(bar)}</div>
        <strong>${label}</strong><span>${added} in play</span>
      </div>`,
    )}
  </div>`;
}
