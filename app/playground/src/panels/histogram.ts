import type { Report, Statistic } from "mapgen";

import { counted, make } from "../dom.js";

const shown = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 1 });

/** Its two ends are buttons, which open the seeds that have the least and the most. */
export function histogram(
  stat: Statistic,
  { checked, levels_checked: levels }: Report,
  openSeed: (seed: string, level?: number) => void,
): HTMLElement {
  const title = make("code", {}, stat.stat);
  const { mean, min, max, min_seed, max_seed } = stat;
  if (mean === null || min === null || max === null) {
    return make("figure", {}, make("figcaption", {}, title, make("small", {}, "never defined")));
  }
  const missing = (levels ?? checked) - stat.count;
  const unit = levels === undefined ? "seed" : "level";
  const tallest = Math.max(...stat.histogram.map(({ count }) => count));
  const bars = stat.histogram.map(({ from, to, count }) => {
    const range = from === to ? shown(from) : `${shown(from)} to ${shown(to)}`;
    const bar = make("i", { title: `${range}: ${counted(count, "map")}` });
    bar.style.height = count === 0 ? "0" : `max(2px, ${(100 * count) / tallest}%)`;
    return bar;
  });
  const end = (value: number, seed: string | null, level?: number): HTMLElement => {
    const onclick = (): void => openSeed(seed ?? "0", level);
    return make(
      "button",
      { className: "link", title: `Open seed ${seed ?? 0}`, onclick },
      shown(value),
    );
  };
  return make(
    "figure",
    {},
    make("figcaption", {}, title, make("small", {}, `mean ${shown(mean)}`)),
    make("div", { className: "bars" }, ...bars),
    make(
      "div",
      { className: "ends" },
      end(min, min_seed, stat.min_level),
      missing > 0 &&
        make("small", { className: "fails" }, `undefined for ${counted(missing, unit)}`),
      end(max, max_seed, stat.max_level),
    ),
  );
}
