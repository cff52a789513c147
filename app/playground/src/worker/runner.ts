// The page's end of a worker.
//
// WebAssembly cannot be interrupted, so the only way to stop a job is to end its worker; the next
// job starts another. The map, the editor and each panel have their own Runner, so that stopping
// one, or waiting for it, does not touch the others.

import { messageOf, notify } from "../dom.js";
import type { Jobs } from "./jobs.js";
import type { Reply, Request } from "./messages.js";

/** What a job that was stopped is rejected with. */
export class Stopped extends Error {}

/** What jobs are rejected with if the worker's script or its WebAssembly does not load. */
export class NotStarted extends Error {
  constructor() {
    super("The generator could not be started. Check the connection, and reload the page.");
  }
}

interface Call {
  resolve(value: unknown): void;
  reject(error: Error): void;
  onProgress?(value: unknown): void;
}

export class Runner {
  #worker: Worker | undefined;
  #isWarm = false;
  readonly #calls = new Map<number, Call>();
  #nextId = 0;

  /** False while the worker is still compiling the library, which a restart would only repeat. */
  get isWarm(): boolean {
    return this.#isWarm;
  }

  run<Name extends keyof Jobs>(
    job: Name,
    ...[input, onProgress]: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const request: Request = { id: this.#nextId++, job, input };
    (this.#worker ??= this.#start()).postMessage(request);
    return new Promise((resolve, reject) => {
      this.#calls.set(request.id, { resolve, reject, onProgress });
    });
  }

  stop(reason: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isWarm = false;
    for (const call of this.#calls.values()) call.reject(reason);
    this.#calls.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./serve.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => this.stop(new NotStarted());
    return worker;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "started" || reply.kind === "not started") {
      if (reply.kind === "started") this.#isWarm = true;
      else this.stop(new NotStarted());
      return;
    }
    const call = this.#calls.get(reply.id);
    if (reply.kind === "crash") this.stop(new Error(`the generator stopped: ${reply.message}`));
    if (reply.kind === "error") call?.reject(new Error(reply.message));
    if (reply.kind === "result") call?.resolve(reply.value);
    if (reply.kind === "progress") call?.onProgress?.(reply.value);
    else this.#calls.delete(reply.id);
  }
}

/** For a promise that nothing waits for. */
export function report(error: unknown): void {
  if (!(error instanceof Stopped)) notify(messageOf(error));
}

const patienceMilliseconds = 500;

/**
 * Gives a function that starts `task`. Calls that come while it runs are folded into one more run
 * after it, so that a fast typist builds no queue. If `impatient` is given, that runner is stopped
 * when it keeps such a call waiting.
 */
export function latestOnly(task: () => Promise<void>, impatient?: Runner): () => void {
  let isRunning = false;
  let isWanted = false;
  let timer: ReturnType<typeof setInterval> | undefined;
  const start = (): void => {
    isWanted = isRunning;
    if (isRunning) {
      timer ??= setInterval(() => impatient?.isWarm && impatient.stop(), patienceMilliseconds);
      return;
    }
    isRunning = true;
    void task()
      .catch(report)
      .then(() => {
        isRunning = false;
        clearInterval(timer);
        timer = undefined;
        if (isWanted) start();
      });
  };
  return start;
}
