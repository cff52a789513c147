// All that the page asks of the library. It runs in workers, so no definition can freeze the page.
//
// Every job is given the work that it concerns. A worker only remembers the last definition and map
// to save time, so it gives the same answer after it was stopped and started again.

import * as mapgen from "mapgen";

import type { Point, Scene } from "../map/scene.js";
import type { Work } from "../work/work.js";
import { draw, sceneOf, verdictOf } from "./drawing.js";
import { load, mapOf, rememberingLast } from "./loading.js";

type Source = Pick<Work, "name" | "text">;

/** A level to download: the text of its file, and what it takes to paint it or its tileset. */
export interface Rendered {
  level: number;
  text: string;
  scene: Scene;
  /** Its Tiled map, if the file names the image that a Tiled map does. */
  tiled: string | undefined;
}

const analyze = rememberingLast(
  ({ name, text }: Source) => JSON.stringify([name, text]),
  ({ name, text }) => mapgen.analyze(text, { name }),
);

function render(map: mapgen.GridMap, format: string, { look }: Work): Rendered {
  const text = format === "png" ? "" : map.render(format);
  return {
    level: map.level,
    text,
    scene: sceneOf(map, format === "png" ? look : "picture"),
    tiled: /\btileset-\w+\.png\b/.test(text) ? map.render("tiled") : undefined,
  };
}

/** A job that takes long is given a function by which to tell the page of its progress. */
export const jobs = {
  builtIn: async () => ({
    examples: (await mapgen.bundled()).filter(({ isPart }) => !isPart),
    formats: await mapgen.formats(),
    words: await mapgen.words(),
  }),
  complete: async (at: Source & { offset: number }) => (await analyze(at)).complete(at.offset),
  hover: async (at: Source & { offset: number }) => (await analyze(at)).hover(at.offset),

  draw,
  why: async ({ work, cell }: { work: Work; cell: Point }) =>
    (await mapOf(work)).why(cell.x, cell.y),
  /** Of the first of these lines that painted anything. */
  paintedBy: async ({ work, lines }: { work: Work; lines: number[] }) => {
    const map = await mapOf(work);
    return lines.map((line) => map.paintedBy(line)).find((cells) => cells.some(Boolean));
  },
  replay: async ({ work, count }: { work: Work; count: number }) => {
    const map = await mapOf(work);
    const latest = count > 0 ? map.stroke(count - 1) : undefined;
    return { tiles: map.replay(count), latest };
  },
  render: async ({ work, format, isWhole }: { work: Work; format: string; isWhole: boolean }) => {
    const map = await mapOf(work);
    const maps =
      isWhole && !map.failure
        ? Array.from({ length: map.levels }, (_, index) => map.atLevel(index + 1))
        : [map];
    return {
      seed: String(map.seed),
      isStack: map.levels > 1,
      failure: map.failure,
      levels: maps.map((it) => render(it, format, work)),
    };
  },

  scene: async (work: Work) => sceneOf(await mapOf(work), work.look),
  thumbnail: async (work: Work) => {
    const map = await mapOf(work);
    const { failure, refusal } = await verdictOf(work);
    const fault = refusal === undefined ? failure && "fails" : "not judged";
    return { scene: sceneOf(map, work.look), fault };
  },
  audit: async (
    { work, seeds, ...options }: { work: Work; seeds: string; stats?: string[]; profile?: boolean },
    onProgress: (report: mapgen.Report) => void,
  ) => (await load(work)).definition.audit(seeds, { ...options, onProgress }),
  /** The first `count` of these seeds that fail, up to the ten that a report lists. */
  failures: async ({ work, seeds, count }: { work: Work; seeds: string; count: number }) => {
    const enough = new AbortController();
    const onProgress = ({ failures, failed }: mapgen.Report): void => {
      if (failed >= count || failed > failures.length) enough.abort();
    };
    const { definition } = await load(work);
    return (await definition.audit(seeds, { signal: enough.signal, onProgress })).failures;
  },
};

export type Jobs = typeof jobs;
