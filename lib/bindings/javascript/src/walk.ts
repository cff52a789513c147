import type { Engine } from "./engine.js";
import { eventLayout, positionLayout, walkLayout } from "./structs.js";
import type { PlayEvent, Walk } from "./types.js";
import type { Pointer } from "./wasm.js";

const positionSize = 12;
const pointerSize = 4;

/** `search` is mapgen_find_win or mapgen_find_loss on a map. */
export function findWalk(engine: Engine, search: (walk: Pointer) => number): Walk | undefined {
  const pointerAt = (at: Pointer): Pointer => engine.view.getUint32(at, true);
  return engine.withScratch((scratch) => {
    const result = scratch.space(pointerSize);
    if (!engine.checkMap(search(result))) return undefined;
    const walk = engine.struct(pointerAt(result), walkLayout);
    return {
      positions: Array.from({ length: walk.positionCount }, (_, index) =>
        engine.struct(walk.positions + positionSize * index, positionLayout),
      ),
      events: Array.from(
        { length: walk.eventCount },
        (_, index) =>
          engine.struct(pointerAt(walk.events + pointerSize * index), eventLayout) as PlayEvent,
      ),
      isShortest: walk.isShortest,
    };
  });
}
