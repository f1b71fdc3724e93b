import { type Engine, type MinimizeOptions, memo } from "../../../kit/index.ts";
import { linspace, type Range, zip } from "../../../marks/index.ts";

export const MODELS = ["line", "parabola"] as const;
export const LOSSES = ["squared", "absolute"] as const;
export const OPTIMIZERS = ["direct", "descent"] as const;
export const XS: Range = [-0.9, 2.9];
export const TRIO = [1, 2, 2] as const;

export interface Method {
  model: (typeof MODELS)[number];
  loss: (typeof LOSSES)[number];
  optimizer: (typeof OPTIMIZERS)[number];
}

/** Each holds the best intercept and slope for any heights that the points can take. */
export const PLANES: Record<Method["model"], { x: Range; y: Range }> = {
  line: { x: [-0.3, 2.9], y: [-1.1, 1.2] },
  parabola: { x: [-0.3, 2.9], y: [-4.3, 4.3] },
};

const degreeOf = (model: Method["model"]): number => (model === "line" ? 1 : 2);

/** The absolute loss keeps its slope right up to the minimum, so its steps must shrink. */
function scheduleOf({ model, loss }: Method): MinimizeOptions {
  if (loss === "squared") return { stepSize: 0.2, maxIterations: 6000 };
  return model === "line"
    ? { stepSize: 0.07, decayTime: 4500, decayPower: 14, maxIterations: 4500 }
    : { stepSize: 0.2, decayTime: 6000, decayPower: 14, maxIterations: 7000 };
}

/** Applies a method to the three points with these heights. A direct solver leaves no trace. */
export const solve = memo((engine: Engine, method: Method, heights: readonly number[]) => {
  const { model, loss, optimizer } = method;
  const trio = engine.sample("trio");
  const points = { ...trio, columns: { x: trio.columns.x, y: [...heights] } };
  const data = engine.expand(points, { kind: "polynomial", degree: degreeOf(model) });
  const problem = { ...data, loss };
  const { coefficients: best } =
    loss === "squared"
      ? engine.fit({ ...data, model: { kind: "ols", solver: "qr" } })
      : engine.fit({ ...data, model: { kind: "lad" } });
  const descent = { method: "gd", ...scheduleOf(method) } as const;
  const run =
    optimizer === "descent"
      ? engine.minimize(problem, { ...descent, trace: { perDecade: 25 } })
      : null;
  const answer = run?.coefficients ?? best;
  return { points, problem, descent, best, answer, trace: run?.trace ?? [] };
});

/** The loss over the intercept and the slope, with any x² weight held at its best value. */
export const landscape = memo((engine: Engine, method: Method, heights: readonly number[]) => {
  const { problem, best } = solve(engine, method, heights);
  const unit = (k: number): number[] => best.map((_, j) => Number(j === k));
  const origin = [0, 0, ...best.slice(2)];
  return engine.surface(problem, {
    ...PLANES[method.model],
    size: 46,
    origin,
    across: unit(0),
    up: unit(1),
  });
});

export function graphOf(engine: Engine, coefficients: number[]) {
  const x = linspace(XS, 39);
  const rule = { kind: "mean", coefficients } as const;
  const degree = coefficients.length - 1;
  return zip(x, engine.predict({ features: ["x"], rule, degree }, { x }).values);
}
