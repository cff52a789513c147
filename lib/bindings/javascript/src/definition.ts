import { auditInSlices } from "./audit.js";
import type { Engine, Recipe } from "./engine.js";
import { MapgenError } from "./error.js";
import { GridMap } from "./map.js";
import type { AuditOptions, Report } from "./report.js";
import { datumLayout } from "./structs.js";
import type { Data, Diagnostic, Seed, Settings } from "./types.js";

const textType = 2;

function seedText(seed: Seed): string {
  if (typeof seed === "string") return seed;
  if (typeof seed === "bigint" || Number.isSafeInteger(seed)) return seed.toString();
  throw new RangeError(`${seed} is not a seed: use a whole number below 2^53, a bigint or text`);
}

/** A loaded and checked definition. It never changes, and needs no closing. */
export class Definition {
  /** In messages: its path, or its name. */
  readonly name: string;
  /** Each param as it stands. One that is drawn for each map is its text, such as `"6-9"`. */
  readonly params: Readonly<Data>;
  readonly warnings: readonly Diagnostic[];
  readonly #engine: Engine;
  readonly #recipe: Recipe;

  /** @internal */
  constructor(engine: Engine, recipe: Recipe) {
    this.#engine = engine;
    // The recipe may be loaded again later, when the caller has changed its own objects.
    const { name, source, settings } = recipe;
    this.#recipe = {
      name,
      source: ArrayBuffer.isView(source) ? new Uint8Array(source) : source,
      settings: structuredClone(settings),
    };
    const handle = engine.definition(this.#recipe);
    const paramAt = (index: number): number =>
      engine.wasm._mapgen_definition_param_at(handle, index);
    this.name = name;
    this.warnings = engine.diagnostics(handle);
    this.params = Object.fromEntries(
      engine
        .list(paramAt, datumLayout)
        .map(({ key, type, real, text }) => [key, type === textType ? text : real]),
    );
  }

  /** The same definition with these settings over its own. `undefined` takes one back. */
  with(settings: Settings): Definition {
    const own = this.#recipe.settings;
    const params = { ...own.params, ...settings.params };
    const includes = { ...own.includes, ...settings.includes };
    return new Definition(this.#engine, {
      ...this.#recipe,
      settings: { ...own, ...settings, params, includes },
    });
  }

  /**
   * Of a stack, gives the first level. Throws a MapgenError if the seed gives no map. With
   * `partial`, it gives the last attempt as it stood instead, and the map's `failure` says why.
   */
  generate(seed: Seed, { partial = false }: { partial?: boolean } = {}): GridMap {
    const map = new GridMap(this.#engine, this.#recipe, seedText(seed), 1);
    if (map.failure && !partial) {
      const { file, line, message, hint } = map.failure;
      const text = `${file}:${line}: error: seed ${map.seed}: ${message}\n  hint: ${hint}`;
      throw new MapgenError(text, [map.failure]);
    }
    return map.failure ? map.atLevel(map.levels) : map;
  }

  /** Judges many seeds, such as `"0..9999"` or `"1,5,20..30"`, and lets other work run meanwhile. */
  async audit(seeds: string, options: AuditOptions = {}): Promise<Report> {
    for (const report of auditInSlices(this.#engine, this.#recipe, seeds, options)) {
      options.onProgress?.(report);
      if (!report.complete) await new Promise((resume) => setTimeout(resume));
      if (report.complete || options.signal?.aborted) return report;
    }
    throw new MapgenError("the audit ended without a report");
  }
}
