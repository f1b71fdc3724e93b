import type { Bin, Engine, NumericDataset, Surface } from "../../../kit/index.ts";
import { type Point, type Range, zip } from "../../../marks/index.ts";
import { graded } from "../../shared/scoring.ts";

export const SCORES: Range = [-4, 4];
export const SLOPES: Range = [0.3, 12];
export const BINS = 10;

/** (B, A), in the engine's order. */
export type Sigmoid = readonly number[];

/** Three separate samples: one trains the models, one fits the sigmoid, and one judges both. */
export type Samples = Record<"training" | "heldOut" | "test", NumericDataset>;

/** A score, with all about it that does not depend on the reader's sigmoid. */
export interface Study {
  side: Range;
  surface: Surface;
  /** The test sample. */
  points: Point[];
  scores: number[];
  labels: number[];
  heldOutBins: Bin[];
  platt: number[];
  plattError: number;
  logisticError: number;
  logisticAccuracy: number;
}

export function probabilitiesOf(engine: Engine, [B, A]: Sigmoid, scores: number[]): number[] {
  const logOdds = scores.map((score) => A * score + B);
  return engine.respond("logit", logOdds).means;
}

/** Logistic regression on the two inputs, for comparison. */
export function rivalOn(engine: Engine, { training, test }: Samples) {
  const fit = engine.fit({ ...training, model: { kind: "glm", family: "binomial" } });
  const { values } = engine.predict(fit, test.columns);
  const rule = { kind: "sign", coefficients: fit.coefficients } as const;
  return {
    logisticError: engine.reliability(values, test.columns.y, BINS).calibrationError,
    logisticAccuracy: graded(engine, { features: fit.features, rule }, test).accuracy,
  };
}

/** Platt scaling of a score, fitted on the held-out sample and judged on the test sample. */
export function scaled(
  engine: Engine,
  { heldOut, test }: Samples,
  scoresOf: (sample: NumericDataset) => number[],
) {
  const [heldOutScores, scores] = [heldOut, test].map(scoresOf);
  const { x1, x2, y: labels } = test.columns;
  const platt = engine.platt(heldOutScores, heldOut.columns.y).coefficients;
  const fitted = probabilitiesOf(engine, platt, scores);
  const binning = { values: heldOut.columns.y, count: 20, range: SCORES };
  return {
    ...{ scores, labels, platt },
    points: zip(x1, x2),
    heldOutBins: engine.bins(heldOutScores, binning),
    plattError: engine.reliability(fitted, labels, BINS).calibrationError,
  };
}

const TINTS = [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9];

/** The reliability diagram of a sigmoid, and the test points in the bin that holds `claim`. */
export function judged(engine: Engine, { scores, labels }: Study, sigmoid: Sigmoid, claim: number) {
  const [B, A] = sigmoid;
  const scoresAt = (probabilities: number[]): number[] =>
    engine.link("logit", probabilities).map((logOdds) => (logOdds - B) / A);
  const probabilities = probabilitiesOf(engine, sigmoid, scores);
  const { bins, calibrationError } = engine.reliability(probabilities, labels, BINS);
  const binOf = (probability: number): number => Math.min(Math.floor(BINS * probability), BINS - 1);
  const bin = bins[binOf(claim)];
  return {
    ...{ bins, bin, calibrationError },
    members: probabilities.flatMap((probability, i) =>
      binOf(probability) === binOf(claim) ? i : [],
    ),
    /** The scores at which the bin begins and ends, and those at which the tint deepens. */
    edges: scoresAt([bin.from, bin.to].filter((edge) => edge > 0 && edge < 1)),
    tints: scoresAt(TINTS),
  };
}

export type Judgement = ReturnType<typeof judged>;
