// What the parts of the page share: the work, and what came of it.
//
// A control calls change(). That stores the work and has a worker draw it, and the outcome goes to
// each part that listens. Parts know this class and not each other. After an error the last good
// frame stays, so that the map does not blink while a line is half typed.

import { messageOf, notify } from "./dom.js";
import { storeWork, type Work } from "./work.js";
import type { Frame, Outcome } from "./worker/jobs.js";
import { latestOnly, type Runner, Stopped } from "./worker/runner.js";

interface Events {
  /** With the fields that changed. */
  work: Partial<Work>;
  drawing: undefined;
  outcome: Outcome;
  /** Asks the editor to put its cursor on a line. */
  goToLine: number;
  /** The editor's cursor moved: its line and then that of its block, or none. */
  cursor: number[];
  tab: string;
}

export class App {
  /** Holds the map that is shown, so questions about that map go to it. */
  readonly runner: Runner;
  frame: Frame | undefined;
  #work: Work;
  #canStore = true;
  readonly #events = new EventTarget();
  readonly #redraw: () => void;

  constructor(work: Work, runner: Runner) {
    this.#work = work;
    this.runner = runner;
    this.#redraw = latestOnly(() => this.#draw(), runner);
  }

  get work(): Readonly<Work> {
    return this.#work;
  }

  on<Name extends keyof Events>(name: Name, listen: (detail: Events[Name]) => void): void {
    this.#events.addEventListener(name, (event) => {
      listen((event as CustomEvent<Events[Name]>).detail);
    });
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  change(changes: Partial<Work>, { isEdit = false } = {}): void {
    this.#work = { ...this.#work, ...changes };
    if (Object.keys(changes).some((field) => field !== "look")) this.#redraw();
    this.#store(isEdit);
    this.emit("work", changes);
  }

  #store(isEdit: boolean): void {
    try {
      storeWork(this.#work, isEdit);
      this.#canStore = true;
    } catch {
      if (this.#canStore) notify("This browser cannot keep your work. Save it before you leave.");
      this.#canStore = false;
    }
  }

  async #draw(): Promise<void> {
    this.emit("drawing", undefined);
    const work = this.#work;
    const outcome = await this.runner.run("draw", work).catch((error: unknown): Outcome => {
      if (error instanceof Stopped) throw error;
      const nowhere = { file: "", line: 0, column: 0, length: 0, hint: "" };
      return { diagnostics: [{ ...nowhere, isError: true, message: messageOf(error) }] };
    });
    // Its positions are those of a text that has been edited since, and a newer outcome will come.
    if (work.text !== this.#work.text && !outcome.frame) return;
    this.frame = outcome.frame ?? this.frame;
    this.emit("outcome", outcome);
  }
}

/** Whether a change can alter the map of a given seed. */
export function altersMaps(changes: Partial<Work>): boolean {
  return ["text", "params", "width", "height"].some((field) => field in changes);
}
