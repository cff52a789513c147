import type { Jobs } from "./jobs.js";

export interface Request {
  id: number;
  job: keyof Jobs;
  input: unknown;
}

export type Reply =
  | { kind: "started" }
  | { kind: "not started" }
  | { kind: "progress" | "result"; id: number; value: unknown }
  | { kind: "error" | "crash"; id: number; message: string };
