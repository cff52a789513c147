// The one instance of the WebAssembly module, and the C handles that live in it.
//
// JavaScript cannot be told to free a handle when an object goes, and nobody wants to close a map.
// So the package's objects own no handle. A Definition is a Recipe, and a GridMap is a recipe and a
// seed; both give the same result every time. The engine keeps handles for the recipes that were
// used last, one for the latest map and one for the latest analysis, and makes any other again when
// it is asked for. Memory is bounded however many objects there are.

import { MapgenError } from "./error.js";
import type { Files } from "./files.js";
import { int, Memory, Scratch } from "./memory.js";
import { diagnosticLayout } from "./structs.js";
import type { Diagnostic, Settings } from "./types.js";
import instantiate, { type Pointer, type Wasm } from "./wasm.js";

export const Status = { ok: 0, failed: 1, error: 2 } as const;

/** All that decides a definition. Never changed. */
export interface Recipe {
  readonly name: string;
  /** The text itself, or the files through which the name is looked up. */
  readonly source: string | Uint8Array | Files;
  readonly settings: Settings;
}

export interface TextRecipe extends Recipe {
  readonly source: Uint8Array;
}

const keptDefinitions = 64;

export class Engine extends Memory {
  /** For mapgen_set_progress: stops an audit once the clock passes `deadline`. */
  readonly untilDeadline: Pointer;
  deadline = Infinity;

  // In the order of their last use.
  readonly #definitions = new Map<Recipe, Pointer>();
  readonly #map: Pointer;
  #generated: { recipe: Recipe; seed: string; level?: number } | undefined;
  readonly #analysis: Pointer;
  #analyzed: Recipe | undefined;
  readonly #fileReader: Pointer;
  #readFile: (path: string) => [at: Pointer, size: number] = () => [0, 0];

  constructor(wasm: Wasm) {
    super(wasm);
    this.#map = wasm._mapgen_map_new();
    this.#analysis = wasm._mapgen_analysis_new();
    this.untilDeadline = wasm.addFunction(() => Number(performance.now() < this.deadline), "iij");
    this.#fileReader = wasm.addFunction((_context: Pointer, path: Pointer, sizeAt: Pointer) => {
      const [at, size] = this.#readFile(this.text(path));
      this.view.setUint32(sizeAt, size, true);
      return at;
    }, "iiii");
  }

  /** The recipe's handle, which lasts until another is asked for. */
  definition(recipe: Recipe): Pointer {
    const handle = this.#definitions.get(recipe) ?? this.#load(recipe);
    this.#definitions.delete(recipe);
    this.#definitions.set(recipe, handle);
    for (const [oldest, itsHandle] of this.#definitions) {
      if (this.#definitions.size <= keptDefinitions) break;
      this.#definitions.delete(oldest);
      this.wasm._mapgen_definition_free(itsHandle);
    }
    return handle;
  }

  /** The handle of a seed's map or failed attempt, which lasts until another is asked for. */
  map(recipe: Recipe, seed: string, level: number): Pointer {
    if (this.#generated?.recipe !== recipe || this.#generated.seed !== seed) {
      this.#generated = undefined;
      const definition = this.definition(recipe);
      this.withScratch((scratch) =>
        this.checkMap(this.wasm._mapgen_generate_text(this.#map, definition, scratch.text(seed))),
      );
      this.#generated = { recipe, seed };
    }
    if (this.#generated.level !== level) {
      this.checkMap(this.wasm._mapgen_select_level(this.#map, int(level, "level")));
      this.#generated.level = level;
    }
    return this.#map;
  }

  /** The handle of a text's analysis, which lasts until another is asked for. */
  analysis(recipe: TextRecipe): Pointer {
    if (this.#analyzed === recipe) return this.#analysis;
    this.#analyzed = undefined;
    const settings = this.wasm._mapgen_definition_new();
    try {
      this.withScratch((scratch) => {
        this.#applySettings(settings, recipe.settings, scratch);
        const name = scratch.text(recipe.name);
        this.checkAnalysis(
          this.wasm._mapgen_analyze(
            this.#analysis,
            settings,
            name,
            ...scratch.bytes(recipe.source),
          ),
        );
      });
    } finally {
      this.wasm._mapgen_definition_free(settings);
    }
    this.#analyzed = recipe;
    return this.#analysis;
  }

  checkAnalysis(status: number): void {
    if (status === Status.ok) return;
    throw new MapgenError(this.text(this.wasm._mapgen_analysis_message(this.#analysis)));
  }

  mapMessage(): string {
    return this.text(this.wasm._mapgen_map_message(this.#map));
  }

  /** Whether a call on the map succeeded. Throws if it was an error. */
  checkMap(status: number): boolean {
    if (status === Status.error) throw new MapgenError(this.mapMessage());
    return status === Status.ok;
  }

  diagnostics(definition: Pointer): Diagnostic[] {
    const at = (index: number): Pointer => this.wasm._mapgen_diagnostic_at(definition, index);
    return this.list(at, diagnosticLayout);
  }

  #load(recipe: Recipe): Pointer {
    const handle = this.wasm._mapgen_definition_new();
    try {
      this.withScratch((scratch) => {
        // Settings come first, so that the one load checks them together.
        this.#applySettings(handle, recipe.settings, scratch);
        this.#loadSource(handle, recipe, scratch);
      });
      return handle;
    } catch (error) {
      this.wasm._mapgen_definition_free(handle);
      throw error;
    }
  }

  #checkDefinition(handle: Pointer, status: number): void {
    if (status === Status.ok) return;
    const message = this.text(this.wasm._mapgen_definition_message(handle));
    throw new MapgenError(message, this.diagnostics(handle));
  }

  #applySettings(handle: Pointer, settings: Settings, scratch: Scratch): void {
    const { wasm } = this;
    const check = (status: number): void => this.#checkDefinition(handle, status);
    for (const [name, text] of Object.entries(settings.includes ?? {})) {
      check(wasm._mapgen_add_include(handle, scratch.text(name), ...scratch.bytes(text)));
    }
    for (const [name, value] of Object.entries(settings.params ?? {})) {
      if (value === undefined) continue;
      check(wasm._mapgen_set_param(handle, scratch.text(name), scratch.text(String(value))));
    }
    if (settings.size) {
      const { width, height } = settings.size;
      check(wasm._mapgen_set_size(handle, int(width, "width"), int(height, "height")));
    }
    if (settings.root) check(wasm._mapgen_set_root(handle, scratch.text(settings.root)));
  }

  #loadSource(handle: Pointer, { name, source }: Recipe, scratch: Scratch): void {
    const { wasm } = this;
    if (typeof source === "string" || ArrayBuffer.isView(source)) {
      const status = wasm._mapgen_load_text(handle, scratch.text(name), ...scratch.bytes(source));
      this.#checkDefinition(handle, status);
      return;
    }
    // No exception may pass through the C++ that calls the reader.
    const faults: unknown[] = [];
    this.#readFile = (path) => {
      try {
        const bytes = source.read(path);
        if (bytes) return scratch.bytes(bytes);
      } catch (error) {
        faults.push(error);
      }
      return [0, 0];
    };
    wasm._mapgen_set_file_reader(handle, this.#fileReader, 0);
    const status = wasm._mapgen_load(handle, scratch.text(name));
    if (faults.length > 0) throw faults[0];
    this.#checkDefinition(handle, status);
  }
}

let started: Promise<Engine> | undefined;

/** Compiles the module when it is first needed. */
export function startEngine(): Promise<Engine> {
  return (started ??= instantiate().then((wasm) => new Engine(wasm)));
}
