// The map's canvas: what it shows, and how far it is zoomed and panned.

import { contextOf } from "../dom.js";
import type { Look } from "../work/work.js";
import { type Overlays, paintOverlays } from "./overlays.js";
import { aspectOf, cellSize, paintScene } from "./painter.js";
import { contains, type Placement, type Point, type Scene } from "./scene.js";

const largestCell = 72;
const largestFittedCell = 36;
const margin = 10;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Points that are not cells are in CSS pixels, from the canvas's corner. */
export class MapView {
  #scene: Scene | undefined;
  #look: Look = "rounded";
  #overlays: Overlays = {};
  /** Undefined while the map is fitted to the canvas. `centre` is in cells. */
  #camera: { cellHeight: number; centre: Point } | undefined;
  #isQueued = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    new ResizeObserver(() => this.repaint()).observe(canvas);
  }

  get scene(): Scene | undefined {
    return this.#scene;
  }

  /** The camera stays where it is for a map of the same size. */
  show(scene: Scene | undefined): void {
    const isResized = scene?.width !== this.#scene?.width || scene?.height !== this.#scene?.height;
    this.#scene = scene;
    if (isResized) this.#camera = this.#startOfStrip;
    this.repaint();
  }

  setLook(look: Look): void {
    this.#look = look;
    this.repaint();
  }

  overlay(changes: Overlays): void {
    this.#overlays = { ...this.#overlays, ...changes };
    this.repaint();
  }

  fit(): void {
    this.#camera = undefined;
    this.repaint();
  }

  /** What is at `about` stays there. */
  zoom(factor: number, about: Point = this.#middle): void {
    const before = this.#position(about);
    const { cellHeight, centre } = this.#camera ?? this.#fitted;
    const least = Math.min(this.#fitted.cellHeight, 4);
    this.#camera = { cellHeight: clamp(cellHeight * factor, least, largestCell), centre };
    const after = this.#position(about);
    this.#centreOn({ x: centre.x + before.x - after.x, y: centre.y + before.y - after.y });
  }

  pan(by: Point): void {
    this.#centreOn(this.#position({ x: this.#middle.x - by.x, y: this.#middle.y - by.y }, true));
  }

  /** Pans, if the cell is out of sight. */
  reveal(cell: Point): void {
    const { x, y } = this.pointOf(cell);
    const { clientWidth, clientHeight } = this.canvas;
    if (x < 0 || y < 0 || x > clientWidth || y > clientHeight) this.#centreOn(cell);
  }

  cellAt(point: Point): Point | undefined {
    const { x, y } = this.#position(point);
    const cell = { x: Math.floor(x), y: Math.floor(y) };
    return this.#scene && contains(this.#scene, cell) ? cell : undefined;
  }

  /** The middle of a cell. */
  pointOf({ x, y }: Point): Point {
    const { left, top, cellWidth, cellHeight } = this.#placement();
    return {
      x: (left + (x + 0.5) * cellWidth) / devicePixelRatio,
      y: (top + (y + 0.5) * cellHeight) / devicePixelRatio,
    };
  }

  repaint(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    requestAnimationFrame(() => {
      this.#isQueued = false;
      this.#paint();
    });
  }

  get #middle(): Point {
    return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
  }

  get #fitted(): { cellHeight: number; centre: Point } {
    const { width, height } = this.#scene ?? { width: 1, height: 1 };
    const across = (this.canvas.clientWidth - 2 * margin) / width / aspectOf(this.#look);
    const down = (this.canvas.clientHeight - 2 * margin) / height;
    const cellHeight = clamp(Math.min(across, down), 0.01, largestFittedCell);
    return { cellHeight, centre: { x: width / 2, y: height / 2 } };
  }

  /** A long, low map, such as a platformer's, would be a sliver if all of it were shown. */
  get #startOfStrip(): { cellHeight: number; centre: Point } | undefined {
    const { width, height } = this.#scene ?? { width: 1, height: 1 };
    const cellHeight = Math.min((this.canvas.clientHeight - 2 * margin) / height, 16);
    if (width < 8 * height || cellHeight < 2 * this.#fitted.cellHeight) return undefined;
    const x = (this.#middle.x - margin) / (cellHeight * aspectOf(this.#look));
    return { cellHeight, centre: { x, y: height / 2 } };
  }

  #centreOn({ x, y }: Point): void {
    const { width, height } = this.#scene ?? { width: 0, height: 0 };
    const centre = { x: clamp(x, 0, width), y: clamp(y, 0, height) };
    this.#camera = { ...(this.#camera ?? this.#fitted), centre };
    this.repaint();
  }

  /** Painting wants a corner on a whole pixel, but rounding it would make a long pan drift. */
  #placement(isExact = false): Placement {
    const { cellHeight, centre } = this.#camera ?? this.#fitted;
    const cell = cellSize(cellHeight * devicePixelRatio, this.#look);
    const round = isExact ? Number : Math.round;
    return {
      left: round(this.#middle.x * devicePixelRatio - centre.x * cell.cellWidth),
      top: round(this.#middle.y * devicePixelRatio - centre.y * cell.cellHeight),
      ...cell,
    };
  }

  /** In cells and fractions of them. */
  #position({ x, y }: Point, isExact = false): Point {
    const { left, top, cellWidth, cellHeight } = this.#placement(isExact);
    return {
      x: (x * devicePixelRatio - left) / cellWidth,
      y: (y * devicePixelRatio - top) / cellHeight,
    };
  }

  #paint(): void {
    const { canvas } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (!this.#scene || canvas.width * canvas.height === 0) return;
    const context = contextOf(canvas);
    const at = this.#placement();
    paintScene(context, this.#scene, at, this.#look);
    paintOverlays(context, this.#scene, at, this.#overlays);
  }
}
