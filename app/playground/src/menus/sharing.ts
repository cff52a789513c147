// "Share", and the opening of a link.

import type { App } from "../app.js";
import { copy, fill, find, make, notify, onOpening } from "../dom.js";
import { Draft } from "../work/drafts.js";
import { fragmentOf, workOfFragment } from "../work/links.js";
import { report } from "../worker/runner.js";

/** The work in the page's address, if there is any. */
export async function draftOfLink(): Promise<Draft | undefined> {
  const work = await workOfFragment(location.hash).catch(() => {
    notify("This link is damaged, or was cut short.");
  });
  // Else a reload would bring back the link's text, in place of the edits made since.
  history.replaceState(null, "", location.pathname + location.search);
  return work ? new Draft(work) : undefined;
}

async function share(app: App): Promise<void> {
  const input = find("link", HTMLInputElement);
  input.value = "";
  input.value = new URL(await fragmentOf(app.work), location.href).href;
  input.select();
  fill(
    find("link-note", HTMLElement),
    make("b", {}, (await copy(input.value)) ? "Copied." : "Copy this link."),
    " It holds the definition, its settings and the seed.",
  );
}

export function offerLinks(app: App): void {
  addEventListener("hashchange", () => {
    void draftOfLink().then((draft) => draft && app.open(draft));
  });
  onOpening(find("sharing", HTMLElement), () => void share(app).catch(report));
}
