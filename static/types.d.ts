// The shapes that cross between Python, the build and the page.

type ViewName = "race" | "draw" | "game";
type Options = Record<string, string>;

interface Table {
  caption: string;
  columns: { label: string; kind: "text" | "number" | "fraction" }[];
  rows: string[][];
}

interface AnyAnswer {
  question: string;
  headline: string;
  notes: string[];
  table: Table;
  run?: Run | null;
  change?: string;
  break_even?: string;
}

interface Run {
  sentence: string;
  kind: "cards" | "numbers" | "chips";
  seats: { name: string; items: string[]; winning: boolean[]; place: number; rescued: boolean }[];
}

interface SeatBar {
  chance: string;
  share: string;
  gain: string;
  sizes: [chance: number, share: number];
  odd: number;
  exchanged: number;
  last: boolean;
}

interface RaceAnswer extends AnyAnswer {
  reading: string;
  causes: string;
  comparison: Table;
  chart: { label: string; added: string; sizes: number[] }[];
  bars: SeatBar[];
  no_deal: string;
  ratio: number;
}

interface HoldDetails {
  cost: string;
  outs: { label: string; cards: string[] }[];
  table: Table;
}

interface DrawAnswer extends AnyAnswer {
  holds: { cards: string[]; best: boolean; size: number }[];
  details: (HoldDetails | null)[];
  wild: string[];
  whole_percent: string;
}

interface GameAnswer extends AnyAnswer {
  exact: string;
  facts: [label: string, value: string][];
  chart: { label: string; value: string; size: number }[];
}

interface Seat {
  name: string;
  /** The name as Python would write it before a count. */
  written?: string;
  amount: number;
}

interface Tick {
  line: string;
  label: string;
  or_better: boolean;
}

interface PayRow {
  line: string;
  label: string;
  typed: string | null;
  preset: string | null;
  pays: [oneCoin: string, fiveCoins: string];
  problem: string;
}

interface GoalForm {
  game: string;
  wild: string;
  possible: string[];
  ticks: Tick[];
  rows: PayRow[];
  echo: string;
}

/** How Python understood each field. A field that it could not read is absent. */
interface Reading {
  chips?: Seat[];
  last?: number[];
  denominations?: [number, number];
  stacks?: boolean;
  rounding?: string;
  rescue?: string;
  hand?: string[];
  dead?: string[];
  hold?: string[] | null;
  goal?: GoalForm;
  "four-with-ace"?: boolean;
}

interface Problem {
  option: string;
  message: string;
}

interface Reply {
  reading?: Reading;
  progress?: number;
  answer?: AnyAnswer;
  more?: Partial<AnyAnswer>;
  error?: Problem;
}

interface Question {
  view: ViewName;
  options: Options;
}

type Examples = Record<ViewName, { options: Options; reading: Reading; answer: AnyAnswer }>;

type PartName = "worker" | "wasm" | "stdlib" | "app";

interface Part {
  name: PartName;
  url: string;
  script: string;
  size: number;
}

type ToWorker = { part: PartName; gzipped: Blob } | { id: number; request: string };

interface FromWorker {
  ready?: boolean;
  failure?: string;
  id?: number;
  reply?: string;
  done?: boolean;
  /** Bytes of Python's heap, so that a leak can be seen. */
  heap?: number;
}

interface Built {
  version: string;
  examples: Examples;
  /** Each view's options, with their defaults. */
  options: Record<ViewName, Options>;
  lines: { line: string; label: string }[];
  games: { id: string; name: string; family: string; pays: string; names: string[] }[];
  defaultTarget: string;
  maxSeats: number;
  runtime: Part[];
  home: string;
}

interface Release {
  id: string;
  /** Paths and their integrity hashes. */
  hashed: Record<string, string>;
  named: string[];
  pageMentions: string[];
}

// The build writes these into the bundles.
declare const BUILT: Built;
declare const RELEASE: Release;
declare const LOCK_FILE: import("pyodide").Lockfile;

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
