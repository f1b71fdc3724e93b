import { type Engine, type NumericDataset, Refusal } from "../../../kit/index.ts";

const OLS = { kind: "ols" } as const;

function determinesLine({ columns }: NumericDataset): boolean {
  return new Set(columns.x).size > 1;
}

export function diagnose(engine: Engine, table: NumericDataset) {
  if (!determinesLine(table)) throw new Refusal("rank-deficient");
  const fit = engine.fit({ ...table, model: OLS });
  return { fit, influence: engine.influence(fit, table.columns) };
}

/** The fit to all rows but one, or null if the others determine no line. */
export function fitWithout(engine: Engine, table: NumericDataset, row: number) {
  const { x, y } = table.columns;
  const others = { ...table, columns: { x: x.toSpliced(row, 1), y: y.toSpliced(row, 1) } };
  return determinesLine(others) ? engine.fit({ ...others, model: OLS }) : null;
}
