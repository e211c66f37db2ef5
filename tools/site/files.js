import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/** @param {string} path */
export const readText = (path) => readFileSync(fromRoot(path), "utf8");

/** A short name for some content. @param {string | Uint8Array} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** The hash that `integrity` and a CSP expect. @param {string | Uint8Array} content */
export const integrity = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Fills each `{{name}}` in a template, in one pass so that the values stay as they are.
 * @param {string} template
 * @param {Record<string, string>} values
 */
export function fill(template, values) {
  return template.replace(/\{\{([\w-]+)\}\}/g, (_, name) => {
    const value = values[name];
    if (value === undefined) throw new Error(`The template has no value for ${name}.`);
    return value;
  });
}
