// The reader's points, moved into a page's usual plane.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ownEdits } from "../../web/kit/host.ts";
import { near, pointSet } from "../../web/kit/index.ts";
import { rescaled } from "../../web/lessons/shared/rescaled.tsx";
import { builtEngine } from "../../web/site/sources.ts";

const engine = await builtEngine();
const PLANE = { x: [-4, 4], y: [-4, 4] };
const plotted = (edits) => rescaled(pointSet(engine, "blobs", {}, edits), PLANE);
const twoPoints = ([x1, x2], [z1, z2]) =>
  plotted(
    ownEdits([
      [x1, x2, 0],
      [z1, z2, 1],
    ]),
  );

test("points that suit the plane keep their numbers", () => {
  assert.deepEqual(twoPoints([-1, -1], [2, 1]).points.flat(), [-1, -1, 2, 1]);
});

test("others are centred and put in a round unit, and a drag leaves that unit alone", () => {
  const data = twoPoints([970, 0.017], [1030, 0.023]);
  assert.ok(near(data.points.flat(), [-3, -3, 3, 3]));
  const dragged = plotted(data.moved(0, [1, -2]));
  assert.ok(near(dragged.source.points[0], [1010, 0.018]));
  assert.ok(near(dragged.points.flat(), [1, -2, 3, 3]));
});
