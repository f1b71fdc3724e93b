import { below, between, type Check, type Engine } from "../../../kit/index.ts";
import { classRows, planeClassifier, type Rows } from "../../shared/class-regions.tsx";
import { graded } from "../../shared/scoring.ts";
import { descent, sumOf, triad } from "./training.ts";

function probabilitiesUnder(engine: Engine, rows: Rows): number[] {
  const { columns } = triad(engine, 1, {}).data;
  return engine.predict(planeClassifier(rows, "softmax"), columns).probabilities?.flat() ?? [];
}

const SHIFT = [3, 2, 1];
const TWO_SCORES = [
  [0, 1],
  [2.5, -1],
  [-7, -3],
];

export const checks: Check[] = [
  {
    setup: { shift: [2, 1] },
    *measure(engine) {
      const { coefficients, trace } = descent(engine, 1, {});
      yield;
      const rows = classRows(coefficients);
      const shifted = rows.map((row) => row.map((weight, j) => weight + SHIFT[j]));
      const [before, after] = [rows, shifted].map((each) => probabilitiesUnder(engine, each));
      const sums = trace.flatMap((step) => sumOf(classRows(step.coefficients), 20));
      const softmax = TWO_SCORES.map((scores) => engine.softmax(scores).probabilities[1]);
      const leads = TWO_SCORES.map(([z0, z1]) => z1 - z0);
      const sigmoid = engine.respond("logit", leads).means;
      return {
        shift: below(engine.compare(before, after).largestError, 1e-12),
        sum: below(Math.max(...sums.map(Math.abs)), 1e-12),
        sigmoid: below(engine.compare(softmax, sigmoid).largestError, 1e-12),
      };
    },
  },
  {
    setup: { shift: [0, 0] },
    *measure(engine) {
      const { data, test } = triad(engine, 1, {});
      const model = planeClassifier(classRows(descent(engine, 1, {}).coefficients), "softmax");
      yield;
      return {
        train: between(graded(engine, model, data).accuracy, 0.83, 0.93),
        test: between(test ? graded(engine, model, test).accuracy : null, 0.85, 0.9),
      };
    },
  },
];
