import type { Engine } from "./engine.js";
import { layerLayout, starterLayout } from "./structs.js";
import type { Art } from "./types.js";
import type { Pointer } from "./wasm.js";

export function starterArt(engine: Engine, map: Pointer): Art {
  const { wasm } = engine;
  const { tileset, side, columns, rows, pixels } = engine.withScratch((scratch) => {
    const result = scratch.space(4);
    engine.checkMap(wasm._mapgen_draw_starter(map, result));
    return engine.struct(engine.view.getUint32(result, true), starterLayout);
  });
  engine.checkMap(wasm._mapgen_autotile(map, tileset));
  const layers = engine.list((index) => wasm._mapgen_layer_at(map, index), layerLayout);
  return {
    side,
    columns,
    pixels: new Uint8ClampedArray(engine.copy(pixels, 4 * columns * rows * side * side)),
    layers: layers.map(
      ({ art, width, height }) => new Int32Array(engine.copy(art, 4 * width * height)),
    ),
  };
}
