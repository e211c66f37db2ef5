import { html, nothing } from "lit-html";

/** Narrower parts have no room for a figure, or for any words. */
const [ROOM_FOR_A_FIGURE, ROOM_FOR_A_LETTER] = [0.15, 0.028];

/** The final hands, as one bar from the best to the worst. @param {Py.OutcomeShare[]} outcomes */
export function outcomeBar(outcomes) {
  const said = (/** @type {Py.OutcomeShare} */ { label, chance }) => `${label} ${chance}`;
  const part = (/** @type {Py.OutcomeShare} */ share) => {
    const { short, chance, size, shade } = share;
    const hasLabel = size > ROOM_FOR_A_LETTER * short.length;
    return html`<span class="shaded" title=${said(share)} .style=${`flex-grow: ${1000 * size}; --shade: ${shade}`}>
      ${hasLabel ? html`<b>${short}</b>` : nothing}${hasLabel && size > ROOM_FOR_A_FIGURE ? chance : nothing}
    </span>`;
  };
  return html`<div class="outcomes" role="img" aria-label=${outcomes.map(said).join(", ")}>${outcomes.map(part)}</div>`;
}
