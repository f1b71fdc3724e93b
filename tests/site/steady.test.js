import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { isSame } from "../../web/marks/steady.ts";

// So few values that equal and nearly equal pairs are common.
const number = fc.constantFrom(1, 2);
const props = fc.record(
  {
    points: fc.array(fc.tuple(number, number), { maxLength: 1 }),
    radius: fc.oneof(number, fc.constant(null), fc.array(number, { maxLength: 1 })),
    of: fc.record({ values: fc.array(number, { maxLength: 1 }).map((v) => Float64Array.from(v)) }),
  },
  { requiredKeys: [] },
);

test("a mark's props are the same exactly when they are deeply equal", async () => {
  const agrees = fc.property(props, props, (...pair) => {
    const [one, other] = structuredClone(pair);
    assert.equal(isSame(one, other), isDeepStrictEqual(one, other));
    assert.ok(isSame(one, structuredClone(one)));
  });
  await fc.assert(agrees, { seed: 1, numRuns: 3000 });
});
