import { type Edits, type Engine, memo, type Plane, pointSet } from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";
import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

const USUAL = { window: { x: [-30, 210], y: [-80, 110] } as Plane, zoom: 1, arrows: 100 };

/** A window of the usual shape that holds both zero and the reader's best weights. */
function framing([, first, second]: number[]): typeof USUAL {
  const zoom = Math.hypot(first, second) / 120 || 1;
  const about = (weight: number, half: number): Range => [
    0.6 * weight - half * zoom,
    0.6 * weight + half * zoom,
  ];
  return { window: { x: about(first, 120), y: about(second, 95) }, zoom, arrows: 50 * zoom };
}

/** Least squares on the standardized houses, and its valley in the plane of the two slopes. */
export const houseValley = memo((engine: Engine, seed: number, edits: Edits) => {
  const houses = pointSet(engine, "house", { seed }, edits);
  const data = engine.standardize(houses.table);
  const problem = { ...data, loss: "squared" } as const;
  const best = engine.optimum(problem).coefficients;
  const { hessian, value } = engine.evaluate(problem);
  return {
    ...{ houses, data, problem, best },
    ...(houses.isOwn ? framing(best) : USUAL),
    /** The loss at zero, beside that of the simulated houses. */
    lossScale: (houses.isOwn && value / 8e4) || 1,
    spectrum: engine.spectrum(hessian),
    plane: slopesSpectrum(engine, hessian),
  };
});
