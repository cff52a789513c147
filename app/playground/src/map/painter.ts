// Paints the part of a map that falls on a canvas, in one of the looks.
//
// The cost follows the canvas and not the map. Flat colour is sampled at no more than one cell for
// each pixel. Walls, marks and glyphs are added only where cells are large enough to show them, each
// as a copy of a small picture that is drawn once.

import type { Tile } from "mapgen";

import { contextOf, make } from "../dom.js";
import type { Look } from "../work/work.js";
import { paintArt } from "./art.js";
import { background, lightness, mix, pixel } from "./color.js";
import { contains, isFinished, type Placement, type Scene, visibleCells } from "./scene.js";

export const monospace = '"JetBrains Mono Variable", ui-monospace, monospace';

type Form = "ground" | "wall" | "mark" | "speck";
type Context = CanvasRenderingContext2D;

// Clockwise from the east, so that the diagonals have odd places.
const around = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => ({
  x: Math.round(Math.cos((turn * Math.PI) / 4)),
  y: Math.round(Math.sin((turn * Math.PI) / 4)),
}));
const smallestDetailed = 4;
const smallestLettered = 13;

// As in the program's own pictures, some glyphs read as a surface and the rest as standing on one.
function formOf({ kind, glyph, thing }: Tile): Form {
  if (kind === "wall") return "wall";
  if (thing) return "mark";
  if (kind === "door" || " .,:;'\"`~_=-+#%|/\\≈░▒▓█".includes(glyph)) return "ground";
  return "·∙•".includes(glyph) ? "speck" : "mark";
}

/** A cell's width for each unit of its height. */
export function aspectOf(look: Look): number {
  return look === "ascii" ? 0.6 : 1;
}

/** Lays `pixelOf(index of the cell)` over each cell. */
export function paintFlat(
  context: Context,
  scene: Scene,
  at: Placement,
  pixelOf: (index: number) => number,
): void {
  const { first, end } = visibleCells(context.canvas, scene, at);
  const step = Math.ceil(1 / at.cellWidth);
  const columns = Math.ceil((end.x - first.x) / step);
  const rows = Math.ceil((end.y - first.y) / step);
  if (columns <= 0 || rows <= 0) return;
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = first.y, place = 0; y < end.y; y += step) {
    for (let x = first.x; x < end.x; x += step) pixels[place++] = pixelOf(y * scene.width + x);
  }
  const small = make("canvas", { width: columns, height: rows });
  contextOf(small).putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    small,
    at.left + first.x * at.cellWidth,
    at.top + first.y * at.cellHeight,
    (end.x - first.x) * at.cellWidth,
    (end.y - first.y) * at.cellHeight,
  );
}

// A wall is a thick line from its centre towards each wall beside it, and then a thinner, darker one.
function drawWall(context: Context, size: number, color: string, joined: number): void {
  const has = (turn: number): boolean => ((joined >> (turn % 8)) & 1) === 1;
  const rim = Math.max(1, Math.round(size * 0.2));
  const layers = [
    { style: color, width: size },
    { style: mix(background, color, 0.42), width: size - 2 * rim },
  ];
  context.translate(size / 2, size / 2);
  for (const { style, width } of layers) {
    context.fillStyle = style;
    context.beginPath();
    context.arc(0, 0, width / 2, 0, 2 * Math.PI);
    context.fill();
    for (let turn = 0; turn < 8; turn += 2) {
      if (has(turn)) context.fillRect(0, -width / 2, size, width);
      if (has(turn) && has(turn + 1) && has(turn + 2)) context.fillRect(0, 0, size, size);
      // Walls that meet corner to corner must still be seen to touch.
      if (!has(turn) && has(turn + 1) && !has(turn + 2)) {
        context.fillRect(0, 0, width / 2, width / 2);
      }
      context.rotate(Math.PI / 2);
    }
  }
}

function drawGlyph(context: Context, glyph: string, color: string, share: number): void {
  const { width, height } = context.canvas;
  context.font = `600 ${height * share}px ${monospace}`;
  context.textAlign = "center";
  context.fillStyle = color;
  context.fillText(glyph, width / 2, height * (0.5 + 0.36 * share));
}

function drawTile(context: Context, tile: Tile, color: string, look: Look, joined: number): void {
  const size = context.canvas.height;
  const form = formOf(tile);
  if (look === "ascii") {
    drawGlyph(context, tile.glyph, mix(color, "#ffffff", Math.max(0, 0.6 - lightness(color))), 0.9);
    return;
  }
  if (look === "rounded" && form === "wall") {
    drawWall(context, size, color, joined);
    return;
  }
  if (look === "rounded" && form !== "ground") {
    context.fillStyle = color;
    context.arc(size / 2, size / 2, size * (form === "speck" ? 0.16 : 0.46), 0, 2 * Math.PI);
    context.fill();
  }
  if (size >= smallestLettered && (form === "mark" || tile.kind === "door")) {
    drawGlyph(context, tile.glyph, lightness(color) > 0.35 ? background : "#ffffff", 0.72);
  }
}

