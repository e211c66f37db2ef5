// The site's HTML: the hosted page, the single file, the example post and the notices.
import { escapeHtml } from "../../static/parts/escape.js";
import { elementSnippet, frameSnippet, htmlTable, markdown } from "../../static/share/formats.js";
import { ANY_BROWSER } from "./browsers.js";
import { bundle } from "./bundling.js";
import { fill, integrity, readText } from "./files.js";

const hashes = (/** @type {string[]} */ texts) => texts.map((t) => `'${integrity(t)}'`).join(" ");

const { script: GUARD } = await bundle("guard.js", {}, ANY_BROWSER);

const inline = (/** @type {string[]} */ scripts) =>
  scripts.map((text) => `<script>${text}</script>`).join("\n    ");

/** The guard takes away the page's root where it cannot run. @param {string} script */
const guarded = (script) => [GUARD, `document.getElementById("app")&&function(){${script}}()`];

// In a sandboxed frame WebKit takes 'self' to match nothing, so the page's own script never runs.
const TO_THE_FRAME_PAGE =
  'onload=()=>origin=="null"&&!document.querySelector("main")&&location.replace("frame.html"+location.hash)';

/** @param {string} scripts @param {string} styles @param {string} own */
const policy = (scripts, styles, own) =>
  [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    `worker-src ${own} blob: data:`,
    `img-src ${own} data:`,
    "font-src data:",
    ...(own && ["connect-src", "frame-src", "manifest-src"].map((kind) => `${kind} ${own}`)),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** @param {{script: string, style: string, preloaded: string[], home: string}} names */
export function hostedPage({ script, style, preloaded, home }) {
  return fill(readText("index.html"), {
    policy: policy(`'self' ${hashes([GUARD, TO_THE_FRAME_PAGE])}`, "'self'", "'self'"),
    home: escapeHtml(home),
    head: [
      '<link rel="icon" href="icon.svg">',
      '<link rel="apple-touch-icon" href="icon-192.png">',
      '<link rel="manifest" href="manifest.webmanifest">',
      `<link rel="stylesheet" href="${style}">`,
      ...preloaded.map((path) => `<link rel="modulepreload" href="${path}">`),
      `<script defer src="${script}"></script>`,
    ].join("\n    "),
    tail: inline([GUARD, TO_THE_FRAME_PAGE]),
  });
}

/** The page with nothing to fetch but Python, whose scripts it may add. @param {{script: string, style: string, home: string}} contents */
export function framePage({ script, style, home }) {
  return fill(readText("index.html"), {
    policy: policy(`${hashes(guarded(script))} 'strict-dynamic'`, hashes([style]), ""),
    home: escapeHtml(home),
    head: `<style>${style}</style>`,
    tail: inline(guarded(script)),
  });
}

/** @param {{script: string, style: string, home: string, payloads: string[]}} contents */
export function singleFile({ script, style, home, payloads }) {
  const scripts = [...guarded(script), ...payloads];
  const icon = `data:image/svg+xml,${encodeURIComponent(readText("static/public/icon.svg"))}`;
  return fill(readText("index.html"), {
    policy: policy(hashes(scripts), hashes([style]), ""),
    home: escapeHtml(home),
    head: `<link rel="icon" href="${icon}">\n    <style>${style}</style>`,
    tail: [`<template id="notices">${escapeHtml(notices())}</template>`, inline(scripts)].join(
      "\n    ",
    ),
  }).replace("<html", "<html data-single-file");
}

/** A post made of the very snippets that the Share dialog gives. @param {Examples} solved */
export function examplePost(solved) {
  const shared = (/** @type {ViewName} */ view) => ({ ...solved[view], view, home: "./" });
  return fill(readText("static/example.html"), {
    "race-element": elementSnippet(shared("race")),
    "draw-frame": frameSnippet(shared("draw")),
    "game-element": elementSnippet(shared("game")),
    "chart-table": htmlTable(shared("chart")),
    "race-markdown": escapeHtml(markdown(shared("race"))),
  });
}

export function notices() {
  const texts = {
    Fairdraw: "LICENSE",
    "Pyodide and hiwire": "static/licences/mpl-2.0.txt",
    Python: "static/licences/python.txt",
    "lit-html": "node_modules/lit-html/LICENSE",
    fflate: "node_modules/fflate/LICENSE",
    Figtree: "node_modules/@fontsource-variable/figtree/LICENSE",
    Fraunces: "node_modules/@fontsource/fraunces/LICENSE",
  };
  const { version } = JSON.parse(readText("node_modules/pyodide/package.json"));
  return [
    fill(readText("static/licences/summary.txt"), { pyodide: version }),
    ...Object.entries(texts).map(
      ([name, file]) => `${"=".repeat(78)}\n${name}\n\n${readText(file)}`,
    ),
  ].join("\n");
}
