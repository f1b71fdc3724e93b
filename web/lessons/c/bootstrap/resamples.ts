import { type Edits, memo, pointSet, Refusal } from "../../../kit/index.ts";

export const DRAWS = 500;

const slopeAsDrawn = memo((engine, seed: number) => {
  return engine.fit({ ...engine.sample("fan", { seed }), model: { kind: "ols" } }).coefficients[1];
});

export const resampled = memo((engine, spread: number, edits: Edits, seed: number) => {
  const data = pointSet(engine, "fan", { spread, seed }, edits);
  const request = { ...data.table, model: { kind: "ols" } } as const;
  const fit = engine.fit(request);
  if ((fit.rank ?? 0) < 2) throw new Refusal("rank-deficient");
  const robust = engine.fit({ ...data.table, model: { kind: "ols", errors: "hc3" } });
  const { coefficients, skipped } = engine.refit({ ...request, draws: DRAWS, firstDraw: 1, seed });
  // A resample of very few points can have only one x, and so no line.
  const numbers = Array.from({ length: DRAWS }, (_, k) => k + 1);
  const kept = numbers.filter((draw) => !skipped.includes(draw));
  return {
    data,
    line: fit.coefficients,
    drawnSlope: slopeAsDrawn(engine, seed),
    classical: fit.standardErrors?.[1] ?? null,
    robust: robust.standardErrors?.[1] ?? null,
    draws: coefficients.draws.map((line, k) => ({ draw: kept[k], line })),
    finalSpread: Math.sqrt(coefficients.variances[1]),
  };
});

export type Resampled = ReturnType<typeof resampled>;
