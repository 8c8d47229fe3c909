import assert from "node:assert/strict";
import { test } from "node:test";
import { fromDense, toDense } from "../src/dense";

test("any bytes come back from their dense text, which a script element can hold", () => {
  const patterns = [() => 0, () => 255, (_: unknown, at: number) => at * at * 37 + at];
  for (const length of [0, 1, 2, 3, 4, 5, 6, 7, 12, 5000]) {
    for (const bytes of patterns.map((pattern) => Uint8Array.from({ length }, pattern))) {
      const text = toDense(bytes);
      assert.deepEqual(fromDense(text), bytes);
      assert.ok(![..."\0\r\n<"].some((character) => text.includes(character)));
      assert.equal(Buffer.byteLength(text), 1 + 7 * Math.ceil(length / 6));
    }
  }
});
