import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { bundled, formats, load, loadText, MapgenError, Paint, words } from "mapgen";

import { folderWith } from "./support.js";

const porch = `include "tiles"
param gap 2
map {
  size_x 5 size_y 1
  relations {
    floor { flags FILL }
    wall { x $gap y 0 }
  }
}
`;

test("a bad definition raises an error with its line", async () => {
  const loading = loadText("map {\n  size_x 5 size_y 5\n  relatoins {}\n}", { name: "é.struct" });
  await assert.rejects(loading, (error) => {
    assert.ok(error instanceof MapgenError);
    assert.deepEqual([error.file, error.line], ["é.struct", 3]);
    assert.match(error.message, /^é.struct:3:3: error: /);
    const [first] = error.diagnostics;
    assert.deepEqual([first?.column, first?.length], [3, 9]);
    assert.equal(first?.hint, "did you mean 'relations'?");
    return true;
  });
  await assert.rejects(load("dungon"), /did you mean 'dungeon'/);
  await assert.rejects(load("./missing.struct"), /cannot read .*missing.struct/);
});

test("a seed that gives no map raises an error, unless the attempt is asked for", async () => {
  const definition = await loadText(porch, { params: { gap: 2 } });
  const crowded = await loadText(porch.replace("x $gap y 0", "count 2 on wall"));
  assert.throws(() => crowded.generate(1), { name: "MapgenError", line: 7 });
  const attempt = crowded.generate(1, { partial: true });
  assert.deepEqual(attempt.rows, ["....."]);
  assert.deepEqual(attempt.judge(), { passed: false, failed: ["generated"] });
  assert.equal(definition.generate(1).failure, undefined);
});

test("seeds have 64 bits or are text, and nothing else passes for one", async () => {
  const dungeon = await load("dungeon");
  assert.deepEqual(dungeon.generate("42").rows, dungeon.generate(42n).rows);
  const named = dungeon.generate("blue moon");
  assert.deepEqual(dungeon.generate(named.seed).rows, named.rows);
  for (const seed of [-1, 1.5, NaN, 2 ** 53, 2n ** 64n, -1n, "a\0b"]) {
    assert.throws(() => dungeon.generate(seed), /not a seed|NUL/);
  }
});

test("settings give a new definition, and leave the old one as it was", async () => {
  const first = await loadText(porch);
  const second = first.with({ params: { gap: 0 }, size: { width: 3, height: 1 } });
  assert.deepEqual([first.generate(0).rows, second.generate(0).rows], [["..#.."], ["#.."]]);
  assert.deepEqual(second.with({ params: { gap: undefined } }).params, { gap: 2 });
  assert.throws(() => first.with({ params: { gaps: 1 } }), /no param 'gaps'/);
  assert.throws(() => first.with({ size: { width: 2 ** 32 + 3, height: 1 } }), RangeError);
});

test("maps and definitions stay right, however many others are made", async () => {
  const settings = { params: { gap: 1 } };
  const kept = (await loadText(porch, settings)).generate(0);
  settings.params.gap = 3;
  const dungeon = await load("dungeon");
  for (let rooms = 0; rooms < 100; ++rooms) dungeon.with({ params: { rooms: 2 + (rooms % 3) } });
  dungeon
    .with({ size: { width: 2000, height: 2000 } })
    .generate(1)
    .tileAt(0, 0);
  assert.deepEqual(kept.rows, [".#..."]);
});

test("a file includes those beside it, as saved anywhere, and is read once", async (context) => {
  const folder = folderWith(context, {
    "été/mine.struct": '\ufeffinclude "../parts/porch"\r\n',
    "parts/porch.struct": porch.replaceAll("\n", "\r\n"),
  });
  const definition = await load(pathToFileURL(join(folder, "été/mine.struct")));
  writeFileSync(join(folder, "parts/porch.struct"), "broken {");
  assert.deepEqual(definition.with({ params: { gap: 4 } }).generate(0).rows, ["....#"]);
  await assert.rejects(load(join(folder, "été/mine.struct")), { line: 1 });
  const included = await loadText('include "porch"', { includes: { porch } });
  assert.equal(included.generate(0).toString(), "..#..\n");
});

