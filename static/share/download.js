import { html } from "lit-html";
import { icon } from "../parts/icons.js";
import { csv } from "./formats.js";

/** Buttons that save and print the answer's table. @param {ViewName} view @param {Py.Table} table */
export function saveButtons(view, table) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([csv(table)], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `fairdraw-${view}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return html`<div class="actions save">
    <button class="quiet" aria-label="Download CSV" @click=${save}>${icon("download")} CSV</button>
    <button class="quiet" @click=${() => print()}>${icon("print")} Print</button>
  </div>`;
}
