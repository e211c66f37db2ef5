// The top of the machine: its pay table, and the other hands of a multi-play deal.
import { html, nothing } from "lit-html";
import { cardParts, cardText } from "../../parts/card.js";
import { holdOf } from "./playing.js";

/** More hands than this are too small to read on a phone until they are enlarged. */
const MOST_READABLE = 10;

/** The discards are filled from left to right. @param {Py.ShownDeal} deal @param {number} hold @param {number} play */
export function afterTheDraw({ hand, plays }, hold, play) {
  const coming = [...(plays[play]?.next ?? [])];
  return hand.map((code, at) => (hold & (1 << at) ? code : (coming.shift() ?? "")));
}

/** @param {Py.Cabinet} cabinet @param {number[]} paid the line that pays each play */
export function payTable({ lines, plays, money, showing }, paid) {
  const row = (/** @type {Py.PayLine} */ { label, text, earns }, /** @type {number} */ at) => {
    const hits = paid.filter((line) => line === at).length;
    return html`<li class=${hits ? "lit" : ""}>
      <span title=${label}>${label}</span>${hits && plays > 1 ? html`<i title="Hands that made it">${hits}</i>` : nothing}${money ? html`<b>${text}</b>` : nothing}${showing.length ? html`<small>×${earns}</small>` : nothing}
    </li>`;
  };
  const rows = `--half: ${Math.ceil(lines.length / 2)}; --third: ${Math.ceil(lines.length / 3)}`;
  return html`<ol class="paytable" aria-label="Pay table" .style=${rows}>${lines.map(row)}</ol>`;
}

const sizeState = () => ({ isLarge: false });

/**
 * @param {import("./round.js").Practice} session
 * @param {Py.Cabinet} cabinet
 * @param {Py.ShownDeal | undefined} deal
 * @param {Pick<import("./round.js").Play, "held" | "drawn">} play
 */
export function otherHands(session, cabinet, deal, { held, drawn }) {
  if (cabinet.plays === 1) return nothing;
  const isDrawn = deal && drawn !== null;
  // One that all the hands share is shown once, by the first.
  const isEachOwn = cabinet.showing.length > 0;
  const kept = [0, 1, 2, 3, 4].map((at) => (held & (1 << at) && deal?.hand[at]) || "");
  const one = (/** @type {number} */ play) => {
    const cards = isDrawn ? afterTheDraw(deal, drawn, play) : kept;
    const multiplier = deal?.plays[play]?.multiplier ?? 1;
    const line = isDrawn ? cabinet.lines[holdOf(deal, drawn).lines[play] ?? -1] : undefined;
    const tag = isEachOwn && multiplier > 1 ? `×${multiplier}` : "";
    return html`<span class="other ${line ? "won" : isDrawn ? "lost" : ""}" title=${line?.label ?? nothing}>${cards.map(tinyCard)}${tag ? html`<b>${tag}</b>` : nothing}</span>`;
  };
  const hands = Array.from({ length: cabinet.plays - 1 }, (_, at) => one(at + 1));
  if (cabinet.plays <= MOST_READABLE) return html`<div class="others">${hands}</div>`;
  const state = session.stateOf(sizeState);
  const resize = () => {
    state.isLarge = !state.isLarge;
    session.app.paint();
  };
  const columns = Math.ceil(Math.sqrt(cabinet.plays + 21));
  return html`<button class="others ${state.isLarge ? "large" : "many"}" .style=${`--columns: ${columns}`}
    aria-label="Enlarge the other ${cabinet.plays - 1} hands" title="Enlarge or shrink" aria-expanded=${state.isLarge} @click=${resize}>${hands}</button>`;
}

/** @param {string} code */
const tinyCard = (code) =>
  html`<i class=${code ? cardParts(code).colour : "down"}>${code ? cardText(code).replace("Joker", "★") : ""}</i>`;
