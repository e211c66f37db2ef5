import { html, nothing } from "lit-html";

/** Narrower parts have no room for a figure, or for any words. */
const [ROOM_FOR_A_FIGURE, ROOM_FOR_A_LETTER] = [0.15, 0.028];

/** How final hands fall, as one bar from the best to the worst. @param {Py.Fall[]} falls */
export function fallsBar(falls) {
  const said = (/** @type {Py.Fall} */ { label, chance }) => `${label} ${chance}`;
  const part = (/** @type {Py.Fall} */ fall) => {
    const { short, chance, size, shade } = fall;
    const hasLabel = size > ROOM_FOR_A_LETTER * short.length;
    return html`<span class="shaded" title=${said(fall)} .style=${`flex-grow: ${1000 * size}; --shade: ${shade}`}>
      ${hasLabel ? html`<b>${short}</b>` : nothing}${hasLabel && size > ROOM_FOR_A_FIGURE ? chance : nothing}
    </span>`;
  };
  return html`<div class="falls" role="img" aria-label=${falls.map(said).join(", ")}>${falls.map(part)}</div>`;
}
