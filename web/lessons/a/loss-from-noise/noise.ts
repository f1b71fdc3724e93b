import { type Distribution, type Engine, memo } from "../../../kit/index.ts";
import { clamp, linspace, type Range, zip } from "../../../marks/index.ts";

export const NOISES = ["gaussian", "laplace", "bernoulli", "categorical", "poisson"] as const;
export type Noise = (typeof NOISES)[number];

interface Layout {
  isDiscrete: boolean;
  /** The least and greatest observation, and score, on show. */
  outcomes: Range;
  scores: Range;
  /** The top of the probability axis. */
  top: number;
}

const REAL: Layout = { isDiscrete: false, outcomes: [-4, 4], scores: [-4, 4], top: 0.6 };

export const LAYOUTS: Record<Noise, Layout> = {
  gaussian: REAL,
  laplace: REAL,
  bernoulli: { isDiscrete: true, outcomes: [0, 1], scores: [-4, 4], top: 1.15 },
  categorical: { isDiscrete: true, outcomes: [0, 2], scores: [-4, 4], top: 1.15 },
  poisson: { isDiscrete: true, outcomes: [0, 10], scores: [-0.6, 2.2], top: 0.6 },
};

/** The scores of the first two classes. The reader sets that of the third. */
const OTHER_SCORES = [0, 1];

function distributionOf(
  engine: Engine,
  noise: Exclude<Noise, "categorical">,
  score: number,
): Distribution {
  if (noise === "gaussian" || noise === "laplace") return { kind: noise, mean: score, scale: 1 };
  const [mean] = engine.respond(noise === "poisson" ? "log" : "logit", [score]).means;
  return noise === "poisson" ? { kind: "poisson", mean } : { kind: "binomial", probability: mean };
}

/** p(y | score) and -log p at each y. */
export function assess(engine: Engine, noise: Noise, score: number, ys: number[]) {
  if (noise === "categorical") {
    const byLabel = ys.map((y) => engine.softmax([...OTHER_SCORES, score], y));
    return {
      chances: ys.map((y, i) => byLabel[i].probabilities[y]),
      losses: byLabel.map(({ crossEntropy }) => crossEntropy.value),
    };
  }
  const { densities, logDensities } = engine.density(distributionOf(engine, noise, score), ys);
  return { chances: densities, losses: logDensities.map((log) => -log) };
}

/** The nearest observation that this noise can produce. */
export function observable(noise: Noise, y: number): number {
  const { isDiscrete, outcomes } = LAYOUTS[noise];
  return clamp(isDiscrete ? Math.round(y) : y, outcomes);
}

/** The score held, and the observation varied. */
export function overOutcomes(engine: Engine, noise: Noise, score: number) {
  const { isDiscrete, outcomes } = LAYOUTS[noise];
  // The score joins the grid, so that the Laplace's corner is sharp.
  const ys = isDiscrete
    ? linspace(outcomes, outcomes[1] + 1)
    : [...linspace([-4.5, 4.5], 73), score].sort((a, b) => a - b);
  return { ys, ...assess(engine, noise, score, ys) };
}

/** The observation held, and the score varied. */
export const overScores = memo((engine: Engine, noise: Noise, y: number) => {
  const { isDiscrete, scores } = LAYOUTS[noise];
  const grid = [...linspace(scores, 41), ...(isDiscrete ? [] : [y])].sort((a, b) => a - b);
  const losses = grid.map((score) => assess(engine, noise, score, [y]).losses[0]);
  return zip(grid, losses);
});
