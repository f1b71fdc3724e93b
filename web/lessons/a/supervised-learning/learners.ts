import { type Engine, memo, type Problem } from "../../../kit/index.ts";
import { linspace, type Range, zip } from "../../../marks/index.ts";

export const AREAS: Range = [0, 4400];
export const SIZES: Range = [-0.5, 6.5];

/** An intercept and a slope. */
export type Theta = readonly [number, number];

function solved(engine: Engine, problem: Problem) {
  const best = engine.optimum(problem);
  const theta: Theta = [best.coefficients[0], best.coefficients[1]];
  return { problem, best, theta };
}

export const examples = memo((engine: Engine, seed: number) => {
  const houses = { ...engine.sample("house", { seed }), features: ["area"] };
  const tumours = engine.sample("tumour", { seed });
  return {
    houses: {
      ...solved(engine, { ...houses, loss: "squared" }),
      columns: houses.columns,
      rSquared: engine.fit({ ...houses, model: { kind: "ols" } }).rSquared,
    },
    tumours: { ...solved(engine, { ...tumours, loss: "logistic" }), columns: tumours.columns },
  };
});

/** h(x) = g(theta . x) at each x, where g is the identity or the sigmoid. */
function hypothesis(engine: Engine, link: "identity" | "logit", theta: Theta, x: number[]) {
  const rule = { kind: "mean", coefficients: [...theta] as number[], link } as const;
  return engine.predict({ features: ["x"], rule }, { x });
}

export function priceModel(engine: Engine, seed: number, given: Theta | null, query: number) {
  const houses = examples(engine, seed).houses;
  const theta = given ?? houses.theta;
  return {
    points: zip(houses.columns.area, houses.columns.price),
    theta,
    best: given && houses.theta,
    loss: engine.evaluate(houses.problem, theta).value,
    query,
    answer: hypothesis(engine, "identity", theta, [query]).values[0],
  };
}

export function tumourModel(engine: Engine, seed: number, given: Theta | null, query: number) {
  const tumours = examples(engine, seed).tumours;
  const { x, y } = tumours.columns;
  const theta = given ?? tumours.theta;
  const grid = linspace(SIZES, 140);
  const curveOf = (of: Theta) => zip(grid, hypothesis(engine, "logit", of, grid).values);
  const asked = hypothesis(engine, "logit", theta, [query]);
  const errorRate = engine.evaluate({ ...tumours.problem, loss: "zero-one" }, theta).value;
  return {
    points: zip(x, y),
    labels: y,
    theta,
    curve: curveOf(theta),
    best: given && curveOf(tumours.theta),
    loss: engine.evaluate(tumours.problem, theta).value,
    mistakes: Math.round(errorRate * y.length),
    query,
    answer: asked.values[0],
  };
}

export type PriceModel = ReturnType<typeof priceModel>;
export type TumourModel = ReturnType<typeof tumourModel>;
