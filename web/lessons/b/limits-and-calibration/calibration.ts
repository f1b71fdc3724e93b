import { type Engine, memo } from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";
import { testSample } from "../../shared/scoring.ts";

export const SEED = 4;
export const SCORES: Range = [-4, 4];

/** (B, A), in the engine's order. */
export type Sigmoid = readonly number[];

export function probabilitiesOf(engine: Engine, [B, A]: Sigmoid, scores: number[]): number[] {
  const logOdds = scores.map((score) => A * score + B);
  return engine.respond("logit", logOdds).means;
}

/** Three separate samples: one trains the models, one fits the sigmoid, and one judges both. */
export const study = memo((engine, seed: number) => {
  const training = engine.sample("blobs", { seed });
  const heldOut = engine.sample("blobs", { seed: seed + 2_000_000, n: 1000 });
  const fresh = testSample(engine, "blobs", { seed });
  const svm = engine.fit({ ...training, model: { kind: "svm", C: 1 } });
  const logistic = engine.fit({ ...training, model: { kind: "glm", family: "binomial" } });

  const heldOutScores = engine.predict(svm, heldOut.columns).scores;
  const platt = engine.platt(heldOutScores, heldOut.columns.y).coefficients;
  const scores = engine.predict(svm, fresh.columns).scores;
  const labels = fresh.columns.y;
  const errorOf = (probabilities: number[]): number =>
    engine.reliability(probabilities, labels).calibrationError;
  return {
    ...{ training, scores, labels, platt },
    heldOutBins: engine.bins(heldOutScores, {
      values: heldOut.columns.y,
      count: 20,
      range: SCORES,
    }),
    plattError: errorOf(probabilitiesOf(engine, platt, scores)),
    logisticError: errorOf(engine.predict(logistic, fresh.columns).values),
  };
});

/** The reliability diagram of a sigmoid on the test sample. */
export function judged(
  engine: Engine,
  seed: number,
  sigmoid: Sigmoid,
): ReturnType<Engine["reliability"]> {
  const { scores, labels } = study(engine, seed);
  return engine.reliability(probabilitiesOf(engine, sigmoid, scores), labels);
}
