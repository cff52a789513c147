// No work is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { playgroundFolder } from "./browser.js";
import {
  downloadAs,
  editorText,
  home,
  newTab,
  openExample,
  press,
  save,
  shows,
  withNewPage,
  write,
  writeYard,
  yard,
} from "./page.js";

async function draftNames(page: Page): Promise<string[]> {
  await press(page, "Drafts");
  const names = await page.locator("#draft-list b").allTextContents();
  await page.keyboard.press("Escape");
  return names;
}

async function openDraft(page: Page, name: string): Promise<void> {
  await press(page, "Drafts");
  await page.locator("#draft-list .card", { has: page.getByText(name, { exact: true }) }).click();
}

/** Each of these is in the browser's storage, and a new tab finds it among the drafts. */
async function assertKept(page: Page, ...marks: string[]): Promise<void> {
  const tab = await newTab(page.context());
  const stored = await tab.evaluate(() => JSON.stringify(localStorage));
  for (const mark of marks) assert.ok(stored.includes(mark), `"${mark}" is no longer stored`);
  const texts: string[] = [];
  for (const index of (await draftNames(tab)).keys()) {
    await press(tab, "Drafts");
    await tab.locator("#draft-list .card").nth(index).click();
    texts.push(await editorText(tab));
  }
  for (const mark of marks)
    assert.ok(
      texts.some((it) => it.includes(mark)),
      mark,
    );
}

async function prepend(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText(text);
}

function settingsOf(page: Page): Promise<string[]> {
  return Promise.all(
    ["seed", "width", "height", "gate"].map((it) =>
      page.getByRole("textbox", { name: it }).inputValue(),
    ),
  );
}

async function typeSettings(page: Page): Promise<string[]> {
  const settings = { seed: "it's 7", width: "11", height: "5", gate: "3" };
  for (const [name, value] of Object.entries(settings))
    await page.getByRole("textbox", { name }).fill(value);
  return Object.values(settings);
}

function pinned(name: string): string {
  return readFileSync(join(playgroundFolder, "../../tests/release/1.1", name), "utf8");
}

test("an edit of an example or of a friend's link leaves the draft", () =>
  withNewPage(async (page) => {
    await write(page, `; my own\n${yard}`);
    await openExample(page, "maze");
    await prepend(page, "; in the example\n");
    const linked = await newTab(page.context(), home + pinned("link.txt").trim());
    await prepend(linked, "; in the link\n");
    await assertKept(page, "; my own", "; in the example", "; in the link");
  }));

test("two tabs on one draft each keep their own text", () =>
  withNewPage(async (first) => {
    await write(first, `; of the first\n${yard}`);
    const [second, idle] = [await newTab(first.context()), await newTab(first.context())];
    await write(second, `; of the second\n${yard}`);
    await write(idle, `; of the third\n${yard}`);
    await assertKept(first, "; of the first", "; of the second", "; of the third");

    await prepend(first, "; more\n");
    await first.reload();
    await shows(first, ".cm-content", /; more\s*; of the first/);
    assert.equal((await draftNames(first)).length, 3);
  }));

test("going back from an example restores the name, the seed, the size and the params", () =>
  withNewPage(async (page) => {
    await writeYard(page);
    const settings = await typeSettings(page);
    const { name } = await save(page);
    await openExample(page, "maze");
    await page.locator(".cm-content").focus();
    await page.keyboard.press("ControlOrMeta+z");
    await shows(page, "#stroke", /^3 strokes/);
    assert.deepEqual(await settingsOf(page), settings);
    assert.deepEqual([(await save(page)).name, await editorText(page)], [name, yard]);

    await page.locator(".cm-content").focus();
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    assert.equal((await save(page)).name, "maze.struct");
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await editorText(page), yard);
    assert.deepEqual(await draftNames(page), [name]);
  }));

test("a seed or a setting is stored like an edit", () =>
  withNewPage(async (page) => {
    await writeYard(page);
    const settings = await typeSettings(page);
    assert.deepEqual(await settingsOf(await newTab(page.context())), settings);
  }));

