// The map of a piece of work, with its verdict.

import * as mapgen from "mapgen";

import type { Scene } from "../map/scene.js";
import type { Look, Work } from "../work/work.js";
import { type Frame, type Outcome, type Problem, problemOf, type Verdict } from "./frames.js";
import { commandOf, load, loadPlain, mapOf } from "./loading.js";

// More would take gigabytes to lay out and hand over.
const mostCells = 4096 * 4096;
const mostCellsInArt = 1024 * 1024;

export function sceneOf(map: mapgen.GridMap, look: Look): Scene {
  const { width, height } = map;
  if (width * height > mostCells) {
    throw new Error(`a map of ${width}×${height} is past the 4096×4096 cells that can be shown`);
  }
  const { tiles, under, legend, palette } = map;
  const art = look === "art" && width * height <= mostCellsInArt ? map.starterArt() : undefined;
  return { width, height, tiles, under, legend, palette, art };
}

async function problemsOf(error: unknown, { name, text }: Work): Promise<Problem[]> {
  // The module is in no state to go on after a trap.
  if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
  if (!(error instanceof mapgen.MapgenError) || error.diagnostics.length === 0) {
    return [problemOf(error.message)];
  }
  const placeOf = ({ file, line, column }: mapgen.Diagnostic): string =>
    `${line}:${column}:${file}`;
  const { problems } = await mapgen.analyze(text, { name });
  const fixes = new Map(problems.map((it) => [placeOf(it), it.fix]));
  return error.diagnostics.map((it) => ({ ...it, fix: fixes.get(placeOf(it)) }));
}

function walkOf(map: mapgen.GridMap, failure?: mapgen.Failure): Frame["walk"] {
  if (!map.quest) return undefined;
  const wins = failure?.quest?.problem !== "can_lose";
  const walk = wins ? map.findWin() : map.findLoss();
  return walk && { ...walk, wins };
}

export async function verdictOf(work: Work): Promise<Verdict> {
  const map = await mapOf(work);
  // judge() is quicker than an audit, but only an audit refuses rules that have no quest.
  const hasRules = map.legend.some((it) => it.needs ?? it.takes ?? it.way ?? it.leads_to);
  const isUnproved = map.gravity
    ? map.quest === undefined
    : map.legend.some((it) => it.physics ?? it.grants) || (hasRules && map.quest === undefined);
  if (!isUnproved && map.judge().passed) return {};
  try {
    const { failures, checks } = await (await load(work)).definition.audit(String(map.seed));
    return { failure: failures[0], checks };
  } catch (error) {
    if (!(error instanceof mapgen.MapgenError)) throw error;
    return { refusal: error.message };
  }
}

export async function draw(work: Work): Promise<Outcome> {
  const outcome: Outcome = { problems: [] };
  try {
    outcome.params = (await loadPlain(work)).params;
    const loaded = await load(work);
    outcome.problems.push(...loaded.definition.warnings);
    const map = await mapOf(work);
    if (map.failure) outcome.problems.push(map.failure);
    const scene = sceneOf(map, work.look);
    const verdict = await verdictOf(work);
    outcome.frame = {
      work,
      scene,
      seed: String(map.seed),
      command: commandOf(work, loaded, map),
      strokeCount: map.strokeCount,
      level: map.level,
      levels: map.failure ? undefined : map.levels,
      walk: walkOf(map, verdict.failure),
      ...verdict,
    };
  } catch (error) {
    outcome.problems.push(...(await problemsOf(error, work)));
  }
  return outcome;
}
