// The real cards of one table, typed seat by seat.
import { html, nothing } from "lit-html";
import { asTyped, control } from "../../parts/fields.js";
import { typeCards } from "./edits.js";

/** @param {Session<"race">} session @param {Py.TableSeats} table @param {Py.TableReport} [report] */
export function cardFields(session, { seats, places }, report) {
  const field = (/** @type {Py.SeatRow} */ { label, cards }, /** @type {number} */ at) => {
    const [place, due] = [places[at] ?? 0, report?.bars[at]?.due];
    const id = `cards-${place}`;
    if (!due && !cards && session.typing?.id !== id) return nothing;
    const send = (/** @type {InputEvent} */ event) => {
      const isFinal = event.type === "change" || event.inputType === "insertFromPaste";
      typeCards(session, place, { id, text: control(event).value }, isFinal);
    };
    const wanted = due === undefined ? "" : `${due || "No"} card${due === 1 ? "" : "s"}`;
    return html`<li>
      <label for=${id}><span class="unseen">Cards of </span>${label}<small>${wanted}</small></label>
      <input id=${id} maxlength="400" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next"
        ?disabled=${!session.takesEdits} .value=${asTyped(session, id, cards)} @input=${send} @change=${send} @keydown=${onEnter}>
    </li>`;
  };
  const said = report?.run?.sentence ?? report?.misfit;
  return html`<div class="by-hand">
    <p class="hint">Type cards as Ks 4d, or as numbers from 1 to 52. Suits rank ♠ ♥ ♦ ♣. You can also type everyone’s cards in the first box, and press Enter.</p>
    <ol>${seats.map(field)}</ol>
    <p class=${report?.run ? "outcome" : "misfit"} role="status">${said}</p>
  </div>`;
}

/** @param {KeyboardEvent} event */
function onEnter(event) {
  if (event.key !== "Enter") return;
  const fields = [...(control(event).closest("ol")?.querySelectorAll("input") ?? [])];
  fields[fields.indexOf(control(event)) + 1]?.focus();
}
