// The page's main uses, from end to end.
import assert from "node:assert/strict";
import { test } from "node:test";

import { load, loadText } from "mapgen";

import {
  broken,
  choose,
  downloadAs,
  editorText,
  home,
  openExample,
  pictureChanges,
  press,
  runaway,
  shows,
  withNewPage,
  withPage,
  write,
  writeYard,
  yard,
} from "./page.js";

test("an edit changes the map, and a mistake is shown where it stands", () =>
  withPage(async (page) => {
    await pictureChanges(page, () => writeYard(page));
    await pictureChanges(page, () => page.getByLabel("gate").fill("3"));
    const rows = (await downloadAs(page, "ascii")).text.split("\n");
    assert.deepEqual(rows.slice(2, 4), ["....#....", "....+...."]);

    await write(page, yard.replace("floor {", "flor {"));
    await shows(page, "#problems", /line 6.*did you mean 'floor'/);
    await shows(page, ".cm-lintRange-error", /^flor$/);

    await press(page, "Use floor");
    await shows(page, "#verdict", "Passes");
    assert.equal(await editorText(page), yard);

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
    await write(page, runaway);
    await shows(page, "#verdict", "Working");
    await writeYard(page);
  }));

test("examples, files, the sheet and downloads work in a narrow window", () =>
  withNewPage(
    async (page) => {
      await openExample(page, "maze");
      await page.getByRole("radio", { name: "Seeds" }).check();
      await page.locator("#sheet .card", { hasText: /^12$/ }).click();
      await shows(page, '#sheet [aria-current="true"]', "12");
      const maze = (await load("maze")).generate(12);
      assert.equal((await downloadAs(page, "hex")).text, maze.render("hex"));
      assert.equal((await downloadAs(page, "png")).bytes.toString("latin1", 1, 4), "PNG");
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
    home,
    { viewport: { width: 360, height: 740 } },
  ));

test("the profile shows each line's share of the work beside it, and follows an edit", () =>
  withPage(async (page) => {
    const text = yard
      .replace("wall  {", "gold { count 2  on floor }\n    wall  {")
      .replace("size_y 5\n", "size_y 5\n  ensure distance(gold, door) >= 5\n");
    await write(page, text);
    await choose(page, "Profile");
    await shows(page, "#profile", "of 100 seeds");
    const { profile = [] } = await (await loadText(text)).audit("1..100", { profile: true });
    const total = profile.reduce((sum, { work }) => sum + work, 0);
    const ensure = profile.find(({ line }) => line === 5);
    assert.ok(ensure && ensure.ended_attempts > 0);
    const title = `${Math.round((100 * ensure.work) / total)}% of the work, and ended ${ensure.ended_attempts.toLocaleString("en")} attempts`;
    const marker = await page.locator(`#editor [title="${title}"]`).boundingBox();
    const line = await page.locator(".cm-line", { hasText: "ensure" }).boundingBox();
    assert.ok(marker && line && Math.abs(marker.y - line.y) < 4);
    await page.locator("#profile tr", { hasText: "ensure" }).getByRole("button").click();
    await shows(page, ".cm-activeLine", "ensure");

    await write(page, yard);
    await page.locator("#profile tr", { hasText: "ensure" }).waitFor({ state: "detached" });
    assert.equal(await page.locator('#editor [title*="attempt"]').count(), 0);
    await choose(page, "This map");
    assert.equal(await page.locator("#profile tr, #editor .cost").count(), 0);
  }));

test("the look Art is the starter's tileset, from above and from the side", () =>
  withPage(async (page) => {
    for (const name of ["temple", "course"]) {
      await openExample(page, name);
      await choose(page, "Art");
      const { bytes } = await downloadAs(page, "png");
      const shown = await page.evaluate(async (base64) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
        return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
      }, bytes.toString("base64"));
      const picture = Buffer.from(shown, "base64");

      const map = (await load(name)).generate(1);
      const { side, columns, pixels, layers } = map.starterArt();
      assert.equal(picture.length, 4 * side * side * map.width * map.height);
      let compared = 0;
      for (let cell = 0; cell < map.width * map.height; ++cell) {
        const top = layers.map((layer) => layer[cell] ?? -1).findLast((piece) => piece >= 0);
        // A different pixel in each cell.
        const [x, y] = [cell % side, (7 * cell + 3) % side];
        const at = (index: number, across: number): number =>
          4 *
          ((Math.floor(index / across) * side + y) * across * side + (index % across) * side + x);
        const wanted =
          top === undefined ? [] : [...pixels.slice(at(top, columns), at(top, columns) + 4)];
        if (wanted[3] !== 255) continue;
        assert.deepEqual(
          [...picture.subarray(at(cell, map.width), at(cell, map.width) + 4)],
          wanted,
        );
        ++compared;
      }
      assert.ok(compared > 100);
    }
  }));
