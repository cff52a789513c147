// "Audit": judges a range of seeds in a worker of its own, and shows the report as it grows.

import type { Report } from "mapgen";

import type { App } from "../app.js";
import { counted, fill, find, make, messageOf } from "../dom.js";
import { lineLink } from "../parts.js";
import { altersMaps, type Work } from "../work/work.js";
import { Runner, Stopped } from "../worker/runner.js";
import { FailureList, spansOf } from "./failures.js";
import { histogram } from "./histogram.js";

function countSeeds(list: string): number {
  return Number(spansOf(list).reduce((sum, [first, last]) => sum + last - first + 1n, 0n));
}

function headline({ checked, failed, passed, complete }: Report, isRunning: boolean): HTMLElement {
  const seeds = counted(checked, "seed");
  if (passed) return make("h2", { className: "passes" }, `All ${seeds} pass`);
  const state = complete ? "" : isRunning ? " so far" : "; stopped before the rest";
  if (failed === 0) return make("h2", {}, `${seeds} pass${state}`);
  const text = `${failed.toLocaleString("en")} of ${seeds} fail${state}`;
  return make("h2", { className: "fails" }, text);
}

function checkRows(app: App, work: Work, { checks }: Report): HTMLElement[] {
  const failing = (count: number): HTMLElement =>
    make("small", { className: "fails" }, `${count.toLocaleString("en")} fail`);
  return checks.flatMap(({ check, failed, ran, file, line, lines = [] }) => [
    make(
      "li",
      {},
      make("code", {}, check),
      file !== undefined && line !== undefined && lineLink(app, work, { file, line }),
      failed > 0 ? failing(failed) : make("small", {}, ran === false ? "never ran" : "none fail"),
    ),
    ...lines.map((it) =>
      make(
        "li",
        { className: "part" },
        make("code", {}, it.names.join(", ")),
        lineLink(app, work, it),
        failing(it.failed),
      ),
    ),
  ]);
}

function showReport(failures: FailureList, report: Report, isRunning: boolean): void {
  const { app, work } = failures;
  const open = (seed: string, level = 1): void => app.change({ seed, level });
  failures.update(report);
  fill(
    find("audit-report", HTMLElement),
    make("section", { className: "verdict" }, headline(report, isRunning), failures.element),
    make("ul", { className: "rows" }, ...checkRows(app, work, report)),
    ...report.stats.map((stat) => histogram(stat, report, open)),
  );
}

export function startAudit(app: App): void {
  const runner = new Runner();
  const button = find("audit-run", HTMLButtonElement);
  const progress = find("audit-progress", HTMLProgressElement);
  const results = find("audit-report", HTMLElement);
  let failures: FailureList | undefined;
  let isRunning = false;
  const setRunning = (value: boolean): void => {
    isRunning = value;
    progress.hidden = !value;
    progress.value = 0;
    fill(button, value ? "Stop" : "Run audit");
  };

  const audit = async (): Promise<void> => {
    const seeds = find("audit-seeds", HTMLInputElement).value;
    const stats = find("audit-stats", HTMLInputElement).value.split(";");
    const job = { work: app.work, seeds, stats: stats.filter((it) => it.trim() !== "") };
    let latest: Report | undefined;
    failures?.stop();
    const list = (failures = new FailureList(app, job.work));
    setRunning(true);
    fill(results).classList.remove("outdated");
    try {
      await runner.run("audit", job, (report) => {
        latest = report;
        progress.value = report.checked / countSeeds(report.seeds);
        // A button that is replaced between its press and its release gets no click.
        if (report.complete || !results.matches(":active")) showReport(list, report, true);
      });
    } catch (error) {
      if (error instanceof Stopped) {
        if (latest) showReport(list, latest, false);
      } else fill(results, make("pre", { className: "fails" }, messageOf(error)));
    }
    setRunning(false);
  };

  find("audit-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    if (isRunning) runner.stop();
    else void audit();
  });
  app.on("work", (changes) => {
    if (!altersMaps(changes)) return;
    if (isRunning) runner.stop();
    results.classList.toggle("outdated", results.querySelector("h2") !== null);
  });
}