function paintDetails(context: Context, scene: Scene, at: Placement, look: Look): void {
  const forms = scene.legend.map(formOf);
  const isWall = (x: number, y: number): boolean =>
    contains(scene, { x, y }) && forms[scene.tiles[y * scene.width + x] ?? 0] === "wall";
  const pictures = new Map<number, HTMLCanvasElement>();
  const { first, end } = visibleCells(context.canvas, scene, at);
  for (let y = first.y; y < end.y; ++y) {
    for (let x = first.x; x < end.x; ++x) {
      const index = scene.tiles[y * scene.width + x] ?? 0;
      const tile = scene.legend[index];
      const isFlat = look !== "ascii" && forms[index] === "ground" && tile?.kind !== "door";
      if (!tile || tile.kind === "void" || isFlat) continue;
      let joined = 0;
      if (look === "rounded" && forms[index] === "wall") {
        around.forEach((to, turn) => (joined |= Number(isWall(x + to.x, y + to.y)) << turn));
      }
      let picture = pictures.get(index * 256 + joined);
      if (!picture) {
        picture = make("canvas", { width: at.cellWidth, height: at.cellHeight });
        drawTile(contextOf(picture), tile, scene.palette[index] ?? background, look, joined);
        pictures.set(index * 256 + joined, picture);
      }
      context.drawImage(picture, at.left + x * at.cellWidth, at.top + y * at.cellHeight);
    }
  }
}

/** The tile that shows around a mark, or behind a wall's rounded corner. */
function groundAt(scene: Scene, forms: Form[], index: number): number {
  const { tiles, under, width } = scene;
  const own = tiles[index] ?? 0;
  if (forms[own] === "ground") return own;
  const beside = [index + width, index - width, index + 1, index - 1].map((it) => tiles[it] ?? 0);
  const grounds = beside.filter((tile) => forms[tile] === "ground");
  if (forms[own] === "wall" && grounds.includes(0)) return 0;
  const covered = under[index] ?? 0;
  const hasGround = forms[own] !== "wall" && covered !== 0 && forms[covered] === "ground";
  return hasGround ? covered : (grounds.find((tile) => scene.legend[tile]?.kind !== "door") ?? 0);
}

export function paintScene(context: Context, scene: Scene, at: Placement, look: Look): void {
  const isDetailed = at.cellHeight >= smallestDetailed;
  if (look === "art" && isDetailed && scene.art) {
    const pixels = scene.palette.map((color) => pixel(color));
    const tileOf = (index: number): number =>
      isFinished(scene, index) ? 0 : (scene.tiles[index] ?? 0);
    paintFlat(context, scene, at, (index) => pixels[tileOf(index)] ?? 0);
    paintArt(context, scene, at, scene.art);
    return;
  }
  const forms = scene.legend.map(formOf);
  const pixels = scene.legend.map((tile, index) => {
    const color = scene.palette[index] ?? background;
    // Floors are dimmed so that walls and marks stand out from them.
    const isDim = look === "rounded" && tile.kind === "floor" && forms[index] === "ground";
    if (look === "ascii" && isDetailed) return pixel(background);
    return pixel(isDim ? mix(background, color, 0.56) : color);
  });
  const tileOf = (index: number): number =>
    look === "rounded" && isDetailed ? groundAt(scene, forms, index) : (scene.tiles[index] ?? 0);
  paintFlat(context, scene, at, (index) => pixels[tileOf(index)] ?? 0);
  if (isDetailed) paintDetails(context, scene, at, look);
}

/** Whole pixels for each cell, so that no seams show, unless cells are too small for that. */
export function cellSize(height: number, look: Look): { cellWidth: number; cellHeight: number } {
  const round = height >= smallestDetailed ? Math.floor : Number;
  return { cellWidth: round(height * aspectOf(look)), cellHeight: round(height) };
}

/** The whole map on a canvas of its own, with cells of about this height. */
export function pictureOf(scene: Scene, cellHeight: number, look: Look): HTMLCanvasElement {
  const cell = cellSize(cellHeight, look);
  const width = Math.ceil(scene.width * cell.cellWidth);
  const canvas = make("canvas", { width, height: Math.ceil(scene.height * cell.cellHeight) });
  paintScene(contextOf(canvas), scene, { left: 0, top: 0, ...cell }, look);
  return canvas;
}

/** For a list. A small map is painted large and shrunk by the browser, which is smoother. */
export function thumbnailOf(scene: Scene, look: Look): HTMLCanvasElement {
  const cellHeight = Math.min(8, 640 / Math.max(scene.width, scene.height));
  return pictureOf(scene, cellHeight, look === "art" ? look : "rounded");
}
