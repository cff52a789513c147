// Ties the map to the text, both ways: a cell to the lines that painted it, and a line to its cells.

import type { Stroke } from "mapgen";

import type { App } from "../app.js";
import { fill, find, make } from "../dom.js";
import { goToLine, placeText, swatch } from "../parts.js";
import { movedLine } from "../work/lines.js";
import type { Frame } from "../worker/frames.js";
import { latestOnly, report } from "../worker/runner.js";
import { followGestures } from "./gestures.js";
import { contains, type Point } from "./scene.js";
import type { MapView } from "./view.js";

const mostStrokesListed = 6;

function strokeRow(
  app: App,
  { scene, work }: Frame,
  { tile, within, ...place }: Stroke,
): HTMLElement {
  const color = scene.palette[scene.legend.findIndex(({ name }) => name === tile.name)];
  const holders = within.slice(0, -1).map(({ name }) => ` in ${name}`);
  return make(
    "li",
    {},
    swatch(color),
    make("span", {}, make("b", {}, tile.name), holders.slice(0, 3).join("")),
    make("span", { className: "place" }, placeText(app, work, place)),
  );
}

function showWhy(app: App, frame: Frame, view: MapView, cell: Point, strokes: Stroke[]): void {
  const unlisted = strokes.length - mostStrokesListed;
  const card = fill(
    find("why", HTMLElement),
    make("p", {}, `${cell.x}, ${cell.y}`, strokes.length === 0 && " is unpainted"),
    make("ol", {}, ...strokes.slice(0, mostStrokesListed).map((it) => strokeRow(app, frame, it))),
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
  const card = find("why", HTMLElement);
  let pointed: Point | undefined;
  let replayed = Infinity;
  const strokesOn = async ({ work }: Frame, cell: Point): Promise<Stroke[]> =>
    (await app.runner.run("why", { work, cell })).filter(({ index }) => index < replayed);

  const explain = latestOnly(async () => {
    const [cell, frame] = [pointed, app.frame];
    if (!cell || !frame) return;
    const strokes = await strokesOn(frame, cell);
    if (cell === pointed && frame === app.frame) showWhy(app, frame, view, cell, strokes);
  });
  const choose = async (cell: Point): Promise<void> => {
    const { frame } = app;
    if (!frame) return;
    const own = (await strokesOn(frame, cell)).find(({ file }) => file === frame.work.name);
    if (own) goToLine(app, frame.work, own.line);
  };
  const point = (cell: Point | undefined): void => {
    if (cell?.x === pointed?.x && cell?.y === pointed?.y) return;
    pointed = cell;
    view.overlay({ cell });
    if (cell) explain();
    else card.hidden = true;
  };
  followGestures(view, { point, choose: (cell) => void choose(cell).catch(report) });
  app.on("replay", (count) => {
    replayed = count ?? Infinity;
    if (pointed && !(view.scene && contains(view.scene, pointed))) point(undefined);
    explain();
  });
}

function lightLines(app: App, view: MapView): void {
  let lines: number[] = [];
  let isWhole = true;
  const light = latestOnly(async () => {
    const [asked, frame] = [lines, app.frame];
    if (!frame || !isWhole || asked.length === 0) {
      view.overlay({ lit: undefined });
      return;
    }
    const { work } = frame;
    const drawn = asked.flatMap((line) => movedLine(app.work.text, work.text, line) ?? []);
    const lit = await app.runner.run("paintedBy", { work, lines: drawn });
    if (asked === lines && frame === app.frame) view.overlay({ lit });
  });
  app.on("cursor", (next) => {
    if (next.join() === lines.join()) return;
    lines = next;
    light();
  });
  app.on("replay", (count) => {
    isWhole = count === undefined;
    view.overlay({ lit: undefined });
    light();
  });
}

export function startInspector(app: App, view: MapView): void {
  explainCells(app, view);
  lightLines(app, view);
}
