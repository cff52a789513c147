// Work on its way in and out: examples, files, downloads and links.

import type { Bundled, Format } from "mapgen";

import type { App } from "./app.js";
import { contextOf, fill, find, make, notify, onClick } from "./dom.js";
import { pictureOf, thumbnailOf } from "./map/painter.js";
import type { Scene } from "./map/scene.js";
import { linkTo, mostBytes, noSettings, type Work, workOfLink } from "./work.js";
import { report, Runner } from "./worker/runner.js";

export function workOfExample({ name, text }: Bundled): Omit<Work, "look"> {
  return { ...noSettings, name: `${name}.struct`, text, seed: "1" };
}

function onOpening(id: string, act: () => Promise<void>): void {
  find(id, HTMLElement).addEventListener("toggle", (event) => {
    if (event.newState === "open") act().catch(report);
  });
}

function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function downloadPicture(name: string, canvas: HTMLCanvasElement): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("this browser cannot make so large a picture");
  download(name, blob);
}

export function offerExamples(app: App, examples: Bundled[]): void {
  const menu = find("examples", HTMLElement);
  const unpainted = examples.map((example) => {
    const onclick = (): void => {
      menu.hidePopover();
      app.change(workOfExample(example));
    };
    const frame = make("span", { className: "thumbnail" });
    // Any more is advice for the command line.
    const [sentence] = example.summary.split(/(?<=\.) /);
    const words = [make("b", {}, example.name), make("small", {}, sentence)];
    menu.append(make("button", { className: "card", onclick }, frame, ...words));
    return { name: example.name, frame };
  });
  onOpening("examples", async () => {
    const runner = new Runner();
    for (const { name, frame } of unpainted.splice(0)) {
      fill(frame, thumbnailOf((await runner.run("example", name)).scene));
    }
    runner.stop();
  });
}

async function openFile(app: App, file: File): Promise<void> {
  if (file.size > mostBytes) throw new Error(`${file.name} is past the limit of 16 MiB.`);
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as that, and open it again.`);
  }
  app.change({ ...noSettings, name: file.name, text: text.replace(/\r\n?/g, "\n") });
}

export function offerFiles(app: App): void {
  const input = find("file", HTMLInputElement);
  const save = (): void => download(app.work.name, app.work.text);
  onClick("open", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) openFile(app, file).catch(report);
    input.value = "";
  });
  onClick("save", save);
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  });
}

/** The image that a Tiled map names: a square of each tile's colour, in the legend's order. */
async function downloadTileset(app: App, { palette }: Scene): Promise<void> {
  type Tileset = Record<"imagewidth" | "imageheight" | "tilewidth" | "columns", number>;
  const json = (await app.runner.run("render", "tiled")) ?? "";
  const [tileset] = (JSON.parse(json) as { tilesets: [Tileset & { image: string }] }).tilesets;
  const { imagewidth: width, imageheight: height, tilewidth: side, columns } = tileset;
  const context = contextOf(make("canvas", { width, height }));
  palette.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect((index % columns) * side, Math.floor(index / columns) * side, side, side);
  });
  await downloadPicture(tileset.image, context.canvas);
}

async function downloadMap(app: App, { name, extension }: Format): Promise<void> {
  if (!app.frame) throw new Error("There is no map to download.");
  const { scene, seed, level, levels } = app.frame;
  const label = levels > 1 ? `${seed}-level-${level}` : seed;
  const file = `${app.work.name.replace(/\.struct$/i, "")}-${label}${extension}`;
  if (name === "png") {
    const cell = Math.max(1, Math.min(24, Math.floor(4096 / Math.max(scene.width, scene.height))));
    return downloadPicture(file, pictureOf(scene, cell, app.work.look));
  }
  const text = await app.runner.run("render", name);
  if (text === undefined) throw new Error("There is no map to download.");
  download(file, text);
  if (name === "tiled" || name === "tmx") await downloadTileset(app, scene);
}

export function offerDownloads(app: App, formats: Format[]): void {
  const menu = find("downloads", HTMLElement);
  for (const format of [{ name: "png", extension: ".png" }, ...formats]) {
    const onclick = (): void => {
      menu.hidePopover();
      downloadMap(app, format).catch(report);
    };
    menu.append(make("button", { onclick }, format.name, make("small", {}, format.extension)));
  }
}

/** Opens the work in the page's address, and tells whether there was any. */
export async function openLink(app: App): Promise<boolean> {
  const work = await workOfLink(location.hash).catch(() => {
    notify("This link is damaged, or was cut short.");
  });
  // Else a reload would bring back the link's text, and lose the edits made since.
  history.replaceState(null, "", location.pathname + location.search);
  if (work) app.change(work);
  return work !== undefined;
}

export function offerLinks(app: App): void {
  addEventListener("hashchange", () => void openLink(app));
  onOpening("sharing", async () => {
    const input = find("link", HTMLInputElement);
    input.value = "";
    input.value = await linkTo(app.work);
    input.select();
    const note = find("link-note", HTMLElement);
    try {
      await navigator.clipboard.writeText(input.value);
      fill(note, make("b", {}, "Copied. "), "The link holds the definition and the seed.");
    } catch {
      fill(note, "Copy this link. It holds the definition and the seed.");
    }
  });
}
