import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutZeros, withZeros } from "../../static/engine/sparse.js";

test("memory comes back whole from a fraction of its size", async () => {
  const memory = new Uint8Array(10 * 65_536 + 128);
  for (const at of [0, 3 * 65_536 - 1, memory.length - 1]) memory[at] = 1 + (at % 255);
  const packed = await withoutZeros(memory);
  assert.ok(packed.byteLength < 3 * 65_536);
  assert.deepEqual(withZeros(packed), memory);
});
