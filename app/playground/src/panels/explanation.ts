// A map's failure, and its quest's walk, in words.

import type { Failure, PlacedTile, QuestFailure, Walk } from "mapgen";

import type { App } from "../app.js";
import { counted, make } from "../dom.js";
import { lineLink, type Place } from "../parts.js";
import type { Frame } from "../worker/frames.js";

type Row = [place: Place, name: string, words: string];

const blameWords: Partial<Record<string, string>> = {
  barrier: "stands in the way",
  pocket: "is cut off",
  shortcut: "opened a shortcut",
  way: "opened the striped way",
  failure: "could not be made",
};

type Stop = NonNullable<QuestFailure["stops"]>[number];

function questFinding({ problem, sought, unexplored }: QuestFailure): string {
  const reach = "The stripes show how far it gets.";
  return {
    no_start: `There is no ${sought} to begin on.`,
    no_goal: `There is no ${sought} to reach.`,
    cannot_win: `The walker cannot reach ${sought}. ${reach}`,
    cannot_obtain: `The walker cannot reach every ${sought}. ${reach}`,
    can_lose: "The walker can get stuck. The stripes show where it can still go after this:",
    cannot_explore: `No way of playing enters ${counted(unexplored?.cells ?? 0, "cell")}. The stripes show what is entered.`,
    not_needed: `The quest can be won without one ${sought}. The stripes show the way round.`,
  }[problem];
}

function findings(failure: Failure): string[] {
  const { error, measures = {}, undecided, quest, pocket, regions, picture } = failure;
  const lines = Object.entries(measures)
    .filter(([, value]) => !quest || value !== 0)
    .map(
      ([it, value]) =>
        `${it} is ${value ?? (undecided?.includes(it) ? "undecided" : "undefined")}.`,
    );
  for (const part of failure.failed_parts ?? []) lines.push(`The part that fails is ${part}.`);
  if (picture?.flood === "way") lines.push("The stripes show a way that should not be there.");
  if (error) lines.push(`${error}.`);
  if (pocket) {
    lines.push(
      `The map has ${regions ?? 0} regions${quest ? "" : ", and the largest is striped"}. The one ` +
        `in the red frame has ${counted(pocket.cells, "cell")}, behind a barrier ` +
        `${counted(pocket.thickness, "cell")} thick.`,
    );
  }
  if (quest) lines.push(questFinding(quest));
  if (quest?.bold)
    lines.push("It takes a bold jump to get there; spare, in gravity, sets how bold.");
  return lines;
}

function stopWords({ key, cause = "lacks", wanted = 1, held = 0 }: Stop): string {
  if (!key) return "leads the other way";
  if (wanted > 1) return `wants ${wanted} ${key}, and finds ${held}`;
  if (cause === "lacks") return `stops it, for want of ${key}`;
  return `is shut, since ${key} is ${cause === "holds" ? "held" : cause}`;
}

function rowsOf({ blame, covered = [], quest }: Failure): Row[] {
  const at = ({ x, y, level }: PlacedTile): string =>
    `at ${x},${y}${level ? ` on level ${level}` : ""}`;
  const stops = (quest?.stops ?? []).flatMap((stop): Row[] => [
    [stop, stop.tile, `${at(stop)} ${stopWords(stop)}`],
    // A switch is never spent, and nor is a key that falls short or does harm.
    ...stop.keys
      .filter((key) => !key.reached || !stop.cause)
      .map((key): Row => [
        key,
        key.tile,
        `${at(key)} is ${key.reached ? "spent" : "out of reach"}`,
      ]),
  ]);
  return [
    ...covered.map((it): Row => [it, it.by, `covers the ${it.name} at ${it.x},${it.y}`]),
    ...stops,
    ...blame.flatMap((it): Row[] => {
      const words = blameWords[it.role];
      const rows: Row[] = words ? [[it, it.structure, words]] : [];
      const holder = it.placed_by;
      if (holder) rows.push([holder, holder.structure, `holds that ${it.structure}`]);
      return rows;
    }),
  ];
}

/** Each event with the line that put its tile there, which only the failure knows. */
function losingEvents(
  app: App,
  { work }: Frame,
  { events }: Walk,
  { quest }: Failure,
): HTMLElement {
  const items = events.map(({ text, level, x, y }) => {
    const place = quest?.events?.find(
      (it) => it.x === x && it.y === y && (it.level ?? 1) === level,
    );
    return make("li", {}, text, " ", place && place.line > 0 && lineLink(app, work, place));
  });
  return make("ol", { className: "events loses" }, ...items);
}

export function failureSection(app: App, frame: Frame, failure: Failure): HTMLElement {
  const level = failure.shown_level;
  const checks = failure.checks.flatMap((check) => {
    const { file, line } = frame.checks?.find((it) => it.check === check) ?? {};
    const isStated = file !== undefined && line !== undefined;
    return [make("code", {}, check), isStated && lineLink(app, frame.work, { file, line })];
  });
  const rows = rowsOf(failure).map(([place, name, words]) =>
    make(
      "li",
      {},
      lineLink(app, frame.work, place),
      make("span", {}, make("b", {}, name), ` ${words}`),
    ),
  );
  const onclick = (): void => app.change({ level });
  const where =
    level !== undefined && make("button", { className: "link", onclick }, `on level ${level}`);
  return make(
    "section",
    {},
    make("h2", { className: "fails" }, `Seed ${frame.seed} fails`, ...checks, where),
    ...findings(failure).map((line) => make("p", {}, line)),
    frame.walk?.wins === false && losingEvents(app, frame, frame.walk, failure),
    make("ul", { className: "rows blame" }, ...rows),
  );
}

export function winSection(walk: Walk): HTMLElement {
  const title = `The quest can be won in ${counted(walk.positions.length - 1, "step")}`;
  const items = walk.events.map(({ text }) => make("li", {}, text));
  return make("section", {}, make("h2", {}, title), make("ol", { className: "events" }, ...items));
}
