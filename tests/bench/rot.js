// rot.js's side of the benchmark. Usage: node rot.js WORK WIDTH HEIGHT COUNT
// Prints maps a second, for generating and then counting regions, once the JIT is warm.
"use strict";
const ROT = require("rot-js");
const { warmRate } = require("./rate.js");

const [work, ...numbers] = process.argv.slice(2);
const [width, height, count] = numbers.map(Number);

// A margin of blocked cells spares the flood fill its bounds checks.
const stride = width + 2;
const open = new Uint8Array(stride * (height + 2));
const stack = new Int32Array(open.length);

function store(x, y, isWall) {
  open[(y + 1) * stride + x + 1] = isWall ? 0 : 1;
}

function countRegions() {
  let regions = 0;
  for (let first = open.indexOf(1); first >= 0; first = open.indexOf(1, first)) {
    regions++;
    open[first] = 0;
    stack[0] = first;
    for (let top = 1; top > 0; ) {
      const cell = stack[--top];
      if (open[cell - 1]) open[(stack[top++] = cell - 1)] = 0;
      if (open[cell + 1]) open[(stack[top++] = cell + 1)] = 0;
      if (open[cell - stride]) open[(stack[top++] = cell - stride)] = 0;
      if (open[cell + stride]) open[(stack[top++] = cell + stride)] = 0;
    }
  }
  return regions;
}

// rot.js's standard rule is B5678/S45678, as ours is.
function cave(onLastStep) {
  const map = new ROT.Map.Cellular(width, height);
  map.randomize(0.45);
  for (let step = 0; step < 3; step++) map.create();
  map.create(onLastStep);
  return map;
}

const generate = {
  rogue: () => new ROT.Map.Rogue(width, height).create(store),
  maze: () => new ROT.Map.EllerMaze(width, height).create(store),
  cave: () => cave(store),
  joined: () => cave().connect(store, 0),
}[work];

function generateAndCount(seed) {
  ROT.RNG.setSeed(seed);
  generate();
  if (countRegions() === 0) throw new Error(`seed ${seed} has no floor`);
}

console.log = () => {}; // where Map.Rogue reports each room that it fails to connect
process.stdout.write(`${warmRate(count, generateAndCount)}\n`);
