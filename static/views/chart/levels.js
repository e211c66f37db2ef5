// Trading length for return: three levels, and every other length folded away.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chartProblem } from "../../goal/chart-problem.js";
import { control } from "../../parts/fields.js";
import { plot } from "../../parts/plot.js";
import { table } from "../../parts/table.js";

const LEVELS = { pocket: "Pocket", full: "Full", expert: "Expert" };

/** @type {() => {game: string, levels: Py.ChartReport["levels"]}} */
const lastAnswered = () => ({ game: "", levels: {} });

/** What is known of this game's charts: nothing, while another's is on screen. @param {Session<"chart">} session */
function onOffer(session) {
  const { lines, chart, hand, ...others } = session.options;
  const { answer, stale, faded } = session;
  const [game, last] = [JSON.stringify(others), session.stateOf(lastAnswered)];
  if (!stale) {
    // Each answer learns Expert's cost last, and it must not blink meanwhile.
    const known = game === last.game && answer?.lengths ? last.levels : {};
    Object.assign(last, { game, levels: { ...known, ...answer?.levels } });
  }
  if (faded && game !== last.game) return { levels: {}, lengths: null };
  return { levels: last.levels, lengths: answer?.lengths };
}

/** @param {Session<"chart">} session */
export function levelChooser(session) {
  const { options } = session;
  const { levels, lengths } = onOffer(session);
  const choose = (/** @type {string | undefined} */ lines) =>
    session.change({
      options: { lines: lines === "full" ? null : (lines ?? null), chart: null },
      undo: options.chart ? { message: "Replaced your edited chart." } : undefined,
    });
  const asked = session.text("lines").trim().toLowerCase();
  const isNamed = asked in LEVELS || !lengths || session.stale;
  const chosen = options.chart ? "" : isNamed ? asked : (lengths.choices[lengths.chosen] ?? "");
  const level = (/** @type {[string, string]} */ [name, title]) => {
    const { size = lengths ? "Finding rules…" : "", cost = "" } = levels[name] ?? {};
    return html`<label>
      <input type="radio" name="Level" .checked=${live(name === chosen)} @change=${() => choose(name)}>
      <strong>${title}</strong> <span>${size}</span> <span class="gives-up">${cost}</span>
    </label>`;
  };
  return html`<section class="levels screen-only" aria-label="Length">
    <div class="segmented" role="radiogroup" aria-label="Level, and what it gives up">${Object.entries(LEVELS).map(level)}</div>
    ${options.chart ? html`<p class="hint">You have edited this chart. Keep the link to keep your changes.</p>` : nothing}
    ${lengths && lengths.choices.length > 1 ? otherLengths(session, lengths, choose) : nothing}
    ${chartProblem(session)}
  </section>`;
}

/**
 * @param {Session<"chart">} session
 * @param {Py.Lengths} lengths
 * @param {(lines: string | undefined) => void} choose
 */
function otherLengths(session, lengths, choose) {
  const { choices, counts, chosen } = lengths;
  const asked = choices.indexOf(session.text("lines"));
  const place = asked < 0 ? chosen : asked;
  return html`<details>
    <summary><span>Costs are against perfect play.</span> Other lengths</summary>
    <div class="panel stack">
      <label class="slider">
        <span>Fewer</span>
        <input type="range" aria-label="Lines" aria-valuetext="${counts[place]} lines" max=${choices.length - 1}
          .value=${live(`${place}`)} @input=${(/** @type {Event} */ event) => choose(choices[Number(control(event).value)])}>
        <span>More</span>
      </label>
      ${plot(lengths.plot)}
      <details class="more"><summary>As a table</summary>${table(lengths.table)}</details>
    </div>
  </details>`;
}
