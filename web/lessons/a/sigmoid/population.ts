import { type Edits, type Engine, memo, pointSet } from "../../../kit/index.ts";
import { linspace, type Range, zip } from "../../../marks/index.ts";
import { rulerFor } from "../../shared/rescaled.tsx";

export const SIZES: Range = [0, 6];
export const XS = linspace(SIZES, 97);
const MEANS = [2, 4];
const DEVIATION = 0.8;
/** Among screened patients, there is one malignant case for this many benign ones. */
const RARITY = 10;
/** The classes alternate, so the even rows are the 30 malignant cases. This keeps 3 of them. */
const SCREENED: Edits = Object.fromEntries(
  linspace([0, 29], 30)
    .filter((k) => k % RARITY > 0)
    .map((k) => [2 * k, null]),
);

/** The reader's edits, without the removals that only make the malignant cases rare. */
export function unscreened(edits: Edits, before: Edits): Edits {
  if ("sample" in edits) return edits;
  const theirs = Object.entries(edits).filter(([id]) => id in before || !(id in SCREENED));
  return Object.fromEntries(theirs);
}

/** One belief on three scales, with an entry for each size. */
export interface Scales {
  probability: number[];
  odds: number[];
  logOdds: number[];
}

export function scalesAt(engine: Engine, coefficients: number[], x: number[]): Scales {
  const rule = { kind: "mean" as const, link: "logit" as const, coefficients };
  const { values, scores } = engine.predict({ features: ["x"], rule }, { x });
  return { probability: values, odds: engine.respond("log", scores).means, logOdds: scores };
}

/** The two bells that the sample came from, and the log-odds that Bayes' rule gives them. */
function bayes(engine: Engine, rare: boolean): { bells: number[][]; coefficients: number[] } {
  const malignant = rare ? 1 / (RARITY + 1) : 0.5;
  const priors = [1 - malignant, malignant];
  const coefficients = engine.logOdds({
    kind: "gda",
    priors,
    means: MEANS.map((mean) => [mean]),
    covariances: MEANS.map(() => [[DEVIATION ** 2]]),
  }) as number[];
  const bells = MEANS.map((mean, label) => {
    const { densities } = engine.density({ kind: "gaussian", mean, scale: DEVIATION }, XS);
    return densities.map((density) => priors[label] * density);
  });
  return { bells, coefficients };
}

/** The cases, and a curve to compare with: the truth, or the best fit to the reader's own. */
export const population = memo((engine: Engine, seed: number, rare: boolean, edits: Edits) => {
  const isScreened = rare && !("sample" in edits);
  const data = pointSet(engine, "tumour", { seed }, isScreened ? { ...edits, ...SCREENED } : edits);
  const ruler = rulerFor(data.span(0, SIZES), SIZES);
  const columns = { x: data.table.columns.x.map(ruler.toPlot), y: data.targets };
  const fit = data.isOwn ? engine.optimum({ ...data.table, columns, loss: "logistic" }) : undefined;
  const { bells, coefficients } = fit ? { ...fit, bells: [] } : bayes(engine, rare);
  return {
    ...{ data, ruler, bells },
    fits: fit ? [fit] : [],
    cases: zip(columns.x, columns.y),
    reference: coefficients,
    referenceCurve: zip(XS, scalesAt(engine, coefficients, XS).probability),
  };
});
