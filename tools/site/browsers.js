// The oldest browsers that the site is built for, and the CSS that esbuild cannot lower for them.

/** Pyodide's own, but for Firefox: it needs module workers (114), and the page ES2023 (115). */
export const TARGET = ["safari16.4", "ios16.4", "chrome112", "firefox115"];

/**
 * For the scripts that must parse in a browser too old for the rest.
 * @type {import("esbuild").BuildOptions}
 */
export const ANY_BROWSER = { target: "es5", supported: { "const-and-let": true } };

/**
 * theme.css empties one of `--light` and `--dark`, and leaves the other to its fallback.
 * Without subgrid, each row repeats its parent's columns.
 * @param {string} css minified
 */
export function lowered(css) {
  const result = css
    .replace(/light-dark\((#\w+|\w+), ?(#\w+|\w+)\)/g, "var(--light,$1) var(--dark,$2)")
    .replace(/grid-template-columns:subgrid/g, "grid-template-columns:inherit;$&");
  if (result.includes("light-dark(")) throw new Error("light-dark() takes two plain colours.");
  return result;
}
