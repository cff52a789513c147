// Needs `mapgen` on PATH.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { draw } from "../src/drawing";
import { page } from "../src/page";

const text = `include "moss"\nmap { size_x 9  size_y 9  relations { moss { count 9 } } }`;

test("an unsaved text is drawn with the includes beside it, and by its seed", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "map gen "));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "moss.struct"), `moss { glyph "m"  color green }`);
  const job = { program: "mapgen", text, folder };
  const [first, second] = await Promise.all([draw({ ...job, seed: 1 }), draw({ ...job, seed: 2 })]);
  assert.equal(first.picture?.toString("latin1", 1, 4), "PNG");
  assert.notDeepEqual(first.picture, second.picture);
  assert.match(
    page(1, first, false, "seed"),
    /command:seed\?%5B2%5D[^]*data:image\/png;base64,iVBOR/,
  );
});

test("a mistake is shown as text, and so is a missing program", async () => {
  const job = { text: `map { color "<b>" `, folder: undefined, seed: 0 };
  const broken = await draw({ ...job, program: "mapgen" });
  assert.equal(broken.picture, undefined);
  assert.match(page(0, broken, true, "seed"), /never closed[^]*&#60;b&#62;/);
  assert.match(
    (await draw({ ...job, program: join(tmpdir(), "no such mapgen") })).messages,
    /ENOENT/,
  );
});
