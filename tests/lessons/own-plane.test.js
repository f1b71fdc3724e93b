// The reader's two classes on the pages about distances.
import assert from "node:assert/strict";
import { test } from "node:test";
import { near, pointSet } from "../../web/kit/index.ts";
import { ownEdits } from "../../web/kit/point-set.ts";
import { inOwnUnits, roughBoundary } from "../../web/lessons/shared/own-plane.ts";
import { widestStreet } from "../../web/lessons/shared/widest-street.ts";
import { experimentOf, readSource } from "../../web/site/sources.ts";
import { engine } from "./sources.js";

const USUAL = { x: [-2.4, 2.4], y: [-2.4, 2.4] };
const TRIO = [
  [3, 3, 1],
  [4, 3, 1],
  [1, 1, 0],
];
const placed = (rows) => inOwnUnits(pointSet(engine, "four", {}, ownEdits(rows)), USUAL);

test("a worked example keeps its units, and so its answer", () => {
  // The street is the perpendicular bisector of (1, 1) and (3, 3).
  const { coefficients } = widestStreet(engine, placed(TRIO).table);
  assert.ok(near(coefficients, [-2, 0.5, 0.5], 1e-4));
});

test("points that all lie on one spot are refused for that reason", async () => {
  for (const slug of ["logistic-likelihood", "log-odds"]) {
    const experiment = experimentOf(await readSource(slug), "en", engine);
    assert.equal(experiment.set({ edits: ownEdits([0, 1, 1].map((y) => [2, 5, y])) }), false);
    assert.match(experiment.notice, /all lie on one spot/);
  }
});

test("features of unlike size are spread over the usual plane", () => {
  const { points, isMoved } = placed(TRIO.map(([x1, x2, y]) => [1000 + 30 * x1, x2 / 100, y]));
  assert.ok(isMoved && points.flat().every((value) => Math.abs(value) < 2.4));
  assert.ok([0, 1].every((axis) => points[1][axis] - points[2][axis] > 1));
});

test("a rough boundary has each class on its own side, far from the origin too", () => {
  const data = placed(TRIO.map(([x1, x2, y]) => [170 - x1, 70 + x2, y]));
  const line = roughBoundary(engine, data);
  assert.equal(engine.evaluate({ ...data.table, loss: "zero-one" }, line).value, 0);
});
