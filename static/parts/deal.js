// A deal in small cards, with its hold standing out, that opens in the draw view.
import { html, nothing } from "lit-html";
import { goalIn } from "../goal/form.js";
import { cardText, smallCard } from "./card.js";
import { viewLink } from "./view-link.js";

/**
 * @param {AnySession} session
 * @param {readonly string[]} hand
 * @param {readonly string[]} held
 * @param {readonly string[]} [tried] a hold for the draw view to price
 */
export function dealLink(session, hand, held, tried) {
  if (!hand.length) return nothing;
  const own = { hand: hand.join(" "), ...(tried && { hold: tried.join(",") || "none" }) };
  const left = [...held];
  const isHeld = (/** @type {string} */ code) =>
    left.includes(code) && left.splice(left.indexOf(code), 1);
  const label = `From ${hand.map(cardText).join(" ")}, hold ${held.map(cardText).join(" ") || "nothing"}`;
  const cards = hand.map(
    (code) => html`<span class=${isHeld(code) ? "held" : ""}>${smallCard(code)}</span>`,
  );
  return viewLink(session, "draw", { ...own, ...goalIn(session.options) }, cards, {
    label,
    className: "deal",
  });
}
