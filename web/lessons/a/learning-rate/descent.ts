import { type Engine, memo } from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";

import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

export const PLANE: { x: Range; y: Range } = { x: [-30, 210], y: [-80, 110] };

/** Least squares on the standardized houses, and its valley in the plane of the two slopes. */
export const houseValley = memo((engine: Engine, seed: number) => {
  const data = engine.standardize(engine.sample("house", { seed }));
  const problem = { ...data, loss: "squared" } as const;
  const best = engine.optimum(problem).coefficients;
  const { hessian } = engine.evaluate(problem);
  return {
    data,
    problem,
    best,
    spectrum: engine.spectrum(hessian),
    plane: slopesSpectrum(engine, hessian),
  };
});
