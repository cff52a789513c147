// "This map": the verdict on the map that is shown, why it fails, and its legend.

import type { App } from "../app.js";
import { fill, find, make } from "../dom.js";
import type { Scene } from "../map/scene.js";
import { swatch } from "../parts.js";
import type { Frame } from "../worker/frames.js";
import { failureSection, winSection } from "./explanation.js";

const slowMilliseconds = 400;

function legendSection({ legend, palette, tiles }: Scene): HTMLElement {
  const counts = new Uint32Array(legend.length);
  for (const tile of tiles) counts[tile] = (counts[tile] ?? 0) + 1;
  const entries = legend.map(({ name, glyph, kind }, index) => {
    const count = counts[index] ?? 0;
    if (kind === "void" || count === 0) return undefined;
    const cells = make("small", {}, count.toLocaleString("en"));
    return make("li", {}, swatch(palette[index]), make("kbd", {}, glyph), name, cells);
  });
  const list = make("ul", { className: "legend" }, ...entries);
  return make("section", {}, make("h2", {}, "Tiles"), list);
}

function showDetails(app: App, frame: Frame | undefined): void {
  if (!frame) {
    fill(find("details", HTMLElement));
    return;
  }
  const { failure, refusal, walk, scene } = frame;
  const tip = "Point at a cell to see what painted it, and click to go to that line.";
  fill(
    find("details", HTMLElement),
    refusal !== undefined && make("p", {}, refusal),
    failure && failureSection(app, frame, failure),
    walk?.wins && winSection(walk),
    legendSection(scene),
    make(
      "section",
      {},
      make("h2", {}, "Its command"),
      make("pre", { className: "command" }, frame.command),
    ),
    !failure && make("p", { className: "quiet" }, tip),
  );
}

export function startDetails(app: App): void {
  const verdict = find("verdict", HTMLOutputElement);
  const say = (className: string, text: string): void => {
    fill(verdict, text).className = className;
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  app.on("drawing", () => {
    timer ??= setTimeout(() => say("", "Working"), slowMilliseconds);
  });
  app.on("outcome", ({ frame, cannotStart }) => {
    clearTimeout(timer);
    timer = undefined;
    find("details", HTMLElement).classList.toggle("stale", !frame);
    if (!frame) say("fails", cannotStart ? "Cannot start" : "Has errors");
    else if (frame.refusal !== undefined) say("fails", "Needs a quest");
    else if (frame.failure) say("fails", `Fails ${frame.failure.checks.join(", ")}`);
    else say("passes", "Passes its checks");
    showDetails(app, app.frame);
  });
}
