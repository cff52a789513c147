import assert from "node:assert/strict";
import { test } from "node:test";

import { analyze } from "mapgen";

// The comment makes bytes, code points and UTF-16 units all differ.
const draft = `; 🗝 é
include "moss"
map {
  size_x 5 size_y 1
  relations { flor { flags FILL }  gold { on mo
`;
const includes = { moss: `include "tiles"\nmoss { glyph "m" } ; soft\n` };

test("a broken text has problems with ranges, and fixes", async () => {
  const { problems } = await analyze(draft, { includes });
  const slip = problems.find(({ message }) => message === "unknown structure 'flor'");
  assert.ok(slip);
  assert.deepEqual([draft.slice(slip.from, slip.to), slip.fix, slip.line], ["flor", "floor", 5]);
  assert.ok(problems.some(({ message }) => message === "this '{' is never closed"));
});

test("completion gives what fits, and the word that it replaces", async () => {
  const analysis = await analyze(draft, { includes });
  const { from, to, items } = analysis.complete(draft.length - 1);
  assert.equal(draft.slice(from, to), "mo");
  assert.ok(items.some(({ text }) => text === "moss"));
  assert.ok(items.every(({ role }) => role === "tile"));
  assert.throws(() => analysis.complete(draft.length + 1), RangeError);
});

test("an analysis still answers after another has been made", async () => {
  const first = await analyze(draft, { includes });
  assert.deepEqual((await analyze("")).problems, []);
  const at = draft.indexOf("gold");
  const hover = first.hover(at + 1);
  assert.ok(hover);
  assert.deepEqual([hover.from, hover.to], [at, at + 4]);
  assert.match(hover.title, /^gold \{ glyph "\*" {2}kind floor/);
  assert.equal(first.hover(0), undefined);
});
