// All that the user has typed or chosen: a definition, and which of its maps to show.

export const looks = ["art", "rounded", "picture", "ascii"] as const;
export type Look = (typeof looks)[number];

export interface Work {
  /** The file's name. */
  name: string;
  text: string;
  seed: string;
  /** These three are as they were typed, and "" or absent where the definition decides. */
  params: Record<string, string>;
  width: string;
  height: string;
  level: number;
  look: Look;
}

// That of a definition file.
export const mostBytes = 16 << 20;

const noSettings = { params: {}, width: "", height: "", level: 1 } as const;

export function newWork(name: string, text: string, look: Look): Work {
  return { name, text, seed: "1", ...noSettings, look };
}

/** Throws unless it is the JSON of some work. */
export function parseWork(json: string): Work {
  const work = { ...noSettings, look: "rounded", ...(JSON.parse(json) as object) } as Work;
  const { name, text, seed, width, height, params, level, look } = work;
  const texts: unknown[] = [name, text, seed, width, height, ...Object.values(params)];
  const isSound = texts.every((it) => typeof it === "string") && Number.isInteger(level);
  if (!isSound || !looks.includes(look)) throw new Error("this is not the playground's work");
  return { name, text, seed, width, height, params, level, look };
}

/** Equal for work that differs only in how it is looked at: its level and its look. */
export function contentOf({ name, text, seed, params, width, height }: Work): string {
  return JSON.stringify([name, text, seed, params, width, height]);
}

/** Whether a change can alter the map of a given seed. */
export function altersMaps(changes: Partial<Work>): boolean {
  return ["text", "params", "width", "height"].some((field) => field in changes);
}

/** The name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/\.struct$/i, "");
}
