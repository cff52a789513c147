// Uses the playground as a person does, in headless Chromium, served by its own script.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { load } from "mapgen";
import type { BrowserContextOptions, Page } from "playwright-core";

import { launchBrowser, playgroundFolder, serve } from "./browser.js";

const yard = `include "tiles"
param gate 1
map {
  size_x 9  size_y 5
  relations {
    floor { flags FILL }
    wall  { x 4  y 0  size_x 1  size_y 5 }
    door  { x 4  y $gate }
  }
}
`;
const broken = yard.replace("y $gate", "y $gate  chance 80%");

const server = await serve("./run", [], playgroundFolder);
const browser = await launchBrowser();
after(async () => {
  server.stop();
  await browser.close();
});

/** In a browser with nothing stored. The page may raise no error, and ask no other host. */
async function withPage(
  use: (page: Page) => Promise<void>,
  address = server.address,
  options: BrowserContextOptions = {},
): Promise<void> {
  const context = await browser.newContext(options);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(server.address)) faults.push(request.url());
  });
  context.setDefaultTimeout(60_000);
  try {
    const page = await context.newPage();
    await page.goto(address);
    await shows(page, "#verdict", /Passes|Fails/);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

async function write(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function writeYard(page: Page): Promise<void> {
  await write(page, yard);
  await shows(page, "#stroke", /^3 strokes/);
}

/** Once what is due has been painted. */
function picture(page: Page): Promise<string> {
  return page.locator("#map").evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

async function pictureChanges(page: Page, act: () => Promise<void>): Promise<void> {
  const before = await picture(page);
  await act();
  await page.waitForFunction(
    (old) => document.querySelector("canvas")?.toDataURL() !== old,
    before,
  );
}

async function downloaded(page: Page, act: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

function downloadAs(page: Page, format: string): Promise<Buffer> {
  return downloaded(page, async () => {
    await page.getByRole("button", { name: "Download" }).click();
    await page.locator("#downloads button", { hasText: format }).first().click();
  });
}

test("an edit changes the map, and a mistake is shown where it stands", () =>
  withPage(async (page) => {
    await pictureChanges(page, () => writeYard(page));
    await pictureChanges(page, () => page.getByLabel("gate").fill("3"));
    const rows = (await downloadAs(page, "ascii")).toString().split("\n");
    assert.deepEqual(rows.slice(2, 4), ["....#....", "....+...."]);

    await write(page, yard.replace("floor {", "flor {"));
    await shows(page, "#problems", /line 6.*did you mean 'floor'/);
    await shows(page, ".cm-lintRange-error", /^flor$/);

    await write(page, "map { size_");
    await page.keyboard.press("Control+Space");
    await shows(page, ".cm-tooltip-autocomplete li", /size_x.*width/);
  }));

test("a cell leads to its line, and a line lights its cells", () =>
  withPage(async (page) => {
    await writeYard(page);
    await page.locator("#map").hover();
    await shows(page, "#why", /4, 2\s*wall\s*line 7\s*floor\s*line 6/);
    await page.locator("#map").click();
    await shows(page, ".cm-activeLine", "wall  {");

    await page.locator("#map").focus();
    await page.mouse.move(0, 0);
    for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await shows(page, ".cm-activeLine", "door  {");

    await page.locator("#seed").focus();
    await pictureChanges(page, () => page.locator(".cm-line", { hasText: "wall" }).click());
    await page.locator("#strokes").fill("2");
    await shows(page, "#stroke", "wall, line 7");
  }));

test("an audit finds the failures of a broken definition, and each opens with its blame", () =>
  withPage(async (page) => {
    await write(page, broken);
    await page.getByRole("radio", { name: "Audit" }).check();
    await page.locator("#audit-seeds").fill("10..509");
    await page.getByRole("button", { name: "Run audit" }).click();
    await shows(page, "#audit-report h2", /^\d+ of 500 seeds fail$/);
    await shows(page, "#audit-report figure", "walkable");
    const failure = page.locator(".failures button").first();
    const seed = (await failure.textContent())?.replace("seed ", "") ?? "";
    await failure.click();
    await shows(page, "#details h2", `Seed ${seed} fails`);
    assert.equal(await page.locator("#seed").inputValue(), seed);
    await page.locator(".blame li", { hasText: "stands in the way" }).getByRole("button").click();
    await shows(page, ".cm-activeLine", "wall  {");

    await page.getByRole("radio", { name: "Audit" }).check();
    await page.locator("#audit-seeds").fill("0..99999999999");
    await page.getByRole("button", { name: "Run audit" }).click();
    await shows(page, "#audit-report h2", "so far");
    await page.getByRole("button", { name: "Stop" }).click();
    await shows(page, "#audit-report h2", "stopped before the rest");
  }));

test("the work outlives a reload, and reopens from its link in another browser", () =>
  withPage(async (page) => {
    const text = `; Ünïcode, and <b>markup</b>\n${yard}`;
    await write(page, text);
    await page.locator("#seed").fill("blue moon");
    await page.getByLabel("gate").fill("4");
    const reopened = async (it: Page): Promise<void> => {
      await shows(it, "#stroke", /^3 strokes/);
      assert.equal((await downloaded(it, () => it.locator("#save").click())).toString(), text);
      assert.equal(await it.locator("#seed").inputValue(), "blue moon");
      assert.match((await downloadAs(it, "ascii")).toString(), /\+....\n$/);
    };
    await page.reload();
    await reopened(page);

    await page.getByRole("button", { name: "Share" }).click();
    await shows(page, "#link-note", /Cop/);
    const link = await page.locator("#link").inputValue();
    await withPage(reopened, link);
    await withPage((it) => shows(it, "#notice", "damaged"), link.slice(0, -20));
  }));

test("a link and a draft of release 1.1 open whole", async () => {
  const stored = (name: string): string =>
    readFileSync(join(playgroundFolder, "../../tests/release/1.1", name), "utf8");
  const rows = stored("script.txt").match(/(?<=^\|).*(?=\|$)/gm) ?? [];
  const opened = async (page: Page): Promise<void> => {
    await shows(page, "#level", "3 of 3");
    const text = await downloaded(page, () => page.locator("#save").click());
    assert.equal(text.toString(), stored("mine.struct"));
    assert.equal(await page.locator("#seed").inputValue(), "blue moon");
    assert.ok(await page.getByRole("radio", { name: "ASCII" }).isChecked());
    assert.equal((await downloadAs(page, "ascii")).toString(), `${rows.join("\n")}\n`);
  };
  await withPage(opened, server.address + stored("link.txt").trim());

  const draft = Object.entries(JSON.parse(stored("draft.json")) as Record<string, string>);
  const localStorage = draft.map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(server.address).origin, localStorage }];
  await withPage(opened, server.address, { storageState: { cookies: [], origins } });
});

test("a quest shows its winning walk, or its losing one", () =>
  withPage(async (page) => {
    const corridor = `include "tiles"
      key { glyph "k" flags THING }  lock { glyph "K" kind door takes key }
      map { quest { from start to stairs } stamp { "k@K>" } }`;
    await write(page, corridor);
    await shows(page, "#details", /won in 4 steps\s*takes key at 0,0\s*opens lock at 2,0/);
    await pictureChanges(page, () => page.getByLabel("Walk").uncheck());
    await write(page, corridor.replace("k@", ".Kk@"));
    await shows(page, "#details", /never_stuck.*opens lock at 1,0.*lock at 4,0 stops it/);

    const quest = "quest { from start to stairs }";
    await write(page, corridor.replace(quest, ""));
    await shows(page, "#verdict", "Needs a quest");
    await write(page, corridor.replace(quest, "allow no_quest"));
    await shows(page, "#verdict", "Passes");
  }));

test("a stack's failure leads to its level", () =>
  withPage(async (page) => {
    await write(
      page,
      yard
        .replace("size_y 5", "size_y 5  levels 3")
        .replace("y $gate", "y $gate  when $level != 3"),
    );
    await shows(page, "#level", "1 of 3");
    await page.getByRole("button", { name: "Next level" }).click();
    await shows(page, "#level", "2 of 3");
    await pictureChanges(page, () => page.getByRole("button", { name: "on level 3" }).click());
    await shows(page, "#stroke", /^2 strokes/);
  }));

test("a definition that runs away is stopped by the next edit", () =>
  withPage(async (page) => {
    await write(
      page,
      `include "tiles"
       map { size_x 4000 size_y 4000  attempts 1000000  ensure walkable < 0
             layout cave { floor floor  wall wall } }`,
    );
    await shows(page, "#verdict", "Working");
    await writeYard(page);
  }));

test("examples, files, the sheet and downloads work in a narrow window", () =>
  withPage(
    async (page) => {
      await page.getByRole("button", { name: "Examples" }).click();
      await page
        .locator("#examples button", { has: page.getByText("maze", { exact: true }) })
        .click();
      await page.getByRole("radio", { name: "Seeds" }).check();
      await page.locator("#sheet .card", { hasText: /^12$/ }).click();
      await shows(page, '#sheet [aria-current="true"]', "12");
      const maze = (await load("maze")).generate(12);
      assert.equal((await downloadAs(page, "hex")).toString(), maze.render("hex"));
      assert.equal((await downloadAs(page, "png")).toString("latin1", 1, 4), "PNG");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

      const open = (buffer: Buffer): Promise<void> =>
        page
          .locator("#file")
          .setInputFiles({ name: "yard.struct", mimeType: "text/plain", buffer });
      await open(Buffer.from(`\ufeff${yard.replaceAll("\n", "\r\n")}`));
      await shows(page, "#stroke", /^3 strokes/);
      await open(Buffer.from(`\ufeff${yard}`, "utf16le"));
      await shows(page, "#notice", "not UTF-8");
    },
    server.address,
    { viewport: { width: 360, height: 740 } },
  ));
