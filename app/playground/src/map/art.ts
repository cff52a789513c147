// The look "Art": the tileset that `mapgen tileset` draws, laid by the library's autotiler.

import type { Art } from "mapgen";

import { contextOf, make } from "../dom.js";
import { isFinished, type Placement, type Scene, visibleCells } from "./scene.js";

type Context = CanvasRenderingContext2D;

/** The pieces that lie on one cell, as one picture of the cell's size on the canvas. */
function drawStack(
  { side, columns, pixels }: Art,
  pieces: number[],
  size: number,
): HTMLCanvasElement {
  const square = (width: number): Context => contextOf(make("canvas", { width, height: width }));
  // Pixels are first enlarged by a whole number and only then smoothed, to stay sharp and even.
  const large = square(side * Math.ceil(size / side));
  const small = square(side);
  large.imageSmoothingEnabled = false;
  const sheet = new ImageData(pixels, columns * side);
  for (const piece of pieces) {
    small.putImageData(sheet, -(piece % columns) * side, -Math.floor(piece / columns) * side);
    large.drawImage(small.canvas, 0, 0, large.canvas.width, large.canvas.width);
  }
  const fitted = square(size);
  fitted.imageSmoothingQuality = "high";
  fitted.drawImage(large.canvas, 0, 0, size, size);
  return fitted.canvas;
}

/** The stacks at the size that was painted last, so that panning and pointing draw none anew. */
const drawn = new WeakMap<Art, { size: number; stacks: Map<string, HTMLCanvasElement> }>();

export function paintArt(context: Context, scene: Scene, at: Placement, art: Art): void {
  const size = at.cellHeight;
  const kept = drawn.get(art);
  const stacks = kept?.size === size ? kept.stacks : new Map<string, HTMLCanvasElement>();
  drawn.set(art, { size, stacks });
  const { first, end } = visibleCells(context.canvas, scene, at);
  for (let y = first.y; y < end.y; ++y) {
    for (let x = first.x; x < end.x; ++x) {
      const index = y * scene.width + x;
      const pieces = art.layers.map((layer) => layer[index] ?? -1).filter((piece) => piece >= 0);
      if (pieces.length === 0 || !isFinished(scene, index)) continue;
      const key = pieces.join();
      const stack = stacks.get(key) ?? drawStack(art, pieces, size);
      stacks.set(key, stack);
      context.drawImage(stack, at.left + x * size, at.top + y * size);
    }
  }
}
