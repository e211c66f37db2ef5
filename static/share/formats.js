// An answer as text for somewhere else. Whatever a user typed stays text in each format.
import { fragment } from "../app/link.js";
import { plain } from "../parts/text.js";

/** `home` is the page's address, or empty if it has none that others could open.
 * @typedef {Question & {answer: Py.Report, home: string}} Shared */

const LONGEST_FRACTION = 32;
const COLUMNS_IN_A_POST = 4;
export const FRAME_HEIGHT = 680;

/** @param {Shared} shared */
export const link = ({ home, view, options }, frame = {}) =>
  home + fragment(view, { ...options, ...frame });

/** Only ASCII comes out, so a page needs no declared charset. @param {string} text */
export function escapeHtml(text) {
  const names = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(
    /[&<>"']|\P{ASCII}/gu,
    (mark) => `&${names[/** @type {"&"} */ (mark)] ?? `#${mark.codePointAt(0)}`};`,
  );
}

/** Some renderers link an e-mail address however it is escaped, but none does in a code span. @param {string} text */
function escapeMarkdown(text) {
  const escaped = (/** @type {string} */ part) =>
    part
      .replace(/[\\`*_[\]|~#!$@]|:(?=\S)|(?<=\S)\.(?=\p{L})/gu, "\\$&")
      .replace(/[&<>]/g, escapeHtml);
  const parts = text.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/);
  return parts.map((part, at) => (at % 2 ? `\`${part}\`` : escaped(part))).join("");
}

/** Whether a column has a fraction too long for a post or for paper. */
export const hasLongFraction = (/** @type {Py.Table} */ table, /** @type {number} */ at) =>
  table.columns[at]?.kind === "fraction" &&
  table.rows.some((row) => plain(row[at] ?? "").length > LONGEST_FRACTION);

/** The sentences and the table, cut down to suit a post. @param {Shared} shared */
export function summary({ answer }) {
  const { question, headline, notes, later = [], warnings = [], table, excerpt } = answer;
  const rows = table.rows.map((row) => row.map(plain));
  const labels = table.columns.filter(({ kind }) => kind !== "fraction").map(({ label }) => label);
  const wanted = (excerpt?.columns ?? labels).filter((label) => labels.includes(label));
  const fits = table.columns.map(({ label }) => wanted.slice(0, COLUMNS_IN_A_POST).includes(label));
  const worked = later.filter(({ pending }) => !pending).map(({ text }) => text);
  return {
    question: plain(question),
    text: [headline, ...notes, ...worked, ...warnings.map(({ text }) => text)]
      .map(plain)
      .filter(Boolean)
      .join(" "),
    quiz: answer.quiz?.map((each) => ({
      question: plain(each.question),
      answer: plain(each.answer),
    })),
    smallPrint: answer.small_print?.join(" ") ?? "",
    table: {
      caption: excerpt?.caption ?? table.caption,
      columns: table.columns.filter((_, at) => fits[at]),
      rows: rows.slice(0, excerpt?.rows).map((row) => row.filter((_, at) => fits[at])),
    },
  };
}

/** @typedef {ReturnType<typeof summary>} Summary */

/** Folding needs no script, and Markdown passes it through. @param {NonNullable<Summary["quiz"]>} quiz */
const quizRows = (quiz) =>
  quiz.map(
    ({ question, answer }) =>
      `<details><summary>${escapeHtml(question)}</summary>${escapeHtml(answer)}</details>`,
  );

/** @param {Summary["table"]} table */
function htmlRows({ caption, columns, rows }) {
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) => {
    const align = (/** @type {number} */ at) => (columns[at]?.kind === "text" ? "left" : "right");
    const inner = cells.map(
      (cell, at) =>
        `<${tag} align="${align(at)}" style="padding:.3em .6em">${escapeHtml(cell)}</${tag}>`,
    );
    return `<tr>${inner.join("")}</tr>`;
  };
  const labels = columns.map((column) => column.label);
  return [
    `<div style="overflow-x:auto" role="region" aria-label="${escapeHtml(caption)}" tabindex="0"><table cellpadding="5">`,
    `<caption>${escapeHtml(caption)}</caption>`,
    `<thead>${row("th", labels)}</thead>`,
    "<tbody>",
    ...rows.map((cells) => row("td", cells)),
    "</tbody>",
    "</table></div>",
  ];
}

/** @param {Summary["table"]} table */
function markdownRows({ columns, rows }) {
  const row = (/** @type {string[]} */ cells) => `| ${cells.map(escapeMarkdown).join(" | ")} |`;
  return [
    row(columns.map((column) => column.label)),
    `| ${columns.map(({ kind }) => (kind === "text" ? "---" : "--:")).join(" | ")} |`,
    ...rows.map(row),
  ];
}

/** @param {Shared} shared */
export function htmlTable(shared) {
  const { question, text, table, quiz, smallPrint } = summary(shared);
  return [
    `<p style="overflow-wrap:anywhere"><strong>${escapeHtml(question)}.</strong> ${escapeHtml(text)}</p>`,
    ...(quiz ? quizRows(quiz) : htmlRows(table)),
    ...(smallPrint && [`<p><small>${escapeHtml(smallPrint)}</small></p>`]),
    ...(shared.home && [`<p><a href="${escapeHtml(link(shared))}">Open this in Fairdraw</a></p>`]),
  ].join("\n");
}

/** @param {Shared} shared */
export function markdown(shared) {
  const { question, text, table, quiz, smallPrint } = summary(shared);
  return [
    `**${escapeMarkdown(question)}.** ${escapeMarkdown(text)}`,
    "",
    ...(quiz ? quizRows(quiz) : markdownRows(table)),
    ...(smallPrint && ["", escapeMarkdown(smallPrint)]),
    ...(shared.home && ["", `[Open this in Fairdraw](<${link(shared)}>)`]),
  ].join("\n");
}

/** @param {Shared} shared */
export function frameSnippet(shared) {
  const source = escapeHtml(link(shared, { embed: "1" }));
  const title = escapeHtml(`Fairdraw: ${plain(shared.answer.question)}`);
  return `<iframe src="${source}" title="${title}" width="100%" height="${FRAME_HEIGHT}" style="border:0" loading="lazy"></iframe>`;
}

/** @param {Shared} shared */
export function elementSnippet(shared) {
  const script = escapeHtml(shared.home.replace(/[^/]*$/, "embed.js"));
  return `<fair-draw>\n${htmlTable(shared)}\n</fair-draw>\n<script async src="${script}"></script>`;
}

/**
 * An apostrophe stops a spreadsheet from taking a name or a fraction for a formula or a date.
 * @param {Py.Table} table
 */
export function csv({ columns, rows }) {
  const field = (/** @type {string} */ cell, /** @type {number} */ at) => {
    const isNumber = columns[at]?.kind === "number";
    const isRisky =
      /^[^\p{L}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu;
    const text = isNumber ? cell.replace(/^\+|,/g, "").replace("−", "-") : cell;
    return `"${!isNumber && isRisky.test(cell) ? "'" : ""}${text.replaceAll('"', '""')}"`;
  };
  const lines = [
    columns.map(({ label }) => `"${label}"`),
    ...rows.map((row) => row.map(plain).map(field)),
  ];
  return `\uFEFF${lines.map((cells) => cells.join(",")).join("\r\n")}\r\n`;
}
