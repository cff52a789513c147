// Runs the examples of docs/javascript.md in a new project outside the checkout, which has installed
// the packed tarball. Each `js` block is a program, and the `text` block after it is its output.
// MAPGEN_UPDATE=1 writes the outputs into the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { checkout, folderWith, packageFolder } from "./support.js";

test("the manual's examples print what it shows, and agree with the types", (context) => {
  const folder = folderWith(context, { "package.json": '{"type": "module"}' });
  const run = (command: string, ...words: string[]): string =>
    execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", packageFolder).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);

  const path = join(checkout, "docs/javascript.md");
  const page = readFileSync(path, "utf8");
  const files: string[] = [];
  const example = /^(```js\n([^]*?)^```\n\n```text\n)[^]*?^```$/gm;
  const updated = page.replace(example, (_whole, opening: string, program: string) => {
    const file = `example-${files.length}.js`;
    files.push(file);
    writeFileSync(join(folder, file), program);
    return `${opening}${run(process.execPath, file).replace(/ +$/gm, "")}\`\`\``;
  });
  assert.equal(files.length, page.match(/^```js$/gm)?.length);
  if (process.env.MAPGEN_UPDATE) writeFileSync(path, updated);
  else assert.equal(updated, page);

  const tsc = join(packageFolder, "node_modules/.bin/tsc");
  run(tsc, "--noEmit", "--strict", "--checkJs", "--module", "nodenext", ...files);
});
