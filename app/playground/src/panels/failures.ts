// The seeds that failed an audit, each a button that opens it.
//
// A report lists only the first ten. More are found by auditing the seeds after the last one listed.

import type { Failure, Report } from "mapgen";

import type { App } from "../app.js";
import { fill, make } from "../dom.js";
import type { Work } from "../work/work.js";
import { report as reportError, Runner } from "../worker/runner.js";

const moreAtOnce = 50;

/** Of a list as reports write it, in rising order: "0..9,15". */
export function spansOf(list: string): [first: bigint, last: bigint][] {
  return list.split(",").map((span) => {
    const [first = 0n, last = first] = span.split("..").map(BigInt);
    return [first, last];
  });
}

function seedsAfter(list: string, seed: bigint): string {
  return spansOf(list)
    .filter(([, last]) => last > seed)
    .map(([first, last]) => `${first > seed ? first : seed + 1n}..${last}`)
    .join(",");
}

export class FailureList {
  readonly element = make("div", { className: "failures" });
  readonly #runner = new Runner();
  #listed: Failure[] = [];
  #report: Report | undefined;
  #isSearching = false;

  constructor(
    readonly app: App,
    readonly work: Work,
  ) {}

  /** Takes the audit's latest report. */
  update(report: Report): void {
    this.#report = report;
    if (report.failures.length > this.#listed.length) this.#listed = [...report.failures];
    this.#show();
  }

  stop(): void {
    this.#runner.stop();
  }

  #show(): void {
    const buttons = this.#listed.map(({ seed, shown_level: level = 1, checks }) => {
      const onclick = (): void => {
        this.app.change({ seed, level });
        this.app.emit("tab", "details");
      };
      return make("button", { title: `Fails ${checks.join(", ")}`, onclick }, `seed ${seed}`);
    });
    const unlisted = (this.#report?.failed ?? 0) - this.#listed.length;
    const onclick = (): void => void this.#findMore().catch(reportError);
    const label = this.#isSearching ? "Looking…" : `${unlisted.toLocaleString("en")} more`;
    const more = make("button", { className: "more", disabled: this.#isSearching, onclick }, label);
    fill(this.element, ...buttons, unlisted > 0 && more);
  }

  async #findMore(): Promise<void> {
    const { seeds: all = "", failed = 0 } = this.#report ?? {};
    const wanted = Math.min(failed, this.#listed.length + moreAtOnce);
    this.#isSearching = true;
    try {
      while (this.#listed.length < wanted) {
        this.#show();
        const seeds = seedsAfter(all, BigInt(this.#listed.at(-1)?.seed ?? -1));
        const count = wanted - this.#listed.length;
        const found = await this.#runner.run("failures", { work: this.work, seeds, count });
        if (found.length === 0) break;
        this.#listed.push(...found.slice(0, count));
      }
    } finally {
      this.#isSearching = false;
      this.stop();
      this.#show();
    }
  }
}
