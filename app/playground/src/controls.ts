// The seed, the look, the level, the size and the params.

import type { Data } from "mapgen";

import type { App } from "./app.js";
import { fill, find, make, onClick } from "./dom.js";
import { seedAfter } from "./parts.js";
import { looks, type Work } from "./work/work.js";

function startSeed(app: App): void {
  const input = find("seed", HTMLInputElement);
  const step = (by: number): void => {
    const typed = app.work.seed.trim();
    app.change({ seed: seedAfter(/^\d+$/.test(typed) ? typed : (app.frame?.seed ?? "0"), by) });
  };
  input.addEventListener("input", () => app.change({ seed: input.value }));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  });
  onClick("previous-seed", () => step(-1));
  onClick("next-seed", () => step(1));
  onClick("random-seed", () => app.change({ seed: String(Math.floor(Math.random() * 1e6)) }));
  app.on("work", () => {
    if (input.value !== app.work.seed) input.value = app.work.seed;
  });
}

function startLooks(app: App): void {
  for (const input of find("looks", HTMLElement).querySelectorAll("input")) {
    const look = looks.find((it) => it === input.value);
    input.addEventListener("change", () => app.change({ look }));
    app.on("work", () => (input.checked = app.work.look === look));
  }
}

/** An input that is empty, and shows the definition's own value, until the user gives another. */
class Override {
  readonly input = make("input", { autocomplete: "off", spellcheck: false });

  constructor(label: string, set: (value: string) => void) {
    const { input } = this;
    input.ariaLabel = label;
    input.addEventListener("input", () => set(input.value));
    input.addEventListener("keydown", (event) => {
      const number = /^-?\d+(?=%?$)/.exec(input.value || input.placeholder)?.[0];
      if (number === undefined || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
      event.preventDefault();
      const next = String(Number(number) + (event.key === "ArrowUp" ? 1 : -1));
      set((input.value || input.placeholder).replace(number, next));
    });
  }

  show(value: string, standard = this.input.placeholder): void {
    const { input } = this;
    if (input.value !== value) input.value = value;
    input.placeholder = standard;
    input.style.width = `${Math.min(Math.max(2, (value || standard).length), 24) + 1.5}ch`;
  }
}

function sizeField(app: App): HTMLElement {
  const sides = (["width", "height"] as const).map((side) => {
    const override = new Override(side, (value) => app.change({ [side]: value }));
    app.on("work", () => override.show(app.work[side]));
    app.on("outcome", ({ frame }) => override.show(app.work[side], frame?.scene[side].toString()));
    return override.input;
  });
  return make("div", { className: "field" }, "size", sides[0], "×", sides[1]);
}

function levelField(app: App): HTMLElement {
  const value = make("output", { id: "level" });
  const step = (label: string, by: number): HTMLButtonElement => {
    const onclick = (): void => app.change({ level: (app.frame?.level ?? 1) + by });
    return make("button", { ariaLabel: label, title: label, onclick }, by < 0 ? "‹" : "›");
  };
  const [previous, next] = [step("Previous level", -1), step("Next level", 1)];
  const field = make("div", { className: "field", hidden: true }, "level", value, previous, next);
  app.on("outcome", () => {
    const { level, levels } = app.frame ?? { level: 1, levels: 1 };
    field.hidden = (levels ?? level) === 1;
    fill(value, levels === undefined ? `${level} failed` : `${level} of ${levels}`);
    previous.disabled = levels === undefined || level === 1;
    next.disabled = levels === undefined || level === levels;
  });
  return field;
}

function startSettings(app: App): void {
  const bar = find("settings", HTMLElement);
  const standing = [levelField(app), sizeField(app)];
  let overrides = new Map<string, Override>();
  const valueOf = ({ params }: Work, name: string): string =>
    (Object.hasOwn(params, name) ? params[name] : undefined) ?? "";

  const list = (params: Data): void => {
    const names = Object.keys(params);
    // Making them anew would take the focus from the one that is being typed in.
    if (names.join() !== [...overrides.keys()].join()) {
      const setter = (name: string) => (value: string) =>
        app.change({ params: { ...app.work.params, [name]: value } });
      overrides = new Map(names.map((name) => [name, new Override(name, setter(name))]));
      const fields = [...overrides].map(([name, { input }]) =>
        make("label", { className: "field" }, name, input),
      );
      fill(bar, ...standing, ...fields);
    }
    for (const [name, it] of overrides) it.show(valueOf(app.work, name), String(params[name]));
  };
  fill(bar, ...standing);
  app.on("outcome", ({ params }) => (params ?? !app.frame) && list(params ?? {}));
  app.on("work", () => {
    for (const [name, it] of overrides) it.show(valueOf(app.work, name));
  });
}

export function startControls(app: App): void {
  startSeed(app);
  startLooks(app);
  startSettings(app);
}
