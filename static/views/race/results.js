// A race that has been run: each table's cards, a sheet for its dealer, and the next colour-up.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { answered } from "../../parts/answered.js";
import { smallCard } from "../../parts/card.js";
import { chip } from "../../parts/chip.js";
import { icon } from "../../parts/icons.js";
import { table } from "../../parts/table.js";
import { words } from "../../parts/text.js";
import { saveButtons } from "../../share/download.js";
import { fold, startsOpen, tableSummary } from "./folds.js";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {Session<"race">} session */
export function results(session) {
  if (!session.answer?.is_run) return nothing;
  return answered(session, (answer) => {
    const isLone = answer.tables.length === 1;
    const each = (/** @type {Py.TableReport} */ report, /** @type {number} */ at) =>
      isLone
        ? html`<div class="panel result">${tableResult(answer, report)}</div>`
        : fold(session, {
            key: `result ${report.name}`,
            className: "panel result fold",
            startsOpen: startsOpen(session, at),
            summary: tableSummary(report.name, words(report.headline)),
            contents: () => tableResult(answer, report),
          });
    return html`<div class="stack results">${answer.tables.map(each)}${nextColourUp(session, answer)}</div>`;
  });
}

/** @param {Py.RaceReport} answer @param {Py.TableReport} report */
function tableResult(answer, { name, run, payouts }) {
  if (!run || !payouts) return nothing;
  const dealt = JSON.stringify(run.seats.map((seat) => seat.items));
  return html`<div class="felt run">${keyed(dealt, reveal(run))}</div>
    <div class="payouts ${payouts.rows.length > 37 ? "long" : ""}" .style=${`--rows: ${payouts.rows.length}`}>
      <div class="heading"><h2>${payouts.caption}</h2>${saveButtons("race", answer.tables.length > 1 ? payouts : answer.table)}</div>
      ${table(payouts, `${name}: ${payouts.caption}`)}
    </div>`;
}

/** The styles time each reveal from `--turn`: seats in order, then winners in order. */
function reveal(/** @type {Py.RunReport} */ { sentence, kind, seats }) {
  const playing = seats.filter((seat) => seat.items.length || seat.rescued);
  const winners = seats.filter((seat) => seat.place).length;
  const item = (/** @type {string} */ text) =>
    kind === "cards"
      ? smallCard(text)
      : html`<span class=${kind === "chips" ? "token" : "small-card"}>${text}</span>`;
  const badge = (/** @type {number} */ place) =>
    place ? `Wins ${place}${SUFFIXES[ordinals.select(place)]}` : "Kept in";
  return html`<div class="reveal" .style=${`--seats: ${playing.length}; --place: ${winners + 1}; --winners: ${winners + 1}`}>
    <ol>
      ${playing.map(
        (seat, turn) => html`<li .style=${`--turn: ${turn}; --place: ${seat.place || winners + 1}`}>
          <span class="who">${seat.name}</span>
          <span class="dealt">${seat.items.map((text, at) => html`<span class=${seat.winning[at] ? "winning" : ""}>${item(text)}</span>`)}</span>
          ${seat.place || seat.rescued ? html`<span class="badge">${badge(seat.place)}</span>` : nothing}
        </li>`,
      )}
    </ol>
    <p class="outcome">${sentence}</p>
  </div>`;
}

/** @param {Session<"race">} session @param {Py.RaceReport} answer */
function nextColourUp(session, { next_colour_up }) {
  if (!next_colour_up) {
    return html`<p class="hint screen-only">Give whole stacks, and you also get each new stack and the next colour-up.</p>`;
  }
  const [from, to] = next_colour_up;
  const undo = { message: "Moved on to the next colour-up." };
  const goOn = () => {
    session.change({ edit: { kind: "next" }, unread: "chips", undo });
    scrollTo(0, 0);
  };
  return html`<button class="next screen-only" data-once ?disabled=${session.stale} @click=${goOn}>
    Next colour-up, from these stacks <span>${chip(from)}${icon("arrow")}${chip(to)}</span>
  </button>`;
}
