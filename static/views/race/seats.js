// A row for each seat: its name, a stepper, and its chance against its fair share.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { asTyped, checkbox, control, refusal } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { words } from "../../parts/text.js";
import { tableFigures } from "./figures.js";
import { fold, startsOpen, tableSummary } from "./folds.js";
import { addSeat, markSeat, removeSeat, renameSeat, stepSeat } from "./seat-edits.js";

/** @type {Py.Seating} */
const NOBODY = {
  seats: [],
  tables: [{ name: "", places: [], is_full: false }],
  can_pool: false,
  is_list: true,
};

/** @param {Session<"race">} session */
export function seatPanels(session) {
  const isEmpty = !session.text("chips").trim();
  const { seats, tables } = (!isEmpty && session.form.chips) || NOBODY;
  const isOutOfReach = session.awaits("chips") && !isEmpty;
  const panel = (/** @type {Py.TableSeats} */ table, /** @type {number} */ at) => {
    const report = session.answer?.tables[at];
    const rows = () => seatList(session, seats, table, report);
    if (tables.length === 1)
      return html`<section class="panel" aria-label="Seats">${rows()}</section>`;
    return fold(session, {
      key: `seats ${table.name}`,
      className: "panel fold",
      startsOpen: startsOpen(session, at),
      summary: tableSummary(table.name, report && !report.run ? words(report.headline) : ""),
      contents: () => [rows(), report ? moreFigures(session, report) : nothing],
    });
  };
  const isOnPaper = tables.length > 1 && !session.answer?.is_run;
  if (session.app.isPrinting && !isOnPaper) return nothing;
  return html`<div class="stack seating awaits-form ${isOnPaper ? "" : "screen-only"}" ?inert=${isOutOfReach}
    role="group" aria-label="Seats" aria-disabled=${!isEmpty && !session.isRead("chips")}>
    ${refusal(session)}${tables.map(panel)}
  </div>`;
}

/** @param {Session<"race">} session @param {Py.TableReport} report */
const moreFigures = (session, report) =>
  fold(session, {
    key: `figures ${report.name}`,
    className: "more",
    startsOpen: false,
    summary: "Is it fair? All the figures",
    contents: () =>
      answered(session, () => [
        report.notes.map((note) => html`<p class="hint">${note}</p>`),
        tableFigures(report, nothing),
      ]),
  });

/**
 * @param {Session<"race">} session
 * @param {Py.SeatRow[]} seats the whole room's
 * @param {Py.TableSeats} table
 * @param {Py.TableReport} [report]
 */
function seatList(session, seats, table, report) {
  const widths = table.places.map((place) => seats[place]?.amount.toLocaleString("en").length ?? 0);
  const row = (/** @type {number} */ place, /** @type {number} */ at) =>
    seats[place] ? seatRow(session, seats[place], place, at + 1, report?.bars[at]) : nothing;
  return html`<div class="seats screen-only">
    <p class="legend"><i class="swatch"></i> Chance <i class="marker"></i> Fair share</p>
    <ol .style=${`--digits: ${Math.max(2, ...widths)}ch`}>${table.places.map(row)}</ol>
    <button class="quiet" ?disabled=${table.is_full} @click=${() => addSeat(session, table)}>
      ${icon("plus")} Add a seat
    </button>
  </div>`;
}

/**
 * @param {Session<"race">} session
 * @param {Py.SeatRow} seat
 * @param {number} place in the room
 * @param {number} number at its table
 * @param {Py.SeatBar} [bar]
 */
function seatRow(session, seat, place, number, bar) {
  const { label } = seat;
  const id = `name-${place}`;
  const shown = session.typing?.id === id ? session.typing.text : seat.name;
  const onInput = (/** @type {Event} */ event) =>
    renameSeat(session, place, { id, text: control(event).value.replaceAll("\n", " ") });
  return html`<li>
    <div class="name" data-text=${shown || label}>
      <textarea id=${id} rows="1" aria-label="Name at seat ${number}" placeholder=${seat.name ? "" : label}
        maxlength="80" autocomplete="off" spellcheck="false" enterkeyhint="done" ?disabled=${!session.takesEdits}
        .value=${asTyped(session, id, seat.name)} @input=${onInput} @keydown=${doneOnEnter}></textarea>
      ${seat.apart ? html`<small>${seat.apart}</small>` : nothing}
    </div>
    <div class="stepper">
      <button aria-label="One chip fewer for ${label}" aria-disabled=${seat.amount ? nothing : true} @click=${() => stepSeat(session, place, -1)}>${icon("minus")}</button>
      <span>${seat.amount.toLocaleString("en")}</span>
      <button aria-label="One chip more for ${label}" @click=${() => stepSeat(session, place, 1)}>${icon("plus")}</button>
    </div>
    <div class="odds">
      ${session.form.stacks && !seat.marked ? nothing : lastChips(session, seat, place)}
      <div class="chance answered" ?inert=${session.faded}>${bar ? chanceBar(bar, session.form.stacks) : html`<div class="track"></div>`}</div>
    </div>
    <button class="icon-button" data-once aria-label="Remove ${label}" @click=${() => removeSeat(session, place)}>${icon("close")}</button>
  </li>`;
}

/** @param {KeyboardEvent} event */
function doneOnEnter(event) {
  if (event.key === "Enter") event.preventDefault();
}

/** @param {Session<"race">} session @param {Py.SeatRow} seat @param {number} place */
const lastChips = (session, { label, marked }, place) =>
  checkbox(
    html`<span class="unseen">${label}: </span>Last chips`,
    marked,
    (on) => markSeat(session, place, on),
    { className: "check last", disabled: !session.takesEdits },
  );

/** @param {Py.SeatBar} bar @param {boolean} [stacks] */
function chanceBar({ chance, share, chance_size, share_size, odd, exchanged, last }, stacks) {
  const notes = [exchanged && `${odd} odd`, last && stacks && "last chips"]
    .filter(Boolean)
    .join(", ");
  return html`<div class="track" role="img" aria-label="Fair share ${share}" title="Fair share ${share}"
      .style=${`--size: ${chance_size}; --share: ${share_size}`}>
      <i class="fill"></i>${odd ? html`<i class="marker"></i>` : nothing}
    </div>
    <strong>${chance}${notes ? html`<small>${notes}</small>` : nothing}</strong>`;
}
