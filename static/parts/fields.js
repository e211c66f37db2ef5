// Form controls, each with its label and its place for a message.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { built } from "../app/built.js";
import { viewLink } from "./view-link.js";

/** @param {Event} event */
export const control = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * The value for a control whose text Python tidies. What is being typed there stays as it is, until
 * anything else changes the question.
 * @param {FieldSession} session
 * @param {string} id
 * @param {string} value
 */
export const asTyped = ({ typing }, id, value) => live(typing?.id === id ? typing.text : value);

/** Why Python would not make the last edit. @param {FieldSession} session */
export const refusal = (session) =>
  session.refusal
    ? html`<p class="problem ${session.refusal.choices.length ? "doubt" : ""}" role="alert">${session.refusal.message}</p>${choices(session, session.refusal)}`
    : nothing;

/** @param {FieldSession} session @param {Py.Button} fix */
export const changeButton = (session, { label, options }) =>
  html`<button class="fix" data-once @click=${() => session.change({ options })}>${label}</button>`;

/** A doubt's readings, to choose between. @param {FieldSession} session @param {Py.Problem} problem */
export function choices(session, { choices, view }) {
  const button = (/** @type {Py.Button} */ { label, options }) => {
    if (view) {
      const [name, given] = /** @type {[ViewName, Options]} */ ([view, options]);
      return viewLink(session, name, given, label, { className: "button" });
    }
    const choose = () => session.change({ options, undo: { message: `You chose: ${label}` } });
    const [, main = label, aside] = label.match(/^(.+) \(([^()]+)\)$/) ?? [];
    return html`<button data-once @click=${choose}>${main}${aside ? html` <small>${aside}</small>` : nothing}</button>`;
  };
  return choices.length
    ? html`<div class="choices" role="group" aria-label="Choices">${choices.map(button)}</div>`
    : nothing;
}

/** The error's message, if the error is this option's. @param {FieldSession} session @param {string} option */
export function problem(session, option) {
  const { error } = session;
  if (error?.option !== option) return nothing;
  return html`<p class="problem ${error.choices.length ? "doubt" : ""}" id="${option}-problem">${error.message}</p>${choices(session, error)}`;
}

/**
 * @param {FieldSession} session
 * @param {object} field
 * @param {string} field.option
 * @param {string} field.label
 * @param {string} [field.id] if not the option's name
 * @param {(text: string) => void} field.onInput
 * @param {string} [field.text] what it shows, if not the option's own text
 * @param {string} [field.placeholder]
 * @param {string} [field.hint]
 * @param {"numeric" | "decimal"} [field.keyboard]
 * @param {number} [field.rows] makes it a text area
 */
export function textField(session, field) {
  const { option, id = option, label, onInput, text, placeholder, hint, keyboard, rows } = field;
  const invalid = session.error?.option === option;
  const value = live(text ?? session.text(option));
  const described = invalid ? `${option}-problem` : hint ? `${id}-hint` : nothing;
  return html`<div class="field" @input=${(/** @type {Event} */ event) => onInput(control(event).value)}>
    <label for=${id}>${label}</label>
    ${
      rows
        ? html`<textarea id=${id} rows=${rows} .value=${value} placeholder=${placeholder ?? nothing}
            spellcheck="false" aria-invalid=${invalid} aria-describedby=${described}></textarea>`
        : html`<input id=${id} .value=${value} placeholder=${placeholder ?? nothing}
            inputmode=${keyboard ?? nothing} spellcheck="false" autocomplete="off" autocapitalize="off"
            aria-invalid=${invalid} aria-describedby=${described}>`
    }
    ${problem(session, option)}
    ${hint && !invalid ? html`<p class="hint" id="${id}-hint">${hint}</p>` : nothing}
  </div>`;
}

/**
 * A field that only sets its option. Emptied, it stays empty, and its default applies.
 * @param {FieldSession} session
 * @param {string} option
 * @param {string} label
 * @param {{id?: string, hint?: string, placeholder?: string, keyboard?: "numeric" | "decimal"}} [extras]
 */
export const optionField = (session, option, label, extras) =>
  textField(session, {
    option,
    label,
    placeholder: built.defaults[session.view][option] || undefined,
    onInput: (text) => session.change({ options: { [option]: text } }),
    ...extras,
  });

/**
 * @param {FieldSession} session
 * @param {string} option
 * @param {string} label
 * @param {Record<string, string>} labels by value
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function selectField(session, option, label, labels, chosen, onChoose) {
  const entries = Object.entries(chosen in labels ? labels : { [chosen]: chosen, ...labels });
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
 * @param {Record<string, string> | Map<string, string>} labels by value; a map keeps numbers in its order
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function segmented(label, labels, chosen, onChoose) {
  return html`<div class="segmented" role="radiogroup" aria-label=${label}>
    ${(labels instanceof Map ? [...labels] : Object.entries(labels)).map(
      ([value, text]) => html`<label>
        <input type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => onChoose(value)}>
        <span>${text}</span>
      </label>`,
    )}
  </div>`;
}

/** Whether each disclosure has had cause to open. Only the user closes one. */
const openedTitles = () => /** @type {Set<string>} */ (new Set());

/**
 * Settings one tap away. They open by themselves when one is in use or at fault.
 * @param {FieldSession} session
 * @param {string} title
 * @param {string[]} options
 * @param {unknown} contents
 */
export function disclosure(session, title, options, contents) {
  const opened = session.stateOf(openedTitles);
  const atFault = options.includes(session.error?.option ?? "");
  if (atFault || options.some((name) => name in session.options)) opened.add(title);
  return html`<details class="more" .open=${atFault ? live(true) : opened.has(title)}>
    <summary>${title}</summary>
    <div class="stack">${contents}</div>
  </details>`;
}
