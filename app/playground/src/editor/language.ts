// Colours, completion and help for definitions. Every word comes from the library's own tables.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { type IndentContext, StreamLanguage, type StringStream } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Bundled, Word } from "mapgen";

import { make } from "../dom.js";

interface State {
  depth: number;
  isInExpression: boolean;
  /** The token before, on this line. */
  previous: string;
}

const name = /^[\p{L}_][\p{L}\p{N}_:]*/u;

class Vocabulary {
  readonly #byText = new Map<string, Word[]>();

  constructor(readonly words: Word[]) {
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

  /** The roles that a word can have after this text of its line, the likeliest first. */
  rolesAfter(before: string): Word["role"][] {
    const statement = before.slice(before.search(/[^{}]*$/));
    if (statement.split(/\s+/).some((it) => this.find(it, "expression key"))) return ["measure"];
    if (/flags?\s+(\w+\s*[|,]\s*)*$/i.test(statement)) return ["flag"];
    if (/\blayout\s+$/i.test(statement)) return ["layout"];
    return ["key", "expression key", "statement", "value"];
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

function namesIn(text: string, pattern: RegExp): string[] {
  return [...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? ""))];
}

function complete(
  context: CompletionContext,
  known: Vocabulary,
  parts: Bundled[],
): CompletionResult | null {
  const typed = context.matchBefore(/\$?[\p{L}\p{N}_]*/u);
  if (!typed || (typed.text === "" && !context.explicit) || /^\d/.test(typed.text)) return null;
  const line = context.state.doc.lineAt(typed.from);
  const before = line.text.slice(0, typed.from - line.from).replace(/"(\\.|[^"\\])*"/g, "");
  if (/[;"]/.test(before)) return null;

  const own = context.state.doc.toString();
  const included = parts.filter((part) => own.includes(`"${part.name}"`));
  const text = [own, ...included.map((part) => part.text)].join("\n");
  const roles = known.rolesAfter(before);
  const options: Completion[] = known.words
    .filter(({ role }) => roles.includes(role))
    .map(({ text: label, role, help }) => ({ label, detail: help || role, boost: help ? 1 : 0 }));
  if (roles.includes("key") || roles.includes("measure")) {
    const structures = namesIn(text, /^([\p{L}_][\p{L}\p{N}_]*)\s*\{/gmu);
    const params = namesIn(text, /^param\s+([\p{L}\p{N}_]+)/gmu);
    options.push(...structures.map((label) => ({ label, detail: "structure" })));
    options.push(...params.map((label) => ({ label: `$${label}`, detail: "param" })));
  }
  return { from: typed.from, options, validFor: /^\$?[\p{L}\p{N}_]*$/u };
}

function helpOnHover(known: Vocabulary): Extension {
  return hoverTooltip(({ state }, position) => {
    const range = state.wordAt(position);
    if (!range) return null;
    const before = state.sliceDoc(state.doc.lineAt(position).from, range.from);
    const word = known.find(state.sliceDoc(range.from, range.to), ...known.rolesAfter(before));
    if (!word?.help || before.includes(";")) return null;
    const dom = make("div", { className: "help" }, make("code", {}, word.text), word.help);
    return { pos: range.from, end: range.to, above: true, create: () => ({ dom }) };
  });
}

export function definitionLanguage(words: Word[], parts: Bundled[]): Extension {
  const known = new Vocabulary(words);
  const language = StreamLanguage.define<State>({
    startState: () => ({ depth: 0, isInExpression: false, previous: "" }),
    token: (stream, state) => nextToken(stream, state, known),
    indent: ({ depth }, after: string, { unit }: IndentContext) =>
      unit * Math.max(0, depth - Number(after.startsWith("}"))),
    tokenTable: { function: tags.macroName, param: tags.variableName },
    languageData: {
      commentTokens: { line: ";" },
      indentOnInput: /^\s*\}$/,
      closeBrackets: { brackets: ["(", "{", '"'] },
      autocomplete: (context: CompletionContext) => complete(context, known, parts),
    },
  });
  return [language, helpOnHover(known)];
}
