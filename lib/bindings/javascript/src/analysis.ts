// The library counts in bytes of UTF-8, and JavaScript in units of UTF-16. They are translated here.

import type { Engine, TextRecipe } from "./engine.js";
import { diagnosticLayout } from "./structs.js";
import type { Completion, Completions, Hover, Problem } from "./types.js";

const rangeLayout = { from: "int", to: "int" } as const;
const problemLayout = { diagnostic: "pointer", ...rangeLayout, fix: "text" } as const;
const completionLayout = { text: "text", role: "text", help: "text" } as const;
const helpLayout = { ...rangeLayout, title: "text", help: "text" } as const;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What an editor needs to know of a text, which may be broken. Offsets are indexes into it. */
export class Analysis {
  /** Errors and warnings, in file order. A file of parts, without a root, is no error. */
  readonly problems: readonly Problem[];
  readonly #engine: Engine;
  readonly #recipe: TextRecipe;
  readonly #text: string;

  /** @internal */
  constructor(engine: Engine, text: string, { name, settings }: Omit<TextRecipe, "source">) {
    this.#engine = engine;
    this.#text = text;
    this.#recipe = { name, source: encoder.encode(text), settings: structuredClone(settings) };
    const handle = engine.analysis(this.#recipe);
    this.problems = engine
      .list((index) => engine.wasm._mapgen_problem_at(handle, index), problemLayout)
      .map(({ diagnostic, fix, ...range }) => ({
        ...engine.struct(diagnostic, diagnosticLayout),
        ...this.#inText(range),
        fix,
      }));
  }

  /** All that fits at this cursor, whatever has been typed. A word that is whole comes first. */
  complete(offset: number): Completions {
    const engine = this.#engine;
    const handle = engine.analysis(this.#recipe);
    const word = engine.withScratch((scratch) => {
      const at = scratch.space(8);
      engine.checkAnalysis(engine.wasm._mapgen_complete(handle, this.#byteAt(offset), at));
      return engine.struct(at, rangeLayout);
    });
    const itemAt = (index: number): number => engine.wasm._mapgen_completion_at(handle, index);
    return { ...this.#inText(word), items: engine.list(itemAt, completionLayout) as Completion[] };
  }

  /** Help for the word at or just before this offset. */
  hover(offset: number): Hover | undefined {
    const engine = this.#engine;
    const handle = engine.analysis(this.#recipe);
    const found = engine.withScratch((scratch) => {
      const at = scratch.space(4);
      engine.checkAnalysis(engine.wasm._mapgen_hover(handle, this.#byteAt(offset), at));
      return engine.view.getUint32(at, true);
    });
    if (found === 0) return undefined;
    const help = engine.struct(found, helpLayout);
    return { ...help, ...this.#inText(help) };
  }

  #byteAt(offset: number): number {
    if (!Number.isInteger(offset) || offset < 0 || offset > this.#text.length) {
      throw new RangeError(`${offset} is not an offset into the text`);
    }
    return encoder.encode(this.#text.slice(0, offset)).length;
  }

  #inText({ from, to }: { from: number; to: number }): { from: number; to: number } {
    const index = (byte: number): number =>
      decoder.decode(this.#recipe.source.subarray(0, byte)).length;
    return { from: index(from), to: index(to) };
  }
}
