// Some machines side by side.
import "./compare.css";
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { answered } from "../../parts/answered.js";
import { icon } from "../../parts/icons.js";
import { howItWorks } from "../../parts/method.js";
import { plot } from "../../parts/plot.js";
import { table } from "../../parts/table.js";
import { viewLink } from "../../parts/view-link.js";
import { saveButtons } from "../../share/download.js";
import { compareForm } from "./form.js";

const OPENS_IN = { game: "Pays", chart: "Chart", practice: "Practice", bankroll: "Bankroll" };

const FEW = 5;

/** On a phone the form comes after the ranking, which may be many screens long. */
const toTheForm = html`<button class="to-the-form screen-only" @click=${() => document.getElementById("add")?.focus()}>
  ${icon("edit")} Add or change machines
</button>`;

/** @type {View<"compare">} */
export const compare = {
  purpose: "Video-poker machines side by side, with cashback counted.",
  picture: (session) =>
    answered(
      session,
      ({
        machines,
        waiting,
      }) => html`${machines.length + waiting.length > FEW && !session.app.address.embedded ? toTheForm : nothing}
      <ol class="panel ranking" aria-label="The machines">
        ${machines.map((machine, at) => row(session, machine, at))}
        ${waiting.map((name) => html`<li><span></span><h2>${name}</h2><p class="hint">Playing…</p></li>`)}
      </ol>`,
    ),
  form: compareForm,
  belowForm: (session) =>
    answered(session, ({ plot: data }) =>
      data
        ? html`<section class="panel stack"><h2>Return and swing</h2>${plot(data)}
            <p class="hint">A machine that is higher up returns more. One further right needs a larger bankroll.</p></section>`
        : nothing,
    ),
  tables: (session) =>
    answered(
      session,
      (answer) => html`<section class="panel">
        <div class="heading"><h2>${answer.table.caption}</h2>${saveButtons("compare", answer.table, answer.statement)}</div>
        ${table(answer.table)}
      </section>`,
    ),
  method: () =>
    howItWorks(html`<p>
    Each machine is played perfectly through every deal, and its cashback is added to its return. An
    hour’s cost is the share by which that falls short of 100%, times all that you bet in an hour. The
    link holds the whole list, so keep it or share it.
  </p>`),
};

/** @param {Session<"compare">} session @param {Py.ShownMachine} machine @param {number} at */
function row(session, { name, details, worth, hourly, variance, options }, at) {
  const { drafts } = session.app.address;
  const link = (/** @type {[string, string]} */ [key, label]) => {
    const view = /** @type {ViewName} */ (key);
    const trip = Object.entries(view === "bankroll" ? (drafts.of(view) ?? {}) : {}).filter(
      ([option]) => !built.goal_options.includes(option),
    );
    const { pace } = session.options;
    const own = {
      ...Object.fromEntries(trip),
      ...options,
      ...(pace && view === "bankroll" && { pace }),
    };
    return viewLink(session, view, own, label, { label: `${label}: ${name}` });
  };
  return html`<li>
    <span class="place">${at + 1}</span>
    <h2>${name}</h2>
    <strong>${worth}</strong>
    <p class="hint">${details}<br>Variance ${variance} · ${hourly}</p>
    <p class="opens screen-only">${Object.entries(OPENS_IN).map(link)}</p>
  </li>`;
}
