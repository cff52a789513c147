// "Download": the map as a file. It is made anew from the work as it stands at the click, and its
// name comes from that same map, whatever the page is still showing.

import { zipSync } from "fflate";
import type { Format } from "mapgen";

import type { App } from "../app.js";
import { contextOf, find, make, messageOf, notify } from "../dom.js";
import { pictureOf } from "../map/painter.js";
import type { Scene } from "../map/scene.js";
import { type Look, stemOf, type Work } from "../work/work.js";
import { Runner } from "../worker/runner.js";
import { saveFile } from "./saving.js";

type Bytes = Uint8Array<ArrayBuffer>;

/** Starting a worker takes longer than most downloads, and none should wait for a slow one. */
const idleRunners: Runner[] = [];

async function pngOf(canvas: HTMLCanvasElement): Promise<Bytes> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("this browser cannot make so large a picture");
  return new Uint8Array(await blob.arrayBuffer());
}

function pictureFile(scene: Scene, look: Look): Promise<Bytes> {
  const fitting = Math.floor(4096 / Math.max(scene.width, scene.height));
  return pngOf(pictureOf(scene, Math.max(1, Math.min(scene.art?.side ?? 24, fitting)), look));
}

/** The image that a Tiled map names: a square of each tile's colour, in the legend's order. */
async function tilesetFile(tiled: string, { palette }: Scene): Promise<[string, Bytes]> {
  type Tileset = Record<"imagewidth" | "imageheight" | "tilewidth" | "columns", number>;
  const [tileset] = (JSON.parse(tiled) as { tilesets: [Tileset & { image: string }] }).tilesets;
  const { imagewidth: width, imageheight: height, tilewidth: side, columns } = tileset;
  const context = contextOf(make("canvas", { width, height }));
  palette.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect((index % columns) * side, Math.floor(index / columns) * side, side, side);
  });
  return [tileset.image, await pngOf(context.canvas)];
}

async function download(work: Work, format: Format, isWhole: boolean): Promise<void> {
  const runner = idleRunners.pop() ?? new Runner();
  const { seed, isStack, failure, levels } = await runner
    .run("render", { work, format: format.name, isWhole })
    .finally(() => idleRunners.push(runner));
  const stem = `${stemOf(work.name).replace(/[/\\]/g, "-")}-${seed}`;
  const stemAt = (level: number): string =>
    stem + (isStack ? `-level-${level}` : "") + (failure ? "-failed" : "");

  const files = new Map<string, Bytes>();
  for (const { level, text, scene, tiled } of levels) {
    const isPicture = format.name === "png";
    const bytes = isPicture ? await pictureFile(scene, work.look) : new TextEncoder().encode(text);
    files.set(stemAt(level) + format.extension, bytes);
    if (tiled) files.set(...(await tilesetFile(tiled, scene)));
  }
  // Browsers hold back all but the first of several downloads.
  if (files.size === 1) for (const [name, bytes] of files) saveFile(name, bytes);
  else {
    const name = levels.length === 1 && levels[0] ? stemAt(levels[0].level) : stem;
    saveFile(`${name}.zip`, zipSync(Object.fromEntries(files)));
  }
  if (failure) notify(`Seed ${seed} gives no map, so this is its last attempt: ${failure.message}`);
}

export function offerDownloads(app: App, formats: Format[]): void {
  const menu = find("downloads", HTMLElement);
  const opener = find("download", HTMLElement);
  const whole = find("whole-stack", HTMLElement);
  const showLevels = (): void => {
    whole.hidden = (app.frame?.levels ?? 1) === 1;
  };
  showLevels();
  app.on("outcome", showLevels);

  for (const format of [{ name: "png", extension: ".png" }, ...formats]) {
    const onclick = (): void => {
      menu.hidePopover();
      opener.ariaBusy = "true";
      download(app.work, format, whole.querySelector(":checked") !== null)
        .catch((error: unknown) => {
          notify(`Nothing was downloaded: ${messageOf(error).split("\n")[0] ?? ""}`);
        })
        .finally(() => (opener.ariaBusy = "false"));
    };
    menu.append(make("button", { onclick }, format.name, make("small", {}, format.extension)));
  }
}
