// Colours and indentation for definitions. Every word comes from the library's own tables.

import {
  type IndentContext,
  type Language,
  StreamLanguage,
  type StringStream,
} from "@codemirror/language";
import { classHighlighter, highlightCode, tags } from "@lezer/highlight";
import type { Word } from "mapgen";

interface State {
  depth: number;
  isInExpression: boolean;
  /** The token before, on this line. */
  previous: string;
}

const name = /^[\p{L}_][\p{L}\p{N}_:]*/u;

class Vocabulary {
  readonly #byText = new Map<string, Word[]>();

  constructor(words: Word[]) {
    for (const word of words) {
      const key = word.text.toLowerCase();
      this.#byText.set(key, [...(this.#byText.get(key) ?? []), word]);
    }
  }

  /** The word, in the first of these roles that it has. */
  find(text: string, ...roles: Word["role"][]): Word | undefined {
    const words = this.#byText.get(text.toLowerCase()) ?? [];
    return roles.flatMap((role) => words.filter((word) => word.role === role))[0];
  }
}

function styleOfName(
  text: string,
  stream: StringStream,
  state: State,
  known: Vocabulary,
): string | null {
  const { previous } = state;
  if (state.isInExpression) {
    if (/^(and|or|not|when)$/i.test(text)) return "keyword";
    return known.find(text, "measure") ? "function" : null;
  }
  if (/^layout$/i.test(previous)) return "function";
  if (/^(flags?|\w+_flags?|\|)$/i.test(previous)) return "atom";
  const key = known.find(text, "statement", "expression key", "key");
  // `door door` is a key and its value, and `door {` is a structure.
  const isValue = known.find(previous, "key", "statement") !== undefined;
  const opensBlock = stream.match(/^\s*\{/, false) && !isValue;
  if (opensBlock && (!key || /^(door|path|loot)$/i.test(text))) return "typeName";
  // The kinds are also the commonest names of tiles.
  if (/^(floor|wall|door)$/i.test(text) && (isValue || !key))
    return /^kind$/i.test(previous) ? "atom" : null;
  if (!key || isValue) return known.find(text, "value") ? "atom" : null;
  state.isInExpression = key.role === "expression key";
  return "keyword";
}

function nextToken(stream: StringStream, state: State, known: Vocabulary): string | null {
  if (stream.sol()) Object.assign(state, { isInExpression: false, previous: "" });
  if (stream.eatSpace()) return null;
  let style: string | null = "punctuation";
  if (stream.match(/^;.*/)) style = "comment";
  else if (stream.match(/^"(\\.|[^"\\])*"?/)) style = "string";
  else if (stream.match(/^\d+(\.\d+)?%?/)) style = "number";
  else if (stream.match(/^\$[\p{L}\p{N}_]*/u)) style = "param";
  else if (stream.match(name)) style = styleOfName(stream.current(), stream, state, known);
  else stream.next();
  const text = stream.current();
  if (text === "{") state.depth += 1;
  if (text === "}") state.depth = Math.max(0, state.depth - 1);
  if (text === "}") state.isInExpression = false;
  // A value must not be taken for the key of the next word.
  state.previous = style === "keyword" || text === "|" ? text : "";
  return style;
}

export function definitionLanguage(words: Word[]): Language {
  const known = new Vocabulary(words);
  return StreamLanguage.define<State>({
    startState: () => ({ depth: 0, isInExpression: false, previous: "" }),
    token: (stream, state) => nextToken(stream, state, known),
    indent: ({ depth }, after: string, { unit }: IndentContext) =>
      unit * Math.max(0, depth - Number(after.startsWith("}"))),
    tokenTable: { function: tags.macroName, param: tags.variableName },
    languageData: {
      commentTokens: { line: ";" },
      indentOnInput: /^\s*\}$/,
      closeBrackets: { brackets: ["(", "{", '"'] },
    },
  });
}

/** The pieces of a text outside the editor, each with the classes that colour it. */
export function coloredPieces(language: Language, code: string): [text: string, classes: string][] {
  const pieces: [string, string][] = [];
  const put = (text: string, classes = ""): void => void pieces.push([text, classes]);
  highlightCode(code, language.parser.parse(code), classHighlighter, put, () => put("\n"));
  return pieces;
}
