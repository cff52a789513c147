// The tabs. In a narrow window the editor is one of them, so that the map stays in sight.

import type { App } from "../app.js";
import { find } from "../dom.js";

const editorTab = "source";

/** `first` is the panel to begin with, where the editor has a place of its own. */
export function startTabs(app: App, first: string): void {
  const inputs = [...find("tabs", HTMLElement).querySelectorAll("input")];
  // As in page.css.
  const narrow = matchMedia("(width < 820px)");
  let panel = first;
  let isEditing = true;
  const show = (): void => {
    const chosen = narrow.matches && isEditing ? editorTab : panel;
    for (const input of inputs) {
      input.checked = input.value === chosen;
      const isBeside = input.value === editorTab && !narrow.matches;
      find(input.value, HTMLElement).hidden = !input.checked && !isBeside;
    }
  };
  show();
  for (const input of inputs) input.addEventListener("change", () => app.emit("tab", input.value));
  app.on("tab", (chosen) => {
    isEditing = chosen === editorTab;
    if (!isEditing) panel = chosen;
    show();
  });
  app.on("goToLine", () => app.emit("tab", editorTab));
  narrow.addEventListener("change", () => app.emit("tab", isEditing ? editorTab : panel));
  // The verdict leads to its reasons.
  find("verdict", HTMLElement).addEventListener("click", () => {
    app.emit("tab", find("problems", HTMLElement).querySelector(".error") ? editorTab : "details");
  });
}
