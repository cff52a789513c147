// What the parts of the page share: the work, and what came of it.
//
// A control calls change(). That stores the work and has a worker draw it, and the outcome goes to
// each part that listens. Parts know this class and not each other. After an error the last good
// frame stays, so that the map does not blink while a line is half typed. So a frame can be older
// than the work, and whatever is asked or said about it goes by the frame's own `work`.

import type { LineCost } from "mapgen";

import { messageOf, notify } from "./dom.js";
import type { Draft } from "./work/drafts.js";
import type { Work } from "./work/work.js";
import { type Frame, type Outcome, problemOf } from "./worker/frames.js";
import { latestOnly, NotStarted, Runner, Stopped } from "./worker/runner.js";

interface Events {
  /** Another draft took the place of the open one. `work` follows, with every field. */
  opened: undefined;
  /** With the fields that changed. */
  work: Partial<Work>;
  drawing: undefined;
  outcome: Outcome;
  /** Asks the editor to put its cursor on a line. */
  goToLine: number;
  /** The editor's cursor moved: its line and then that of its block, or none. */
  cursor: number[];
  /** The number of strokes that the map now shows; undefined when it is whole. */
  replay: number | undefined;
  /** Asks for a tab to be shown. */
  tab: string;
  /** The rows to show beside the lines of that work, or none. */
  profile: { work: Work; rows: LineCost[] } | undefined;
}

export class App {
  /** It has made the map that is shown, so it is the quickest to answer questions about that. */
  readonly runner = new Runner();
  frame: Frame | undefined;
  #draft: Draft;
  #draftOfFrame: Draft | undefined;
  #canStore = true;
  readonly #events = new EventTarget();
  readonly #redraw = latestOnly(() => this.#draw(), this.runner);

  constructor(draft: Draft) {
    this.#draft = draft;
    addEventListener("storage", () => this.followStorage());
    addEventListener("beforeunload", (event) => {
      if (this.#draft.isAtRisk) event.preventDefault();
    });
  }

  get draft(): Draft {
    return this.#draft;
  }

  get work(): Readonly<Work> {
    return this.#draft.work;
  }

  on<Name extends keyof Events>(name: Name, listen: (detail: Events[Name]) => void): void {
    this.#events.addEventListener(name, (event) => {
      listen(((event as CustomEvent).detail ?? undefined) as Events[Name]);
    });
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  open(draft: Draft): void {
    this.#draft = draft;
    draft.forgetIfDeleted();
    this.#store();
    this.#redraw();
    this.emit("opened", undefined);
    this.emit("work", draft.work);
  }

  change(changes: Partial<Work>): void {
    this.#draft.change(changes);
    const { name } = this.work;
    this.#store();
    // Art is the one look that the library has to work out.
    const isOnlyLook = Object.keys(changes).join() === "look" && changes.look !== "art";
    if (!isOnlyLook) this.#redraw();
    this.emit("work", name === this.work.name ? changes : { ...changes, name: this.work.name });
  }

  /** To be called when the stored drafts have changed, other than through change(). */
  followStorage(): void {
    this.#draft.forgetIfDeleted();
    if (!this.#draft.isAtRisk) {
      this.emit("work", {});
      return;
    }
    const { name } = this.work;
    this.change({});
    if (this.#canStore) notify(`Another tab changed ${name}. Yours is kept as ${this.work.name}.`);
  }

  #store(): void {
    try {
      this.#draft.store();
      this.#canStore = true;
    } catch {
      if (this.#canStore) notify("This browser cannot keep your work. Save it before you leave.");
      this.#canStore = false;
    }
  }

  async #draw(): Promise<void> {
    this.emit("drawing", undefined);
    const { draft, work } = this;
    const outcome = await this.runner.run("draw", work).catch((error: unknown): Outcome => {
      if (error instanceof Stopped) throw error;
      return { problems: [problemOf(messageOf(error))], cannotStart: error instanceof NotStarted };
    });
    // Its positions are those of a text that has been edited since, and a newer outcome will come.
    if (work.text !== this.work.text && !outcome.frame) return;
    // The last good map of another draft would only mislead.
    if (outcome.frame || draft !== this.#draftOfFrame) this.frame = outcome.frame;
    this.#draftOfFrame = draft;
    this.emit("outcome", outcome);
  }
}
