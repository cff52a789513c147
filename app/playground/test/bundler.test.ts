// The packed package in a new Vite project outside the checkout. It is tested here, and not beside
// the package, since Vite and a browser are here.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { load } from "mapgen";

import { launchBrowser, playgroundFolder, serve } from "./browser.js";

const program = `import { load, loadText } from "mapgen";
const dungeon = await load("dungeon");
const map = dungeon.generate(42);
const { checked, passed } = await dungeon.audit("0..99");
const line = await loadText("map {\\n  size_z 4\\n}").catch((error) => error.line);
const results = [map.rows, map.measure("walkable"), checked, passed, line];
document.body.append(Object.assign(document.createElement("pre"), { textContent: JSON.stringify(results) }));
`;

test("the tarball works in a Vite page, in development and when built", async (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "mapgen-"));
  const browser = await launchBrowser();
  context.after(async () => {
    await browser.close();
    rmSync(cwd, { recursive: true, maxRetries: 5 });
  });
  const run = (command: string, ...words: string[]): string =>
    execFileSync(command, words, { cwd, encoding: "utf8", stdio: "pipe" });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  writeFileSync(join(cwd, "index.html"), '<script type="module" src="/main.js"></script>');
  writeFileSync(join(cwd, "main.js"), program);
  const source = join(playgroundFolder, "../../lib/bindings/javascript");
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", source).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
  const vite = join(playgroundFolder, "node_modules/.bin/vite");
  run(vite, "build");

  const map = (await load("dungeon")).generate(42);
  for (const command of ["dev", "preview"]) {
    const server = await serve(vite, [command], cwd);
    try {
      const page = await browser.newPage();
      await page.goto(server.address);
      const results: unknown = JSON.parse((await page.locator("pre").textContent()) ?? "");
      assert.deepEqual(results, [map.rows, map.measure("walkable"), 100, true, 2]);
    } finally {
      server.stop();
    }
  }
});
