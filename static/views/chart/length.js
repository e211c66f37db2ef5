// Trading length for return.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chartProblem } from "../../goal/chart-problem.js";
import { control, segmented } from "../../parts/fields.js";
import { plotPanel } from "../../parts/plot.js";

const lastAnswered = () => ({ game: "" });

/** None while another game's chart is being made. @param {Session<"chart">} session */
function lengthsOnOffer(session) {
  const { lines, chart, ...others } = session.options;
  const [game, last] = [JSON.stringify(others), session.stateOf(lastAnswered)];
  if (!session.stale) last.game = game;
  return session.faded && game !== last.game ? null : session.answer?.lengths;
}

/** @param {Session<"chart">} session */
export function lengthChooser(session) {
  const { options } = session;
  const lengths = lengthsOnOffer(session);
  const choose = (/** @type {string | undefined} */ lines) =>
    session.change({
      options: { lines: lines === "full" ? null : (lines ?? null), chart: null },
      undo: options.chart ? { message: "Your edited chart was put away." } : undefined,
    });
  const named = {
    pocket: lengths ? `Pocket, ${lengths.pocket} lines` : "Pocket",
    full: lengths ? `Full, ${lengths.full} lines` : "Full",
  };
  const asked = session.text("lines").toLowerCase();
  const isNamed = asked in named || !lengths || session.stale;
  const chosen = options.chart ? "" : isNamed ? asked : (lengths.choices[lengths.chosen] ?? "");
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
function slider(session, { choices, counts, chosen }, choose) {
  const asked = choices.indexOf(session.text("lines"));
  const place = asked < 0 ? chosen : asked;
  return html`<label class="slider">
    <span>Fewer</span>
    <input type="range" aria-label="Lines" aria-valuetext="${counts[place]} lines" max=${choices.length - 1}
      .value=${live(`${place}`)} @input=${(/** @type {Event} */ event) => choose(choices[Number(control(event).value)])}>
    <span>More</span>
  </label>`;
}

/** @param {Py.Lengths | null} lengths */
export function lengthPlot(lengths) {
  return lengths && lengths.choices.length > 1 ? plotPanel(lengths) : nothing;
}
