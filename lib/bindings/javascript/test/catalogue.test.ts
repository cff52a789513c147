// The entries that tests/catalogue/catalogue_test.cpp checks the program against.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { type Definition, type GridMap, load, type Seed } from "mapgen";

import { checkout } from "./support.js";

function hashedLine(map: GridMap): string {
  const { rows, tiles, under, id_1, id_2, params, structures, routes } = map.toJSON();
  const boxes = structures.map((it) => [
    ...[it.name, it.parent, it.x, it.y, it.width, it.height, it.id_1, it.id_2],
    ...[it.data, it.via, it.rotation, it.mirrored],
  ]);
  const lines = routes.map(({ name, from, to, cells }) => [name, from, to, cells]);
  return `${JSON.stringify([rows, tiles, under, id_1, id_2, params, boxes, lines])}\n`;
}

function stackOf(definition: Definition, seed: Seed): GridMap[] {
  const first = definition.generate(seed);
  return Array.from({ length: first.levels }, (_, index) => first.atLevel(index + 1));
}

function entryOf(definition: Definition): string {
  const pictures = [1n, 2n ** 64n - 1n].flatMap((seed) => {
    const rows = stackOf(definition, seed).flatMap((map) => ["", ...map.rows]);
    return [`seed ${seed}`, ...rows.slice(1).map((row) => `|${row}|`)];
  });
  const hash = createHash("sha256");
  for (let seed = 0; seed < 200; ++seed) {
    for (const map of stackOf(definition, seed)) hash.update(hashedLine(map));
  }
  return `${pictures.join("\n")}\nseeds 0..199 ${hash.digest("hex")}  -\n`;
}

const folder = join(checkout, "tests/catalogue");
const names = readdirSync(folder).filter((name) => name.endsWith(".struct"));
assert.ok(names.length > 20);

for (const name of names) {
  test(`the catalogue's ${name} gives the program's maps`, async () => {
    const entry = readFileSync(join(folder, name.replace(/struct$/, "txt")), "utf8");
    assert.equal(entryOf(await load(join(folder, name))), entry);
  });
}
