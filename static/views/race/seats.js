// A row for each seat: its name, a stepper, and its chance against its fair share.
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { chip } from "../../parts/chip.js";
import { control, unlessFocused } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";

/** @typedef {import("../../app/session.js").Session} Session */

/** A drawn result belongs to the race that it was drawn for. */
export const UNDEALT = { deal: null, "count-off": null };

/** @param {Seat} seat @param {number} index */
export const seatName = ({ name }, index) => name || `Seat ${index + 1}`;

/** @param {Session} session */
export function seatRows(session) {
  const { chips = [], denominations } = session.reading;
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
    <div class="awaits-reading" ?inert=${session.awaits("chips") && !isEmpty}>
      <ol .style=${`--digits: ${digits}ch`}>
        ${seats.map((seat, index) => seatRow(session, seats, seat, index))}
      </ol>
      <button id="add-seat" class="quiet" ?disabled=${seats.length >= built.maxSeats} @click=${add}>
        ${icon("plus")} Add a seat
      </button>
    </div>
  </section>`;
}

/** @param {Session} session @param {Seat[]} seats @param {Seat} seat @param {number} index */
function seatRow(session, seats, seat, index) {
  const name = seatName(seat, index);
  const bar = /** @type {RaceAnswer | null} */ (session.answer)?.bars[index];
  const change = (/** @type {Partial<Seat>} */ changes) =>
    setSeats(session, seats.with(index, { ...seat, ...changes }));
  const nudge = (/** @type {number} */ steps) =>
    change({ amount: Math.max(0, seat.amount + steps * step(session)) });
  const remove = () => {
    const last = (session.reading.last ?? []).filter((number) => number !== index + 1);
    const renumbered = last.map((number) => (number > index ? number - 1 : number));
    if (index === seats.length - 1) document.getElementById("add-seat")?.focus();
    setSeats(session, seats.toSpliced(index, 1), renumbered);
  };
  const id = `name-${index}`;
  return html`<li>
    <input id=${id} class="name" aria-label="Name at seat ${index + 1}" placeholder="Seat ${index + 1}"
      maxlength="40" autocomplete="off" .value=${unlessFocused(id, seat.name)}
      @input=${(/** @type {Event} */ event) => change({ name: control(event).value, written: "" })}>
    <div class="stepper">
      <button aria-label="One chip fewer for ${name}" aria-disabled=${!seat.amount} @click=${() => nudge(-1)}>${icon("minus")}</button>
      <span>${seat.amount.toLocaleString("en")}</span>
      <button aria-label="One chip more for ${name}" @click=${() => nudge(1)}>${icon("plus")}</button>
    </div>
    <div class="odds answered" ?inert=${session.faded}>${bar ? chanceBar(bar) : html`<div class="track"></div>`}</div>
    <button class="icon-button" aria-label="Remove ${name}" @click=${remove}>${icon("close")}</button>
  </li>`;
}

/** @param {SeatBar} bar */
function chanceBar({ chance, share, sizes, odd, exchanged, last }) {
  const notes = [exchanged && `${odd} odd`, last && "last chips"].filter(Boolean).join(", ");
  return html`<div class="track" role="img" aria-label="Fair share ${share}" title="Fair share ${share}"
      .style=${`--size: ${sizes[0]}; --share: ${sizes[1]}`}>
      <i class="fill"></i>${odd ? html`<i class="marker"></i>` : nothing}
    </div>
    <strong>${chance}${notes ? html`<small>${notes}</small>` : nothing}</strong>`;
}

/** One small chip, in the unit that the amounts are given in. @param {Session} session */
const step = ({ reading }) => (reading.stacks ? (reading.denominations?.[0] ?? 1) : 1);

/** @param {Session} session @param {Seat[]} seats */
function setSeats(session, seats, last = session.reading.last ?? []) {
  const line = (/** @type {Seat} */ { name, written, amount }, /** @type {number} */ index) => {
    const quoted = `"${name.replaceAll('"', '""')}",`;
    return `${written || (name.trim() ? quoted : `Seat ${index + 1}:`)} ${amount}`;
  };
  const amounts = (/** @type {Seat[]} */ list = []) => list.map((seat) => seat.amount).join(", ");
  const named = seats.some((seat) => seat.name);
  const chips = named ? seats.map(line).join("\n") : amounts(seats);
  const isRenaming = amounts(seats) === amounts(session.reading.chips);
  const changes = { chips, last: last.join(",") || null, ...(isRenaming ? {} : UNDEALT) };
  session.edit(changes, { chips: seats, last });
}
