import { type Engine, type Recipe, Status } from "./engine.js";
import { MapgenError } from "./error.js";
import type { AuditOptions, Report } from "./report.js";
import { findingsLayout } from "./structs.js";
import type { Pointer } from "./wasm.js";

const sliceMilliseconds = 100;

/**
 * Audits a slice of time at a step, and gives the report after each. The last is complete.
 * Between steps, the caller may let the event loop run.
 */
export function* auditInSlices(
  engine: Engine,
  recipe: Recipe,
  seeds: string,
  { expect = [], stats = [], profile = false }: AuditOptions,
): Generator<Report, void> {
  const { wasm } = engine;
  const handle = wasm._mapgen_report_new();
  const check = (status: number): boolean => {
    if (status !== Status.error) return status === Status.ok;
    throw new MapgenError(engine.text(wasm._mapgen_report_message(handle)));
  };
  const slice = (run: () => number): Report => {
    engine.deadline = performance.now() + sliceMilliseconds;
    return readReport(engine, handle, check(run()));
  };
  try {
    let report = engine.withScratch((scratch) => {
      for (const text of expect) check(wasm._mapgen_add_expectation(handle, scratch.text(text)));
      for (const text of stats) check(wasm._mapgen_add_statistic(handle, scratch.text(text)));
      check(wasm._mapgen_set_profile(handle, Number(profile)));
      check(wasm._mapgen_set_progress(handle, engine.untilDeadline, 0));
      const definition = engine.definition(recipe);
      return slice(() => wasm._mapgen_audit_text(handle, definition, scratch.text(seeds), 1));
    });
    yield report;
    while (!report.complete) yield (report = slice(() => wasm._mapgen_resume_audit(handle, 1)));
  } finally {
    wasm._mapgen_report_free(handle);
  }
}

function readReport(engine: Engine, handle: Pointer, passed: boolean): Report {
  const findings = engine.wasm._mapgen_report_findings(handle);
  const { text, json, junit } = engine.struct(findings, findingsLayout);
  return { ...(JSON.parse(json) as Report), passed, text, json, junit };
}
