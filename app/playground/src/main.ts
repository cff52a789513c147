// The playground: an editor, the map that its text gives, and the panels that judge it.
//
// app.ts holds the work, and every other part of the page is started here and listens to it. The
// library runs only in workers (worker/jobs.ts). The page does not wait for them, so drafts can be
// read and saved even if they never start.

import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";

import { App } from "./app.js";
import { startControls } from "./controls.js";
import { find } from "./dom.js";
import { startEditor } from "./editor/editor.js";
import { definitionLanguage } from "./editor/language.js";
import { startInspector } from "./map/inspector.js";
import { monospace } from "./map/painter.js";
import { startReplay } from "./map/replay.js";
import { MapView } from "./map/view.js";
import { offerDownloads } from "./menus/downloads.js";
import { newDraft, offerDrafts } from "./menus/draft-list.js";
import { offerExamples } from "./menus/examples.js";
import { offerOpening, offerSaving } from "./menus/files.js";
import { draftOfLink, offerLinks } from "./menus/sharing.js";
import { startAudit } from "./panels/audit.js";
import { startDetails } from "./panels/details.js";
import { colorGuide, startGuide } from "./panels/guide.js";
import { startProfile } from "./panels/profile.js";
import { startSheet } from "./panels/sheet.js";
import { startTabs } from "./panels/tabs.js";
import { Draft } from "./work/drafts.js";
import { NotStarted, report, Runner } from "./worker/runner.js";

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
  const known = (await draftOfLink()) ?? Draft.latest();
  const app = new App(known ?? newDraft("art"));
  // Completion must not wait for a slow map.
  const analyst = new Runner();

  startTabs(app, known ? "details" : "guide");
  const useLanguage = startEditor(app, analyst);
  startMap(app);
  startControls(app);
  startDetails(app);
  startSheet(app);
  startAudit(app);
  startProfile(app);
  startGuide();
  offerDrafts(app);
  offerOpening(app);
  offerSaving(app);
  offerLinks(app);
  app.open(app.draft);

  const { examples, formats, words } = await analyst.run("builtIn");
  const language = definitionLanguage(words);
  useLanguage(language);
  colorGuide(language);
  offerExamples(app, examples);
  offerDownloads(app, formats);
}

start().catch((error: unknown) => {
  find("verdict", HTMLElement).textContent = "Cannot start";
  report(error instanceof NotStarted ? error : `The page could not start: ${String(error)}`);
});
