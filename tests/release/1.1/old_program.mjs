// A program written from the manual of release 1.1. Run in this folder, it prints script.txt.
import { readFileSync } from "node:fs";

import { bundled, load, loadText, MapgenError } from "mapgen";

function show(...values) {
  console.log(values.join(" "));
}

function showWalk(walk) {
  const { level, x, y } = walk.positions.at(-1);
  show("walk", walk.positions.length, level, x, y, walk.isShortest);
  for (const event of walk.events) show(event.action, event.tile, event.level, event.x, event.y);
}

const sized = await load("mine.struct", { size: { width: 34, height: 9 } });
const mine = sized.with({ params: { depth: 3 } });
show(mine.params.depth, mine.params.sign, mine.warnings.length);
const map = mine.generate("blue moon").atLevel(3);
show(map.seed, map.width, map.height, map.level, map.levels, map.params.depth);
for (const row of map.rows) show(`|${row}|`);
for (const { name, color, kind, walkable, thing, takes } of map.legend) {
  show(name, color ?? "-", kind, walkable, thing ?? false, takes ?? "-");
}
for (const it of map.structures) {
  show(it.name, it.parent ?? 0, it.x, it.y, it.width, it.height, it.id_1, it.data.fuel ?? 0);
}
for (const { name, from, to, cells } of map.routes) show(name, from, to, cells.length, ...cells[0]);

const lamp = map.structures.find(({ name }) => name === "lamp");
const at = lamp.y * map.width + lamp.x;
show(map.tileAt(lamp.x, lamp.y).glyph, map.tiles[at], map.under[at], map.id_1[at], map.id_2[at]);
for (const { tile, file, line } of map.why(lamp.x, lamp.y)) show(tile.name, file, line);
show(map.measure("count(monster)"), map.measure("distance(start, chest)") === undefined);
show(map.judge().passed, map.toJSON().quest.to, map.render("hex").split("\n")[1]);
showWalk(map.findWin());
show(map.findLoss() === undefined);

const report = await mine.audit("0..49", { expect: ["walkable >= 45"], stats: ["walkable"] });
const [stat] = report.stats;
show(report.passed, report.checked, report.failed, report.failures[0].seed, stat.min, stat.max);
show(report.text.slice(0, 4), report.junit.slice(0, 5));

const includes = { vault: readFileSync("vault.struct", "utf8") };
const vault = (await loadText('include "vault"', { includes, root: "map" })).generate(1);
show(...vault.judge().failed);
showWalk(vault.findLoss());
show((await bundled()).find(({ name }) => name === "things").isPart);

try {
  const text = 'include "tiles"\nmap { size_x 3 size_y 3 relations { flor { } } }';
  await loadText(text, { name: "yard" });
} catch (error) {
  if (!(error instanceof MapgenError)) throw error;
  const [first] = error.diagnostics;
  show(error.line, first.file, first.column, first.length, first.isError);
}
try {
  (await loadText('include "tiles"\nmap { size_x 3 size_y 3\nensure walkable > 9\n}')).generate(0);
} catch (error) {
  if (!(error instanceof MapgenError)) throw error;
  show(error.line);
}
