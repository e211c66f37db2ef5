import { html, nothing } from "lit-html";
import { here } from "../app/built.js";
import { fragment } from "../app/link.js";

/**
 * A frame has no tabs to come back by, so from there it opens the full page.
 * @param {Pick<AnySession, "app">} session
 * @param {ViewName} view
 * @param {Options} options
 * @param {unknown} contents
 * @param {{label?: string, className?: string}} [extras]
 */
export function viewLink({ app: { address } }, view, options, contents, { label, className } = {}) {
  const href = address.embedded
    ? here + fragment(view, options)
    : fragment(view, { ...options, ...address.frame });
  return html`<a class=${className ?? nothing} href=${href} aria-label=${label ?? nothing}
    target=${address.embedded ? "_blank" : nothing}>${contents}</a>`;
}
