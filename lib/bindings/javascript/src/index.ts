// mapgen for JavaScript: `const map = (await load("dungeon")).generate(42)`.
//
// Loading is asynchronous, since the first load compiles the WebAssembly, and so is an audit, which
// can take long. All else returns at once.

import { Analysis } from "./analysis.js";
import { Definition } from "./definition.js";
import { startEngine } from "./engine.js";
import { Files, pathOf } from "./files.js";
import type { Bundled, Format, Settings, Word } from "./types.js";

export type { Analysis } from "./analysis.js";
export type { Definition } from "./definition.js";
export { MapgenError } from "./error.js";
export { type GridMap, Paint } from "./map.js";
export type * from "./report.js";
export type * from "./types.js";

/** Loads a bundled definition or, under Node, a file: a name with a `/` or a `.` is a path. */
export async function load(nameOrPath: string | URL, settings: Settings = {}): Promise<Definition> {
  const name = pathOf(nameOrPath);
  const source = new Files(!/[/.]/.test(name));
  return new Definition(await startEngine(), { name, source, settings });
}

/** Reads no file: the text can include bundled definitions and those of `includes` alone. */
export async function loadText(
  text: string | Uint8Array,
  { name = "definition", ...settings }: Settings & { name?: string } = {},
): Promise<Definition> {
  if (typeof text !== "string" && !ArrayBuffer.isView(text)) {
    throw new TypeError("a definition is a string or a Uint8Array");
  }
  return new Definition(await startEngine(), { name, source: text, settings });
}

/** For an editor. It reads no file, as `loadText`, and throws for no mistake in the text. */
export async function analyze(
  text: string,
  { name = "definition", ...settings }: Settings & { name?: string } = {},
): Promise<Analysis> {
  if (typeof text !== "string") throw new TypeError("the text to analyze is a string");
  return new Analysis(await startEngine(), text, { name, settings });
}

export async function version(): Promise<string> {
  const engine = await startEngine();
  return engine.text(engine.wasm._mapgen_version());
}

export async function bundled(): Promise<Bundled[]> {
  const engine = await startEngine();
  const layout = { name: "text", summary: "text", text: "text", isPart: "bool" } as const;
  return engine.list((index) => engine.wasm._mapgen_bundled_at(index), layout);
}

/** Those that `render` writes. */
export async function formats(): Promise<Format[]> {
  const engine = await startEngine();
  const layout = { name: "text", extension: "text" } as const;
  const all = engine.list((index) => engine.wasm._mapgen_format_at(index), layout);
  return all.filter(({ name }) => name !== "png");
}

/** The words of the language, each with a line of help. */
export async function words(): Promise<Word[]> {
  const engine = await startEngine();
  const layout = { text: "text", role: "text", help: "text" } as const;
  return engine.list((index) => engine.wasm._mapgen_word_at(index), layout) as Word[];
}
