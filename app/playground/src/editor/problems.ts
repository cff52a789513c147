// Errors and warnings: marks in the text, and the list beneath it.

import { type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import type { App } from "../app.js";
import { fill, find, make } from "../dom.js";
import { lineLink } from "../parts.js";
import type { Problem } from "../worker/frames.js";

// The library counts code points, and the editor UTF-16 units.
function markOf(text: Text, { line, column, length, isError, message, hint }: Problem): Mark {
  const { from, to, text: content } = text.line(Math.min(line, text.lines));
  const offset = (count: number): number => Array.from(content).slice(0, count).join("").length;
  return {
    from: from + (column > 0 ? offset(column - 1) : content.search(/\S|$/)),
    to: column > 0 ? from + offset(column - 1 + length) : to,
    severity: isError ? "error" : "warning",
    message: hint ? `${message}\n${hint}` : message,
  };
}

function fixButton(editor: EditorView, problem: Problem, insert: string): HTMLElement {
  const { doc } = editor.state;
  const { from, to } = markOf(doc, problem);
  const onclick = (): void => {
    // After an edit its place is out of date, and a new list is on its way.
    if (editor.state.doc !== doc) return;
    editor.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    editor.focus();
  };
  return make("button", { className: "fix", onclick }, "Use ", make("code", {}, insert));
}

export function showProblems(app: App, editor: EditorView, problems: Problem[]): void {
  const isInText = ({ file, line }: Problem): boolean => file === app.work.name && line > 0;
  const marks = problems.filter(isInText).map((it) => markOf(editor.state.doc, it));
  editor.dispatch(setDiagnostics(editor.state, marks));

  const rows = problems.map((problem) => {
    const { isError, line, file, message, hint, fix } = problem;
    const isOfSetting = line === 0 && file !== "" && file !== app.work.name;
    return make(
      "li",
      { className: isError ? "error" : "warning" },
      line > 0 && lineLink(app, app.work, problem),
      make("span", {}, isOfSetting && `${file}: `, message, hint !== "" && make("small", {}, hint)),
      !!fix && isInText(problem) && fixButton(editor, problem, fix),
    );
  });
  fill(find("problems", HTMLElement), ...rows);
}
