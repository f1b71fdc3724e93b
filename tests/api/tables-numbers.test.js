import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readTable } from "linlab";

async function assertReadAsJavaScriptDoes(numerals) {
  const text = `x;y\n0.5;0\n${numerals.map((numeral) => `${numeral};0`).join("\n")}`;
  const wanted = [0.5, ...numerals.map(Number)];
  for (const spelled of [text, text.replaceAll(".", ",")]) {
    assert.deepEqual((await readTable(Buffer.from(spelled), { totals: "keep" })).columns.x, wanted);
  }
}

test("numerals of any length and exponent are correctly rounded", async () => {
  const numeral = fc.stringMatching(/^-?(0|[1-9]\d{0,14})\.\d{1,30}([eE][+-]?[0-2]?\d)?$/, {
    size: "medium",
  });
  return assertReadAsJavaScriptDoes(await fc.sample(numeral, { seed: 1, numRuns: 5000 }));
});

test("so are those at and beside the midpoint of two doubles", async () => {
  const parts = fc.tuple(fc.bigInt(2n ** 52n, 2n ** 53n - 1n), fc.integer({ min: 5, max: 60 }));
  const numerals = (await fc.sample(parts, { seed: 1, numRuns: 1000 })).flatMap(
    ([mantissa, places]) => {
      // (2m + 1) / 2^places, in full.
      const digits = String((2n * mantissa + 1n) * 5n ** BigInt(places)).padStart(places + 1, "0");
      const tie = `${digits.slice(0, -places)}.${digits.slice(-places)}`;
      return [tie, `${tie}1`, ...[18, 19, 21, 23].map((length) => tie.slice(0, length))];
    },
  );
  return assertReadAsJavaScriptDoes(numerals);
});

test("gaps, marks and exponents may stand among plain numbers", async () => {
  const { columns, notes } = await readTable(
    Buffer.from("k,x\na,1.5\nb,\nc,1e-05\nd,-\ne,2.5e+03"),
  );
  assert.deepEqual(columns.x, [1.5, null, 0.00001, null, 2500]);
  assert.deepEqual(notes, [
    { code: "missing-marks", column: "x", marks: ["-"], line: 5 },
    { code: "missing-cells", column: "x", count: 2 },
  ]);
});
