// The clock of the benchmark's JavaScript programs.
"use strict";

// Maps a second, for `makeMap` of the seeds from 1 to `count`.
function rate(count, makeMap) {
  const start = performance.now();
  for (let seed = 1; seed <= count; seed++) makeMap(seed);
  return (1000 * count) / (performance.now() - start);
}

// The same, after a quarter as many maps for the JIT to warm on.
function warmRate(count, makeMap) {
  rate(Math.ceil(count / 4), makeMap);
  return rate(count, makeMap);
}

module.exports = { rate, warmRate };
