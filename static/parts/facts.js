import { html } from "lit-html";

/** A few figures, shown large. @param {readonly (readonly [string, string])[]} pairs */
export const facts = (pairs) =>
  html`<dl>${pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
