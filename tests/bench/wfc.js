// wavefunctioncollapse's side of the benchmark. Usage: node wfc.js DEFINITION SIDE COUNT
// Prints finished maps a second, and the tries that each took. The sample is the definition's stamp.
"use strict";
const { readFileSync } = require("node:fs");
const { RNG } = require("rot-js");
const { OverlappingModel } = require("wavefunctioncollapse");
const { rate } = require("./rate.js");

const [definition, ...numbers] = process.argv.slice(2);
const [side, count] = numbers.map(Number);

const rows = readFileSync(definition, "utf8").match(/(?<=")[#.]+(?=")/g);
const pixels = Uint8Array.from(
  [...rows.join("")].flatMap((glyph) => [glyph.charCodeAt(0), 0, 0, 255]),
);

// As in the definition: the sample's edges are joined and the map's are not.
function newModel(size) {
  const [window, sampleWraps, mapWraps, orientations] = [3, true, false, 8];
  const sample = [pixels, rows[0].length, rows.length];
  return new OverlappingModel(...sample, window, size, size, sampleWraps, mapWraps, orientations);
}

// The library gives up at a contradiction, so a map costs all of its tries.
function makeMap(model, seed) {
  RNG.setSeed(seed);
  let tries = 1;
  while (!model.generate(() => RNG.getUniform())) tries++;
  model.graphics();
  return tries;
}

// One large map takes seconds, so the JIT warms on small ones.
const small = newModel(24);
rate(5, (seed) => makeMap(small, seed));

// Its tables serve every map, so they are allocated before the clock starts.
const model = newModel(side);
model.initialize();
let tries = 0;
const mapsPerSecond = rate(count, (seed) => (tries += makeMap(model, seed)));
process.stdout.write(`${mapsPerSecond} ${tries / count}\n`);
