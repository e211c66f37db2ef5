// The whole game.
import { html, nothing } from "lit-html";
import { goalForm } from "../../goal/form.js";
import { answered } from "../../parts/answered.js";
import { table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";

/** @type {import("../../app/shell.js").View} */
export const game = {
  tab: "Whole game",
  picture: (session) =>
    answered(
      session,
      (/** @type {GameAnswer} */ { facts, chart, exact }) => html`
        <section class="felt worth" aria-label="The game in figures">
          <dl>${facts.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
          ${chart.length ? html`<h2>Where the return comes from</h2>` : nothing}
          <ol>
            ${chart.map(
              ({ label, value, size }) =>
                html`<li><span>${label}</span><i .style=${`--size: ${size}`}></i><span>${value}</span></li>`,
            )}
          </ol>
          <p class="exact">The return is exactly ${exact}</p>
        </section>`,
    ),
  form: goalForm,
  tables: (session) =>
    answered(
      session,
      (answer) => html`<section class="panel lines">
        <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("game", answer.table)}</div>
        ${table(answer.table)}
      </section>`,
    ),
  method: html`
    <p>
      Fairdraw plays every one of the 2,598,960 deals (2,869,685 with a joker). For each it values
      all 32 holds under the table on screen and takes the best, so changing a pay changes the
      strategy too. Nothing is stored or sampled.
    </p>
    <p>
      The <em>return</em> is the average pay per coin bet, with the royal at its five-coin rate
      unless you change it. <em>Combinations</em> weigh every deal alike however many cards it
      draws, which is why they run to trillions. Where holds tie, the game stands pat if it can and
      otherwise draws the most cards; that can shift the counts, but never the return.
    </p>`,
};
