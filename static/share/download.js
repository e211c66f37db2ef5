import { html } from "lit-html";
import { icon } from "../parts/icons.js";
import { csv } from "./csv.js";

/** @param {string} name @param {Blob} contents */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Buttons that save and print a table. @param {string} name for its file @param {Py.Table} table @param {string} statement of its question */
export function saveButtons(name, table, statement) {
  const file = `fairdraw-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
  const save = () => saveFile(file, new Blob([csv(table, statement)], { type: "text/csv" }));
  return html`<div class="actions save">
    <button class="quiet" aria-label="Download CSV" @click=${save}>${icon("download")} CSV</button>
    <button class="quiet" @click=${() => print()}>${icon("print")} Print</button>
  </div>`;
}