test("the typed arrays, structures and routes are those of the JSON", async () => {
  const map = (await load("castle")).generate(7);
  const json = map.toJSON();
  for (const grid of ["tiles", "under", "id_1", "id_2"] as const) {
    assert.deepEqual([...map[grid]], json[grid].flat());
  }
  assert.deepEqual(
    [map.rows, map.structures, map.routes],
    [json.rows, json.structures, json.routes],
  );
  assert.equal(map.palette.length, json.legend.length);
  assert.equal(map.tileAt(map.width, 0).kind, "void");
  assert.equal(map.measure("width"), json.width);
  assert.equal(map.measure("1 / (width - width)"), undefined);
  assert.throws(() => map.measure("count(dragon)"), MapgenError);
});

test("a map tells how it was made, and why it fails", async () => {
  const map = (await loadText(porch)).generate(0);
  const strokes = map.why(2, 0).map(({ tile, line, within }) => [tile.name, line, within[0]?.name]);
  assert.deepEqual(strokes, [
    ["wall", 7, "map"],
    ["floor", 6, "map"],
  ]);
  assert.equal(new Set(map.replay(1)).size, 1);
  assert.deepEqual([...map.paintedBy(6)].slice(1, 3), [Paint.showing, Paint.paintedOver]);
  assert.deepEqual(map.judge(), { passed: false, failed: ["connected"] });
  assert.equal(map.explain()?.blame[0]?.line, 7);
});

test("the levels of a stack can be read in any order, and fail together", async () => {
  const tower = porch.replace("size_y 1", "size_y 1 levels 3").replace("$gap", "($level - 1)");
  const first = (await loadText(tower)).generate(0);
  const [third, second] = [first.atLevel(3), first.atLevel(2)];
  assert.deepEqual([...first.rows, ...third.rows, ...second.rows], ["#....", "..#..", ".#..."]);
  assert.deepEqual([first.judge().passed, first.explain()?.shown_level], [false, 2]);
  assert.throws(() => first.atLevel(4), /no level 4/);
});

test("an audit that is stopped has not passed", async () => {
  const maze = await load("maze");
  const stop = new AbortController();
  const onProgress = (): void => stop.abort();
  const stopped = await maze.audit("0..999999999", { signal: stop.signal, onProgress });
  assert.deepEqual([stopped.passed, stopped.complete, stopped.failed], [false, false, 0]);
  assert.equal(stopped.remaining, `${stopped.checked}..999999999`);
  assert.equal((await maze.audit("0..9")).passed, true);
  await assert.rejects(maze.audit("0..9", { expect: ["walkabel > 1"] }), /walkable/);
});

test("nesting to the limit and past it does not overflow the stack", async () => {
  const chain = (depth: number): string =>
    Array.from(
      { length: depth },
      (_, level) => `s${level} { relations { s${level + 1} { flags FILL } } }\n`,
    ).join("") +
    `s${depth} { glyph "." }\nmap { size_x 2 size_y 1 relations { s0 { flags FILL } } }`;
  assert.deepEqual((await loadText(chain(60))).generate(0).rows, [".."]);
  await assert.rejects(loadText(chain(5000)), /limit/);
  await assert.rejects(loadText(`map { expect ${"(".repeat(100_000)} }`), MapgenError);
});

test("every bundled definition passes, and what is built in is listed", async () => {
  const maps = (await bundled()).filter(({ isPart }) => !isPart);
  assert.ok(maps.length > 10);
  for (const { name } of maps) assert.ok((await (await load(name)).audit("0..4")).passed, name);
  assert.deepEqual((await formats())[0], { name: "ascii", extension: ".txt" });
  assert.equal((await words()).find(({ text }) => text === "FILL")?.role, "flag");
});
