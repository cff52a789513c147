// The text editor, and its ties to the rest of the page.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { type EditorState, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import * as view from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { App } from "../app.js";
import { find } from "../dom.js";
import type { Draft } from "../work/drafts.js";
import type { Runner } from "../worker/runner.js";
import { completion } from "./completion.js";
import { costGutter, showCosts } from "./costs.js";
import { help } from "./help.js";
import { showProblems } from "./problems.js";

const { EditorView } = view;

interface Opening {
  from: Draft;
  to: Draft;
}

/** Opening another draft is one more edit, so that Ctrl+Z goes back to the last with all its settings. */
const opening = StateEffect.define<Opening>();

/** The cursor's line, and the line that opens the block around it: a relation may take several. */
function linesAtCursor({ doc, selection }: EditorState): number[] {
  const own = doc.lineAt(selection.main.head).number;
  for (let line = own - 1, depth = 0; line > Math.max(0, own - 20); --line) {
    const code = doc.line(line).text.replace(/"(\\.|[^"\\])*"|;.*/g, "");
    depth += code.split("}").length - code.split("{").length;
    if (depth < 0) return /^\S/.test(code) ? [own] : [own, line];
  }
  return [own];
}

function editing(): Extension {
  return [
    view.lineNumbers(),
    view.highlightActiveLine(),
    view.highlightActiveLineGutter(),
    view.highlightSpecialChars(),
    EditorView.lineWrapping,
    commands.history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    view.keymap.of(closeBracketsKeymap),
    view.keymap.of([...commands.defaultKeymap, ...commands.historyKeymap, ...searchKeymap]),
    EditorView.theme({}, { dark: true }),
    EditorView.scrollMargins.of(() => ({ top: 12, bottom: 12 })),
    EditorView.contentAttributes.of({ "aria-label": "Definition" }),
  ];
}

function tellOfCursor(app: App): Extension {
  return EditorView.updateListener.of((update) => {
    const { docChanged, selectionSet, focusChanged } = update;
    const { hasFocus } = update.view;
    // While one types, the whole map matters more than one line's part of it.
    if (hasFocus && selectionSet && !docChanged) app.emit("cursor", linesAtCursor(update.state));
    else if (docChanged || (focusChanged && !hasFocus)) app.emit("cursor", []);
  });
}

/** Keeps the editor's text and the app's the same, whichever changes. */
function followDrafts(app: App, editor: view.EditorView): Extension {
  let shown = app.draft;
  app.on("opened", () => {
    if (app.draft === shown) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: app.work.text },
      selection: { anchor: 0 },
      effects: opening.of({ from: shown, to: app.draft }),
      annotations: commands.isolateHistory.of("full"),
    });
    editor.scrollDOM.scrollTo(0, 0);
  });
  // After a choice from a menu, the focus is not in the editor.
  addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!isUndo || isTyping || event.defaultPrevented) return;
    if (commands.undo(editor)) event.preventDefault();
  });
  const openingsOf = ({ effects }: Transaction): Opening[] =>
    effects.flatMap((effect) => (effect.is(opening) ? [effect.value] : []));
  return [
    commands.invertedEffects.of((transaction) =>
      openingsOf(transaction).map(({ from, to }) => opening.of({ from: to, to: from })),
    ),
    EditorView.updateListener.of(({ transactions, docChanged, state }) => {
      const [opened] = transactions.flatMap(openingsOf);
      if (opened) shown = opened.to;
      if (shown !== app.draft) app.open(shown);
      else if (docChanged && !opened) app.change({ text: state.doc.toString() });
    }),
  ];
}

/** Gives a function that adds the language, which comes later since a worker knows its words. */
export function startEditor(app: App, analyst: Runner): (language: Extension) => void {
  const parent = find("editor", HTMLElement);
  const editor = new EditorView({ doc: app.work.text, parent });
  const add = (extension: Extension): void =>
    editor.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  add([completion(app, analyst, editor), help(app, analyst), costGutter, editing()]);
  add([followDrafts(app, editor), tellOfCursor(app)]);

  app.on("goToLine", (number) => {
    const { doc } = editor.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const anchor = line.from + line.text.search(/\S|$/);
    editor.focus();
    editor.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }),
    });
  });
  app.on("outcome", ({ problems }) => showProblems(app, editor, problems));
  app.on("profile", (profile) => showCosts(editor, profile));
  // The list of problems, and a phone's keyboard, take their room from the editor.
  new ResizeObserver(() => {
    if (editor.hasFocus) editor.dispatch({ scrollIntoView: true });
  }).observe(parent);
  return add;
}
