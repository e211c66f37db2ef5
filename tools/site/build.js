// Writes the static site to the folder named on the command line. docs/hosting.md lists its files.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzip } from "libdeflate";
import { bundle, bundlePage } from "./bundling.js";
import { digest, fromRoot, integrity, readText } from "./files.js";
import { examplePost, framePage, hostedPage, notices, singleFile } from "./pages.js";
import { pythonParts } from "./python.js";

/** libdeflate's output is 5% smaller than zlib's, and its higher levels gain nothing here. */
const GZIP_LEVEL = 10;

const output = process.argv[2] ?? fromRoot("dist");
const home = (process.env.FAIRDRAW_SITE_URL ?? "").replace(/([^/])$/, "$1/");

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/** Adds a file under a name that changes with its content. */
function addHashed(/** @type {string} */ name, /** @type {string | Uint8Array} */ content) {
  const path = `assets/${name.replace(".", `-${digest(content)}.`)}`;
  files.set(path, content);
  return path;
}

/**
 * Each part is gzipped here, because few hosts would do it. It ships twice: as bytes to fetch, and
 * as a script for pages that may not fetch.
 * @param {PartName} name
 * @param {string | Uint8Array} content
 */
function addRuntimePart(name, content) {
  const bytes = Buffer.from(gzip(Buffer.from(content), GZIP_LEVEL));
  const payload = `fairdrawPart("${name}","${bytes.toString("base64")}")`;
  const [url, script] = [addHashed(`${name}.bin`, bytes), addHashed(`${name}.js`, payload)];
  return { part: { name, url, script, size: bytes.length }, payload };
}

const python = await pythonParts();
const { info } = JSON.parse(readText("node_modules/pyodide/pyodide-lock.json"));
const { script: worker } = await bundle(
  "engine/worker.js",
  { LOCK_FILE: { info, packages: {} } },
  { format: "esm", external: ["node:*", "ws"] },
);
const parts = [
  addRuntimePart("worker", worker),
  addRuntimePart("wasm", readFileSync(fromRoot("node_modules/pyodide/pyodide.asm.wasm"))),
  addRuntimePart("stdlib", python.stdlib),
  addRuntimePart("app", python.app),
];
const runtime = parts.map(({ part }) => part);

const [, version] = /__version__ = "(.*)"/.exec(readText("py/fairdraw/__init__.py")) ?? [];
const { returns, headlines } = JSON.parse(readText(".cache/returns.json"));
const facts = { version, returns, headlines, runtime, home };
const { script, style, modules } = await bundlePage(python.page, facts);
for (const [name, text] of modules) files.set(`assets/${name}`, text);
const modulePaths = [...modules.keys()].map((name) => `assets/${name}`);
const [entry, entryText] = [...modules].find(([name]) => name.startsWith("page-")) ?? [];
const scripts = { split: `./${entry}`, whole: addHashed("whole.js", script) };
const { script: boot } = await bundle("boot.js", { SCRIPTS: scripts }, { format: "esm" });
const names = { script: addHashed("page.js", boot), style: addHashed("page.css", style) };
const preloaded = modulePaths.filter((path) => `${entry} ${entryText}`.includes(basename(path)));
files.set("index.html", hostedPage({ ...names, preloaded, home }));
files.set(
  "fairdraw.html",
  singleFile({ script, style, home, payloads: parts.map((p) => p.payload) }),
);
files.set("frame.html", framePage({ script, style, home }));
files.set("embed.js", (await bundle("embed/element.js")).script);
files.set("example.html", examplePost(python.post));
files.set("notices.txt", notices());

const hashed = [names.script, names.style, ...modulePaths, ...runtime.map((part) => part.url)];
/** @type {Release} */
const release = {
  id: digest(`${files.get("index.html")}`),
  hashed: Object.fromEntries(hashed.map((path) => [path, integrity(files.get(path) ?? "")])),
  named: ["icon.svg", "notices.txt", "manifest.webmanifest"],
  pageMentions: Object.values(names),
};
const serviceWorker = await bundle("offline/service-worker.js", { RELEASE: release });
files.set("service-worker.js", serviceWorker.script);

rmSync(output, { recursive: true, force: true });
cpSync(fromRoot("static/public"), output, { recursive: true });
for (const [path, content] of files) {
  mkdirSync(dirname(join(output, path)), { recursive: true });
  writeFileSync(join(output, path), content);
}
console.log(`Wrote the site to ${output}`);
