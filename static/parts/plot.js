// A plot on the page.
import { html } from "lit-html";
import { gutterOf, plotMarkup } from "./plot-markup.js";
import { table } from "./table.js";

/** @param {Py.Plot} data */
export const plot = (data) =>
  html`<div class="plot" role="img" aria-label=${data.description} .style=${`--gutter: ${gutterOf(data)}px`}>
    <span>${data.y.label}</span>
    <svg .innerHTML=${plotMarkup(data)}></svg>
    <span class="x-label">${data.x.label}</span>
  </div>`;

/** A plot, with the same figures as a table. @param {Py.PlotAndTable} panel */
export const plotPanel = ({ plot: data, table: figures }) =>
  html`<section class="panel stack plot-panel">
    <h2>${figures.caption}</h2>
    ${plot(data)}
    <details class="more screen-only"><summary>As a table</summary>${table(figures)}</details>
  </section>`;
