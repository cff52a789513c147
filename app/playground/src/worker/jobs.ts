// All that the page asks of the library. It runs in workers, so no definition can freeze the page.

import * as mapgen from "mapgen";

import type { Scene } from "../map/scene.js";
import type { Work } from "../work.js";

export interface Frame {
  scene: Scene;
  /** As a number, though it was typed as text. */
  seed: string;
  strokeCount: number;
  level: number;
  levels: number;
  /** Of the whole stack, as the walk is. */
  failure: mapgen.Failure | undefined;
  /** Why there is no verdict, if an audit refuses the definition. */
  refusal?: string;
  walk: (mapgen.Walk & { wins: boolean }) | undefined;
}

export interface Outcome {
  diagnostics: mapgen.Diagnostic[];
  /** The params as the text gives them; absent if it does not load. */
  params?: mapgen.Data;
  frame?: Frame;
}

export interface Thumbnail {
  scene: Scene;
  passed: boolean;
}

// More would take gigabytes to lay out and hand over.
const mostCells = 4096 * 4096;

let shown: mapgen.GridMap | undefined;

function sizeOf({ width, height }: Work): mapgen.Settings["size"] {
  if (width.trim() === "" && height.trim() === "") return undefined;
  if (![width, height].every((side) => /^\s*\d{1,9}\s*$/.test(side))) {
    throw new Error("a size is a width and a height, both whole numbers");
  }
  return { width: Number(width), height: Number(height) };
}

function loadPlain(work: Work): Promise<mapgen.Definition> {
  return mapgen.loadText(work.text, { name: work.name, size: sizeOf(work) });
}

/** A value whose param was edited away has no control left to clear it, so it is passed over. */
function withParams(plain: mapgen.Definition, work: Work): mapgen.Definition {
  const given = Object.entries(work.params).filter(
    ([name, value]) => Object.hasOwn(plain.params, name) && value.trim() !== "",
  );
  return given.length === 0 ? plain : plain.with({ params: Object.fromEntries(given) });
}

async function loadWork(work: Work): Promise<mapgen.Definition> {
  return withParams(await loadPlain(work), work);
}

function sceneOf(map: mapgen.GridMap): Scene {
  const { width, height } = map;
  if (width * height > mostCells) {
    throw new Error(`a map of ${width}×${height} is past the 4096×4096 cells that can be shown`);
  }
  const { tiles, under, legend, palette } = map;
  return { width, height, tiles, under, legend, palette };
}

function diagnosticsOf(error: unknown): mapgen.Diagnostic[] {
  // The module is in no state to go on after a trap.
  if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
  if (error instanceof mapgen.MapgenError && error.diagnostics.length > 0) {
    return [...error.diagnostics];
  }
  const { message } = error;
  return [{ isError: true, file: "", line: 0, column: 0, length: 0, message, hint: "" }];
}

function generate(definition: mapgen.Definition, seed: string, level: number): mapgen.GridMap {
  const map = definition.generate(seed.trim() || "0", { partial: true });
  // An attempt that failed is shown at the level where it did.
  return map.failure ? map : map.atLevel(Math.min(Math.max(level, 1), map.levels));
}

function walkOf(map: mapgen.GridMap, failure?: mapgen.Failure): Frame["walk"] {
  if (!map.quest) return undefined;
  const wins = failure?.quest?.problem !== "can_lose";
  const walk = wins ? map.findWin() : map.findLoss();
  return walk && { ...walk, wins };
}

function verdictOf(map: mapgen.GridMap): Pick<Frame, "failure" | "refusal"> {
  // judge() is quicker than an audit, but only an audit refuses rules that have no quest.
  const hasRules = map.legend.some((it) => it.needs ?? it.takes ?? it.way ?? it.leads_to);
  const isUnproved = map.gravity
    ? map.quest === undefined
    : map.legend.some((it) => it.physics ?? it.grants) || (hasRules && map.quest === undefined);
  if (!isUnproved && map.judge().passed) return { failure: undefined };
  try {
    return { failure: map.explain() };
  } catch (error) {
    if (!(error instanceof mapgen.MapgenError)) throw error;
    return { failure: undefined, refusal: error.message };
  }
}

function frameOf(map: mapgen.GridMap): Frame {
  const scene = sceneOf(map);
  const { strokeCount, level, levels } = map;
  const verdict = verdictOf(map);
  const walk = walkOf(map, verdict.failure);
  return { scene, seed: map.seed.toString(), strokeCount, level, levels, ...verdict, walk };
}

async function draw(work: Work): Promise<Outcome> {
  const outcome: Outcome = { diagnostics: [] };
  try {
    const plain = await loadPlain(work);
    outcome.params = plain.params;
    const definition = withParams(plain, work);
    outcome.diagnostics.push(...definition.warnings);
    const map = generate(definition, work.seed, work.level);
    if (map.failure) outcome.diagnostics.push(map.failure);
    outcome.frame = frameOf(map);
    shown = map;
  } catch (error) {
    outcome.diagnostics.push(...diagnosticsOf(error));
  }
  return outcome;
}

function thumbnailOf(definition: mapgen.Definition, seed: string, level = 1): Thumbnail {
  const map = generate(definition, seed, level);
  return { scene: sceneOf(map), passed: map.judge().passed };
}

/** A job that takes long is given a function by which to tell the page of its progress. */
export const jobs = {
  builtIn: async () => ({
    examples: (await mapgen.bundled()).filter(({ isPart }) => !isPart),
    parts: (await mapgen.bundled()).filter(({ isPart }) => isPart),
    formats: await mapgen.formats(),
    words: await mapgen.words(),
  }),
  draw,

  // These concern the map that was drawn last.
  why: ({ x, y }: { x: number; y: number }) => shown?.why(x, y) ?? [],
  paintedBy: (lines: number[]) =>
    lines.map((line) => shown?.paintedBy(line)).find((cells) => cells?.some(Boolean)),
  replay: (count: number) => {
    if (!shown || count > shown.strokeCount) return undefined;
    return { tiles: shown.replay(count), latest: count > 0 ? shown.stroke(count - 1) : undefined };
  },
  render: (format: string) => shown?.render(format),

  example: async (name: string) => thumbnailOf(await mapgen.load(name), "1"),
  thumbnail: async (work: Work) => thumbnailOf(await loadWork(work), work.seed, work.level),
  audit: async (
    { work, seeds, stats }: { work: Work; seeds: string; stats: string[] },
    onProgress: (report: mapgen.Report) => void,
  ) => (await loadWork(work)).audit(seeds, { stats, onProgress }),
};

export type Jobs = typeof jobs;
