// The tables of figures: a lone table's odds, or the room's totals.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";

/** With more seats than this, one sheet of paper has room for only one table of figures. */
const SHORT_TABLE = 10;
const LONG_TABLE = 36;

/** @param {Session<"race">} session */
export function figures(session) {
  return answered(session, (answer) => {
    const save = saveButtons("race", answer.table);
    const byTable = answer.totals.table;
    if (!byTable)
      return answer.tables.map((report) =>
        tableFigures(report, report.run ? nothing : save, session.app.isPrinting),
      );
    return html`<section class="panel room">
      <div class="heading"><h2>${byTable.caption}</h2>${save}</div>
      ${table(byTable)}
    </section>`;
  });
}

/** @param {Py.TableReport} report @param {unknown} save */
export function tableFigures(
  { name, odds, causes, comparison, chart, bars, run },
  save,
  isPrinting = false,
) {
  const isShort = bars.length <= SHORT_TABLE;
  const length = bars.length > LONG_TABLE ? "long" : "";
  return html`
    <section class="panel by-seat ${length} ${run && !isShort ? "screen-only" : ""}" .style=${`--rows: ${bars.length}`}>
      <div class="heading"><h2>${odds.caption}</h2>${save}</div>
      ${table(odds, `${name}: ${odds.caption}`)}
      <p class="hint">Gains are in chip value. ${causes}</p>
    </section>
    <section class="panel comparison ${isShort && !run ? "" : "screen-only"}">
      <h2>${comparison.caption}</h2>
      ${comparisonChart(chart)}
      <details class="more" .open=${isPrinting}><summary>As a table</summary>${table(comparison, `${name}: ${comparison.caption}`)}</details>
      <p class="hint">
        The count-off is the fair alternative. The odd chips are lined up in seat order and, if five
        make a new one, every fifth wins from a random start. So each chance is exactly a fair share.
        ${bars.some((bar) => bar.last) ? "Only this race’s figures count the chips that keep players in." : nothing}
      </p>
    </section>`;
}

/** One small chart for each method, all to one scale, with a bar for each seat. */
function comparisonChart(/** @type {Py.MethodBars[]} */ chart) {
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
