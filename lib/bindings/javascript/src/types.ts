// Maps and reports have the fields of the program's JSON, under the same names.

/** A whole number from 0 to 2^64 - 1, or any text. Past 2^53, use a bigint or its digits. */
export type Seed = number | bigint | string;

export interface Settings {
  /** Values for the definition's params, as it would write them: `8`, `"6-9"`. */
  params?: Record<string, number | bigint | string | undefined>;
  size?: { width: number; height: number };
  /** The structure that is the map, if it is not `map`. */
  root?: string;
  /** The text that `include "name"` means, before any file or bundled definition. */
  includes?: Record<string, string | Uint8Array>;
}

export interface Diagnostic {
  isError: boolean;
  file: string;
  /** From 1; 0 if it concerns no line. */
  line: number;
  /** With `length`, in code points from 1; both are 0 if it concerns the whole line. */
  column: number;
  length: number;
  message: string;
  /** What to change, or "". */
  hint: string;
}

export type Data = Record<string, number | string>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Tile {
  name: string;
  glyph: string;
  color: string | null;
  kind: "void" | "floor" | "door" | "wall" | "obstacle";
  walkable: boolean;
  /** It stands on the ground, as a monster or a key does. */
  thing?: boolean;
}

export interface Structure extends Box {
  name: string;
  /** An index of the structures; null for the root. */
  parent: number | null;
  id_1: number;
  id_2: number;
  data: Data;
  /** The `one_of` that chose it. */
  via?: string;
  rotation?: 0 | 90 | 180 | 270;
  mirrored?: boolean;
}

export interface Route {
  name: string;
  /** Indexes of the structures; null for a tunnel between regions. */
  from: number | null;
  to: number | null;
  cells: [x: number, y: number][];
}

export interface MapJson {
  format: "mapgen-map";
  version: number;
  definition: string;
  edition: number;
  seed: string;
  params: Data;
  width: number;
  height: number;
  moves: 4 | 8;
  wrap: "none" | "x" | "y" | "both";
  rows: string[];
  legend: Tile[];
  tiles: number[][];
  under: number[][];
  id_1: number[][];
  id_2: number[][];
  structures: Structure[];
  routes: Route[];
}

/** One tile, painted over some cells by one statement. */
export interface Stroke {
  /** Its place in the order of painting, from 0. */
  index: number;
  tile: Tile;
  /** The structures around it, from the nearest out to the root. */
  within: Structure[];
  file: string;
  line: number;
}

export interface Verdict {
  passed: boolean;
  /** The checks that failed. */
  failed: string[];
}

export interface RenderOptions {
  /** With a terminal's escape codes. */
  color?: boolean;
  /** For `rounded`: two columns for each cell. */
  wide?: boolean;
  /** Pixels for each cell, in a format that has them. */
  scale?: number;
}

export interface Failure {
  seed: string;
  checks: string[];
  /** Null if the seed gave no map. */
  regions: number | null;
  reproduce: string;
  blame: { role: string; structure: string; file: string; line: number }[];
  /** Why the seed gave no map. */
  error?: string;
  measures?: Record<string, number | null>;
  /** A region that is cut off. */
  pocket?: Box & { cells: number; thickness: number };
  /** The map or a window on it, flooded with `x`. In a report's first failure only. */
  picture?: Box & { map_width: number; map_height: number; rows: string[] };
}

export interface Statistic {
  stat: string;
  count: number;
  sum: string;
  mean: number | null;
  min: number | null;
  min_seed: string | null;
  max: number | null;
  max_seed: string | null;
  histogram: { from: number; to: number; count: number }[];
}

export interface Report {
  /** Every seed was judged, and none failed. */
  passed: boolean;
  complete: boolean;
  checked: number;
  failed: number;
  seeds: string;
  /** The seeds that a stopped audit did not reach. */
  remaining: string | null;
  params: Data;
  checks: { check: string; failed: number; file?: string; line?: number }[];
  /** Those of the lowest seeds, at most 10. */
  failures: Failure[];
  stats: Statistic[];
  /** The report as the program writes it. */
  text: string;
  json: string;
  junit: string;
}

export interface AuditOptions {
  /** Checks besides the definition's own, such as `"count(room) >= 6"`. */
  expect?: readonly string[];
  /** Expressions to gather statistics of. */
  stats?: readonly string[];
  /** Stops the audit, which then gives the report so far. */
  signal?: AbortSignal;
  /** Is given the report so far, about ten times a second. */
  onProgress?: (report: Report) => void;
}

export interface Bundled {
  name: string;
  summary: string;
  text: string;
  /** It is for including, and has no map of its own. */
  isPart: boolean;
}

export interface Format {
  name: string;
  extension: string;
}

/** A word of the language, for an editor to colour or complete. */
export interface Word {
  text: string;
  role: "statement" | "key" | "expression key" | "flag" | "value" | "layout" | "measure";
  help: string;
}
