// The whole game.
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { answered } from "../../parts/answered.js";
import { howItWorks } from "../../parts/method.js";
import { facts, table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";

/** The draw's own rules, which do not come here with its goal. */
const LEFT_BEHIND = { dead: "dead cards", "max-discards": "discard limit" };

/** @param {Session<"game">} session */
function leftBehind(session) {
  const draw = session.app.address.drafts.of("draw") ?? {};
  const inUse = Object.entries(LEFT_BEHIND)
    .filter(([name]) => draw[name]?.trim() && draw[name] !== built.defaults.draw[name])
    .map(([, rule]) => rule);
  if (!inUse.length) return "";
  return html`<span class="warning">This leaves out the draw’s ${inUse.join(" and ")}: here every
    deal comes from a full deck, and any of its cards may be discarded.</span>`;
}

/** For a link that has just a preset's id or one of its names. @param {Options} options */
function presetsReturn({ game: asked = "", coin: _, ...others }) {
  const isAsked = (/** @type {string} */ name) => name.toLowerCase() === asked.toLowerCase();
  const preset = built.families
    .flatMap(({ games }) => games)
    .find(({ id, name, nicknames }) => [id, name, ...nicknames].some(isAsked));
  if (!preset || Object.values(others).some(Boolean)) return undefined;
  return [
    `${preset.name} returns `,
    { figure: `${built.headlines[preset.id]}` },
    " with perfect play.",
  ];
}

/** @type {View<"game">} */
export const game = {
  purpose:
    "What a video-poker pay table returns when played at its best, and where that comes from.",
  early: presetsReturn,
  notes: (session) => [leftBehind(session)],
  picture: (session) =>
    answered(
      session,
      ({ facts: figures, bars }) => html`
        <section class="felt worth" aria-label="The game in figures">
          ${facts(figures)}
          ${bars.length ? html`<h2>Where the return comes from</h2>` : nothing}
          <ol>
            ${bars.map(
              ({ label, value, size }) =>
                html`<li><span>${label}</span><i .style=${`--size: ${size}`}></i><span>${value}</span></li>`,
            )}
          </ol>
        </section>`,
    ),
  hasBar: true,
  tables: (session) =>
    answered(
      session,
      (answer) => html`<section class="panel lines">
        <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("game", answer.table, answer.statement)}</div>
        ${table(answer.table)}
        ${answer.small_print?.map((text) => html`<p class="hint">${text}</p>`)}
        <details class="more exact screen-only"><summary>The return as an exact fraction</summary><p>${answer.exact}</p></details>
      </section>`,
    ),
  method: () =>
    howItWorks(html`
    <p>
      Fairdraw plays every one of the 2,598,960 deals (more with jokers). For each it values
      all 32 holds under the table on screen and takes the best, so changing a pay changes the
      strategy too. Nothing is stored or sampled.
    </p>
    <p>
      The <em>return</em> is the average pay per coin bet, with the royal at its five-coin rate
      unless you change it. <em>Combinations</em> count how often a line comes up. They are scaled so
      that every deal counts alike, however many cards it draws, which is why they run to
      trillions. Where holds tie, Fairdraw keeps all five cards if that is one of them, and otherwise
      draws the most cards. That can shift the counts, but never the return.
    </p>`),
};
