import type { Engine, Spectrum } from "../../kit/index.ts";

/** The spectrum of a Hessian or a covariance without the intercept's row and column. */
export function slopesSpectrum(engine: Engine, matrix: number[][]): Spectrum {
  return engine.spectrum(matrix.slice(1).map((row) => row.slice(1)));
}
