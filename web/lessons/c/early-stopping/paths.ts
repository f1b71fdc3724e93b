// Gradient descent and ridge on one sample, step for step.
import { type Edits, type FilteredFit, memo, Refusal } from "../../../kit/index.ts";
import { logspace, type Point } from "../../../marks/index.ts";
import { heldOut } from "../../shared/held-out.ts";
import { ownTable } from "../../shared/own-table.ts";

export const LAST_STEP = 200;
const STEPS = Array.from({ length: LAST_STEP + 1 }, (_, step) => step);
const SEARCHED_PENALTIES = logspace([0.01, 1000], 101);

export const errorOf = (fit: FilteredFit): number => Number(fit.testError);

function placeOfLeast(values: number[]): number {
  return values.indexOf(Math.min(...values));
}

function component(vector: number[], direction: number[]): number {
  return vector.reduce((sum, entry, j) => sum + entry * direction[j], 0);
}

export const pathsOf = memo((engine, seed: number, noise: number, edits: Edits = {}) => {
  const { pasted, own } = ownTable(engine, edits);
  const sample = engine.sample("dense", { seed, noise });
  const { training: data, test } = own
    ? heldOut(own)
    : { training: sample, test: engine.sample("dense", { seed, noise, draw: 1, n: 2000 }) };
  const n = data.columns.y.length;
  const request = { ...data, intercept: pasted.isOwn };
  const { stepSize, singularValues, directions } = engine.shrinkage(request);
  const rank = directions.length;
  if (rank < 2) throw new Refusal("one-direction");
  const slopesOf = (fit: FilteredFit): number[] => fit.coefficients.slice(-data.features.length);

  // Step 0 matches an infinite penalty, whose fit is descent's start.
  const matched = STEPS.map((step) => n / (stepSize * step));
  const penalties = [0, ...matched.slice(1), ...SEARCHED_PENALTIES];
  const fits = engine.shrinkage({ ...request, steps: STEPS, penalties, test: test.columns });
  const { descent } = fits;
  const converged = fits.ridge[0];
  const ridge = [descent[0], ...fits.ridge.slice(1, STEPS.length)];

  // Of some steep and some flat directions, those along which least squares goes farthest.
  const reaches = directions.map((direction) => component(slopesOf(converged), direction));
  const farthest = (from: number, to: number): number =>
    from + placeOfLeast(reaches.slice(from, to).map((reach) => -Math.abs(reach)));
  const shown = {
    flat: farthest(Math.floor(0.8 * rank), rank),
    steep: farthest(Math.floor(rank / 15), Math.ceil(rank / 3)),
  };
  const along = (vector: number[], j: number): number =>
    Math.sign(reaches[j]) * component(vector, directions[j]);
  const seen = (vector: number[]): Point => [along(vector, shown.flat), along(vector, shown.steep)];

  return {
    ...{ pasted, data, stepSize, matched, descent, ridge, converged, shown },
    eigenvalues: singularValues.map((d) => (d * d) / n),
    bestStep: placeOfLeast(descent.map(errorOf)),
    bestRidgeError: Math.min(...fits.ridge.map(errorOf)),
    plane: {
      descent: descent.map(slopesOf).map(seen),
      ridge: ridge.map(slopesOf).map(seen),
      converged: seen(slopesOf(converged)),
      truth: own ? undefined : seen(sample.truth),
    },
  };
});

export type Paths = ReturnType<typeof pathsOf>;
