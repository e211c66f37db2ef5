// An answer as text for somewhere else. Whatever a user typed stays text in each format.
import { fragment } from "../app/link.js";
import { FRAME_HEIGHT } from "../embed/frame-height.js";
import { escapeHtml } from "../parts/escape.js";
import { summary } from "./summary.js";

/** @typedef {import("./summary.js").Shared} Shared */
/** @typedef {import("./summary.js").Summary} Summary */

/** @param {Shared} shared */
export const link = ({ home, view, options }, frame = {}) =>
  home + fragment(view, { ...options, ...frame });

/** Some renderers link an e-mail address however it is escaped, but none does in a code span. @param {string} text */
function escapeMarkdown(text) {
  const escaped = (/** @type {string} */ part) =>
    part
      .replace(/[\\`*_[\]|~#!$@]|:(?=\S)|(?<=\S)\.(?=\p{L})/gu, "\\$&")
      .replace(/[&<>]/g, escapeHtml);
  const parts = text.split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/);
  return parts.map((part, at) => (at % 2 ? `\`${part}\`` : escaped(part))).join("");
}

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
    const wrap = (/** @type {number} */ at) =>
      tag === "td" && align(at) === "right" ? ";white-space:nowrap" : "";
    const inner = cells.map(
      (cell, at) =>
        `<${tag} align="${align(at)}" style="padding:.3em .6em${wrap(at)}">${escapeHtml(cell)}</${tag}>`,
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

/** @param {Summary["working"]} steps */
const htmlWorking = (steps) => [
  "<p><strong>The working</strong></p>",
  '<ol style="overflow-wrap:anywhere">',
  ...steps.map(
    ({ text, table }) =>
      `<li>${[escapeHtml(text), ...(table ? htmlRows(table) : [])].join("\n")}</li>`,
  ),
  "</ol>",
];

/** @param {Shared} shared */
export function htmlTable(shared) {
  const { statement, headline, notes, warning, table, quiz, details, working, smallPrint } =
    summary(shared);
  const paragraph = (/** @type {string} */ inner) =>
    `<p style="overflow-wrap:anywhere">${inner.trim()}</p>`;
  return [
    paragraph(escapeHtml(statement)),
    paragraph(`<strong>${escapeHtml(headline)}</strong> ${escapeHtml(`${notes} ${warning}`)}`),
    ...(quiz ? quizRows(quiz) : htmlRows(table)),
    ...(details ? htmlRows(details) : []),
    ...(working.length ? htmlWorking(working) : []),
    ...(smallPrint && [`<p><small>${escapeHtml(smallPrint)}</small></p>`]),
    ...(shared.home && [`<p><a href="${escapeHtml(link(shared))}">Open this in Fairdraw</a></p>`]),
  ].join("\n");
}

/** The steps are not a list, since few forums can put a table inside one. @param {Summary["working"]} steps */
const markdownWorking = (steps) =>
  steps.flatMap(({ text, table }, at) => [
    `**Step ${at + 1}.** ${escapeMarkdown(text)}`,
    table ? markdownRows(table).join("\n") : "",
  ]);

/** @param {Shared} shared */
export function markdown(shared) {
  const { statement, headline, notes, warning, table, quiz, details, working, smallPrint } =
    summary(shared);
  const blocks = [
    escapeMarkdown(statement),
    `**${escapeMarkdown(headline)}** ${escapeMarkdown(`${notes} ${warning}`)}`.trim(),
    (quiz ? quizRows(quiz) : markdownRows(table)).join("\n"),
    ...(details ? [`${escapeMarkdown(details.caption)}:`, markdownRows(details).join("\n")] : []),
    ...markdownWorking(working),
    escapeMarkdown(smallPrint),
    shared.home && `[Open this in Fairdraw](<${link(shared)}>)`,
  ];
  return blocks.filter(Boolean).join("\n\n");
}

/** @param {Shared} shared */
export function frameSnippet(shared) {
  const source = escapeHtml(link(shared, { embed: "1" }));
  const title = escapeHtml(`Fairdraw: ${shared.answer.statement}`);
  return `<iframe src="${source}" title="${title}" width="100%" height="${FRAME_HEIGHT}" style="border:0" loading="lazy"></iframe>`;
}

/** @param {Shared} shared */
export function elementSnippet(shared) {
  const script = escapeHtml(shared.home.replace(/[^/]*$/, "embed.js"));
  return `<fair-draw>\n${htmlTable(shared)}\n</fair-draw>\n<script async src="${script}"></script>`;
}

/** It keeps its shape while it loads, and shrinks to fit a phone.
 * @param {import("./poster.js").Picture} picture @param {string} file */
export const imageSnippet = ({ alt, width, height }, file) =>
  `<img src="${file}" width="${width}" height="${height}" style="max-width:100%;height:auto" alt="${escapeHtml(alt)}">`;
