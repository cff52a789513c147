// Maps have the fields of the program's JSON, under the same names.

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

export interface Problem extends Diagnostic {
  /** In the text. A problem of an included file marks its `include`; one of no line is 0 to 0. */
  from: number;
  to: number;
  /** For a "did you mean", what to put in place of that range; else "". */
  fix: string;
}

export interface Completion {
  text: string;
  role:
    | "statement"
    | "key"
    | "flag"
    | "value"
    | "layout"
    | "measure"
    | "structure"
    | "tile"
    | "param"
    | "field"
    | "file";
  /** One line. */
  help: string;
}

export interface Completions {
  /** The word round the cursor, which a choice replaces: with its `$`, or inside its quotes. */
  from: number;
  to: number;
  items: Completion[];
}

export interface Hover {
  from: number;
  to: number;
  /** One line of code. */
  title: string;
  /** Plain text, perhaps of several lines. */
  help: string;
}

export type Data = Record<string, number | string>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One thing that a lock asks: that `count` of a key are held or paid, or else that none is held. */
export interface Condition {
  key: string;
  count?: number;
  not?: boolean;
}

export interface Tile {
  name: string;
  glyph: string;
  color: string | null;
  kind: "void" | "floor" | "door" | "wall" | "obstacle";
  walkable: boolean;
  /** It stands on the ground, as a monster or a key does. */
  thing?: boolean;
  /** The tiles that it is `like`. */
  also?: string[];
  /** A tile has at most one of these rules of play. */
  needs?: string | Condition[];
  takes?: string | Condition[];
  way?: "north" | "east" | "south" | "west";
  leads_to?: string;
  down_to?: string;
  up_to?: string;
  /** The name of the state that a switch shares. */
  switch?: string;
  /** What each cell of a key counts as, if that is more than one. */
  worth?: number;
  /** What it is under gravity, if not air or solid. */
  physics?: "ladder" | "platform" | "soft_platform" | "water" | "deadly";
  /** It is a key, and gives this jump. */
  grants?: JumpPower;
}

/** The highest wall and the widest gap that are cleared, in cells. */
export interface JumpPower {
  jump: number;
  leap: number;
}

export interface Gravity extends JumpPower {
  body: number;
  /** The deepest safe landing; null for no limit. */
  fall: number | null;
  spare: number;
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
  /** Its other names, from `like` and `as`. */
  also?: string[];
  /** It is a tile that was wholly painted over. */
  covered?: boolean;
  /** For a door, the indexes of the structures that it joins. */
  joins?: number[];
  /** The box around its cells, if they do not fill its own. */
  bounds?: Box;
}

/** A cell that shows a thing. */
export interface Thing {
  tile: string;
  x: number;
  y: number;
  ground: string | null;
  /** An index of the structures. */
  structure: number | null;
}

export interface Route {
  name: string;
  /** Indexes of the structures; null for a tunnel between regions. */
  from: number | null;
  to: number | null;
  cells: [x: number, y: number][];
}

export interface Quest {
  from: string;
  to: string;
  allow_stuck: boolean;
}

export interface Position {
  /** From 1. */
  level: number;
  x: number;
  y: number;
}

export interface PlayEvent extends Position {
  action: "takes" | "opens" | "drops" | "travels" | "flips" | "jumps" | "falls";
  tile: string;
  /** Such as "takes key at 3,1". */
  text: string;
}

export interface Walk {
  positions: Position[];
  events: PlayEvent[];
  /** False if the search for the shortest passed its limits. */
  isShortest: boolean;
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
  level?: number;
  levels?: number;
  quest?: Quest;
  gravity?: Gravity;
  /** What the root waives, such as "disconnected". */
  allow?: string[];
  rows: string[];
  legend: Tile[];
  tiles: number[][];
  under: number[][];
  id_1: number[][];
  id_2: number[][];
  structures: Structure[];
  routes: Route[];
  things: Thing[];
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

/** A sheet of square pieces, and those that lie on each cell of a map. */
export interface Art {
  /** Of a piece, in pixels. */
  side: number;
  /** Piece n is in column n % columns of the sheet, and in row floor(n / columns). */
  columns: number;
  /** The sheet, as an ImageData takes it. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** From the lowest up: the piece on each cell, row by row, or -1 for none. */
  layers: Int32Array[];
}

export interface RenderOptions {
  /** With a terminal's escape codes. */
  color?: boolean;
  /** For `rounded`: two columns for each cell. */
  wide?: boolean;
  /** Pixels for each cell, in a format that has them. */
  scale?: number;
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
