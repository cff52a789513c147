import assert from "node:assert/strict";
import { test } from "node:test";

import { playgroundFolder, serve } from "./browser.js";

test("the playground's script builds it, serves it and prints the address", async (context) => {
  const server = await serve("./run", [], playgroundFolder);
  context.after(() => server.stop());
  assert.match(await (await fetch(server.address)).text(), /<title>mapgen playground/);
});
