// "This map": the verdict on the map that is shown, why it fails, and its legend.

import type { Failure } from "mapgen";

import type { App } from "../app.js";
import { counted, fill, find, make } from "../dom.js";
import type { Scene } from "../map/scene.js";
import { lineLink, swatch } from "../parts.js";
import type { Frame } from "../worker/jobs.js";

const slowMilliseconds = 400;

const blameWords: Partial<Record<string, string>> = {
  barrier: "stands in the way",
  pocket: "is cut off",
  failure: "could not be made",
};

function findings({ error, measures = {}, pocket, regions }: Failure): string[] {
  const lines = Object.entries(measures).map(([it, value]) => `${it} is ${value ?? "undefined"}.`);
  if (error) lines.push(`${error}.`);
  if (pocket) {
    lines.push(
      `The map has ${regions ?? 0} regions, and the largest is striped. The one in the ` +
        `red frame has ${counted(pocket.cells, "cell")}, behind a barrier ` +
        `${counted(pocket.thickness, "cell")} thick.`,
    );
  }
  return lines;
}

function failureSection(app: App, seed: string, failure: Failure): HTMLElement {
  const checks = failure.checks.map((check) => make("code", {}, check));
  const blame = failure.blame.map((it) =>
    make("li", {}, lineLink(app, it), make("b", {}, it.structure), blameWords[it.role] ?? it.role),
  );
  return make(
    "section",
    {},
    make("h2", { className: "fails" }, `Seed ${seed} fails`, ...checks),
    ...findings(failure).map((line) => make("p", {}, line)),
    make("ul", { className: "rows blame" }, ...blame),
  );
}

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

function showDetails(app: App, { seed, failure, scene }: Frame): void {
  const tip = "Point at a cell to see what painted it, and click to go to that line.";
  fill(
    find("details", HTMLElement),
    failure && failureSection(app, seed, failure),
    legendSection(scene),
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
  app.on("outcome", ({ frame }) => {
    clearTimeout(timer);
    timer = undefined;
    find("details", HTMLElement).classList.toggle("stale", !frame);
    if (!frame) {
      say("fails", "Has errors");
      return;
    }
    if (frame.failure) say("fails", `Fails ${frame.failure.checks.join(", ")}`);
    else say("passes", "Passes its checks");
    showDetails(app, frame);
  });
}
