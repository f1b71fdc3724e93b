import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { levelPaths } from "../../web/marks/level-sets.ts";

const frame = { x: (value) => value, y: (value) => value };

/** By the even-odd rule: a ray to the right crosses the rings an odd number of times. */
function isInside(path, [x, y]) {
  const rings = (path.match(/[^MZ]+/g) ?? []).map((ring) =>
    ring.split(" ").map((point) => point.split(",").map(Number)),
  );
  const crossings = rings.flatMap((ring) =>
    ring.filter(([x0, y0], i) => {
      const [x1, y1] = ring[(i + 1) % ring.length];
      return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
    }),
  );
  return crossings.length % 2 === 1;
}

test("an outline holds exactly the nodes that are above its level", async () => {
  const [xs, ys] = [
    [0, 1, 2, 3, 4],
    [0, 1, 2, 3],
  ];
  const holds = fc.property(
    fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 20, maxLength: 20 }),
    (values) => {
      const [path] = levelPaths(frame, { xs, ys, values }, [0.5]);
      return values.every((value, k) => isInside(path, [k % 5, Math.floor(k / 5)]) === value > 0.5);
    },
  );
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("it crosses an edge where a straight line between the values does", () => {
  const [path] = levelPaths(frame, { xs: [0, 4], ys: [0, 4], values: [0, 8, 0, 8] }, [2]);
  assert.match(path, /[M ]1,0[ Z]/);
  assert.match(path, /[M ]1,4[ Z]/);
});
