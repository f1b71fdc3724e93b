import assert from "node:assert/strict";
import { test } from "node:test";
import { confusionAt } from "../../web/lab/threshold.ts";
import { assertClose } from "../api/support.js";
import { candidate, open, rowsOf, setup, wave } from "./support.js";

test("leaving one out gives the score that can be worked by hand", async () => {
  // Without each of 1, 2 and 6, the means are 4, 3.5 and 1.5.
  const lab = await open("x,y\n1,1\n2,2\n3,6");
  const [{ heldOut }] = lab.compare([candidate("y ~ 1")], { validation: "loo" }).standings;
  assertClose(heldOut.value, (9 + 2.25 + 20.25) / 3, 1e-12);
});

for (const validation of ["folds", "ten-folds", "holdout", "loo"]) {
  test(`a category of one row leaves a score, by ${validation}`, async () => {
    const lab = await open(
      rowsOf(20, (i) => ({ x: wave(1, i), g: i === 5 ? "lone" : "ab"[i % 2], y: wave(2, i) })),
    );
    const models = [candidate("y ~ x + g"), candidate("y ~ x")];
    for (const seed of [1, 2, 3, 4, 5]) {
      const { standings, tested } = lab.compare(models, { validation, seed });
      assert.equal(tested, validation === "holdout" ? 4 : 20);
      assert.ok(standings.every(({ heldOut }) => heldOut.value > 0));
    }
  });
}

test("models with different missing cells are scored and tested on the same rows", async () => {
  const rows = rowsOf(40, (i) => ({
    ...{ a: i < 6 ? null : wave(1, i), b: i > 35 ? null : wave(2, i) },
    y: i < 6 ? 100 : wave(1, i) + wave(3, i),
  }));
  const models = ["y ~ a", "y ~ b", "y ~ a + b"].map((formula) => candidate(formula));
  const gappy = (await open(rows)).compare(models);
  assert.deepEqual(gappy, (await open(rows.slice(6, 36))).compare(models));
  assert.deepEqual([gappy.rows, gappy.tested], [30, 30]);
  assert.deepEqual(
    gappy.tests.map(({ smaller, larger }) => [smaller, larger]),
    [
      [0, 2],
      [1, 2],
    ],
  );
});

test("a tuned model's score does not see the rows that score it", async () => {
  const noise = (i, outlier) => ({
    ...Object.fromEntries(rowsOf(6, (j) => [`x${j}`, wave(j + 1, i)])),
    y: wave(1, i) + wave(9, i) + outlier,
  });
  const lasso = candidate(
    "y ~ .",
    { kind: "lasso", standardize: true },
    { tuning: { search: "l1", rule: "best" } },
  );
  // Changing one row changes the search of every fold but the one that holds it out.
  const [before, after] = await Promise.all(
    [0, 9].map(async (shift) => {
      const lab = await open(rowsOf(40, (i) => noise(i, i === 0 ? shift : 0)));
      return lab.compare([lasso]).standings[0].choices;
    }),
  );
  assert.equal(before.filter(({ l1 }, k) => l1 === after[k].l1).length, 1);
});

test("a held-out fit that diverges gives its status, and no score", async () => {
  // With x = ±1 the limit of the step is 2. Without one row, it is under 1.99.
  const lab = await open(rowsOf(10, (i) => ({ x: i % 2 ? 1 : -1, y: wave(1, i) })));
  const optimizer = { method: "gd", stepSize: 1.95, maxIterations: 2000 };
  const model = candidate("y ~ x", { kind: "ols" }, { optimizer });
  const [standing] = lab.compare([model], { validation: "loo" }).standings;
  assert.deepEqual(
    [standing.status, standing.heldOutStatus, standing.heldOut],
    ["converged", "diverged", undefined],
  );
});

test("the threshold decides the confusion matrix, the error rate and the predictions alike", async () => {
  // The fitted probabilities are 1/3 in a and 3/4 in b.
  const lab = await open("g,y\na,no\na,no\na,yes\nb,no\nb,yes\nb,yes\nb,yes");
  const logistic = candidate("y ~ g", { kind: "glm", family: "binomial" });
  const { ranking } = lab.inspect(logistic).verdicts;
  assertClose(ranking.auc, (3 * 2 + 0.5 * (3 * 1 + 1 * 2)) / 12, 1e-12);
  for (const [threshold, counts] of [
    [
      0.2,
      [
        [0, 3],
        [0, 4],
      ],
    ],
    [
      0.5,
      [
        [2, 1],
        [1, 3],
      ],
    ],
    [
      0.8,
      [
        [3, 0],
        [4, 0],
      ],
    ],
  ]) {
    const model = { ...logistic, threshold };
    assert.deepEqual(confusionAt(ranking, threshold), counts);
    assertClose(lab.compare([model]).standings[0].own, (counts[0][1] + counts[1][0]) / 7, 1e-12);
    const { first } = await lab.session.predict(setup(), model);
    assert.equal(first.filter((row) => row[2] === "yes").length, counts[0][1] + counts[1][1]);
  }
});
