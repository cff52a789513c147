// "Open" and "Save": the definition as a file.

import type { App } from "../app.js";
import { copy, fill, find, make, onClick } from "../dom.js";
import { Draft } from "../work/drafts.js";
import { contentOf, mostBytes, newWork } from "../work/work.js";
import { report } from "../worker/runner.js";
import { saveFile } from "./saving.js";

async function openFile(app: App, file: File): Promise<void> {
  if (file.size > mostBytes) throw new Error(`${file.name} is past the limit of 16 MiB.`);
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as that, and open it again.`);
  }
  const { look, seed } = app.work;
  app.open(new Draft({ ...newWork(file.name, text.replace(/\r\n?/g, "\n"), look), seed }));
}

export function offerOpening(app: App): void {
  const input = find("file", HTMLInputElement);
  for (const id of ["open", "drafts-open"]) {
    onClick(id, () => {
      find("drafts", HTMLElement).hidePopover();
      input.click();
    });
  }
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) openFile(app, file).catch(report);
    input.value = "";
  });
}

/** The file holds only the text, so the rest of the work is shown as a command. */
export function offerSaving(app: App): void {
  const popover = find("saved", HTMLElement);
  let hasErrors = false;
  const showCommand = (): void => {
    const { frame, work } = app;
    const isCurrent =
      frame && contentOf(frame.work) === contentOf(work) && frame.work.level === work.level;
    const title = make(
      "p",
      {},
      "Saved ",
      make("b", {}, work.name),
      ", which holds the text alone.",
    );
    if (!isCurrent) {
      const when = hasErrors ? "its errors are mended" : "the map is made";
      fill(popover, title, `Save again when ${when}, for the command with the seed and settings.`);
      return;
    }
    const onclick = async (): Promise<void> => {
      fill(button, (await copy(frame.command)) ? "Copied" : "Select it to copy it");
    };
    const button = make("button", { className: "link", onclick }, "Copy");
    const command = make("pre", { className: "command" }, frame.command);
    fill(popover, title, "This command gives the map that you see:", command, button);
  };
  const save = (): void => {
    saveFile(app.work.name, app.work.text);
    showCommand();
    popover.showPopover();
  };
  app.on("outcome", ({ frame }) => {
    hasErrors = !frame;
    if (popover.matches(":popover-open")) showCommand();
  });
  // After a change, the command would no longer be that of the saved file.
  app.on("work", () => popover.hidePopover());
  onClick("save", save);
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  });
}
