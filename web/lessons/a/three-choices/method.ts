import {
  type Engine,
  type MinimizeOptions,
  memo,
  type NumericDataset,
  type Plane,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const PARTS = ["model", "loss", "optimizer"] as const;
export const OPTIONS = {
  model: ["line", "parabola"],
  loss: ["squared", "absolute"],
  optimizer: ["direct", "descent"],
} as const;

export type Part = (typeof PARTS)[number];
export type Method = { [P in Part]: (typeof OPTIONS)[P][number] };

export const TRIO = [1, 2, 2] as const;
export const XS: Range = [-0.45, 2.45];
export const YS: Range = [0.05, 2.95];
export const RESIDUALS: Range = [-1.5, 1.5];

/** Each holds the best intercept and slope for any heights that the points can take. */
const PLANES: Record<Method["model"], Plane> = {
  line: { x: [-0.3, 2.9], y: [-1.1, 1.2] },
  parabola: { x: [-0.3, 2.9], y: [-4.3, 4.3] },
};

/** The reader's own points may slope more steeply. */
const WIDE_PLANE: Plane = { x: [-0.6, 3.6], y: [-1.8, 1.8] };

export function planeOf(model: Method["model"], isOwn: boolean): Plane {
  return isOwn && model === "line" ? WIDE_PLANE : PLANES[model];
}

/** A few members of each model, to suggest the rest. */
const CANDIDATES: Record<Method["model"], number[][]> = {
  line: [
    [0.1, 1.3],
    [0.5, 0.15],
    [2.6, -0.1],
    [2.4, -0.8],
  ],
  parabola: [
    [0.6, 3.6, -1.6],
    [2.2, -3, 1.3],
    [0.4, -0.2, 0.5],
    [2.7, 0.2, -0.5],
  ],
};

/** The same method with the other option for one part. */
export function swap(method: Method, part: Part): Method {
  const [first, second] = OPTIONS[part];
  return { ...method, [part]: method[part] === first ? second : first };
}

/** The absolute loss keeps its slope right up to the minimum, so its steps must shrink. */
function scheduleOf({ model, loss }: Method): MinimizeOptions & { stepSize: number } {
  if (loss === "squared") return { stepSize: 0.2, maxIterations: 6000 };
  return model === "line"
    ? { stepSize: 0.07, decayTime: 4500, decayPower: 14, maxIterations: 4500 }
    : { stepSize: 0.2, decayTime: 6000, decayPower: 14, maxIterations: 7000 };
}

/** Applies a method to the points. A direct solver leaves no trace. */
export const solve = memo((engine: Engine, method: Method, points: NumericDataset) => {
  const { model, loss, optimizer } = method;
  const data = engine.expand(points, { kind: "polynomial", degree: model === "line" ? 1 : 2 });
  const problem = { ...data, loss };
  const { coefficients: best } =
    loss === "squared"
      ? engine.fit({ ...data, model: { kind: "ols", solver: "qr" } })
      : engine.fit({ ...data, model: { kind: "lad" } });
  const { stepLimit } = engine.spectrum(engine.evaluate({ ...data, loss: "squared" }).hessian);
  const schedule = scheduleOf(method);
  // Other points can make the bowl steeper than the three do.
  const stepSize = Math.min(schedule.stepSize, 0.9 * stepLimit);
  const descent = { method: "gd", ...schedule, stepSize, trace: { perDecade: 15 } } as const;
  const run = optimizer === "descent" ? engine.minimize(problem, descent) : null;
  return { problem, best, answer: run?.coefficients ?? best, trace: run?.trace ?? [] };
});

/** The loss over the intercept and the slope, with any x² weight held at its best value. */
export const landscape = memo(
  (engine: Engine, method: Method, points: NumericDataset, plane: Plane) => {
    const { problem, best } = solve(engine, method, points);
    const unit = (k: number): number[] => best.map((_, j) => Number(j === k));
    return engine.surface(problem, {
      ...plane,
      size: 46,
      origin: [0, 0, ...best.slice(2)],
      across: unit(0),
      up: unit(1),
    });
  },
);

export function graphOf(engine: Engine, coefficients: number[]): Point[] {
  const degree = coefficients.length - 1;
  const x = linspace(XS, degree === 1 ? 2 : 30);
  const rule = { kind: "mean", coefficients } as const;
  return zip(x, engine.predict({ features: ["x"], rule, degree }, { x }).values);
}

export const candidates = memo((engine: Engine, model: Method["model"]) =>
  CANDIDATES[model].map((coefficients) => graphOf(engine, coefficients)),
);

/** Each loss against the residual. */
export const lossCurves = memo((engine: Engine) => {
  const residuals = linspace(RESIDUALS, 41);
  const curveOf = (loss: Method["loss"]): Point[] =>
    zip(residuals, engine.loss({ loss }, residuals, 0).losses);
  return { squared: curveOf("squared"), absolute: curveOf("absolute") };
});
