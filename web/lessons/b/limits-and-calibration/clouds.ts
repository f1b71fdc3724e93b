import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
} from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { testSample } from "../../shared/scoring.ts";
import { rivalOn, type Samples, type Study, scaled } from "./calibration.ts";

export const SEED = 4;
const SIDE: Range = [-3.6, 3.6];

/** The reader's rows, dealt out in turn within each class. */
function dealt(table: NumericDataset): Samples {
  const { y } = table.columns;
  const byClass = [...y.keys()].sort((i, j) => y[i] - y[j]);
  const [training, heldOut, test] = [0, 1, 2].map((hand) => {
    const rows = byClass.filter((_, turn) => turn % 3 === hand);
    const columns = Object.entries(table.columns).map(([name, all]) => [
      name,
      rows.map((row) => all[row]),
    ]);
    return { ...table, columns: Object.fromEntries(columns) };
  });
  return { training, heldOut, test };
}

/** The score of a linear SVM, on two overlapping clouds or on the reader's points. */
export const clouds = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = rescaled(pointSet(engine, "blobs", { seed }, edits), { x: SIDE, y: SIDE });
  const samples = data.isOwn
    ? dealt(data.table)
    : {
        training: data.table,
        heldOut: engine.sample("blobs", { seed: seed + 2_000_000, n: 1000 }),
        test: testSample(engine, "blobs", { seed }),
      };
  const svm = engine.fit({ ...samples.training, model: { kind: "svm", C: 1 } });
  const grid = engine.grid(svm, { x: SIDE, y: SIDE, size: 12 });
  const study: Study = {
    ...scaled(engine, samples, ({ columns }) => engine.predict(svm, columns).scores),
    ...rivalOn(engine, samples),
    side: SIDE,
    surface: { ...grid, values: grid.scores[0] },
  };
  return { data, study };
});
