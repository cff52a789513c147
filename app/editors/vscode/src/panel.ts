import { basename, dirname } from "node:path";
import { type TextDocument, ViewColumn, type WebviewPanel, window } from "vscode";

import { draw } from "./drawing";
import { page } from "./page";

export const seedCommand = "mapgen.chooseSeed";
const pauseInTyping = 200;

/** Shows the map of one document beside it, and follows its edits. */
export class MapPanel {
  #view: WebviewPanel | undefined;
  #document: TextDocument | undefined;
  #seed = 1;
  /** Stays, dimmed, while the text gives no map. */
  #lastPicture: Buffer | undefined;
  #running: AbortController | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly program: () => string) {}

  async show(document: TextDocument | undefined): Promise<void> {
    if (document?.languageId !== "mapgen") return;
    if (document !== this.#document) this.#lastPicture = undefined;
    this.#document = document;
    if (!this.#view) {
      const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
      this.#view = window.createWebviewPanel("mapgen.map", "", place, {
        enableCommandUris: [seedCommand],
      });
      this.#view.onDidDispose(() => {
        this.#view = undefined;
        this.#running?.abort();
      });
    }
    this.#view.title = `Map of ${basename(document.fileName)}`;
    this.#view.reveal(this.#view.viewColumn ?? ViewColumn.Beside, true);
    await this.redraw();
  }

  async chooseSeed(seed: number): Promise<void> {
    this.#seed = seed;
    await this.redraw();
  }

  noteEdit(document: TextDocument): void {
    if (document !== this.#document) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.redraw(), pauseInTyping);
  }

  async redraw(): Promise<void> {
    const [view, document, seed] = [this.#view, this.#document, this.#seed];
    if (!view || !document) return;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const folder = document.uri.scheme === "file" ? dirname(document.fileName) : undefined;
    const { picture, messages } = await draw({
      program: this.program(),
      text: document.getText(),
      folder,
      seed,
      signal,
    });
    if (signal.aborted) return;
    this.#lastPicture = picture ?? this.#lastPicture;
    // The program calls its standard input "-".
    const named = messages.replace(/^-:/gm, () => `${basename(document.fileName)}:`);
    view.webview.html = page(
      seed,
      { picture: this.#lastPicture, messages: named },
      !picture,
      seedCommand,
    );
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#view?.dispose();
  }
}
