import {
  type Edits,
  type Engine,
  memo,
  type Plane,
  type Problem,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { clamp, linspace, type Range, zip } from "../../../marks/index.ts";

const MARKET: Plane = { x: [0, 4400], y: [-70, 700] };
export const SIZES: Range = [-0.5, 6.5];

/** An intercept and a slope. */
export type Theta = readonly [number, number];

function solved(engine: Engine, problem: Problem) {
  const best = engine.optimum(problem);
  const theta: Theta = [best.coefficients[0], best.coefficients[1]];
  return { problem, best, theta };
}

export const housesOf = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = pointSet(engine, "house", { seed, features: ["area"] }, edits);
  return { ...solved(engine, { ...data.table, loss: "squared" }), data, plane: data.plane(MARKET) };
});

export const tumoursOf = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = pointSet(engine, "tumour", { seed }, edits);
  if (new Set(data.targets).size < 2) throw new Refusal("one-class");
  return { ...solved(engine, { ...data.table, loss: "logistic" }), data };
});

type Houses = ReturnType<typeof housesOf>;
type Tumours = ReturnType<typeof tumoursOf>;

/** h(x) = g(theta . x) at each x, where g is the identity or the sigmoid. */
function hypothesis(engine: Engine, link: "identity" | "logit", theta: Theta, x: number[]) {
  const rule = { kind: "mean", coefficients: [...theta] as number[], link } as const;
  return engine.predict({ features: ["x"], rule }, { x });
}

export function priceModel(engine: Engine, houses: Houses, given: Theta | null, asked: number) {
  const theta = given ?? houses.theta;
  const query = clamp(asked, houses.plane.x);
  return {
    data: houses.data,
    plane: houses.plane,
    theta,
    best: given && houses.theta,
    loss: engine.evaluate(houses.problem, theta).value,
    query,
    answer: hypothesis(engine, "identity", theta, [query]).values[0],
  };
}

export function tumourModel(engine: Engine, tumours: Tumours, given: Theta | null, query: number) {
  const { data } = tumours;
  const theta = given ?? tumours.theta;
  const grid = linspace(SIZES, 140);
  const curveOf = (of: Theta) => zip(grid, hypothesis(engine, "logit", of, grid).values);
  const asked = hypothesis(engine, "logit", theta, [query]);
  const errorRate = engine.evaluate({ ...tumours.problem, loss: "zero-one" }, theta).value;
  return {
    data,
    theta,
    curve: curveOf(theta),
    best: given && curveOf(tumours.theta),
    loss: engine.evaluate(tumours.problem, theta).value,
    mistakes: Math.round(errorRate * data.points.length),
    query,
    answer: asked.values[0],
  };
}

export type PriceModel = ReturnType<typeof priceModel>;
export type TumourModel = ReturnType<typeof tumourModel>;
