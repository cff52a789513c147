// Makes rogue levels with the JavaScript package and with rot.js, each as far as a typed array of
// its cells. Usage: node tiles.js PACKAGE-MODULE COUNT. Prints the maps a second of each.
"use strict";
const { pathToFileURL } = require("node:url");
const ROT = require("rot-js");
const { warmRate } = require("./rate.js");

const [packageModule, count] = [process.argv[2], Number(process.argv[3])];
const [width, height] = [80, 24];

function check(cells) {
  if (cells.length !== width * height || !cells.includes(1)) throw new Error("a map is empty");
}

function withRot(seed) {
  const cells = new Uint16Array(width * height);
  ROT.RNG.setSeed(seed);
  new ROT.Map.Rogue(width, height).create((x, y, isWall) => (cells[y * width + x] = isWall));
  check(cells);
}

async function main() {
  const { load } = await import(pathToFileURL(packageModule));
  const rogue = await load("rogue");
  const ours = warmRate(count, (seed) => check(rogue.generate(seed).tiles));
  process.stdout.write(`${ours} ${warmRate(count, withRot)}\n`);
}

console.log = () => {}; // where Map.Rogue reports each room that it fails to connect
main();
