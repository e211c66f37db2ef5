// A row for each seat: its name, a stepper, and its chance against its fair share.
import { html, nothing } from "lit-html";
import { chip } from "../../parts/chip.js";
import { asTyped, control } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";

/** A drawn result belongs to the race that it was drawn for. */
export const UNDEALT = { deal: null, "count-off": null };

/** @param {Py.SeatRow} seat @param {number} index */
export const seatName = ({ name }, index) => name || `Seat ${index + 1}`;

/** @param {Session<"race">} session */
export function seatRows(session) {
  const { chips = [], denominations } = session.form;
  const isEmpty = !session.text("chips").trim();
  const seats = isEmpty ? [] : chips;
  const add = () => {
    let number = seats.length + 1;
    while (seats.some((seat) => seat.name === `Seat ${number}`)) number++;
    const name = number > seats.length + 1 ? `Seat ${number}` : "";
    setSeats(session, [...seats, { name, amount: step(session) }]);
  };
  const digits = Math.max(2, ...seats.map((seat) => seat.amount.toLocaleString("en").length));
  return html`<section class="panel seats" aria-label="Seats">
    <div class="heading">
      <div class="exchange">
        ${denominations ? [chip(denominations[0]), icon("arrow"), chip(denominations[1])] : nothing}
      </div>
      <p class="legend"><i class="swatch"></i> Chance <i class="marker"></i> Fair share</p>
    </div>
    <div class="awaits-form" ?inert=${session.awaits("chips") && !isEmpty}>
      <ol .style=${`--digits: ${digits}ch`}>
        ${seats.map((seat, index) => seatRow(session, seats, seat, index))}
      </ol>
      <button id="add-seat" class="quiet" ?disabled=${seats.length >= (session.form.max_seats ?? 0)} @click=${add}>
        ${icon("plus")} Add a seat
      </button>
    </div>
  </section>`;
}

/** @param {Session<"race">} session @param {Py.SeatRow[]} seats @param {Py.SeatRow} seat @param {number} index */
function seatRow(session, seats, seat, index) {
  const name = seatName(seat, index);
  const bar = session.answer?.bars[index];
  const change = (/** @type {Partial<Py.SeatRow>} */ changes) =>
    setSeats(session, seats.with(index, { ...seat, ...changes }));
  const nudge = (/** @type {number} */ steps) =>
    change({ amount: Math.max(0, seat.amount + steps * step(session)) });
  const remove = () => {
    const last = (session.form.last ?? []).filter((number) => number !== index + 1);
    const renumbered = last.map((number) => (number > index ? number - 1 : number));
    if (index === seats.length - 1) document.getElementById("add-seat")?.focus();
    setSeats(
      session,
      seats.toSpliced(index, 1),
      { undo: { message: `Removed ${name}.` } },
      renumbered,
    );
  };
  const id = `name-${index}`;
  const rename = (/** @type {string} */ text) =>
    setSeats(session, seats.with(index, { ...seat, name: text }), { typing: { id, text } });
  return html`<li>
    <input id=${id} class="name" aria-label="Name at seat ${index + 1}" placeholder="Seat ${index + 1}"
      ?disabled=${!session.takesEdits} maxlength="40" autocomplete="off" .value=${asTyped(session, id, seat.name)}
      @input=${(/** @type {Event} */ event) => rename(control(event).value)}>
    <div class="stepper">
      <button aria-label="One chip fewer for ${name}" aria-disabled=${!seat.amount} @click=${() => nudge(-1)}>${icon("minus")}</button>
      <span>${seat.amount.toLocaleString("en")}</span>
      <button aria-label="One chip more for ${name}" @click=${() => nudge(1)}>${icon("plus")}</button>
    </div>
    <div class="odds answered" ?inert=${session.faded}>${bar ? chanceBar(bar) : html`<div class="track"></div>`}</div>
    <button class="icon-button" data-once aria-label="Remove ${name}" @click=${remove}>${icon("close")}</button>
  </li>`;
}

/** @param {Py.SeatBar} bar */
function chanceBar({ chance, share, chance_size, share_size, odd, exchanged, last }) {
  const notes = [exchanged && `${odd} odd`, last && "last chips"].filter(Boolean).join(", ");
  return html`<div class="track" role="img" aria-label="Fair share ${share}" title="Fair share ${share}"
      .style=${`--size: ${chance_size}; --share: ${share_size}`}>
      <i class="fill"></i>${odd ? html`<i class="marker"></i>` : nothing}
    </div>
    <strong>${chance}${notes ? html`<small>${notes}</small>` : nothing}</strong>`;
}

/** One small chip, in the unit that the amounts are given in. @param {Session<"race">} session */
const step = ({ form }) => (form.stacks ? (form.denominations?.[0] ?? 1) : 1);

/** @param {Session<"race">} session @param {Py.SeatRow[]} seats */
function setSeats(session, seats, extra = {}, last = session.form.last ?? []) {
  const amounts = (/** @type {Py.SeatRow[]} */ list = []) =>
    list.map((seat) => seat.amount).join(", ");
  const named = seats.some((seat) => seat.name);
  const isRenaming = amounts(seats) === amounts(session.form.chips);
  const options = { last: last.join(",") || null, ...(isRenaming ? {} : UNDEALT) };
  session.change({
    options: named ? options : { chips: amounts(seats), ...options },
    edit: named ? { kind: "write-seats", seats } : undefined,
    known: { chips: seats, last },
    ...extra,
  });
}
