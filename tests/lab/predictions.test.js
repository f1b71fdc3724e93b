import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { textSource } from "../../web/lab/work.ts";
import { finish } from "../../web/lab/worker/steps.ts";
import { assertClose } from "../api/support.js";
import { candidate, open, setup } from "./support.js";

async function rowsIn({ csv }) {
  return Papa.parse((await csv.text()).trim(), { header: true }).data;
}

test("a row that cannot be predicted is blank, with its reason", async () => {
  const lab = await open("x,g,y\n1,a,1\n2,a,2\n4,b,5\n8,b,6\n2,new,\n,a,3\n0,a,1\n16,a,");
  const filters = [{ column: "x", test: ">", value: 0 }];
  const rows = await rowsIn(
    await lab.session.predict(setup({ filters }), candidate("y ~ log(x) + g")),
  );
  assert.deepEqual(
    rows.slice(3).map(({ prediction, remark }) => [prediction && Math.round(prediction), remark]),
    [
      [6, ""],
      ["", "category not in the fitted rows"],
      ["", "missing value"],
      ["", "a term is undefined here"],
      [5, "outside the range of the fitted rows"],
    ],
  );
});

test("the file suits Excel: a byte-order mark, dates as dates, and no formula", async () => {
  const lab = await open("日期,名称,y\n2024-03-01,=1+1,1\n2024-03-02,乙,3\n2024-03-04,丙,7");
  const sheet = await lab.session.predict(setup(), candidate("y ~ 日期"));
  assert.deepEqual([...(await sheet.csv.bytes()).slice(0, 3)], [0xef, 0xbb, 0xbf]);
  const [first] = await rowsIn(sheet);
  assert.deepEqual([first.日期, first.名称], ["2024-03-01", "'=1+1"]);
  assertClose(lab.analyse(candidate("y ~ 日期")).coefficients.estimates[0][1], 2, 1e-9);
});

test("a second file takes the table's levels, whatever its order and letter case", async () => {
  const lab = await open("x,g,y\n0,Yes,1\n1,Yes,3\n0,007,11\n1,007,13\n2,Yes,5");
  const fresh = textSource("new.csv", "note;g;x\nfirst;yes;1\nsecond;007;2");
  const rows = await rowsIn(await lab.session.predict(setup(), candidate("y ~ x + g"), fresh));
  assertClose(
    rows.map(({ prediction }) => Number(prediction)),
    [3, 15],
    1e-9,
  );
  const lacking = lab.session.predict(
    setup(),
    candidate("y ~ x + g"),
    textSource("new.csv", "x\n1"),
  );
  await assert.rejects(lacking, { code: "unknown-column", column: "g" });
});

test("a typed value gets the textbook intervals", async () => {
  // y = 1 + 2x with s² = 2, and Student's t on 2 degrees of freedom. At the mean x, h = 1/4.
  const lab = await open("x,y\n0,2\n1,2\n2,4\n3,8");
  const { predictions } = finish(lab.session.predictOne(setup(), candidate("y ~ x"), [["x", 1.5]]));
  const [mean, single] = [2 / 4, 2 + 2 / 4].map(
    (variance) => 4.302652729911275 * Math.sqrt(variance),
  );
  assertClose(predictions.first[0], [1.5, 4, 4 - mean, 4 + mean, 4 - single, 4 + single], 1e-8);
});

test("a refusal names the row of the table, whatever was left out before it", async () => {
  const lab = await open("x,y\n1,\n2,1\n3,1.5\n4,2\n5,-3\n6,2");
  const gamma = candidate("y ~ x", { kind: "glm", family: "gamma" });
  assert.throws(() => lab.analyse(gamma, { leftOut: [1] }), { row: 5, isOfTable: true });
});

test("a log target's prediction names its scale, and its AIC is not set beside the others", async () => {
  const lab = await open("x,y\n1,2\n2,5\n3,7\n4,17\n5,30");
  const models = [candidate("y ~ x"), candidate("log(y) ~ x")];
  const [[plain], [logged]] = await Promise.all(
    models.map(async (model) => rowsIn(await lab.session.predict(setup(), model))),
  );
  assert.deepEqual([plain.prediction_of, logged.prediction_of], [undefined, "log(y)"]);
  const { standings } = lab.compare(models, { validation: "none" });
  assert.deepEqual(
    standings.map(({ aic }) => aic === null),
    [false, true],
  );
});
