// Nothing gets in the way, in a wide window or on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";

import { loadText } from "mapgen";
import type { Page } from "playwright-core";

import {
  broken,
  choose,
  downloadAs,
  editorText,
  home,
  isInSight,
  openExample,
  press,
  runAudit,
  shows,
  withBrowser,
  withNewPage,
  withPage,
  write,
  writeYard,
  yard,
} from "./page.js";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
const suggestion = ".cm-tooltip-autocomplete li";

/** CodeMirror lets its list take no key for the first 75 ms, which a person never notices. */
async function suggestionsOpen(page: Page): Promise<void> {
  await page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)").waitFor();
  const opened = await page.evaluate(() => Date.now());
  await page.waitForFunction((time) => Date.now() > time + 75, opened);
}

test("a width without a height keeps the definition's own", () =>
  withPage(async (page) => {
    await writeYard(page);
    await page.getByLabel("width").fill("12");
    assert.match((await downloadAs(page, "ascii")).text, /^(.{12}\n){5}$/);
    await page.getByLabel("width").fill("");
    await page.getByLabel("height").fill("6");
    assert.match((await downloadAs(page, "ascii")).text, /^(.{9}\n){6}$/);
    await shows(page, "#details", "--size 9x6");
  }));

test("a size of 0 is an error", () =>
  withPage(async (page) => {
    await writeYard(page);
    await page.getByLabel("width").fill("0");
    await page.getByLabel("height").fill("0");
    await shows(page, "#verdict", "Has errors");
    await shows(page, "#problems", "whole number from 1");
  }));

for (const word of ["passage", "floor"]) {
  test(`Enter after the whole word ${word} ends the line`, () =>
    withPage(async (page) => {
      await write(page, 'include "things"\nmap { relations { passage { connect room  path ');
      await page.keyboard.type(word);
      await suggestionsOpen(page);
      await page.keyboard.press("Enter");
      assert.match(await editorText(page), new RegExp(`path ${word}\\n\\s*$`));
    }));
}

test("completion and help are of the place, and reach into includes", () =>
  withPage(async (page) => {
    await write(page, 'include "things"\nmap { quest { from start }  relations { passa');
    await page.keyboard.press("Control+Space");
    await suggestionsOpen(page);
    await page.keyboard.press("Enter");
    await page.keyboard.insertText(" { from start  route ");
    await press(page, "What fits here? Ctrl+Space");
    await shows(page, suggestion, /^tidy/);
    assert.equal(await page.locator(suggestion, { hasText: "size_x" }).count(), 0);
    assert.match(await editorText(page), /\{ passage \{ from/);
    await page.keyboard.press("Escape");

    const helps = [];
    for (const index of [0, 1]) {
      await page.mouse.move(0, 0);
      await page.locator(".help").waitFor({ state: "detached" });
      await page
        .locator(".cm-line span", { hasText: /^from$/ })
        .nth(index)
        .hover();
      helps.push(await page.locator(".help").textContent());
    }
    assert.notEqual(helps[0], helps[1]);
    await page
      .locator(".cm-line span", { hasText: /^from$/ })
      .first()
      .click();
    await shows(page, "#word-help", helps[0]?.replace(/^from/, "") ?? "none");
  }));

test("every failure of an audit can be opened", () =>
  withPage(async (page) => {
    await write(page, broken);
    await runAudit(page, "1..90,200,300..400");
    const definition = await loadText(broken);
    const failing = Array.from({ length: 400 }, (_, index) => index + 1)
      .filter((seed) => seed <= 90 || seed === 200 || seed >= 300)
      .filter((seed) => !definition.generate(seed).judge().passed)
      .map((seed) => `seed ${seed}`);
    await page.locator(".failures button").last().click();
    await shows(page, ".failures button", new RegExp(`^${failing.at(-1) ?? ""}$`));
    await page.locator(".failures .more").waitFor({ state: "detached" });
    assert.ok(failing.length > 20);
    assert.deepEqual(await page.locator(".failures button").allTextContents(), failing);
  }));

test("an audit's failures are in sight at 1280x800, however many checks there are", () =>
  withPage(async (page) => {
    const expects = [1, 2, 3, 4, 5, 6].map((it) => `\n  expect walkable > ${it}`).join("");
    await write(page, broken.replace("size_y 5", `size_y 5${expects}`));
    await runAudit(page, "1..200");
    await isInSight(page, ".failures");
  }));

test("Seeds follows the seed", () =>
  withPage(async (page) => {
    await writeYard(page);
    await choose(page, "Seeds");
    await page.locator("#seed").fill("500");
    await shows(page, '#sheet [aria-current="true"]', /^500$/);
  }));

test("the list of problems does not cover the line that is being edited", () =>
  withPage(async (page) => {
    await write(page, yard + "; more\n".repeat(60));
    await shows(page, "#stroke", /^3 strokes/);
    await page.keyboard.insertText("a { sise 1  colr 2  glyf 3 }");
    await shows(page, "#problems", "sise");
    await isInSight(page, ".cm-activeLine");
  }));

test("on a phone, an error is in sight", () =>
  withNewPage(
    async (page) => {
      await write(page, yard.replace("floor {", "flor {"));
      await shows(page, "#problems", "flor");
      await isInSight(page, "#problems li");
      await isInSight(page, "#verdict");
    },
    home,
    phone,
  ));

test("on a phone, a map that is opened is in sight, and its blame leads to the text", () =>
  withNewPage(
    async (page) => {
      await write(page, broken);
      await runAudit(page, "1..50");
      await page.locator(".failures button").first().click();
      await shows(page, "#details h2", "fails");
      await isInSight(page, "#map");
      await page.locator(".blame li", { hasText: "stands in the way" }).getByRole("button").click();
      await shows(page, ".cm-activeLine", "wall  {");
      await isInSight(page, ".cm-activeLine");
    },
    home,
    phone,
  ));

test("at 320 pixels nothing scrolls sideways", () =>
  withNewPage(
    async (page) => {
      await openExample(page, "descent");
      await shows(page, "#level", "1 of 10");
      const overflow = (): Promise<string[]> =>
        page
          .locator("html, nav, #tabs, #viewer > :not(#settings), .panel, [popover]")
          .evaluateAll((all) =>
            all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id || it.tagName),
          );
      assert.deepEqual(await overflow(), []);
      await runAudit(page, "1..3");
      for (const tab of await page.locator("#tabs input").all()) {
        await tab.check();
        assert.deepEqual(await overflow(), []);
      }
      await shows(page, "#profile", "line");
      for (const menu of ["Drafts", "Examples", "Download", "Share"]) {
        await press(page, menu);
        assert.deepEqual(await overflow(), []);
      }
    },
    home,
    { viewport: { width: 320, height: 640 } },
  ));

for (const [what, pattern] of [
  ["worker", "**/serve-*.js"],
  ["script", "**/index-*.js"],
] as const) {
  test(`a ${what} that does not load is told of`, () =>
    withBrowser(async (context) => {
      await context.route(pattern, (route) => route.fulfill({ status: 404 }));
      const page = await context.newPage();
      await page.goto(home);
      await shows(page, "#verdict", "Cannot start");
      await shows(page, "#notice", /reload the page/i);
    }));
}
