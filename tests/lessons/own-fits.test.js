// Pages that build something of their own on the reader's points.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ownEdits } from "../../web/kit/host.ts";
import { experimentOf, readSource } from "../../web/site/sources.ts";
import { engine } from "./sources.js";
import { drawn } from "./states.js";

async function withRows(slug, rows) {
  const experiment = experimentOf(await readSource(slug), "en", engine);
  assert.ok(experiment.set({ edits: ownEdits(rows) }), experiment.notice);
  drawn(experiment);
  return experiment;
}

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
}

test("each noise model charges the reader's points at its likeliest scale", async () => {
  // At each x the residuals about y = x / 2 are -3, 0 and 3.
  const rows = [150, 190].flatMap((x) => [-3, 0, 3].map((miss) => [x, x / 2 + miss]));
  const { numbers } = await withRows("loss-from-noise", rows);
  assertNear(numbers.ownGaussian, 0.5 + 0.5 * Math.log(2 * Math.PI * 6));
  assertNear(numbers.ownLaplace, 1 + Math.log(2 * 2));
});

test("a move in the null space leaves the reader's examples fitted exactly", async () => {
  const rows = Array.from({ length: 25 }, (_, i) => [150 + i, 70 + 20 * Math.sin(i / 3)]);
  const experiment = await withRows("minimum-norm", rows);
  const shortest = experiment.numbers;
  experiment.set({ drift: 2 });
  assertNear(experiment.numbers.trainingError, 0);
  assert.ok(experiment.numbers.length > shortest.length);
  assert.ok(experiment.numbers.testError > shortest.testError);
});

test("the reader's rows are redrawn about their fit, with their residuals' spread", async () => {
  // An orthogonal design with residuals of 1 in size: s^2 = 8 / 5, and X'X = 8 I about the means.
  const corners = [-1, 1].flatMap((a) => [-1, 1].map((b) => [a, b]));
  const rows = corners.flatMap(([a, b]) => [-1, 1].map((miss) => [1000 + a, b, a - 2 * b + miss]));
  const experiment = await withRows("coefficient-uncertainty", rows);
  assertNear(experiment.numbers.error, Math.sqrt(1 / 5));
  assert.ok(Math.abs(experiment.numbers.mean + 2) < 0.05);
  assert.equal(experiment.numbers.negatives, 0);

  assert.equal(experiment.set({ edits: ownEdits(rows.slice(1, 4)) }), false);
  assert.match(experiment.notice, /at least four/);
});
