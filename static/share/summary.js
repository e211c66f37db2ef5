// An answer cut down to suit a post. Every format is made from this, so they all say the same.
import { plain } from "../parts/text.js";

/** `home` is the page's address, or empty if it has none that others could open.
 * @typedef {Question & {answer: Py.Report, home: string, opened?: Opened}} Shared */

/** @typedef {{caption: string, columns: Py.Column[], rows: string[][]}} PlainTable */
/** @typedef {ReturnType<typeof summary>} Summary */

const COLUMNS_IN_A_POST = 4;

/** @param {Pick<Shared, "answer" | "opened">} shared */
export function summary({ answer, opened = {} }) {
  const { statement, later = [], warnings = [] } = answer;
  const worked = later.filter(({ pending }) => !pending).map(({ text }) => text);
  return {
    statement,
    headline: plain(answer.headline),
    notes: [...answer.notes, ...worked, opened.remark ?? ""]
      .map(plain)
      .filter((note) => !statement.includes(note))
      .join(" "),
    warning: warnings.map(({ text }) => text).join(" "),
    quiz: answer.quiz?.map((each) => ({
      question: plain(each.question),
      answer: plain(each.answer),
    })),
    table: excerptOf(answer, opened.place),
    details: opened.table && narrowed(opened.table),
    working: (opened.working ?? []).map(({ text, table }) => ({
      text: plain(text),
      table: table && withColumns(table, () => true),
    })),
    smallPrint: answer.small_print?.join(" ") ?? "",
  };
}

/** The user's own row is kept, however far down. @param {Py.Report} answer @param {number} [place] */
function excerptOf({ table, excerpt = {} }, place = -1) {
  const { caption = table.caption, rows: count = Infinity } = excerpt;
  const rows = table.rows.filter((_, at) => at < count || at === place);
  const yours = place >= count ? ", and the one chosen" : "";
  return narrowed({ ...table, caption: caption + yours, rows }, excerpt.columns);
}

/** @param {Py.Table} table @param {string[]} [wanted] the labels to keep, if not the first few */
function narrowed(table, wanted) {
  const labels = table.columns.filter(({ kind }) => kind !== "fraction").map(({ label }) => label);
  const kept = (wanted ?? labels).filter((label) => labels.includes(label));
  return withColumns(table, (label) => kept.slice(0, COLUMNS_IN_A_POST).includes(label));
}

/** @param {Py.Table} table @param {(label: string) => boolean} isKept @returns {PlainTable} */
function withColumns({ caption, columns, rows }, isKept) {
  const fits = columns.map(({ label }) => isKept(label));
  return {
    caption,
    columns: columns.filter((_, at) => fits[at]),
    rows: rows.map((row) => row.filter((_, at) => fits[at]).map(plain)),
  };
}