test("Save shows the command that gives this map", () =>
  withNewPage(async (page) => {
    await writeYard(page);
    await typeSettings(page);
    const { name } = await save(page);
    const command = `mapgen ${name} --seed 'it'\\''s 7' --size 11x5 --set gate=3`;
    await page.getByText(command, { exact: true }).filter({ visible: true }).waitFor();
  }));

test("drafts are made, renamed, deleted and brought back", () =>
  withNewPage(async (page) => {
    await writeYard(page);
    await press(page, "New");
    await prepend(page, "; another\n");
    for (const [name, next] of [
      ["level.struct", "a/yard"],
      ["level-2.struct", "a/yard.struct"],
    ] as const) {
      await press(page, "Drafts");
      await press(page, `Rename ${name}`);
      await page.getByLabel("New name").fill(next);
      await page.keyboard.press("Enter");
      await page.keyboard.press("Escape");
    }
    assert.deepEqual(await draftNames(page), ["a-yard-2.struct", "a-yard.struct"]);
    assert.equal((await save(page)).name, "a-yard-2.struct");

    await press(page, "Drafts");
    await press(page, "Delete a-yard.struct");
    await press(page, "Undo");
    assert.equal(await editorText(page), yard);
    await press(page, "Drafts");
    await press(page, "Delete a-yard.struct");
    await page.reload();
    assert.deepEqual(await draftNames(page), ["a-yard-2.struct"]);
  }));

test("a full storage is told of, and harms neither the stored draft nor a damaged one", () =>
  withNewPage(async (page) => {
    await write(page, `; stored\n${yard}`);
    await page.evaluate(() => {
      localStorage.setItem("mapgen-draft-damaged", "{");
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`filler-${size}`, "x".repeat(size));
        } catch {
          // A smaller one may still fit.
        }
      }
    });
    await prepend(page, `; ${"too much ".repeat(20)}\n`);
    await shows(page, "#notice", "cannot keep your work");
    await shows(page, "#name", "not kept");
    await assertKept(page, "; stored");
    assert.equal(await page.evaluate(() => localStorage.getItem("mapgen-draft-damaged")), "{");
  }));

test("the work outlives a reload, and reopens from its link in another browser", () =>
  withNewPage(async (page) => {
    const text = `; Ünïcode, and <b>markup</b>\n${yard}`;
    await write(page, text);
    await page.locator("#seed").fill("blue moon");
    await page.getByLabel("gate").fill("4");
    const reopened = async (it: Page): Promise<void> => {
      await shows(it, "#stroke", /^3 strokes/);
      assert.equal((await save(it)).text, text);
      assert.equal(await it.locator("#seed").inputValue(), "blue moon");
      assert.match((await downloadAs(it, "ascii")).text, /\+....\n$/);
    };
    await page.reload();
    await reopened(page);

    await page.getByRole("button", { name: "Share" }).click();
    await shows(page, "#link-note", /Cop/);
    const link = await page.locator("#link").inputValue();
    await withNewPage(reopened, link);
    await withNewPage((it) => shows(it, "#notice", "damaged"), link.slice(0, -20));
  }));

test("a link and a draft of release 1.1 open whole", async () => {
  const rows = pinned("script.txt").match(/(?<=^\|).*(?=\|$)/gm) ?? [];
  const opened = async (page: Page): Promise<void> => {
    await shows(page, "#level", "3 of 3");
    const text = await save(page);
    assert.equal(text.text, pinned("mine.struct"));
    assert.equal(await page.locator("#seed").inputValue(), "blue moon");
    assert.ok(await page.getByRole("radio", { name: "ASCII" }).isChecked());
    assert.equal((await downloadAs(page, "ascii")).text, `${rows.join("\n")}\n`);
  };
  await withNewPage(opened, home + pinned("link.txt").trim());

  const draft = Object.entries(JSON.parse(pinned("draft.json")) as Record<string, string>);
  const localStorage = draft.map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(home).origin, localStorage }];
  const storageState = { cookies: [], origins };
  await withNewPage(
    async (page) => {
      await opened(page);
      // It outlives other work, and then an edit of its own.
      await press(page, "New");
      await writeYard(page);
      await openDraft(page, "mine.struct");
      await opened(page);
      await page.locator("#seed").fill("7");
      assert.deepEqual(await draftNames(page), ["mine.struct", "level.struct"]);
    },
    home,
    { storageState },
  );
});
