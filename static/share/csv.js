// A table for a spreadsheet.
import { plain } from "../parts/text.js";

const IS_RISKY =
  /^[^\p{L}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu;

const quoted = (/** @type {string} */ text) => `"${text.replaceAll('"', '""')}"`;

/**
 * An apostrophe stops a spreadsheet from taking a name or a fraction for a formula or a date.
 * The statement has a column, since a row of its own would spoil the table for a program.
 * @param {Py.Table} table
 * @param {string} statement
 */
export function csv({ columns, rows }, statement) {
  const field = (/** @type {string} */ cell, /** @type {number} */ at) => {
    if (columns[at]?.kind === "number") return cell.replace(/^\+|,/g, "").replace("−", "-");
    return IS_RISKY.test(cell) ? `'${cell}` : cell;
  };
  const lines = [
    [...columns.map(({ label }) => label), "Question"],
    ...rows.map((row, at) => [...row.map(plain).map(field), at ? "" : statement]),
  ];
  return `\uFEFF${lines.map((cells) => cells.map(quoted).join(",")).join("\r\n")}\r\n`;
}
