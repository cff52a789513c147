// "Seeds": twelve maps side by side, to judge a definition by more than one seed.

import type { App } from "../app.js";
import { fill, find, make, messageOf } from "../dom.js";
import { thumbnailOf } from "../map/painter.js";
import { seedAfter } from "../parts.js";
import { altersMaps } from "../work/work.js";
import { latestOnly, Runner, Stopped } from "../worker/runner.js";

const pageSize = 12;

/** A card is of one seed for as long as it lasts, so it cannot open another than it shows. */
class Card {
  readonly #frame = make("span", { className: "thumbnail" });
  readonly #caption = make("small");
  readonly button = make("button", { className: "card" }, this.#frame, this.#caption);

  constructor(
    app: App,
    readonly seed: string,
  ) {
    this.button.onclick = () => app.change({ seed });
    this.show();
  }

  show(picture?: HTMLElement, fault?: string, title = ""): void {
    fill(this.#frame, picture);
    fill(this.#caption, this.seed, fault && make("b", { className: "fails" }, fault));
    Object.assign(this.button, { className: "card", title });
  }
}

/** Pages are 1 to 12, 13 to 24 and so on. Seed 0 has one that begins with it. */
function firstOfPage(seed: string): string {
  const number = BigInt(seed);
  return number === 0n ? "0" : String(number - ((number - 1n) % BigInt(pageSize)));
}

export function startSheet(app: App): void {
  const panel = find("sheet", HTMLElement);
  const grid = make("div", { className: "cards" });
  const runner = new Runner();
  let cards: Card[] = [];
  /** Replaced by another list whenever the pictures go out of date. */
  let unpainted: Card[] = [];

  const paint = latestOnly(async () => {
    const queue = unpainted;
    for (const card of [...queue]) {
      if (panel.hidden) return;
      const work = { ...app.work, seed: card.seed };
      const made = await runner.run("thumbnail", work).catch((error: unknown) => {
        if (error instanceof Stopped) throw error;
        return messageOf(error);
      });
      if (queue !== unpainted) return;
      if (typeof made === "string") card.show(undefined, "no map", made);
      else card.show(thumbnailOf(made.scene, work.look), made.fault);
      queue.shift();
    }
  }, runner);
  const refresh = (): void => {
    for (const { button } of cards) button.classList.add("stale");
    unpainted = [...cards];
    paint();
  };
  const markCurrent = (): void => {
    for (const { button, seed } of cards) button.ariaCurrent = String(seed === app.frame?.seed);
  };
  const turnTo = (first: string): void => {
    cards = Array.from({ length: pageSize }, (_, index) => new Card(app, seedAfter(first, index)));
    fill(grid, ...cards.map(({ button }) => button));
    markCurrent();
    refresh();
  };
  const turn = (label: string, pages: number): HTMLElement => {
    const onclick = (): void => {
      const first = BigInt(cards[0]?.seed ?? 1) + BigInt(pages * pageSize);
      turnTo(first < 0n ? "0" : seedAfter(String(first), 0));
    };
    const arrow = pages < 0 ? "‹" : "›";
    return make("button", { className: "turn", title: label, ariaLabel: label, onclick }, arrow);
  };

  fill(panel, turn("Earlier seeds", -1), grid, turn("Later seeds", 1));
  turnTo("1");
  let followed: string | undefined;
  app.on("tab", paint);
  app.on("work", (it) => (altersMaps(it) || "level" in it || "look" in it) && refresh());
  app.on("outcome", ({ frame }) => {
    const isNew = frame && frame.seed !== followed;
    if (isNew && !cards.some(({ seed }) => seed === frame.seed)) turnTo(firstOfPage(frame.seed));
    followed = frame?.seed ?? followed;
    markCurrent();
  });
}
