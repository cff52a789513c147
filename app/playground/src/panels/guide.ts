// "Guide": a first level, a step at a time. Its words are in index.html.

import type { Language } from "@codemirror/language";

import { fill, find, make } from "../dom.js";
import { coloredPieces } from "../editor/language.js";

export function startGuide(): void {
  const steps = [...find("guide", HTMLElement).querySelectorAll("article")];
  const choices = steps.map((step, index) => {
    const onchange = (): void => {
      for (const it of steps) it.hidden = it !== step;
    };
    step.hidden = index > 0;
    const input = make("input", { type: "radio", name: "step", checked: index === 0, onchange });
    return make("label", {}, input, step.ariaLabel ?? "");
  });
  fill(find("steps", HTMLElement), ...choices);
}

export function colorGuide(language: Language): void {
  for (const block of find("guide", HTMLElement).querySelectorAll("pre")) {
    const pieces = coloredPieces(language, block.textContent);
    fill(block, ...pieces.map(([text, className]) => make("span", { className }, text)));
  }
}
