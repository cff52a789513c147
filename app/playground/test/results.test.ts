// What the page shows and saves is true of the map and the text that it names.
import assert from "node:assert/strict";
import { test } from "node:test";

import { strFromU8, unzipSync } from "fflate";
import { load, loadText } from "mapgen";

import {
  choose,
  chooseFormat,
  downloadAs,
  downloaded,
  openExample,
  press,
  runAudit,
  runaway,
  shows,
  withPage,
  write,
  writeYard,
  yard,
} from "./page.js";

const tower = yard.replace("size_y 5", "size_y 5  levels 3").replace("y $gate", "y $level");

test("a download is the map that it names, while the next is still being made", () =>
  withPage(async (page) => {
    await openExample(page, "maze");
    await shows(page, "#details", "entrance");
    await page.locator("#downloads button").first().waitFor({ state: "attached" });
    // In one turn of the page's loop, so that no map can arrive in between.
    const { name, text } = await downloaded(page, () =>
      page.locator("#seed").evaluate((seed: HTMLInputElement) => {
        seed.value = "2";
        seed.dispatchEvent(new Event("input"));
        const formats = document.querySelectorAll<HTMLElement>("#downloads button");
        [...formats].find((it) => it.textContent.startsWith("ascii"))?.click();
      }),
    );
    assert.deepEqual([name, text], ["maze-2.txt", (await load("maze")).generate(2).render()]);
  }));

test("a text with an error downloads nothing", () =>
  withPage(async (page) => {
    await writeYard(page);
    await write(page, yard.replace("floor {", "flor {"));
    await shows(page, "#verdict", "Has errors");
    const saved = new Promise((resolve) => page.once("download", () => resolve("a file")));
    await chooseFormat(page, "ascii");
    const refused = shows(page, "#notice", /Nothing was downloaded.*flor/).catch(() => "silence");
    assert.equal(await Promise.race([saved, refused]), undefined);
  }));

test("a failed attempt is downloaded as such", () =>
  withPage(async (page) => {
    await write(page, yard.replace("size_y 5", "size_y 5  ensure walkable < 0"));
    await shows(page, "#verdict", "Fails generated");
    assert.match((await downloadAs(page, "ascii")).name, /-1-failed\.txt$/);
    await shows(page, "#notice", "last attempt");
  }));

test("a stack is downloaded whole, and a Tiled map with its image", () =>
  withPage(async (page) => {
    await write(page, tower);
    await shows(page, "#level", "1 of 3");
    await press(page, "Download");
    await page.getByLabel("All levels").check();
    const files = Object.entries(unzipSync((await downloadAs(page, "ascii")).bytes));
    const map = (await loadText(tower)).generate(1);
    assert.deepEqual(
      files.map(([name, bytes]) => [name, strFromU8(bytes)]),
      [1, 2, 3].map((level) => [`level-1-level-${level}.txt`, map.atLevel(level).render()]),
    );
    const tiled = unzipSync((await downloadAs(page, "tmx")).bytes);
    const xml = strFromU8(tiled["level-1-level-3.tmx"] ?? new Uint8Array());
    assert.ok(tiled[/source="(.*?)"/.exec(xml)?.[1] ?? ""]);
    await press(page, "Download");
    await page.getByLabel("All levels").uncheck();
    assert.equal((await downloadAs(page, "ascii")).name, "level-1-level-1.txt");
  }));

test("a histogram counts the seeds for which its value is undefined", () =>
  withPage(async (page) => {
    const text = yard.replace("door  {", "gold { x 0  y 0  chance 70% }  door {");
    const stats = ["distance(gold, door)"];
    await write(page, text);
    await choose(page, "Audit");
    await page.locator("#audit-stats").fill(stats.join());
    await runAudit(page, "1..200");
    const count = (await (await loadText(text)).audit("1..200", { stats })).stats[0]?.count ?? 0;
    await shows(page, "#audit-report figure", `undefined for ${200 - count} seeds`);
  }));

