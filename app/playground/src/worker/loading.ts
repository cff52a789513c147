// From work, as it was typed, to the library's definition and map.

import * as mapgen from "mapgen";

import { contentOf, type Work } from "../work/work.js";

export interface Loaded {
  definition: mapgen.Definition;
  /** Those that are in force. */
  settings: { params: Record<string, string>; size: mapgen.Settings["size"] };
}

/** Wraps `make` so that it is run again only for another key. A call that throws is not kept. */
export function rememberingLast<Input, Result>(
  keyOf: (input: Input) => string,
  make: (input: Input) => Promise<Result>,
): (input: Input) => Promise<Result> {
  let last: { key: string; result: Result } | undefined;
  return async (input) => {
    const key = keyOf(input);
    if (last?.key === key) return last.result;
    const result = await make(input);
    last = { key, result };
    return result;
  };
}

function sideOf(work: Work, side: "width" | "height"): number | undefined {
  const typed = work[side].trim();
  if (typed === "") return undefined;
  if (!/^\d{1,9}$/.test(typed) || Number(typed) === 0) {
    throw new Error(`the ${side} above the map must be a whole number from 1, or else empty`);
  }
  return Number(typed);
}

/** With the params as the text gives them. */
export const loadPlain = rememberingLast(
  ({ name, text, width, height }: Work) => JSON.stringify([name, text, width, height]),
  (work) => {
    const [width, height] = [sideOf(work, "width"), sideOf(work, "height")];
    const size = width && height ? { width, height } : undefined;
    return mapgen.loadText(work.text, { name: work.name, size });
  },
);

export const load = rememberingLast(
  (work: Work) => contentOf({ ...work, seed: "" }),
  async (work): Promise<Loaded> => {
    let definition = await loadPlain(work);
    // A value whose param was edited away has no control left to clear it, so it is passed over.
    const given = Object.entries(work.params).filter(
      ([name, value]) => Object.hasOwn(definition.params, name) && value.trim() !== "",
    );
    const params = Object.fromEntries(given);
    if (given.length > 0) definition = definition.with({ params });

    const [width, height] = [sideOf(work, "width"), sideOf(work, "height")];
    if (width && height) return { definition, settings: { params, size: { width, height } } };
    if (!width && !height) return { definition, settings: { params, size: undefined } };
    // A size replaces both sides. The other is that of one fixed seed, so that where the definition
    // gives a range, the map, its thumbnail and its audit still agree.
    const own = definition.generate(0, { partial: true });
    const size = { width: width ?? own.width, height: height ?? own.height };
    return { definition: definition.with({ size }), settings: { params, size } };
  },
);

export function seedOf(work: Work): string {
  return work.seed.trim() || "0";
}

/** The level that the work asks for. An attempt that failed is given at the level where it did. */
export const mapOf = rememberingLast(
  (work: Work) => contentOf(work) + String(work.level),
  async (work) => {
    const map = (await load(work)).definition.generate(seedOf(work), { partial: true });
    return map.failure ? map : map.atLevel(Math.min(Math.max(work.level, 1), map.levels));
  },
);

/** As a POSIX shell needs it. */
function quoted(word: string): string {
  return /^[\p{L}\p{N}_.,:%=+/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that makes this map from the saved file. */
export function commandOf(work: Work, { settings }: Loaded, map: mapgen.GridMap): string {
  const { params, size } = settings;
  // The program would take these for a bundled definition, and for options.
  const path = /^-|^[^.]*$/.test(work.name) ? `./${work.name}` : work.name;
  const seed = seedOf(work).startsWith("-") ? String(map.seed) : seedOf(work);
  const words = ["mapgen", path, "--seed", seed];
  if (size) words.push("--size", `${size.width}x${size.height}`);
  for (const [name, value] of Object.entries(params)) words.push("--set", `${name}=${value}`);
  if (map.failure) words.push("--partial");
  else if (map.levels > 1) words.push("--level", String(map.level));
  return words.map(quoted).join(" ");
}
