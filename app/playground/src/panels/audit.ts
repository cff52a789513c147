// "Audit": judges a range of seeds in a worker of its own, and shows the report as it grows.

import type { Report } from "mapgen";

import { altersMaps, type App } from "../app.js";
import { counted, fill, find, make, messageOf } from "../dom.js";
import { lineLink } from "../parts.js";
import { Runner, Stopped } from "../worker/runner.js";
import { histogram } from "./histogram.js";

/** Of a list as reports write it: "0..9,15". */
function countSeeds(list: string): number {
  const spans = list.split(",").map((span) => span.split("..").map(BigInt));
  return Number(spans.reduce((sum, [first = 0n, last = first]) => sum + last - first + 1n, 0n));
}

function headline({ checked, failed, passed, complete }: Report, isRunning: boolean): HTMLElement {
  const seeds = counted(checked, "seed");
  if (passed) return make("h2", { className: "passes" }, `All ${seeds} pass`);
  const state = complete ? "" : isRunning ? " so far" : "; stopped before the rest";
  if (failed === 0) return make("h2", {}, `${seeds} pass${state}`);
  const text = `${failed.toLocaleString("en")} of ${seeds} fail${state}`;
  return make("h2", { className: "fails" }, text);
}

function showReport(app: App, report: Report, isRunning: boolean): void {
  const open = (seed: string, level = 1): void => app.change({ seed, level });
  const checks = report.checks.map(({ check, failed, ran, file, line }) =>
    make(
      "li",
      {},
      make("code", {}, check),
      file !== undefined && line !== undefined && lineLink(app, { file, line }),
      failed > 0
        ? make("small", { className: "fails" }, `${failed.toLocaleString("en")} fail`)
        : make("small", {}, ran === false ? "never ran" : "none fail"),
    ),
  );
  const failures = report.failures.map(({ seed, shown_level: level = 1, checks: failed }) => {
    const onclick = (): void => {
      open(seed, level);
      app.emit("tab", "details");
    };
    return make("button", { title: `Fails ${failed.join(", ")}`, onclick }, `seed ${seed}`);
  });
  const verdict = make(
    "section",
    {},
    headline(report, isRunning),
    make("ul", { className: "rows" }, ...checks),
    make("div", { className: "failures" }, ...failures),
  );
  const figures = report.stats.map((stat) => histogram(stat, open));
  fill(find("audit-report", HTMLElement), verdict, ...figures);
}

export function startAudit(app: App): void {
  const runner = new Runner();
  const button = find("audit-run", HTMLButtonElement);
  const progress = find("audit-progress", HTMLProgressElement);
  const results = find("audit-report", HTMLElement);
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
    setRunning(true);
    fill(results).classList.remove("outdated");
    try {
      await runner.run("audit", job, (report) => {
        latest = report;
        progress.value = report.checked / countSeeds(report.seeds);
        // A button that is replaced between its press and its release gets no click.
        if (report.complete || !results.matches(":active")) showReport(app, report, true);
      });
    } catch (error) {
      if (!(error instanceof Stopped)) fill(results, make("pre", {}, messageOf(error)));
      else if (latest) showReport(app, latest, false);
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
