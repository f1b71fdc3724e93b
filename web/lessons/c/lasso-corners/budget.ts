import { type Edits, type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { ownTable, planeFit } from "../../shared/own-table.ts";

type Kind = "lasso" | "ridge";

const SIZES: Record<Kind, (coefficients: number[]) => number> = {
  lasso: ([first, second]) => Math.abs(first) + Math.abs(second),
  ridge: ([first, second]) => Math.hypot(first, second),
};
/** From a penalty that meets any budget of the figure, down to none. */
const PENALTIES: Range = [40, 0];
const ROUNDS = 4;
const MOST_STEPS = 100;

/** All that the figure needs of the reader's rows, with y in units that make the larger slope 2. */
export const summaryOf = memo((engine, edits: Edits) => {
  const { pasted, own } = ownTable(engine, edits, 2);
  if (!own) return { pasted };
  const { slopes } = planeFit(engine, own);
  const unit = Math.max(...slopes.map(Math.abs)) / 2 || 1;
  const { correlation } = engine.moments(zip(own.columns.x1, own.columns.x2));
  const optimum: Point = [slopes[0] / unit, slopes[1] / unit];
  return { pasted, own: { optimum, correlation: correlation[0][1] } };
});

/** Two rows that `optimum` fits exactly. The columns have length 1 and this inner product. */
function tableFor(engine: Engine, optimum: Point, correlation: number): NumericDataset {
  const columns = { x1: [1, 0], x2: [correlation, Math.sqrt(1 - correlation ** 2)], y: [0, 0] };
  const table = { columns, features: ["x1", "x2"], target: "y" };
  const { scores } = engine.evaluate({ ...table, loss: "squared", intercept: false }, optimum);
  return { ...table, columns: { ...columns, y: scores } };
}

/** The penalty whose fit just uses up the budget, found by closing in on it along the path. */
function penaltyFor(engine: Engine, table: NumericDataset, kind: Kind, budget: number): number {
  let range = PENALTIES;
  let penalty = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const penalties = linspace(range, 17);
    const path = engine.path({ ...table, model: { kind, intercept: false }, penalties });
    const sizes = path.coefficients.map(SIZES[kind]);
    const over = sizes.findIndex((size) => size > budget);
    if (over < 1) break;
    range = [penalties[over - 1], penalties[over]];
    const share = (budget - sizes[over - 1]) / (sizes[over] - sizes[over - 1]);
    penalty = range[0] + share * (range[1] - range[0]);
  }
  return penalty;
}

/** The best fit within the diamond and within the disc, and the descent that finds the first. */
export const contactsOf = memo((engine, optimum: Point, correlation: number, budget: number) => {
  const table = tableFor(engine, optimum, correlation);
  const problem = { ...table, loss: "squared", intercept: false, combine: "sum" } as const;
  const contact = (kind: Kind) => {
    const penalty = penaltyFor(engine, table, kind, budget);
    const model = { kind, intercept: false };
    const path = engine.path({ ...table, model, penalties: [penalty] });
    // The search for the penalty leaves rounding where the fit has only just reached a corner.
    const [first, second] = path.coefficients[0].map((b) => (Math.abs(b) < 1e-6 ? 0 : b));
    return { penalty, at: [first, second] as Point, rss: path.deviances[0] };
  };
  const lasso = contact("lasso");
  const model = { kind: "lasso", l1: lasso.penalty, intercept: false } as const;
  return {
    table,
    lasso,
    ridge: contact("ridge"),
    spectrum: engine.spectrum(engine.evaluate(problem).hessian),
    trace: engine.coordinateDescent({ ...table, model, start: optimum, steps: MOST_STEPS }),
  };
});

/** The lasso on the single row x = 1, y = z. */
export function softThreshold(engine: Engine, z: number, threshold: number): number {
  const row = { columns: { x: [1], y: [z] }, features: ["x"], target: "y" };
  const model = { kind: "lasso", l1: 2 * threshold, intercept: false } as const;
  return engine.fit({ ...row, model }).coefficients[0];
}
