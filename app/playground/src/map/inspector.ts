// Ties the map to the text, both ways: a cell to the lines that painted it, and a line to its cells.

import type { Stroke } from "mapgen";

import type { App } from "../app.js";
import { fill, find, make } from "../dom.js";
import { placeText, swatch } from "../parts.js";
import { latestOnly, report } from "../worker/runner.js";
import { followGestures } from "./gestures.js";
import type { Point } from "./scene.js";
import type { MapView } from "./view.js";

const mostStrokesListed = 6;

function strokeRow(app: App, { tile, within, ...place }: Stroke): HTMLElement {
  const scene = app.frame?.scene;
  const color = scene?.palette[scene.legend.findIndex(({ name }) => name === tile.name)];
  const holders = within.slice(0, -1).map(({ name }) => ` in ${name}`);
  return make(
    "li",
    {},
    swatch(color),
    make("span", {}, make("b", {}, tile.name), holders.slice(0, 3).join("")),
    make("span", { className: "place" }, placeText(app, place)),
  );
}

function showWhy(app: App, view: MapView, cell: Point, strokes: Stroke[]): void {
  const unlisted = strokes.length - mostStrokesListed;
  const card = fill(
    find("why", HTMLElement),
    make("p", {}, `${cell.x}, ${cell.y}`, strokes.length === 0 && " is unpainted"),
    make("ol", {}, ...strokes.slice(0, mostStrokesListed).map((it) => strokeRow(app, it))),
    unlisted > 0 && make("p", {}, `and ${unlisted} more beneath`),
  );
  card.hidden = false;
  const { x, y } = view.pointOf(cell);
  const gap = 18;
  const beside = (at: number, size: number, room: number): string =>
    `${Math.max(4, at + gap + size > room ? at - gap - size : at + gap)}px`;
  card.style.left = beside(x, card.offsetWidth, view.canvas.clientWidth);
  card.style.top = beside(y, card.offsetHeight, view.canvas.clientHeight);
}

function explainCells(app: App, view: MapView): void {
  let pointed: Point | undefined;
  const explain = latestOnly(async () => {
    const cell = pointed;
    if (!cell) return;
    const strokes = await app.runner.run("why", cell);
    if (cell === pointed) showWhy(app, view, cell, strokes);
  });
  const choose = async (cell: Point): Promise<void> => {
    const strokes = await app.runner.run("why", cell);
    const own = strokes.find(({ file }) => file === app.work.name);
    if (own) app.emit("goToLine", own.line);
  };
  followGestures(view, {
    point(cell) {
      if (cell?.x === pointed?.x && cell?.y === pointed?.y) return;
      pointed = cell;
      view.overlay({ cell });
      if (cell) explain();
      else find("why", HTMLElement).hidden = true;
    },
    choose: (cell) => void choose(cell).catch(report),
  });
  app.on("outcome", explain);
}

function lightLines(app: App, view: MapView): void {
  let lines: number[] = [];
  const light = latestOnly(async () => {
    const asked = lines;
    const lit = asked.length > 0 ? await app.runner.run("paintedBy", asked) : undefined;
    if (asked === lines) view.overlay({ lit });
  });
  app.on("cursor", (next) => {
    if (next.join() === lines.join()) return;
    lines = next;
    light();
  });
  app.on("outcome", () => {
    view.overlay({ lit: undefined });
    light();
  });
}

export function startInspector(app: App, view: MapView): void {
  explainCells(app, view);
  lightLines(app, view);
}
