// Trading length for return.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chartProblem } from "../../goal/chart-problem.js";
import { control, segmented } from "../../parts/fields.js";
import { plotPanel } from "../../parts/plot.js";

/** @param {Session<"chart">} session */
export function lengthChooser(session) {
  const { options, answer } = session;
  const lengths = answer?.lengths;
  const choose = (/** @type {string | undefined} */ lines) =>
    session.change({
      options: { lines: lines === "full" ? null : (lines ?? null), chart: null },
      undo: options.chart ? { message: "Your edited chart was put away." } : undefined,
    });
  const named = {
    pocket: lengths ? `Pocket, ${lengths.pocket} lines` : "Pocket",
    full: lengths ? `Full, ${lengths.full} lines` : "Full",
  };
  const chosen = options.chart ? "" : session.text("lines").toLowerCase();
  return html`<section class="length screen-only" aria-label="Length">
    ${segmented("Length", named, chosen, choose)}
    ${lengths && lengths.choices.length > 1 ? slider(session, lengths, choose) : nothing}
    ${options.chart ? html`<p class="hint">This is your own edit. The link holds it.</p>` : nothing}
    ${chartProblem(session)}
  </section>`;
}

/**
 * @param {Session<"chart">} session
 * @param {Py.Lengths} lengths
 * @param {(lines: string | undefined) => void} choose
 */
function slider(session, { choices, chosen }, choose) {
  const asked = choices.indexOf(session.text("lines"));
  const place = asked < 0 ? chosen : asked;
  return html`<label class="slider">
    <span>Fewer</span>
    <input type="range" aria-label="Lines" aria-valuetext="${choices[place]} lines" max=${choices.length - 1}
      .value=${live(`${place}`)} @input=${(/** @type {Event} */ event) => choose(choices[Number(control(event).value)])}>
    <span>More</span>
  </label>`;
}

/** @param {Py.Lengths | null} lengths */
export function lengthPlot(lengths) {
  return lengths && lengths.choices.length > 1 ? plotPanel(lengths) : nothing;
}
