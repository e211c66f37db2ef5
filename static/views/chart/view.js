// A strategy chart, and what it costs.
import "./chart.css";
import "./print.css";
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { kindOfGoal } from "../../goal/form.js";
import { answered } from "../../parts/answered.js";
import { disclosure, optionField, selectField, textField } from "../../parts/fields.js";
import { howItWorks } from "../../parts/method.js";
import { plain, words } from "../../parts/text.js";
import { chartCard } from "./card.js";
import { deviations } from "./deviations.js";
import { restoreKeyboard } from "./editing.js";
import { levelChooser } from "./levels.js";

/** @type {View<"chart">} */
export const chart = {
  purpose:
    "A list of holds to learn for any pay table, and exactly what it loses against perfect play.",
  opened({ answer }) {
    const { hand = [], text = "" } = answer?.lookup ?? {};
    return hand.length ? { remark: ["For ", { cards: hand }, ": ", plain(text)] } : {};
  },
  picture: () => nothing,
  hasBar: true,
  form: ownFields,
  belowForm: (session) =>
    html`${levelChooser(session)}${answered(session, (answer) => chartCard(session, answer))}`,
  tables: (session) => answered(session, (answer) => deviations(session, answer)),
  onAnswer: restoreKeyboard,
  // Each edit and each hand is quick to answer, and would crowd out the charts that were slow.
  keepsAnswerTo: ({ chart, hand }) => !chart && !hand,
  method: () =>
    howItWorks(html`
    <p>
      Fairdraw values all 32 holds of every deal, under the pay table on screen. It groups the holds
      that are ever best into lines that a player can name, and puts those in the order that wins
      most. To make shorter charts, it joins or drops the lines that matter least.
    </p>
    <p>
      The return is exact: it comes from playing every deal by the chart. What a long chart still
      gives up is down to <em>penalty cards</em>. A discard cannot be drawn again, so it can tip a
      close choice, and a list of holds cannot see the discards. Expert adds rules that can.
    </p>`),
};

/** @param {Session<"chart">} session */
function ownFields(session) {
  const { answer, options } = session;
  const set = (/** @type {string} */ name) => (/** @type {string} */ text) =>
    session.change({ options: { [name]: text || null } });
  const playChartOf = (/** @type {string} */ text) =>
    session.change({
      options: { "chart-of": text || null, chart: null },
      undo: options.chart ? { message: "Replaced your edited chart." } : undefined,
    });
  const games = built.families
    .filter(({ wild }) => wild === session.form.goal?.wild)
    .flatMap((family) => family.games.map(({ id, name }) => [id, name]));
  const asked = options["chart-of"] ?? "";
  /** @type {Record<string, string>} */
  const sourceGames = { "": "No, this game’s own", ...Object.fromEntries(games) };
  sourceGames[asked] ??= answer?.source_game || asked; // a link may name it in any way
  const settings = html`
    ${selectField(session, "chart-of", "Play another game’s chart here", sourceGames, asked, playChartOf)}
    ${
      kindOfGoal(options) === "table" || options.pace
        ? optionField(session, "pace", "Hands an hour", { keyboard: "numeric" })
        : nothing
    }`;
  return html`<section class="panel stack" aria-label="Using the chart">
    ${textField(session, { option: "hand", label: "Look up a hand", placeholder: "Ks Ts 9h 8s 6h", onInput: set("hand") })}
    ${answer?.lookup ? html`<p class="lookup" role="status">${words(answer.lookup.text)}</p>` : nothing}
    ${disclosure(session, "More settings", ["chart-of", "pace"], settings)}
  </section>`;
}
