import type { Bundled } from "mapgen";

import type { App } from "../app.js";
import { fill, find, make, onOpening } from "../dom.js";
import { thumbnailOf } from "../map/painter.js";
import { Draft } from "../work/drafts.js";
import { newWork } from "../work/work.js";
import { report, Runner } from "../worker/runner.js";

export function offerExamples(app: App, examples: Bundled[]): void {
  const menu = fill(find("examples", HTMLElement));
  const unpainted = examples.map(({ name, text, summary }) => {
    const work = newWork(`${name}.struct`, text, "art");
    const onclick = (): void => {
      menu.hidePopover();
      app.open(new Draft({ ...work, look: app.work.look }));
    };
    const frame = make("span", { className: "thumbnail" });
    // Any more is advice for the command line.
    const [sentence] = summary.split(/(?<=\.) /);
    const words = [make("b", {}, name), make("small", {}, sentence)];
    menu.append(make("button", { className: "card", onclick }, frame, ...words));
    return { work, frame };
  });
  const paint = async (): Promise<void> => {
    const runner = new Runner();
    for (const { work, frame } of unpainted.splice(0)) {
      fill(frame, thumbnailOf(await runner.run("scene", work), work.look));
    }
    runner.stop();
  };
  onOpening(menu, () => void paint().catch(report));
  if (menu.matches(":popover-open")) paint().catch(report);
}
