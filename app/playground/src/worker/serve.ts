// A worker's whole program: it does the jobs that a Runner sends.

import { version } from "mapgen";

import { messageOf } from "../dom.js";
import { jobs } from "./jobs.js";
import type { Reply, Request } from "./messages.js";

type Job = (input: unknown, onProgress: (value: unknown) => void) => unknown;

const reply = (message: Reply): void => postMessage(message);

// The first call compiles the library.
const started = version().then(
  () => reply({ kind: "started" }),
  () => reply({ kind: "not started" }),
);

async function serve({ id, job, input }: Request): Promise<void> {
  await started;
  try {
    const onProgress = (value: unknown): void => reply({ id, kind: "progress", value });
    reply({ id, kind: "result", value: await (jobs[job] as Job)(input, onProgress) });
  } catch (error) {
    const kind = error instanceof WebAssembly.RuntimeError ? "crash" : "error";
    reply({ id, kind, message: messageOf(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => void serve(data));
