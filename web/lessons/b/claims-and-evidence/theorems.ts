import type { Engine, NumericDataset, Problem, SvmFit } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

/** `vacuous`: the premise fails. `unsettled`: it holds, but the solver ran out of steps. */
export type Standing = "holds" | "vacuous" | "unsettled" | "broken";

export const THEOREMS = ["mistakes", "unique", "sparse", "gradient"] as const;
export type Theorem = (typeof THEOREMS)[number];

const EPOCHS = 200;
export const ANGLES: Range = [-135, 225];
const TOLERANCE = 1e-5;
/** A street pinched almost shut can take millions of steps, which would stall a drag. */
const MOST_STEPS = 20_000;

function standing(premise: boolean, conclusion: boolean): Standing {
  if (!premise) return "vacuous";
  return conclusion ? "holds" : "broken";
}

function rowsOf(table: NumericDataset, rows: number[]): NumericDataset {
  const picked = Object.entries(table.columns).map(([name, all]) => [
    name,
    rows.map((i) => all[i]),
  ]);
  return { ...table, columns: Object.fromEntries(picked) };
}

function widestStreet(engine: Engine, table: NumericDataset): SvmFit {
  return engine.fit({
    ...table,
    model: { kind: "svm", margin: "hard", maxIterations: MOST_STEPS },
  });
}

/** The standing of a claim that rests on these fits, all of one separable or inseparable table. */
function standingOf(fits: SvmFit[], conclusion: boolean): Standing {
  if (fits.some(({ status }) => status === "iteration-limit")) return "unsettled";
  return standing(fits[0].status === "converged", conclusion);
}

/** The largest difference between two fits' coefficients, as a share of the first fit's length. */
function disagreement(engine: Engine, first: SvmFit, second: SvmFit): number {
  const [ours, theirs] = [first, second].map(({ coefficients }) => coefficients ?? []);
  return engine.compare(ours, theirs).largestError / (Math.hypot(...ours) || 1);
}

/** Separable data allow at most R^2 / gamma^2 updates. */
function mistakeBound(engine: Engine, table: NumericDataset) {
  const { bound } = engine.mistakeBound(table);
  const { trace, mistakes } = engine.fit({
    ...table,
    model: { kind: "perceptron", order: "shuffled", epochs: EPOCHS, trace: { perDecade: 12 } },
  });
  return {
    ...{ bound, mistakes },
    counts: trace.slice(1).map((step): Point => [step.step, step.mistakes]),
    standing: standing(bound !== null, mistakes <= (bound ?? 0)),
  };
}

/** Half the gap between the classes' shadows on a direction; negative where the shadows overlap. */
function halfWidthAlong(points: Point[], labels: number[], degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  const [across, up] = [Math.cos(radians), Math.sin(radians)];
  let lowestPositive = Infinity;
  let highestNegative = -Infinity;
  for (let i = 0; i < points.length; i++) {
    const shadow = across * points[i][0] + up * points[i][1];
    if (labels[i] > 0) lowestPositive = Math.min(lowestPositive, shadow);
    else highestNegative = Math.max(highestNegative, shadow);
  }
  return (lowestPositive - highestNegative) / 2;
}

/** No direction beats the solver's, and the solver finds it again from the rows in reverse. */
function uniqueMargin(engine: Engine, table: NumericDataset, fit: SvmFit) {
  const { x1, x2, y } = table.columns;
  const points = zip(x1, x2);
  const widths = linspace(ANGLES, 181).map((at): Point => [at, halfWidthAlong(points, y, at)]);
  if (fit.status !== "converged") return { widths, peak: null, standing: standingOf([fit], false) };

  const [, w1, w2] = fit.coefficients ?? [];
  const angle = (Math.atan2(w2, w1) * 180) / Math.PI;
  const peak: Point = [angle < ANGLES[0] ? angle + 360 : angle, fit.margin ?? 0];
  const reversed = widestStreet(engine, rowsOf(table, [...y.keys()].reverse()));
  const isUnbeaten = widths.every(([, width]) => width <= peak[1] + TOLERANCE);
  const isSame = disagreement(engine, fit, reversed) < TOLERANCE;
  return { widths, peak, standing: standingOf([fit, reversed], isUnbeaten && isSame) };
}

/** Only points with t = 1 have a multiplier, and they alone give the same street. */
function sparsity(engine: Engine, table: NumericDataset, fit: SvmFit) {
  if (fit.status !== "converged") return { shares: [], standing: standingOf([fit], false) };
  const { support, margins, multipliers } = fit;
  const largest = Math.max(...multipliers);
  const areOnEdge = support.every((i) => Math.abs(margins[i] - 1) < TOLERANCE);
  const alone = widestStreet(engine, rowsOf(table, support));
  return {
    shares: margins.map((margin, i): Point => [margin, multipliers[i] / largest]),
    standing: standingOf([fit, alone], areOnEdge && disagreement(engine, fit, alone) < TOLERANCE),
  };
}

/** The slope of the loss along each coefficient, from two nearby values. */
function measuredSlopes(engine: Engine, problem: Problem, at: number[]): number[] {
  const nudge = 1e-5;
  const valueAt = (j: number, change: number): number =>
    engine.evaluate(problem, at.with(j, at[j] + change)).value;
  return at.map((_, j) => (valueAt(j, nudge) - valueAt(j, -nudge)) / (2 * nudge));
}

/** Error times input is the slope of the logistic loss and of the softmax loss. */
function gradientForm(engine: Engine, table: NumericDataset) {
  // Any weights would do. These are poor enough to have slopes worth drawing.
  const trials: [Problem, number[]][] = [
    [{ ...table, loss: "logistic" }, [1, -0.5, 0.5]],
    [{ ...table, loss: "softmax" }, [0.5, 0, 0.5, -0.5, 0.5, 0]],
  ];
  const formula = trials.flatMap(([problem, at]) => engine.evaluate(problem, at).gradient);
  const measured = trials.flatMap(([problem, at]) => measuredSlopes(engine, problem, at));
  const gap = engine.compare(formula, measured).largestError;
  return { formula, measured, gap, standing: standing(true, gap < 1e-7) };
}

/** Puts the four theorems to the test on one table. */
export function examine(engine: Engine, table: NumericDataset) {
  const attempt = widestStreet(engine, table);
  return {
    street: attempt.status === "converged" ? attempt : null,
    mistakes: mistakeBound(engine, table),
    unique: uniqueMargin(engine, table, attempt),
    sparse: sparsity(engine, table, attempt),
    gradient: gradientForm(engine, table),
  };
}

export type Findings = ReturnType<typeof examine>;
