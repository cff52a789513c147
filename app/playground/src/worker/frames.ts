// What a worker tells the page about a piece of work.

import type * as mapgen from "mapgen";

import type { Scene } from "../map/scene.js";
import type { Work } from "../work/work.js";

export interface Verdict {
  /** Of the whole stack. */
  failure?: mapgen.Failure;
  /** With a failure: every check, and the line that states it. */
  checks?: mapgen.Report["checks"];
  /** Why there is no verdict, if an audit refuses the definition. */
  refusal?: string;
}

export interface Frame extends Verdict {
  /** What it was made from. Its lines are those of this text. */
  work: Work;
  scene: Scene;
  /** As a number, though it was typed as text. */
  seed: string;
  /** The program's command that gives this map. */
  command: string;
  strokeCount: number;
  level: number;
  /** Undefined if the seed gave no map: the levels after the one that failed are never made. */
  levels: number | undefined;
  /** Through the whole stack. */
  walk: (mapgen.Walk & { wins: boolean }) | undefined;
}

export interface Problem extends mapgen.Diagnostic {
  /** The word that was probably meant. */
  fix?: string;
}

export interface Outcome {
  problems: Problem[];
  /** The params as the text gives them; absent if it does not load. */
  params?: mapgen.Data;
  frame?: Frame;
  cannotStart?: boolean;
}

/** An error that concerns no line. */
export function problemOf(message: string): Problem {
  return { isError: true, file: "", line: 0, column: 0, length: 0, message, hint: "" };
}
