// The slider that paints the map again, stroke by stroke.

import type { App } from "../app.js";
import { counted, fill, find } from "../dom.js";
import { lineLink } from "../parts.js";
import { latestOnly } from "../worker/runner.js";
import type { MapView } from "./view.js";

const strokeMilliseconds = 90;
const longestMilliseconds = 6000;

export function startReplay(app: App, view: MapView): void {
  const slider = find("strokes", HTMLInputElement);
  const caption = find("stroke", HTMLOutputElement);
  const button = find("play", HTMLButtonElement);
  let animation: number | undefined;

  const showWhole = (): void => {
    const { frame } = app;
    slider.max = String(frame?.strokeCount ?? 0);
    slider.value = slider.max;
    view.show(frame?.scene);
    view.overlay({ frame });
    fill(caption, frame && counted(frame.strokeCount, "stroke"));
    app.emit("replay", undefined);
  };
  const follow = latestOnly(async () => {
    const { frame } = app;
    const count = slider.valueAsNumber;
    if (!frame || count === frame.strokeCount) {
      showWhole();
      return;
    }
    const step = await app.runner.run("replay", { work: frame.work, count });
    if (frame !== app.frame) return;
    const { tiles, latest } = step;
    view.show({ ...frame.scene, tiles, finished: frame.scene.tiles });
    view.overlay({ frame: undefined });
    app.emit("replay", count);
    fill(
      caption,
      latest ? `${latest.tile.name}, ` : "nothing yet",
      latest && lineLink(app, frame.work, latest),
    );
  });

  const pause = (): void => {
    if (animation !== undefined) cancelAnimationFrame(animation);
    animation = undefined;
    button.ariaPressed = "false";
  };
  const play = (): void => {
    const total = Number(slider.max);
    const first = slider.valueAsNumber < total ? slider.valueAsNumber : 0;
    const pace = Math.min(strokeMilliseconds, longestMilliseconds / total);
    const start = performance.now();
    const advance = (): void => {
      slider.valueAsNumber = Math.min(
        total,
        first + Math.floor((performance.now() - start) / pace),
      );
      follow();
      if (slider.valueAsNumber < total) animation = requestAnimationFrame(advance);
      else pause();
    };
    button.ariaPressed = "true";
    advance();
  };

  button.addEventListener("click", () => (animation === undefined ? play() : pause()));
  slider.addEventListener("input", () => {
    pause();
    follow();
  });
  app.on("outcome", ({ frame }) => {
    view.canvas.classList.toggle("stale", !frame);
    pause();
    showWhole();
  });
}
