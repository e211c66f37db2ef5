// One seat's chance, chip by chip.
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { selectField } from "../../parts/fields.js";
import { steps, theWorking } from "../../parts/method.js";

/** @param {Session<"race">} session */
export function working(session) {
  return theWorking(session, () => {
    const labels = (/** @type {Py.TableSeats} */ { seats, places }) =>
      places.map((place, at) => [place + 1, seats[at]?.label]);
    const names = Object.fromEntries(session.form.chips?.tables.flatMap(labels) ?? []);
    const chosen = `${session.answer?.working?.seat ?? ""}`;
    const choose = (/** @type {string} */ seat) => session.change({ options: { seat } });
    return html`${selectField(session, "seat", "For the seat", names, chosen, choose)}
      ${answered(session, ({ working: own }) => (own ? html`${steps(own.steps)}${tree(own.tree)}` : nothing))}
      <p>
        A seat’s <em>fair share</em> is its odd chips as a fraction of one new chip. Its <em>gain</em>
        is its chance times the new chip’s value, less the odd chips that it gives up.
      </p>`;
  });
}

/** @param {readonly Py.Branch[]} branches */
const tree = (branches) =>
  branches.length
    ? html`<h3 class="tree">Every way to win</h3>
        <p class="hint">The chances of the ways to win a chip add up to the chance of that chip.</p>
        <ol class="tree">
          ${branches.map(({ depth, text, product }) => html`<li .style=${`--depth: ${depth}`}><span>${text}</span><strong>${product}</strong></li>`)}
        </ol>`
    : nothing;
