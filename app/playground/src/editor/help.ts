// The analysis's help for a word: in a tooltip for the one that is pointed at, and beneath the
// editor for the one at the cursor, since neither a finger nor a keyboard can point.

import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import type { Hover } from "mapgen";

import type { App } from "../app.js";
import { fill, find, make } from "../dom.js";
import { latestOnly, type Runner } from "../worker/runner.js";

export function help(app: App, analyst: Runner): Extension {
  const helpAt = ({ doc }: EditorState, offset: number): Promise<Hover | undefined> =>
    analyst
      .run("hover", { name: app.work.name, text: doc.toString(), offset })
      .catch(() => undefined);

  const tooltip = hoverTooltip(async ({ state }, offset) => {
    const found = await helpAt(state, offset);
    if (!found) return null;
    const dom = make("div", { className: "help" }, make("code", {}, found.title), found.help);
    return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
  });

  const line = find("word-help", HTMLElement);
  const standing = [...line.childNodes];
  let latest: EditorState | undefined;
  const explain = latestOnly(async () => {
    const found = latest && (await helpAt(latest, latest.selection.main.head));
    if (found) fill(line, make("code", {}, found.title), " ", found.help);
    else fill(line, ...standing);
  });
  const follow = EditorView.updateListener.of(({ state, view, selectionSet, docChanged }) => {
    if (!selectionSet && !docChanged) return;
    latest = view.hasFocus ? state : undefined;
    explain();
  });
  return [tooltip, follow];
}
