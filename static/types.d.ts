// The shapes that cross between the build, the page and its worker. Python's are in python.d.ts.

type ViewName = keyof Py.Views;
type Form<V extends ViewName> = Py.Views[V]["form"];
type Answer<V extends ViewName> = Py.Views[V]["answer"];
type Edit<V extends ViewName> = Py.Views[V]["edit"];
type Reply<V extends ViewName> = Py.Reply<Form<V>, Answer<V>>;

/** What each field means. One that Python could not read is absent. */
type Known<V extends ViewName> = { [Field in keyof Form<V>]?: NonNullable<Form<V>[Field]> };

/** The views that have a goal. */
type GoalView = { [V in ViewName]: Form<V> extends { goal: Py.GoalForm } ? V : never }[ViewName];

type Options = Record<string, string>;

/** New text for some options. Null removes one. */
type Changes = Partial<Record<Py.OptionName, string | null>>;

interface Question<V extends ViewName = ViewName> {
  view: V;
  options: Options;
  /** For Python to make to the options before it answers. */
  edits?: Edit<V>[];
  /** The options as they last stood with every field readable, for Python to follow on from. */
  before?: Options;
}

type Examples = { [V in ViewName]: Py.Solved<Form<V>, Answer<V>> };

type PartName = "worker" | "wasm" | "stdlib" | "app";

interface Part {
  name: PartName;
  url: string;
  script: string;
  size: number;
}

/** The worker holds one question in each, and turns to one when those before it are done. */
type Track = "quick" | "slow" | "idle";

type Bytes = Uint8Array<ArrayBuffer>;

/** Python's memory once it has started. A worker starts from one, or makes one, or neither. */
type Snapshot = ArrayBuffer | "make" | null;

type ToWorker =
  | { part: PartName; gzipped: Bytes }
  | { snapshot: Snapshot }
  | { track: Track; id: number; request: string | null };

interface FromWorker {
  ready?: boolean;
  failure?: string;
  damaged?: PartName;
  snapshot?: ArrayBuffer;
  id?: number;
  reply?: string;
  done?: boolean;
  /** Bytes of Python's heap, so that a leak can be seen. */
  heap?: number;
}

/** What is on screen besides the answer itself. */
interface Opened {
  /** A sentence on what was chosen. */
  remark?: Py.Text | undefined;
  /** Its row in the answer's table. */
  place?: number;
  /** Its own figures. */
  table?: Py.Table | undefined;
  /** None while it is folded. */
  working?: readonly Py.Step[] | undefined;
}

/** An example in brief, as the home page shows it. The rest comes with its view. */
interface Preview {
  options: Options;
  statement: string;
  headline: Py.Text;
}

interface Built extends Omit<Py.Catalog, "examples" | "openings"> {
  examples: Record<ViewName, Preview>;
  openings: Partial<Record<ViewName, Preview>>;
  defaults: Record<ViewName, Options>;
  /** Each preset's return, as it is shown. */
  returns: Record<string, string>;
  /** The same, to the places that a headline has. */
  headlines: Record<string, string>;
  version: string;
  runtime: Part[];
  home: string;
}

// The build writes these into the bundles.
declare const BUILT: Built;
declare const SCRIPTS: { split: string; whole: string };
declare const LOCK_FILE: import("pyodide").Lockfile;

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
