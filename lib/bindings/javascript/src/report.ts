// Reports have the fields of the program's JSON, under the same names.

import type { Box, Data } from "./types.js";

/** A tile on a map, and the line that painted it. */
export interface PlacedTile {
  tile: string;
  level?: number;
  x: number;
  y: number;
  file: string;
  line: number;
}

export interface Stop extends PlacedTile {
  key: string | null;
  keys: (PlacedTile & { reached: boolean })[];
  /** These are left out where the lock wants one key, and none is held. */
  cause?: "lacks" | "holds" | "off" | "on";
  wanted?: number;
  held?: number;
}

export interface QuestFailure {
  problem:
    | "no_start"
    | "no_goal"
    | "cannot_win"
    | "cannot_obtain"
    | "can_lose"
    | "cannot_explore"
    | "not_needed";
  /** The start, the goal or the things, as the definition names them. */
  sought: string;
  start?: { level?: number; x: number; y: number };
  events?: (PlacedTile & { action: string; on?: boolean })[];
  /** Under gravity, the flight that the picture marks, and whether it takes a bold walker. */
  arc?: { level?: number; x: number; y: number }[];
  bold?: boolean;
  /** The locks and ledges that the walker cannot pass. `key` is null for a ledge. */
  stops?: Stop[];
  /** How many cells no play enters, and where the largest pocket of them begins. */
  unexplored?: { level?: number; x: number; y: number; cells: number };
  /** The match that the events win without. */
  bypassed?: { level?: number; x: number; y: number };
}

export interface BlamedLine {
  structure: string;
  file: string;
  line: number;
}

export interface Failure {
  seed: string;
  checks: string[];
  /** Null if the seed gave no map. */
  regions: number | null;
  reproduce: string;
  /** A wall's `placed_by` is the line that placed its room. */
  blame: (BlamedLine & { role: string; placed_by?: BlamedLine })[];
  /** Of each failed `A and B`, the first part that fails. */
  failed_parts?: string[];
  /** Why the seed gave no map. */
  error?: string;
  measures?: Record<string, number | null>;
  /** In a stack, for each of `checks`, the first level that fails it; 0 for the whole stack. */
  levels?: number[];
  /** In a stack, the level of `pocket` and `picture`. */
  shown_level?: number;
  /** What the failed checks looked for that was painted over. */
  covered?: { name: string; x: number; y: number; by: string; file: string; line: number }[];
  /** Those of `measures` whose search of the quest passed its limits. */
  undecided?: string[];
  quest?: QuestFailure;
  /** A region that is cut off. */
  pocket?: Box & { cells: number; thickness: number };
  /** The map or a window on it, flooded with `x`. In a report's first failure only. */
  picture?: Box & {
    map_width: number;
    map_height: number;
    rows: string[];
    flood?: "reach" | "way";
  };
}

/** What one line of a definition cost, over all seeds and attempts. */
export interface LineCost {
  /** Both are null for a check that no line states, such as `connected`. */
  file: string | null;
  line: number | null;
  /** Of the statements on that line. */
  names: string[];
  work: number;
  runs: number;
  failed_runs: number;
  ended_attempts: number;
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
  min_level?: number;
  max_level?: number;
  histogram: { from: number; to: number; count: number }[];
}

export interface Report {
  /** Every seed was judged, and none failed. */
  passed: boolean;
  complete: boolean;
  checked: number;
  /** With `levels`: the maps in those stacks, which are what the statistics count. */
  levels_checked?: number;
  failed: number;
  seeds: string;
  /** The seeds that a stopped audit did not reach. */
  remaining: string | null;
  params: Data;
  checks: {
    check: string;
    failed: number;
    ran?: false;
    file?: string;
    line?: number;
    /** For `generated`, the seeds that gave no map by the line to blame. */
    lines?: { file: string; line: number; names: string[]; failed: number }[];
  }[];
  /** Those of the lowest seeds, at most 10. */
  failures: Failure[];
  stats: Statistic[];
  /** Only if it was asked for. The most work comes first. */
  profile?: LineCost[];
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
  /** Has the report tell which line costs what. */
  profile?: boolean;
  /** Stops the audit, which then gives the report so far. */
  signal?: AbortSignal;
  /** Is given the report so far, about ten times a second. */
  onProgress?: (report: Report) => void;
}