test("a losing event leads to its line", () =>
  withPage(async (page) => {
    await write(
      page,
      `include "things"
       map { size_x 6  size_y 1  quest { from start to stairs }  relations {
         floor { flags FILL }  start { x 3 y 0 }  stairs { x 5 y 0 }  lock { x 4 y 0 }
         key { x 2 y 0 }
         lock { x 1 y 0 } } }`,
    );
    await shows(page, ".loses", /takes key at 2,0 line 4\s*opens lock at 1,0 line 5/);
    await page.locator(".loses button").last().click();
    await shows(page, ".cm-activeLine", "lock { x 1");
  }));

test("a failed expect leads to its line, and names the part that failed", () =>
  withPage(async (page) => {
    await write(
      page,
      yard.replace("size_y 5", "size_y 5\n  expect walkable > 0 and walkable > 99"),
    );
    await page.locator("#details h2").getByRole("button", { name: "line 5" }).click();
    await shows(page, ".cm-activeLine", "expect");
    await shows(page, "#details", "The part that fails is walkable > 99");
  }));

test("with an error in the text, a cell still leads to its own line or to none", () =>
  withPage(async (page) => {
    await writeYard(page);
    await write(page, `oops\n\n${yard}; the end`);
    await shows(page, "#verdict", "Has errors");
    await page.locator("#map").hover();
    await shows(page, "#why", /wall\s*line 9/);
    await page.locator("#map").click();
    await shows(page, ".cm-activeLine", "wall  {");

    await write(page, `oops\n${yard.replace(/ +wall .*\n/, "")}`);
    await page.locator("#map").click();
    await shows(page, "#notice", "has been edited");
  }));

test("cells are still explained after a slow map was interrupted", () =>
  withPage(async (page) => {
    await writeYard(page);
    await write(page, runaway);
    await shows(page, "#verdict", "Working");
    await write(page, `${yard}oops`);
    await shows(page, "#verdict", "Has errors");
    await page.locator("#map").hover();
    await shows(page, "#why", /4, 2\s*wall\s*line 7/);
    await page.locator("#strokes").fill("1");
    await shows(page, "#stroke", "floor, line 6");
  }));

test("in a replay, a cell's card has only the strokes so far", () =>
  withPage(async (page) => {
    await writeYard(page);
    await page.locator("#strokes").fill("1");
    await shows(page, "#stroke", "floor, line 6");
    await page.locator("#map").hover();
    await shows(page, "#why", /^4, 2\s*floor\s*line 6$/);
    await page.locator("#map").click();
    await shows(page, ".cm-activeLine", "floor {");
  }));

test("a card in Seeds opens the seed that it shows, also just after a page is turned", () =>
  withPage(async (page) => {
    await writeYard(page);
    await choose(page, "Seeds");
    await page.locator("#sheet canvas").nth(11).waitFor();
    const shown = await page.getByLabel("Later seeds").evaluate((turn: HTMLElement) => {
      turn.click();
      const card = document.querySelector<HTMLElement>("#sheet .card");
      const seed = card?.textContent;
      card?.click();
      return seed;
    });
    assert.equal(await page.locator("#seed").inputValue(), shown);
  }));

test("a card in Seeds does not pass a lock that nothing has proved", () =>
  withPage(async (page) => {
    await write(page, 'include "things"\nmap { stamp { "@R>r" } }');
    await choose(page, "Seeds");
    await shows(page, "#sheet .card", /^12\s*not judged$/);
  }));

test("a stack that fails says at which level, and gives no count", () =>
  withPage(async (page) => {
    await write(page, tower.replace("levels 3", "levels 3  ensure count(door) != $level - 1"));
    await shows(page, "#verdict", "Fails generated");
    assert.equal(await page.locator("#level").textContent(), "2 failed");
  }));

test("a file with an error does not show the map of the work before it", () =>
  withPage(async (page) => {
    await writeYard(page);
    const file = { name: "other.struct", mimeType: "text/plain", buffer: Buffer.from("oops") };
    await page.locator("#file").setInputFiles(file);
    await shows(page, "#verdict", "Has errors");
    assert.equal(await page.locator("#stroke").textContent(), "");
    assert.equal(await page.getByLabel("gate").count(), 0);
  }));
