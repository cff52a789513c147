// The text editor, and the list of problems beneath it.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { EditorState, Extension, Text } from "@codemirror/state";
import * as view from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Diagnostic } from "mapgen";

import type { App } from "../app.js";
import { fill, find, make } from "../dom.js";
import { lineLink } from "../parts.js";

const { EditorView } = view;

// The library counts code points, and the editor UTF-16 units.
function markOf(text: Text, { line, column, length, isError, message, hint }: Diagnostic): Mark {
  const { from, to, text: content } = text.line(Math.min(line, text.lines));
  const offset = (count: number): number => Array.from(content).slice(0, count).join("").length;
  return {
    from: from + (column > 0 ? offset(column - 1) : content.search(/\S|$/)),
    to: column > 0 ? from + offset(column - 1 + length) : to,
    severity: isError ? "error" : "warning",
    message: hint ? `${message}\n${hint}` : message,
  };
}

function problemRow(app: App, problem: Diagnostic): HTMLElement {
  const { isError, line, file, message, hint } = problem;
  const isOfSetting = line === 0 && file !== "" && file !== app.work.name;
  return make(
    "li",
    { className: isError ? "error" : "warning" },
    line > 0 && lineLink(app, problem),
    make("span", {}, isOfSetting && `${file}: `, message, hint !== "" && make("small", {}, hint)),
  );
}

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
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    syntaxHighlighting(classHighlighter),
    // Tab indents nothing, so that it can still leave the editor.
    view.keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap]),
    view.keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorView.theme({}, { dark: true }),
    EditorView.contentAttributes.of({ "aria-label": "Definition" }),
  ];
}

export function startEditor(app: App, language: Extension): void {
  let isReplacing = false;
  const follow = EditorView.updateListener.of((update) => {
    if (update.docChanged && !isReplacing) {
      app.change({ text: update.state.doc.toString() }, { isEdit: true });
    }
    if (update.docChanged || update.selectionSet || update.focusChanged) {
      // While one types, the whole map matters more than one line's part of it.
      const isLit = update.view.hasFocus && update.selectionSet && !update.docChanged;
      if (isLit || !update.view.hasFocus || update.docChanged) {
        app.emit("cursor", isLit ? linesAtCursor(update.state) : []);
      }
    }
  });
  const editor = new EditorView({
    doc: app.work.text,
    extensions: [editing(), language, follow],
    parent: find("editor", HTMLElement),
  });

  // An example, a file or a link is one more edit, which Ctrl+Z takes back.
  app.on("work", ({ text }) => {
    if (text === undefined || text === editor.state.doc.toString()) return;
    isReplacing = true;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
    });
    editor.scrollDOM.scrollTo(0, 0);
    isReplacing = false;
  });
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
  app.on("outcome", ({ diagnostics }) => {
    const own = diagnostics.filter(({ file, line }) => file === app.work.name && line > 0);
    const marks = own.map((it) => markOf(editor.state.doc, it));
    editor.dispatch(setDiagnostics(editor.state, marks));
    fill(find("problems", HTMLElement), ...diagnostics.map((it) => problemRow(app, it)));
  });
}
