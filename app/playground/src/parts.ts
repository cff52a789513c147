// Small pieces of the page that several panels show.

import type { App } from "./app.js";
import { make, notify } from "./dom.js";
import { movedLine } from "./work/lines.js";
import type { Work } from "./work/work.js";

/** A line of `source`, or of a file that it includes. The editor may have changed it since. */
export interface Place {
  file: string;
  line: number;
}

export function placeText(app: App, source: Work, { file, line }: Place): string {
  if (file !== source.name) return `${file}:${line}`;
  const now = movedLine(source.text, app.work.text, line);
  return now === undefined ? "an edited line" : `line ${now}`;
}

export function goToLine(app: App, source: Work, line: number): void {
  const now = movedLine(source.text, app.work.text, line);
  if (now === undefined) notify("That line has been edited since this was made.");
  else app.emit("goToLine", now);
}

/** A button that goes to the line, if it is in the editor. */
export function lineLink(app: App, source: Work, place: Place): HTMLElement {
  const text = placeText(app, source, place);
  if (place.file !== source.name) return make("span", { className: "quiet" }, text);
  const onclick = (): void => goToLine(app, source, place.line);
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

/** A share from 0 to 1. */
export function percent(share: number): string {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
}
