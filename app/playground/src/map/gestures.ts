// The mouse, fingers and keys on the map.

import { onClick } from "../dom.js";
import { contains, type Point } from "./scene.js";
import type { MapView } from "./view.js";

export interface CellActions {
  /** Undefined when no cell is pointed at. */
  point(cell: Point | undefined): void;
  choose(cell: Point): void;
}

const zoomStep = 1.4;
// In pixels. A hand moves a little during a click.
const shortestDrag = 4;

const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function followPointers(view: MapView, actions: CellActions): void {
  const { canvas } = view;
  const pressed = new Map<number, Point>();
  let isDragging = false;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    isDragging = pressed.size > 0;
    pressed.set(event.pointerId, pointOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) {
      actions.point(view.cellAt(to));
      return;
    }
    isDragging ||= distance(from, to) > shortestDrag;
    if (!isDragging) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) view.zoom((distance(to, other) + 1) / (distance(from, other) + 1), other);
    else view.pan({ x: to.x - from.x, y: to.y - from.y });
    pressed.set(event.pointerId, to);
    actions.point(undefined);
  });
  canvas.addEventListener("pointerup", (event) => {
    const cell = view.cellAt(pointOf(event));
    if (!pressed.delete(event.pointerId) || isDragging || event.button !== 0) return;
    // A finger cannot hover, and a jump to the editor would scroll the map away.
    if (event.pointerType === "touch") actions.point(cell);
    else if (cell) actions.choose(cell);
  });
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") actions.point(undefined);
  });
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    view.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
    actions.point(undefined);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

function followKeys(view: MapView, actions: CellActions): void {
  let cursor: Point | undefined;
  const step = (x: number, y: number) => (isLong: boolean) => {
    const { scene } = view;
    if (!scene) return;
    if (!cursor || !contains(scene, cursor)) cursor = { x: scene.width >> 1, y: scene.height >> 1 };
    else {
      const length = isLong ? 10 : 1;
      cursor = {
        x: Math.min(Math.max(cursor.x + x * length, 0), scene.width - 1),
        y: Math.min(Math.max(cursor.y + y * length, 0), scene.height - 1),
      };
    }
    view.reveal(cursor);
    actions.point(cursor);
  };
  const keys: Partial<Record<string, (isLong: boolean) => void>> = {
    ArrowLeft: step(-1, 0),
    ArrowRight: step(1, 0),
    ArrowUp: step(0, -1),
    ArrowDown: step(0, 1),
    Enter: () => cursor && actions.choose(cursor),
    Escape: () => actions.point(undefined),
    "+": () => view.zoom(zoomStep),
    "=": () => view.zoom(zoomStep),
    "-": () => view.zoom(1 / zoomStep),
    "0": () => view.fit(),
  };
  view.canvas.addEventListener("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(event.shiftKey);
  });
  view.canvas.addEventListener("blur", () => actions.point(undefined));
}

export function followGestures(view: MapView, actions: CellActions): void {
  followPointers(view, actions);
  followKeys(view, actions);
  onClick("zoom-in", () => view.zoom(zoomStep));
  onClick("zoom-out", () => view.zoom(1 / zoomStep));
  onClick("zoom-fit", () => view.fit());
}
