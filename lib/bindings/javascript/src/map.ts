import { starterArt } from "./art.js";
import { auditInSlices } from "./audit.js";
import type { Engine, Recipe } from "./engine.js";
import { int } from "./memory.js";
import type { Failure } from "./report.js";
import { cellsLayout, diagnosticLayout, infoLayout, strokeLayout, tileLayout } from "./structs.js";
import type * as Types from "./types.js";
import { findWalk } from "./walk.js";
import type { Pointer } from "./wasm.js";

const RenderFlag = { color: 1, wide: 2, noGrids: 8 } as const;

type Description = Omit<Types.MapJson, "rows" | keyof typeof cellsLayout>;

/** What became of a line's paint in a cell. */
export const Paint = { untouched: 0, paintedOver: 1, showing: 2 } as const;

/** One seed's map. It needs no closing, and each part is read when it is first asked for. */
export class GridMap {
  /** For a seed that was text, the number that it stands for. */
  readonly seed: bigint;
  readonly width: number;
  readonly height: number;
  readonly strokeCount: number;
  /** From 1. Both are 1 for a definition without `levels`. */
  readonly level: number;
  readonly levels: number;
  /** Why this is only an attempt at a map, if it is. */
  readonly failure: Types.Diagnostic | undefined;

  readonly #engine: Engine;
  readonly #recipe: Recipe;
  readonly #seed: string;
  readonly #parts: {
    description?: Description;
    rows?: string[];
    tiles?: Uint16Array;
    under?: Uint16Array;
    id_1?: Uint32Array;
    id_2?: Uint32Array;
  } = {};

  /** @internal */
  constructor(engine: Engine, recipe: Recipe, seed: string, level: number) {
    this.#engine = engine;
    this.#recipe = recipe;
    this.#seed = seed;
    this.level = level;
    const info = engine.struct(engine.wasm._mapgen_map_info(this.#handle), infoLayout);
    this.seed = info.seed;
    this.width = info.width;
    this.height = info.height;
    this.strokeCount = info.strokeCount;
    this.levels = info.levels;
    const failure = engine.wasm._mapgen_map_failure(this.#handle);
    this.failure = failure === 0 ? undefined : engine.struct(failure, diagnosticLayout);
  }

  /** A glyph for each cell, from the top row down. */
  get rows(): readonly string[] {
    if (this.#parts.rows) return this.#parts.rows;
    const { tiles, width } = this;
    const glyphs = this.#tileRecords().map(({ glyph }) => glyph);
    return (this.#parts.rows = Array.from({ length: this.height }, (_, y) =>
      Array.from(tiles.subarray(y * width, (y + 1) * width), (tile) => glyphs[tile]).join(""),
    ));
  }

  /** Indexes of the legend, row by row: the cell at x, y is `tiles[y * width + x]`. */
  get tiles(): Uint16Array {
    // By a replay, since `#grid` makes the library describe every structure first.
    return (this.#parts.tiles ??= this.replay(this.strokeCount));
  }
  /** The tile that each cell's top one covers. */
  get under(): Uint16Array {
    return (this.#parts.under ??= new Uint16Array(this.#grid("under", 2)));
  }
  get id_1(): Uint32Array {
    return (this.#parts.id_1 ??= new Uint32Array(this.#grid("id_1", 4)));
  }
  get id_2(): Uint32Array {
    return (this.#parts.id_2 ??= new Uint32Array(this.#grid("id_2", 4)));
  }

  /** The first tile is void. */
  get legend(): readonly Types.Tile[] {
    return this.#description.legend;
  }
  /** For each tile of the legend, its colour or else the one that a picture gives it: "#rrggbb". */
  get palette(): readonly string[] {
    return this.#tileRecords().map((tile) => `#${tile.pictureColor.toString(16).padStart(6, "0")}`);
  }
  /** The root comes first, and a parent before its children. */
  get structures(): readonly Types.Structure[] {
    return this.#description.structures;
  }
  get routes(): readonly Types.Route[] {
    return this.#description.routes;
  }

  get things(): readonly Types.Thing[] {
    return this.#description.things;
  }
  /** As they were drawn for this map. */
  get params(): Readonly<Types.Data> {
    return this.#description.params;
  }

  get quest(): Types.Quest | undefined {
    return this.#description.quest;
  }
  /** Undefined if the map is seen from above. */
  get gravity(): Types.Gravity | undefined {
    return this.#description.gravity;
  }

  /** Another level of the same stack. */
  atLevel(level: number): GridMap {
    return new GridMap(this.#engine, this.#recipe, this.#seed, level);
  }

  /** Outside the map, a cell is void. */
  tileAt(x: number, y: number): Types.Tile {
    const isInside = int(x, "x") >= 0 && x < this.width;
    return itemOf(this.legend, (isInside ? this.tiles[int(y, "y") * this.width + x] : 0) ?? 0);
  }

  /** Computes an expression such as `"distance(start, stairs)"`, unless it is undefined here. */
  measure(expression: string): number | undefined {
    const engine = this.#engine;
    return engine.withScratch((scratch) => {
      const value = scratch.space(8);
      const status = engine.wasm._mapgen_measure(this.#handle, scratch.text(expression), value);
      return engine.checkMap(status) ? Number(engine.view.getBigInt64(value, true)) : undefined;
    });
  }

  /** Runs the checks of an audit on this one map. */
  judge(): Types.Verdict {
    const passed = this.#engine.checkMap(this.#engine.wasm._mapgen_judge(this.#handle));
    return { passed, failed: passed ? [] : this.#engine.mapMessage().split("\n") };
  }

  /**
   * What an audit would say of this map, with the lines to blame; undefined if it passes. Like an
   * audit, it throws a MapgenError for a lock, a ledge or a one-way portal with no quest.
   */
  explain(expect: readonly string[] = []): Failure | undefined {
    const [report] = auditInSlices(this.#engine, this.#recipe, this.seed.toString(), { expect });
    return report?.failures[0];
  }

  /** A way to win the quest, cell by cell, if one is found. */
  findWin(): Types.Walk | undefined {
    return findWalk(this.#engine, (walk) => this.#engine.wasm._mapgen_find_win(this.#handle, walk));
  }
  /** The fewest events after which the quest can no longer be won, if any are found. */
  findLoss(): Types.Walk | undefined {
    return findWalk(this.#engine, (walk) =>
      this.#engine.wasm._mapgen_find_loss(this.#handle, walk),
    );
  }

  /** The map in one of the program's formats, other than PNG. */
  render(format = "ascii", { color, wide, scale = 0 }: Types.RenderOptions = {}): string {
    const flags = (color ? RenderFlag.color : 0) | (wide ? RenderFlag.wide : 0);
    return this.#render(format, flags, int(scale, "scale"));
  }
  toString(): string {
    return this.render();
  }
  toJSON(): Types.MapJson {
    return JSON.parse(this.render("json")) as Types.MapJson;
  }

  /** The map in the art that `mapgen tileset` draws for its definition. */
  starterArt(): Types.Art {
    return starterArt(this.#engine, this.#handle);
  }

  /** The stroke that was painted at this place in the order, from 0. */
  stroke(index: number): Types.Stroke {
    const at = this.#engine.wasm._mapgen_stroke_at(this.#handle, int(index, "index"));
    if (at === 0) throw new RangeError(`the map has no stroke ${index}`);
    const { tile, structure, isRoute, file, line } = this.#engine.struct(at, strokeLayout);
    const within: Types.Structure[] = [];
    let next = isRoute ? structure : itemOf(this.structures, structure).parent;
    for (; next !== null; next = itemOf(this.structures, next).parent) {
      within.push(itemOf(this.structures, next));
    }
    return { index, tile: itemOf(this.legend, tile), within, file, line };
  }

  /** Every stroke on a cell, the top one first. */
  why(x: number, y: number): Types.Stroke[] {
    const list = (into: Pointer, capacity: number): number =>
      this.#engine.wasm._mapgen_cell_strokes(
        this.#handle,
        int(x, "x"),
        int(y, "y"),
        into,
        capacity,
      );
    const count = list(0, 0);
    const indexes = new Int32Array(this.#filled(4 * count, (into) => list(into, count)));
    return Array.from(indexes, (index) => this.stroke(index));
  }

  /** `tiles` as they stood after the first strokes. */
  replay(strokeCount: number): Uint16Array {
    const engine = this.#engine;
    const count = int(strokeCount, "strokeCount");
    return new Uint16Array(
      this.#filled(2 * this.width * this.height, (into) =>
        engine.checkMap(engine.wasm._mapgen_replay(this.#handle, count, into)),
      ),
    );
  }

  /** For each cell, a `Paint`: what a line painted, itself or through the structures it made. */
  paintedBy(line: number, file: string = this.#recipe.name): Uint8Array {
    const engine = this.#engine;
    const mark = (name: Pointer, into: Pointer): boolean =>
      engine.checkMap(engine.wasm._mapgen_line_cells(this.#handle, name, int(line, "line"), into));
    return new Uint8Array(
      this.#filled(this.width * this.height, (into) =>
        engine.withScratch((scratch) => mark(scratch.text(file), into)),
      ),
    );
  }

  get #handle(): Pointer {
    return this.#engine.map(this.#recipe, this.#seed, this.level);
  }

  get #description(): Description {
    this.#parts.description ??= JSON.parse(
      this.#render("json", RenderFlag.noGrids, 0),
    ) as Description;
    return this.#parts.description;
  }

  #tileRecords(): { glyph: string; pictureColor: number }[] {
    const handle = this.#handle;
    return this.#engine.list((at) => this.#engine.wasm._mapgen_tile_at(handle, at), tileLayout);
  }

  #grid(name: keyof typeof cellsLayout, cellSize: number): ArrayBuffer {
    const cells = this.#engine.wasm._mapgen_map_cells(this.#handle);
    if (cells === 0) throw new RangeError("out of memory");
    const at = this.#engine.struct(cells, cellsLayout)[name];
    return this.#engine.copy(at, this.width * this.height * cellSize);
  }

  #filled(size: number, fill: (into: Pointer) => unknown): ArrayBuffer {
    return this.#engine.withScratch((scratch) => {
      const into = scratch.space(size);
      fill(into);
      return this.#engine.copy(into, size);
    });
  }

  #render(format: string, flags: number, scale: number): string {
    const engine = this.#engine;
    return engine.withScratch((scratch) => {
      const bytes = scratch.space(4);
      const name = scratch.text(format);
      engine.checkMap(engine.wasm._mapgen_render(this.#handle, name, flags, scale, bytes, 0));
      return engine.text(engine.view.getUint32(bytes, true));
    });
  }
}

function itemOf<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`the map has no item ${index}`);
  return item;
}
