// The page's scripts and styles, as esbuild bundles them.
import { basename } from "node:path";
import { build } from "esbuild";
import { lowered, TARGET } from "./browsers.js";
import { fromRoot } from "./files.js";

/**
 * Returns the text of each file made, by name.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
async function bundled(entry, constants, options) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = await build({
    entryPoints: [fromRoot("static", entry)],
    absWorkingDir: fromRoot(),
    bundle: true,
    outdir: "assets", // never written, but styles need somewhere to go
    minify: true,
    target: TARGET,
    legalComments: "none", // they are in notices.txt
    loader: { ".woff2": "dataurl" }, // a sandboxed frame could not fetch a font
    define: Object.fromEntries(define),
    ...options,
    write: false,
  });
  return new Map(
    outputFiles.map(({ path, text }) => [
      basename(path),
      path.endsWith(".css") ? lowered(text) : text,
    ]),
  );
}

/**
 * Returns one script and its styles.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, constants = {}, options = {}) {
  const [script = "", style = ""] = (await bundled(entry, constants, options)).values();
  return { script, style };
}

/**
 * Makes the "view:" modules. Each imports the page, so that the page stays one chunk.
 * @param {Py.Catalog} catalog
 * @returns {import("esbuild").Plugin}
 */
const viewModules = ({ examples, openings }) => ({
  name: "views",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^view:/ }, ({ path }) => ({ path: path.slice(5), namespace: "view" }));
    onLoad({ filter: /./, namespace: "view" }, ({ path: name }) => ({
      resolveDir: fromRoot("static"),
      contents: `import "./main.js";
        export { ${name} as view } from "./views/${name}/view.js";
        export const solved = ${JSON.stringify([examples[name], openings[name]].filter(Boolean))};`,
    }));
  },
});

/** @param {Py.Catalog["examples"]} solved */
const previews = (solved) =>
  Object.fromEntries(
    Object.entries(solved).map(([view, { options, answer }]) => [
      view,
      { options, statement: answer.statement, headline: answer.headline },
    ]),
  );

/**
 * Returns the page twice: as one script with its styles, and as modules with a chunk for each view.
 * @param {Py.Catalog} catalog
 * @param {object} facts what else the page is told
 */
export async function bundlePage(catalog, facts) {
  const brief = { examples: previews(catalog.examples), openings: previews(catalog.openings) };
  const constants = { BUILT: { ...catalog, ...brief, ...facts } };
  const plugins = [viewModules(catalog)];
  const names = { entryNames: "page-[hash]", chunkNames: "[name]-[hash]" };
  const split = await bundled("main.js", constants, {
    plugins,
    ...names,
    format: "esm",
    splitting: true,
  });
  const modules = new Map([...split].filter(([name]) => name.endsWith(".js")));
  return { ...(await bundle("main.js", constants, { plugins })), modules };
}
