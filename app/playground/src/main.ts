// The playground: an editor, the map that its text gives, and the panels that judge it.
//
// app.ts holds the work, and every other part of the page is started here and listens to it. The
// library runs only in workers (worker/jobs.ts).

import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";

import { App } from "./app.js";
import { startControls } from "./controls.js";
import { find } from "./dom.js";
import { startEditor } from "./editor/editor.js";
import { definitionLanguage } from "./editor/language.js";
import * as files from "./files.js";
import { startInspector } from "./map/inspector.js";
import { monospace } from "./map/painter.js";
import { startReplay } from "./map/replay.js";
import { MapView } from "./map/view.js";
import { startAudit } from "./panels/audit.js";
import { startDetails } from "./panels/details.js";
import { startSheet } from "./panels/sheet.js";
import { storedWork } from "./work.js";
import { report, Runner } from "./worker/runner.js";

const firstExample = "dungeon";

function startTabs(app: App): void {
  const inputs = [...find("tabs", HTMLElement).querySelectorAll("input")];
  for (const input of inputs) input.addEventListener("change", () => app.emit("tab", input.value));
  app.on("tab", (chosen) => {
    for (const input of inputs) {
      input.checked = input.value === chosen;
      find(input.value, HTMLElement).hidden = !input.checked;
    }
  });
}

function startMap(app: App): void {
  const view = new MapView(find("map", HTMLCanvasElement));
  app.on("work", ({ look }) => look && view.setLook(look));
  document.fonts.load(`600 1em ${monospace}`).then(() => view.repaint(), report);
  const walk = find("walk", HTMLElement);
  walk.addEventListener("change", () =>
    view.overlay({ hidesWalk: !walk.querySelector(":checked") }),
  );
  app.on("outcome", () => (walk.hidden = !app.frame?.walk));
  startReplay(app, view);
  startInspector(app, view);
}

async function start(): Promise<void> {
  const runner = new Runner();
  const { examples, parts, formats, words } = await runner.run("builtIn");
  const example = examples.find(({ name }) => name === firstExample);
  if (!example) throw new Error(`there is no bundled ${firstExample}`);
  const app = new App(storedWork() ?? { ...files.workOfExample(example), look: "rounded" }, runner);

  startTabs(app);
  startEditor(app, definitionLanguage(words, parts));
  startMap(app);
  startControls(app);
  startDetails(app);
  startSheet(app);
  startAudit(app);
  files.offerExamples(app, examples);
  files.offerFiles(app);
  files.offerDownloads(app, formats);
  files.offerLinks(app);
  app.on("work", ({ name }) => name && (document.title = `${name} · mapgen playground`));

  if (!(await files.openLink(app))) app.change(app.work);
}

start().catch(report);
