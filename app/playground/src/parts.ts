// Small pieces of the page that several panels show.

import type { App } from "./app.js";
import { make } from "./dom.js";

export interface Place {
  file: string;
  line: number;
}

export function placeText(app: App, { file, line }: Place): string {
  return file === app.work.name ? `line ${line}` : `${file}:${line}`;
}

/** A button that goes to the line, if it is in the editor. */
export function lineLink(app: App, place: Place): HTMLElement {
  const text = placeText(app, place);
  if (place.file !== app.work.name) return make("span", { className: "quiet" }, text);
  const onclick = (): void => app.emit("goToLine", place.line);
  return make("button", { className: "link", onclick }, text);
}

export function swatch(color: string | undefined): HTMLElement {
  const element = make("i", { className: "swatch" });
  element.style.background = color ?? "";
  return element;
}

/** Seeds have 64 bits, and wrap round. */
export function seedAfter(seed: string, steps: number): string {
  return BigInt.asUintN(64, BigInt(seed) + BigInt(steps)).toString();
}
