// Terms that explain themselves where they are used: on a tap, under the mouse or in focus.
import { html } from "lit-html";
import { smallCard } from "../../parts/card.js";

const EDGE = 8;

/** @param {string} term */
const tipId = (term) => `term-${term}`;

/** @param {Py.ShownLine["worded"]} pieces */
export const worded = (pieces) =>
  pieces.map((piece) => (typeof piece === "string" ? unbroken(piece) : termInUse(piece)));

/** One for each term, wherever it is used. @param {Py.ChartReport["terms"]} terms */
export function tips(terms) {
  const example = (/** @type {Py.Example} */ { cards, caption }) =>
    html`<p class="sample"><span>${cards.map(smallCard)}</span> ${caption}</p>`;
  return Object.entries(terms).map(
    ([name, { title, meaning, examples }]) =>
      html`<div class="tip screen-only" id=${tipId(name)} popover role="tooltip">
        <p><strong>${title}.</strong> ${meaning}</p>
        ${examples.map(example)}
      </div>`,
  );
}

/** Not a button, which could not wrap with its line. @param {Py.TermInUse} use */
function termInUse({ words, term }) {
  const tip = () => document.getElementById(tipId(term));
  const show = (/** @type {Event} */ event) =>
    showBeside(tip(), /** @type {Element} */ (event.currentTarget));
  const hide = () => toggle(tip(), false);
  const leave = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && hide();
  return html`<span class="term" tabindex="0" role="term" aria-describedby=${tipId(term)}
    @click=${show} @focus=${show} @pointerenter=${show} @blur=${hide} @pointerleave=${leave}>${words}</span>`;
}

/** The class serves where there are no popovers. @param {HTMLElement | null} tip @param {boolean} isOpen */
function toggle(tip, isOpen) {
  tip?.classList.toggle("open", isOpen);
  tip?.togglePopover?.(isOpen);
}

/** Below the term, or above it where the screen ends. @param {HTMLElement | null} tip @param {Element} term */
function showBeside(tip, term) {
  if (!tip) return;
  toggle(tip, true);
  tip.style.left = tip.style.top = "0";
  const corner = tip.getBoundingClientRect();
  const { left, top, bottom } = term.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsBelow = bottom + height + 2 * EDGE < clientHeight;
  tip.style.left = `${Math.max(EDGE, Math.min(left, clientWidth - width - EDGE)) - corner.left}px`;
  tip.style.top = `${(fitsBelow ? bottom + EDGE : top - height - EDGE) - corner.top}px`;
}

/** A browser would end a row at the hyphen of “Q-10”. @param {string} text */
function unbroken(text) {
  const whole = (/** @type {string} */ word) =>
    word.includes("-") ? html`<span class="whole">${word}</span>` : word;
  return text.split(" ").map((word, at) => [at ? " " : "", whole(word)]);
}
