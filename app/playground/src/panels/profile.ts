// "Profile": which lines the work goes to. While it is the chosen panel it follows every edit, and
// the editor shows its shares beside the lines.

import type { LineCost, Report } from "mapgen";

import type { App } from "../app.js";
import { counted, fill, find, make } from "../dom.js";
import { lineLink, percent } from "../parts.js";
import { altersMaps, type Work } from "../work/work.js";
import { latestOnly, Runner, Stopped } from "../worker/runner.js";

const seeds = "1..100";
const headings = ["work", "", "", "runs", "failed", "ended attempts"];

function tableOf(app: App, work: Work, rows: LineCost[]): HTMLElement {
  const total = rows.reduce((sum, row) => sum + row.work, 0);
  const count = (value: number, className = ""): HTMLElement =>
    make("td", { className: value > 0 ? className : "quiet" }, value.toLocaleString("en"));
  const body = rows.map((row) => {
    const { file, line } = row;
    const share = row.work / (total || 1);
    const bar = make("span", { className: "cost" }, percent(share));
    bar.style.setProperty("--share", String(share));
    return make(
      "tr",
      {},
      make("td", {}, bar),
      make("td", {}, file !== null && line !== null && lineLink(app, work, { file, line })),
      make("td", {}, make("code", {}, row.names.join(", "))),
      count(row.runs),
      count(row.failed_runs),
      count(row.ended_attempts, "fails"),
    );
  });
  const head = make("tr", {}, ...headings.map((it) => make("th", {}, it)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}

export function startProfile(app: App): void {
  const panel = find("profile", HTMLElement);
  const runner = new Runner();
  let isChosen = false;

  const show = (work: Work, { profile: rows = [], checked, complete }: Report): void => {
    if (!isChosen || work.text !== app.work.text) return;
    panel.classList.remove("stale");
    const title = `Where the steps of ${counted(checked, "seed")} went, thrown-away attempts included.`;
    // A button that is replaced between its press and its release gets no click.
    if (complete || !panel.matches(":active")) {
      fill(panel, make("p", { className: "quiet" }, title), tableOf(app, work, rows));
    }
    app.emit("profile", { work, rows });
  };
  const clear = (): void => {
    fill(panel, make("p", { className: "quiet" }, "Counting the steps of each line…"));
    app.emit("profile", undefined);
  };
  const measure = latestOnly(async () => {
    if (!isChosen) return;
    const { work } = app;
    try {
      await runner.run("audit", { work, seeds, profile: true }, (report) => show(work, report));
    } catch (error) {
      if (error instanceof Stopped || !(error instanceof Error)) return;
      fill(panel, make("pre", { className: "fails" }, error.message)).classList.remove("stale");
      app.emit("profile", undefined);
    }
  }, runner);

  app.on("tab", (tab) => {
    // In a narrow window, one goes from here to the editor to see the shares.
    if (tab === "source") return;
    isChosen = tab === "profile";
    if (isChosen) measure();
    else {
      runner.stop();
      clear();
    }
  });
  app.on("opened", clear);
  app.on("work", (changes) => {
    if (!altersMaps(changes)) return;
    panel.classList.add("stale");
    measure();
  });
}
