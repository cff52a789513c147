import type { Jobs } from "./jobs.js";

export interface Request {
  id: number;
  job: keyof Jobs;
  input: unknown;
}

export type Reply = { id: number } & (
  { kind: "progress" | "result"; value: unknown } | { kind: "error" | "crash"; message: string }
);
