// The keyboard's short cuts past the page's bars. They are buttons, since the fragment is the question.
import { html, nothing } from "lit-html";

/** Each place is the first of its selectors that is on screen. */
const IN_A_VIEW = {
  "the answer": [".verdict"],
  "the form": [".form", "#goal-bar"],
  "the working": [".method > summary"],
};
const AT_THE_DOOR = { "the questions": ["main"] };

/** @param {Session} session */
export function skipLinks({ app: { address } }) {
  if (address.problem) return nothing;
  const link = (/** @type {[string, string[]]} */ [name, selectors]) =>
    html`<button @click=${() => skipTo(selectors)}>Skip to ${name}</button>`;
  return html`<div class="skip">${Object.entries(address.isHome ? AT_THE_DOOR : IN_A_VIEW).map(link)}</div>`;
}

/** @param {string[]} selectors */
function skipTo(selectors) {
  const place = selectors
    .map((selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector)))
    .find((each) => each?.offsetWidth && each.textContent);
  if (!place) return;
  if (place.tabIndex < 0) {
    place.tabIndex = -1;
    place.addEventListener("blur", () => place.removeAttribute("tabindex"), { once: true });
  }
  place.focus({ preventScroll: true });
  place.scrollIntoView();
}
