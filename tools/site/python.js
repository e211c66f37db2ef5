// Runs the real solver in Pyodide under Node, to learn what the site must ship.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { digest, fromRoot } from "./files.js";

/** The compiled archives and the catalog, made again only when their sources change. */
export async function pythonParts() {
  const cache = fromRoot(".cache/python");
  const folder = join(cache, digest(Buffer.concat(sources().map((file) => readFileSync(file)))));
  if (!existsSync(folder)) {
    const draft = join(cache, "draft");
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    await compile(draft).catch((error) => {
      console.error(error.message); // left to itself, Node would print a megabyte-long source line
      process.exit(1);
    });
    renameSync(draft, folder);
  }
  /** @type {{page: Py.Catalog, post: Examples}} */
  const catalog = JSON.parse(readFileSync(join(folder, "catalog.json"), "utf8"));
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
  return { ...catalog, stdlib: read("stdlib.zip"), app: read("app.zip") };
}

function sources() {
  const files = ["py", "tools/site"].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.py$|^python\.js$|^requirements\.txt$/.test(name))
      .map((name) => fromRoot(folder, name)),
  );
  return [...files.sort(), fromRoot("package-lock.json")];
}

/** @param {string} folder */
async function compile(folder) {
  console.log("Compiling Python for the browser…");
  const env = {
    PYTHONPATH:
      "/project/tools/site/stand_ins:/project/py:/project/tools/site:/project/.cache/compiler",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONNODEBUGRANGES: "1",
    PYTHONOPTIMIZE: "2", // docstrings are a tenth of the download
    PYTHONHASHSEED: "0",
    SOURCE_DATE_EPOCH: "315532800",
  };
  const pyodide = await loadPyodide({
    env,
    // Before Python starts, so that it starts with the stand-ins.
    async fsInit(files) {
      files.mkdir("/project");
      files.mount(files.filesystems.NODEFS, { root: fromRoot() }, "/project");
    },
  });
  pyodide.mountNodeFS("/output", folder);
  pyodide.pyimport("bare_package").leave_out_public_names("/project/py");
  pyodide.pyimport("imports").import_all("/project/py");
  writeFileSync(join(folder, "catalog.json"), pyodide.pyimport("catalog").catalog());

  // Reporting an exception imports modules of its own, so provoke one before taking the list.
  try {
    pyodide.pyimport("fairdraw.entry").respond("{}").next();
  } catch {}
  const imported = pyodide.runPython("import sys; list(sys.modules.values())");
  pyodide.pyimport("archives").write_archives(imported, "/project/py", "/output");
}
