import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { checkout, folderWith, packageFolder } from "./support.js";

test("a program of release 1.1 prints what it did", (context) => {
  const folder = folderWith(context, {});
  cpSync(join(checkout, "tests/release/1.1"), folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packageFolder, join(folder, "node_modules/mapgen"));
  assert.equal(
    execFileSync(process.execPath, ["old_program.mjs"], { cwd: folder, encoding: "utf8" }),
    readFileSync(join(folder, "script.txt"), "utf8"),
  );
});
