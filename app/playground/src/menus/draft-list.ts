// "Drafts" and "New", and the name of the open work.

import type { App } from "../app.js";
import { counted, fill, find, make, notify, onClick, onOpening } from "../dom.js";
import * as drafts from "../work/drafts.js";
import firstLevel from "../work/first-level.struct?raw";
import { type Look, newWork, stemOf } from "../work/work.js";

const { Draft } = drafts;
type Stored = drafts.StoredDraft;

export function newDraft(look: Look): drafts.Draft {
  return new Draft(newWork(drafts.freeName("level.struct"), firstLevel, look));
}

function summaryOf({ work, edited }: Stored): string {
  const time = new Date(edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const lines = counted(work.text.trimEnd().split("\n").length, "line");
  return [edited > 0 && time, lines, `seed ${work.seed}`].filter(Boolean).join(" · ");
}

class DraftList {
  readonly #menu = find("drafts", HTMLElement);

  constructor(readonly app: App) {
    onOpening(this.#menu, () => this.#show());
  }

  #show(): void {
    const { key } = this.app.draft;
    const rows = drafts.storedDrafts().map((it) => this.#row(it, it.key === key));
    const none = "Whatever you change is kept here, in this browser.";
    fill(find("draft-list", HTMLElement), ...rows, rows.length === 0 && make("li", {}, none));
  }

  #row(stored: Stored, isOpen: boolean): HTMLElement {
    const { name } = stored.work;
    const open = (): void => {
      this.#menu.hidePopover();
      // Another tab may have changed it since the list was shown.
      const { work } = drafts.storedDrafts().find(({ key }) => key === stored.key) ?? stored;
      if (!isOpen) this.app.open(new Draft(work));
    };
    const action = (label: string, onclick: () => void): HTMLElement =>
      make("button", { className: "quiet", ariaLabel: `${label} ${name}`, onclick }, label);
    const words = [make("b", {}, name), make("small", {}, summaryOf(stored))];
    const row = make(
      "li",
      { ariaCurrent: String(isOpen) },
      make("button", { className: "card", onclick: open }, ...words),
      action("Rename", () => this.#askForName(row, stored)),
      action("Delete", () => this.#delete(stored)),
    );
    return row;
  }

  #askForName(row: HTMLElement, stored: Stored): void {
    const input = make("input", { value: stemOf(stored.work.name), ariaLabel: "New name" });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      const stem = stemOf(input.value.trim()).replace(/[/\\:*?"<>|]/g, "-");
      if (stem !== "" && stem !== stemOf(stored.work.name)) this.#rename(stored, `${stem}.struct`);
      this.#show();
    };
    const button = make("button", { className: "primary" }, "Rename");
    fill(row, make("form", { onsubmit }, input, button));
    input.focus();
    input.select();
  }

  #rename({ key }: Stored, wanted: string): void {
    const name = drafts.freeName(wanted);
    const stored = drafts.storedDrafts().find((it) => it.key === key);
    if (key === this.app.draft.key) this.app.change({ name });
    else if (stored) drafts.writeDraft({ ...stored, work: { ...stored.work, name } });
  }

  #delete({ key }: Stored): void {
    const stored = drafts.storedDrafts().find((it) => it.key === key);
    if (stored) {
      drafts.deleteDraft(stored);
      this.app.followStorage();
      const onclick = (): void => {
        drafts.writeDraft(stored);
        this.app.open(new Draft(stored.work));
        notify(`${stored.work.name} is back.`);
      };
      const undo = make("button", { className: "link", onclick }, "Undo");
      notify(`Deleted ${stored.work.name}. `, undo);
    }
    this.#show();
  }
}

export function offerDrafts(app: App): void {
  new DraftList(app);
  for (const id of ["new", "drafts-new"]) {
    onClick(id, () => {
      find("drafts", HTMLElement).hidePopover();
      app.open(newDraft(app.work.look));
      app.emit("tab", "guide");
    });
  }
  app.on("work", () => {
    const { draft, work } = app;
    document.title = `${work.name} · mapgen playground`;
    const state = draft.isAtRisk
      ? make("small", { className: "fails" }, "not kept")
      : draft.key !== undefined && make("small", {}, "kept in Drafts");
    fill(find("name", HTMLElement), make("span", {}, work.name), state);
  });
}
