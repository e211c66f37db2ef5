// A panel for each table, with all that is its own: its result, its seats and its cards.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { refusal } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { table } from "../../parts/table.js";
import { words } from "../../parts/text.js";
import { saveButtons } from "../../share/download.js";
import { cardFields } from "./cards.js";
import { byCards, runTables } from "./edits.js";
import { fairness } from "./fairness.js";
import { fold, isUnfolded } from "./folds.js";
import { result } from "./result.js";
import { addButton, seatList } from "./seats.js";
import { worksheet } from "./worksheet.js";

/** A room with more seats than this opens with only its first table unfolded. */
const SEATS_UNFOLDED = 40;

/** @type {Py.TableSeats} */
const NOBODY = { name: "", seats: [], places: [], is_full: false };

/** @param {Session<"race">} session */
export function tablePanels(session) {
  const { form, options, answer, app } = session;
  const isEmpty = !(options.chips?.trim() || options.roster);
  const tables = isEmpty ? [NOBODY] : (form.chips?.tables ?? []);
  if (app.isPrinting) return sheets(session, tables);
  const isSmall = tables.reduce((sum, { seats }) => sum + seats.length, 0) <= SEATS_UNFOLDED;
  const panel = (/** @type {Py.TableSeats} */ seats, /** @type {number} */ at) => {
    const report = answer?.tables[at];
    const contents = () => tableContents(session, seats, at, report);
    if (tables.length === 1) return html`<section class="panel">${contents()}</section>`;
    return fold(session, {
      key: `table ${seats.name}`,
      className: "panel fold",
      startsOpen: at === 0 || isSmall,
      summary: heading(seats.name, report),
      contents,
    });
  };
  if (!tables.length) return nothing;
  return html`<div class="stack seating awaits-form" ?inert=${session.awaits("chips") && !isEmpty} role="group" aria-label="Seats">
    ${session.typing ? nothing : refusal(session)}${tables.map(panel)}
  </div>`;
}

/** @param {string} name @param {Py.TableReport} [report] */
const heading = (name, report) =>
  html`<div>
    <h2>${name}${report?.run ? html`<span class="done">${icon("check")}<span class="unseen">has its result</span></span>` : nothing}</h2>
    <p class="hint ${report?.misfit ? "misfit" : ""}">${report ? report.misfit || words(report.headline) : nothing}</p>
  </div>`;

/** @param {Session<"race">} session @param {Py.TableSeats} seats @param {number} at @param {Py.TableReport} [report] */
function tableContents(session, seats, at, report) {
  const { answer } = session;
  const isLone = answer?.tables.length === 1;
  const deal = () =>
    runTables(session, [at], byCards(), report?.misfit && `Replaced the cards at ${seats.name}.`);
  const canDeal = report && !report.run && !answer?.no_deal && (!isLone || report.misfit);
  const save = () => {
    if (!answer || isLone)
      return answer ? saveButtons("race", answer.table, answer.statement) : nothing;
    const rows = answer.table.rows.filter(([name]) => name === seats.name);
    return saveButtons(`race ${seats.name}`, { ...answer.table, rows }, answer.statement);
  };
  /** @param {string} title @param {() => unknown} contents */
  const more = (title, contents, startsOpen = false) =>
    fold(session, {
      key: `${title} ${seats.name}`,
      className: "more",
      summary: title,
      contents,
      startsOpen,
      staysOpen: true,
    });
  const hasLooseCards = !report?.run && !session.stale && seats.seats.some(({ cards }) => cards);
  const fields = () => cardFields(session, seats, report);
  return html`
    ${report?.run ? answered(session, () => result(report)) : nothing}
    ${seatList(session, seats, report)}
    <div class="table-actions">
      ${addButton(session, seats)}
      ${canDeal ? html`<button class="quiet" data-once aria-label="Deal ${seats.name}${report.misfit ? " anew" : ""}" @click=${deal}>${icon("shuffle")} ${report.misfit ? "Deal anew" : "Deal"}</button>` : nothing}
      ${save()}
    </div>
    ${seats.seats.length ? more("Cards dealt by hand", fields, hasLooseCards) : nothing}
    ${report ? more(FAIRNESS, () => answered(session, () => fairness(report, isLone))) : nothing}`;
}

const FAIRNESS = "Is it fair?";

/** On paper each table has its dealer's sheet. @param {Session<"race">} session @param {Py.TableSeats[]} tables */
function sheets(session, tables) {
  const isLone = tables.length === 1;
  const sheet = (/** @type {Py.TableSeats} */ seats, /** @type {number} */ at) => {
    const report = session.answer?.tables[at];
    if (!report) return nothing;
    return html`<section class="dealer ${seats.seats.length > 36 ? "long" : ""}" .style=${`--rows: ${seats.seats.length}`}>
      ${isLone ? nothing : heading(seats.name, report)}
      ${report.run ? result(report) : worksheet(seats, report, Boolean(session.form.stacks))}
      ${isUnfolded(session, `${FAIRNESS} ${seats.name}`) ? fairness(report, isLone, true) : nothing}
    </section>`;
  };
  return html`<div class="dealers">${tables.map(sheet)}</div>`;
}

/** @param {Session<"race">} session */
export function roomTotals(session) {
  const { answer, app } = session;
  const byTable = answer?.totals.table;
  if (!answer) return nothing;
  if (!byTable) {
    // A frame keeps its figures in a pane of their own.
    const figures = () =>
      answer.tables.map(
        (report) => html`<section class="panel">${fairness(report, true)}</section>`,
      );
    return app.address.embedded ? answered(session, figures) : nothing;
  }
  const contents = () => [table(byTable), saveButtons("race", answer.table, answer.statement)];
  const summary = html`<h2>${byTable.caption}</h2>`;
  const startsOpen = app.isPrinting || answer.tables.length <= 12;
  const key = app.isPrinting ? "totals on paper" : "totals";
  return answered(session, () =>
    fold(session, { key, className: "panel fold room", summary, contents, startsOpen }),
  );
}
