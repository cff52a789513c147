// What is drawn over a map to explain it.

import { type Box, type Failure, Paint } from "mapgen";

import { contextOf, make } from "../dom.js";
import type { Frame } from "../worker/frames.js";
import { background, pixel } from "./color.js";
import { paintFlat } from "./painter.js";
import type { Placement, Point, Scene } from "./scene.js";
import { paintWalk } from "./walk.js";

export interface Overlays {
  /** A Paint for each cell: what the line at the cursor painted. */
  lit?: Uint8Array;
  /** The frame whose failure and walk to show; none while it is only partly replayed. */
  frame?: Frame;
  hidesWalk?: boolean;
  cell?: Point;
}

type Context = CanvasRenderingContext2D;

function outline(context: Context, at: Placement, box: Box, color: string): void {
  const margin = 1.5 * devicePixelRatio;
  context.strokeStyle = color;
  context.lineWidth = margin;
  context.beginPath();
  context.roundRect(
    at.left + box.x * at.cellWidth - margin,
    at.top + box.y * at.cellHeight - margin,
    box.width * at.cellWidth + 2 * margin,
    box.height * at.cellHeight + 2 * margin,
    2 * margin,
  );
  context.stroke();
}

function stripes(context: Context): CanvasPattern | string {
  const side = Math.round(6 * devicePixelRatio);
  const tile = contextOf(make("canvas", { width: side, height: side }));
  tile.fillStyle = "#5fd4ff38";
  tile.fillRect(0, 0, side, side);
  tile.fillStyle = "#8fe2ffa0";
  tile.fillRect(0, 0, side, side / 4);
  const pattern = context.createPattern(tile.canvas, "repeat");
  pattern?.setTransform(new DOMMatrix().rotate(-45));
  return pattern ?? tile.fillStyle;
}

// A failure's picture shows the cells that the walker reaches as "x". Here they are striped, since
// any plain colour could be taken for a tile's.
function paintFlood(context: Context, scene: Scene, at: Placement, { picture }: Failure): void {
  if (!picture) return;
  const rows = picture.rows.map((row) => Array.from(row));
  const { width, height } = context.canvas;
  const flood = contextOf(make("canvas", { width, height }));
  const solid = pixel(background);
  paintFlat(flood, scene, at, (index) => {
    const [x, y] = [index % scene.width, Math.floor(index / scene.width)];
    const isFlooded = rows[y - picture.y]?.[x - picture.x] === "x";
    return isFlooded && scene.legend[scene.tiles[index] ?? 0]?.walkable ? solid : 0;
  });
  flood.globalCompositeOperation = "source-in";
  flood.fillStyle = stripes(flood);
  flood.fillRect(0, 0, width, height);
  context.drawImage(flood.canvas, 0, 0);
}

function paintLit(context: Context, scene: Scene, at: Placement, lit: Uint8Array): void {
  const shades: Record<number, number> = {
    [Paint.untouched]: pixel(background, 0.68),
    [Paint.paintedOver]: pixel(background, 0.35),
    [Paint.showing]: pixel("#ffe2b0", 0.14),
  };
  paintFlat(context, scene, at, (index) => shades[lit[index] ?? 0] ?? 0);
}

export function paintOverlays(
  context: Context,
  scene: Scene,
  at: Placement,
  { lit, frame, hidesWalk, cell }: Overlays,
): void {
  const isHere = (it?: { level?: number }): boolean => (it?.level ?? 1) === frame?.level;
  const failure = isHere({ level: frame?.failure?.shown_level }) ? frame?.failure : undefined;
  if (failure) paintFlood(context, scene, at, failure);
  if (frame?.walk && !hidesWalk && !lit) paintWalk(context, at, frame.walk, frame.level);
  if (lit) paintLit(context, scene, at, lit);
  if (failure?.pocket) outline(context, at, failure.pocket, "#ff7a72");
  for (const stop of frame?.failure?.quest?.stops?.filter(isHere) ?? []) {
    outline(context, at, { ...stop, width: 1, height: 1 }, "#ff7a72");
  }
  if (cell) outline(context, at, { ...cell, width: 1, height: 1 }, "#ffffff");
}
