// Form controls, each with its label and its place for a message.
import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @typedef {import("../app/session.js").Session} Session */

/** @param {Event} event */
export const control = (event) => /** @type {HTMLInputElement} */ (event.target);

/** A value that waits while the user is typing over it. @param {string} id @param {string} value */
export const unlessFocused = (id, value) =>
  document.activeElement?.id === id ? noChange : live(value);

/** The error's message, if the error is this option's. @param {Session} session @param {string} option */
export function problem({ error }, option) {
  const message = error?.option === option ? error.message : "";
  return message ? html`<p class="problem" id="${option}-problem">${message}</p>` : nothing;
}

/**
 * @param {Session} session
 * @param {object} field
 * @param {string} field.option
 * @param {string} field.label
 * @param {(text: string) => void} field.onInput
 * @param {string} [field.placeholder]
 * @param {string} [field.hint]
 * @param {"numeric"} [field.keyboard]
 * @param {number} [field.rows] makes it a text area
 */
export function textField(session, { option, label, onInput, placeholder, hint, keyboard, rows }) {
  const invalid = session.error?.option === option;
  const value = live(session.text(option));
  const described = invalid ? `${option}-problem` : hint ? `${option}-hint` : nothing;
  return html`<div class="field" @input=${(/** @type {Event} */ event) => onInput(control(event).value)}>
    <label for=${option}>${label}</label>
    ${
      rows
        ? html`<textarea id=${option} rows=${rows} .value=${value} placeholder=${placeholder ?? nothing}
            spellcheck="false" aria-invalid=${invalid} aria-describedby=${described}></textarea>`
        : html`<input id=${option} .value=${value} placeholder=${placeholder ?? nothing}
            inputmode=${keyboard ?? nothing} spellcheck="false" autocomplete="off" autocapitalize="off"
            aria-invalid=${invalid} aria-describedby=${described}>`
    }
    ${problem(session, option)}
    ${hint && !invalid ? html`<p class="hint" id="${option}-hint">${hint}</p>` : nothing}
  </div>`;
}

/**
 * @param {Session} session
 * @param {string} option
 * @param {string} label
 * @param {Record<string, string>} choices labels by value
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function selectField(session, option, label, choices, chosen, onChoose) {
  const entries = Object.entries(chosen in choices ? choices : { [chosen]: chosen, ...choices });
  return html`<div class="field">
    <label for=${option}>${label}</label>
    <select id=${option} @change=${(/** @type {Event} */ event) => onChoose(control(event).value)}>
      ${entries.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
    ${problem(session, option)}
  </div>`;
}

/** @param {unknown} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function checkbox(label, checked, onChange, { disabled = false, className = "check" } = {}) {
  return html`<label class=${className}>
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled}
      @change=${(/** @type {Event} */ event) => onChange(control(event).checked)}>
    <span>${label}</span>
  </label>`;
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function segmented(label, choices, chosen, onChoose) {
  return html`<div class="segmented" role="radiogroup" aria-label=${label}>
    ${choices.map(
      ([value, text]) => html`<label>
        <input type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => onChoose(value)}>
        <span>${text}</span>
      </label>`,
    )}
  </div>`;
}

/** Whether each disclosure has had cause to open. Only the user closes one. @type {Set<string>} */
const opened = new Set();

/**
 * Settings one tap away. They open by themselves when one is in use or at fault.
 * @param {Session} session
 * @param {string} title
 * @param {string[]} options
 * @param {unknown} contents
 */
export function disclosure(session, title, options, contents) {
  const atFault = options.includes(session.error?.option ?? "");
  if (atFault || options.some((name) => name in session.options)) opened.add(title);
  return html`<details class="more" .open=${atFault ? live(true) : opened.has(title)}>
    <summary>${title}</summary>
    <div class="stack">${contents}</div>
  </details>`;
}
