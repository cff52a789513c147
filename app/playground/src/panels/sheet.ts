// "Seeds": twelve maps side by side, to judge a definition by more than one seed.

import { altersMaps, type App } from "../app.js";
import { fill, find, make, messageOf } from "../dom.js";
import { thumbnailOf } from "../map/painter.js";
import { seedAfter } from "../parts.js";
import { latestOnly, Runner, Stopped } from "../worker/runner.js";

const pageSize = 12;

export function startSheet(app: App): void {
  const panel = find("sheet", HTMLElement);
  const runner = new Runner();
  let first = "1";
  let changes = 0;

  const cards = Array.from({ length: pageSize }, (_, index) => {
    const [frame, caption] = [make("span", { className: "thumbnail" }), make("small")];
    const onclick = (): void => app.change({ seed: seedAfter(first, index) });
    return {
      frame,
      caption,
      button: make("button", { className: "card", onclick }, frame, caption),
    };
  });
  const markCurrent = (): void => {
    cards.forEach(({ button }, index) => {
      button.ariaCurrent = String(seedAfter(first, index) === app.frame?.seed);
    });
  };

  const paint = latestOnly(async () => {
    const started = changes;
    for (const [index, { frame, caption, button }] of cards.entries()) {
      if (panel.hidden || changes !== started) return;
      const seed = seedAfter(first, index);
      try {
        const { scene, passed } = await runner.run("thumbnail", { ...app.work, seed });
        fill(frame, thumbnailOf(scene));
        fill(caption, seed, !passed && make("b", { className: "fails" }, "fails"));
        Object.assign(button, { className: "card", title: "" });
      } catch (error) {
        if (error instanceof Stopped) return;
        Object.assign(button, { className: "card stale", title: messageOf(error) });
      }
    }
  }, runner);
  const refresh = (): void => {
    ++changes;
    markCurrent();
    paint();
  };
  const turn = (label: string, pages: number): HTMLElement => {
    const onclick = (): void => {
      const isNearZero = BigInt(first) + BigInt(pages * pageSize) < 0n;
      first = isNearZero ? "0" : seedAfter(first, pages * pageSize);
      refresh();
    };
    return make(
      "button",
      { className: "turn", title: label, ariaLabel: label, onclick },
      pages < 0 ? "‹" : "›",
    );
  };

  const grid = make("div", { className: "cards" }, ...cards.map(({ button }) => button));
  fill(panel, turn("Earlier seeds", -1), grid, turn("Later seeds", 1));
  app.on("tab", refresh);
  app.on("work", (it) => (altersMaps(it) || "level" in it) && refresh());
  app.on("outcome", markCurrent);
}
