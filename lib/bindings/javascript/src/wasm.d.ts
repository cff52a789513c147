// The module that Emscripten builds. mapgen.h says what each function does.

/** An address in the module's memory; 0 is NULL. */
export type Pointer = number;
type Status = number;
type OfHandle<Arguments extends unknown[], Result> = (
  handle: Pointer,
  ...rest: Arguments
) => Result;

export interface Wasm {
  /** Replaced whenever the memory grows, so never kept across a call. */
  HEAPU8: Uint8Array<ArrayBuffer>;
  addFunction(callback: (...parameters: never[]) => number, signature: string): Pointer;
  _malloc(size: number): Pointer;
  _free(pointer: Pointer): void;

  _mapgen_version(): Pointer;
  _mapgen_bundled_at(index: number): Pointer;
  _mapgen_format_at(index: number): Pointer;
  _mapgen_word_at(index: number): Pointer;

  _mapgen_definition_new(): Pointer;
  _mapgen_definition_free: OfHandle<[], void>;
  _mapgen_definition_message: OfHandle<[], Pointer>;
  _mapgen_diagnostic_at: OfHandle<[index: number], Pointer>;
  _mapgen_definition_param_at: OfHandle<[index: number], Pointer>;
  _mapgen_load: OfHandle<[path: Pointer], Status>;
  _mapgen_load_text: OfHandle<[name: Pointer, text: Pointer, size: number], Status>;
  _mapgen_add_include: OfHandle<[name: Pointer, text: Pointer, size: number], Status>;
  _mapgen_set_file_reader: OfHandle<[read: Pointer, context: Pointer], Status>;
  _mapgen_set_param: OfHandle<[name: Pointer, value: Pointer], Status>;
  _mapgen_set_size: OfHandle<[width: number, height: number], Status>;
  _mapgen_set_root: OfHandle<[root: Pointer], Status>;

  _mapgen_analysis_new(): Pointer;
  _mapgen_analysis_message: OfHandle<[], Pointer>;
  _mapgen_analyze: OfHandle<
    [settings: Pointer, name: Pointer, text: Pointer, size: number],
    Status
  >;
  _mapgen_problem_at: OfHandle<[index: number], Pointer>;
  _mapgen_complete: OfHandle<[offset: number, word: Pointer], Status>;
  _mapgen_completion_at: OfHandle<[index: number], Pointer>;
  _mapgen_hover: OfHandle<[offset: number, help: Pointer], Status>;

  _mapgen_map_new(): Pointer;
  _mapgen_map_message: OfHandle<[], Pointer>;
  _mapgen_generate_text: OfHandle<[definition: Pointer, seed: Pointer], Status>;
  _mapgen_select_level: OfHandle<[level: number], Status>;
  _mapgen_find_win: OfHandle<[walk: Pointer], Status>;
  _mapgen_find_loss: OfHandle<[walk: Pointer], Status>;
  _mapgen_map_failure: OfHandle<[], Pointer>;
  _mapgen_map_info: OfHandle<[], Pointer>;
  _mapgen_map_cells: OfHandle<[], Pointer>;
  _mapgen_tile_at: OfHandle<[index: number], Pointer>;
  _mapgen_judge: OfHandle<[], Status>;
  _mapgen_measure: OfHandle<[expression: Pointer, value: Pointer], Status>;
  _mapgen_stroke_at: OfHandle<[index: number], Pointer>;
  _mapgen_cell_strokes: OfHandle<[x: number, y: number, into: Pointer, capacity: number], number>;
  _mapgen_replay: OfHandle<[strokeCount: number, tiles: Pointer], Status>;
  _mapgen_line_cells: OfHandle<[file: Pointer, line: number, cells: Pointer], Status>;
  _mapgen_draw_starter: OfHandle<[starter: Pointer], Status>;
  _mapgen_autotile: OfHandle<[tileset: Pointer], Status>;
  _mapgen_layer_at: OfHandle<[index: number], Pointer>;
  _mapgen_render: OfHandle<
    [format: Pointer, flags: number, scale: number, bytes: Pointer, size: Pointer],
    Status
  >;

  _mapgen_report_new(): Pointer;
  _mapgen_report_free: OfHandle<[], void>;
  _mapgen_report_message: OfHandle<[], Pointer>;
  _mapgen_add_expectation: OfHandle<[expression: Pointer], Status>;
  _mapgen_add_statistic: OfHandle<[expression: Pointer], Status>;
  _mapgen_set_profile: OfHandle<[isWanted: number], Status>;
  _mapgen_set_progress: OfHandle<[proceed: Pointer, context: Pointer], Status>;
  _mapgen_audit_text: OfHandle<[definition: Pointer, seeds: Pointer, threads: number], Status>;
  _mapgen_resume_audit: OfHandle<[threads: number], Status>;
  _mapgen_report_findings: OfHandle<[], Pointer>;
}

export default function instantiate(): Promise<Wasm>;
