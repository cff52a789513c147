// Offers the words that the library's analysis says fit at the cursor.

import * as autocomplete from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

import type { App } from "../app.js";
import { onClick } from "../dom.js";
import type { Runner } from "../worker/runner.js";

const word = /\$?[\p{L}\p{N}_]*$/u;

/** Enter ends the line, unless the user has picked a word or is partway through the first. */
function acceptIfMeant(editor: EditorView): boolean {
  const { state } = editor;
  const { head } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(head).from, head);
  const typed = word.exec(before)?.[0].toLowerCase() ?? "";
  const labels = autocomplete.currentCompletions(state).map(({ label }) => label.toLowerCase());
  const isPicked = (autocomplete.selectedCompletionIndex(state) ?? 0) > 0;
  const isPartway = labels[0]?.startsWith(typed) === true && !labels.includes(typed);
  return (isPicked || isPartway) && autocomplete.acceptCompletion(editor);
}

export function completion(app: App, analyst: Runner, editor: EditorView): Extension {
  const source: autocomplete.CompletionSource = async (context) => {
    if (!context.explicit && !context.matchBefore(word)?.text) return null;
    const at = { name: app.work.name, text: context.state.doc.toString(), offset: context.pos };
    const found = await analyst.run("complete", at).catch(() => undefined);
    if (!found) return null;
    const options = found.items.map(({ text, role, help }, rank) => ({
      label: text,
      detail: help || role,
      // Keeps the library's order among words that match equally well.
      sortText: String(rank).padStart(7, "0"),
    }));
    return { from: found.from, to: found.to, options, validFor: /^\$?[\p{L}\p{N}_]*$/u };
  };
  onClick("suggest", () => {
    editor.focus();
    autocomplete.startCompletion(editor);
  });
  const keys = [
    // Tab indents nothing, so that it can still leave the editor.
    { key: "Tab", run: autocomplete.acceptCompletion },
    { key: "Enter", run: acceptIfMeant },
    ...autocomplete.completionKeymap.filter(({ key }) => key !== "Enter"),
  ];
  return [
    autocomplete.autocompletion({ override: [source], icons: false, defaultKeymap: false }),
    Prec.highest(keymap.of(keys)),
  ];
}
