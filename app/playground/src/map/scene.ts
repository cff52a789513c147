import type { Art, Tile } from "mapgen";

/** What it takes to paint a map. */
export interface Scene {
  width: number;
  height: number;
  tiles: Uint16Array;
  /** In a replay, the tiles as they will be in the end. */
  finished?: Uint16Array;
  under: Uint16Array;
  legend: readonly Tile[];
  palette: readonly string[];
  /** Only for the look that needs it, and not for a huge map. */
  art: Art | undefined;
}

export interface Point {
  x: number;
  y: number;
}

/** Where a map lies on a canvas, in the canvas's own pixels. */
export interface Placement {
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
}

/** The art is that of the finished map, so a replay can show it only where a cell is done. */
export function isFinished({ tiles, finished = tiles }: Scene, index: number): boolean {
  return tiles[index] === finished[index];
}

export function contains({ width, height }: Scene, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cells from `first` up to `end` are those that fall on the canvas. */
export function visibleCells(
  canvas: HTMLCanvasElement,
  scene: Scene,
  { left, top, cellWidth, cellHeight }: Placement,
): { first: Point; end: Point } {
  return {
    first: {
      x: Math.max(0, Math.floor(-left / cellWidth)),
      y: Math.max(0, Math.floor(-top / cellHeight)),
    },
    end: {
      x: Math.min(scene.width, Math.ceil((canvas.width - left) / cellWidth)),
      y: Math.min(scene.height, Math.ceil((canvas.height - top) / cellHeight)),
    },
  };
}
