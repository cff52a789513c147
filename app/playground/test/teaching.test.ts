// The page is enough to learn from.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { playgroundFolder } from "./browser.js";
import { choose, editorText, runAudit, shows, withNewPage, write } from "./page.js";

test("the page mentions Ctrl+Space and pointing, and leads to the manual, whose examples open", () =>
  withNewPage(async (page) => {
    assert.match(await page.locator("body").innerText(), /Point at a word[^]*Ctrl\+Space/);
    const [manual] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name: "Manual", exact: true }).click(),
    ]);
    await manual.locator("nav").getByRole("link", { name: "Quests" }).click();
    await shows(manual, "h1", "Quests");
    await manual.getByRole("link", { name: "Open in the playground" }).first().click();
    await shows(manual, "#name", "crypt.struct");
    await shows(manual, "#details", "opens red_door");
  }));

test("every link of the page and of its manual leads somewhere", () => {
  const site = join(playgroundFolder, "dist");
  const manual = readdirSync(join(site, "manual")).filter((name) => name.endsWith(".html"));
  assert.ok(manual.length > 30);
  for (const page of ["index.html", ...manual.map((name) => `manual/${name}`)]) {
    const links = readFileSync(join(site, page), "utf8").matchAll(
      /(?:href|src)="([^":#]*)(?:#([^"]*))?"/g,
    );
    for (const [link, path = "", anchor] of links) {
      const target = readFileSync(path === "" ? join(site, page) : join(site, page, "..", path));
      if (!anchor || anchor.startsWith("work=")) continue;
      assert.ok(target.includes(`id="${anchor}"`), `${page}: ${link}`);
    }
  }
});

test("the Guide's steps make a level with rooms, corridors and a locked door", () =>
  withNewPage(async (page) => {
    const snippet = async (step: string): Promise<string[]> => {
      await page.getByRole("radio", { name: step }).check();
      return (await page.locator("#guide pre:visible").innerText()).split(/^; in .*\n/m);
    };
    const [first = ""] = await snippet("How it works");
    const [room, rooms] = await snippet("Rooms");
    const [corridors] = await snippet("Corridors");
    const [, quest, ends] = await snippet("Start and goal");
    const [lock = ""] = await snippet("A locked door");
    const [checks] = await snippet("Prove it");

    await write(page, (await editorText(page)).replace(/; A locked door.*/, lock));
    await choose(page, "This map");
    await shows(page, "#details", /takes red_key.*opens red_door/);
    await write(page, first);
    await shows(page, "#stroke", /^1 stroke/);

    const relations = [rooms, corridors, ends, lock].join("\n");
    const inside = [quest, checks, "relations {", relations, "}"].join("\n");
    await write(page, `${first.replace(/relations .*/, inside)}\n${room ?? ""}`);
    await runAudit(page, "1..200");
    await shows(page, "#audit-report", /All 200 seeds pass.*without red_door/);
    assert.equal(await page.locator("#problems li").count(), 0);
  }));
