// Links store seeds, so these values, from the first release, must never change.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose } from "./support.js";

const engine = await createEngine();

/** Any change of a cell, or of the cells' order, moves it. */
function fingerprint({ columns }) {
  const cells = Object.values(columns).flat();
  return cells.reduce((sum, cell, i) => sum + cell * Math.cos(i), 0);
}

const SEEDS = [1, 2, 2 ** 40 + 3];
const FINGERPRINTS = {
  trio: [-2.021946734627, -2.021946734627, -2.021946734627],
  four: [1.73031861103, 1.73031861103, 1.73031861103],
  xor: [1.651128545846, 1.651128545846, 1.651128545846],
  diamonds: [-3.47704051598, -3.47704051598, -3.47704051598],
  house: [-8504.065315047, 1028.533428166, -3899.675114734],
  sine: [7.863841657777, 7.835828106305, 3.995142501372],
  wave: [-15.15241349721, 8.401408792788, -9.512432888444],
  line: [-10.28393122634, -9.336456128043, -2.659497725343],
  waits: [-2.601755931193, 32.75967112806, 13.97499538612],
  visits: [-130.00790974, 62.80312634039, -116.0011043751],
  wide: [-12.08435588298, -8.516420331422, 11.49170539045],
  tumour: [-1.522274679201, 3.664060536722, -3.701000132279],
  blobs: [-8.063972469785, 1.926056689562, -4.615177728623],
  sep: [3.631300549581, -1.018693765706, -11.82085274915],
  thin: [0.9025519174457, 3.554118968495, -18.73877779019],
  rings: [-0.2196706184089, -12.22534262938, -1.733476354721],
  triad: [-8.983373964127, 27.12494492911, -9.301203243437],
  messages: [8.184190247451, -3.403597136855, -0.2723674798766],
};

for (const [recipe, wanted] of Object.entries(FINGERPRINTS)) {
  test(`each seed keeps its sample of ${recipe}`, () => {
    const found = SEEDS.map((seed) => fingerprint(engine.sample(recipe, { seed })));
    assertClose(found, wanted, 1e-10);
  });
}

test("each seed keeps its shuffle", () => {
  assert.deepEqual(engine.shuffle(10, 7), [8, 1, 5, 9, 0, 4, 3, 2, 6, 7]);
});
