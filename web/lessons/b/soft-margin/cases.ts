import type { SvmFit } from "../../../kit/index.ts";

/** The rows in each KKT case: lambda = 0, strictly between 0 and C, and equal to C. */
export interface Cases {
  clear: number[];
  kerb: number[];
  capped: number[];
}

/** The solver sets a multiplier to its bound exactly, so no tolerance is needed. */
export function casesOf({ multipliers }: SvmFit, C: number): Cases {
  const rowsWhere = (test: (multiplier: number) => boolean): number[] =>
    multipliers.flatMap((multiplier, i) => (test(multiplier) ? i : []));
  return {
    clear: rowsWhere((multiplier) => multiplier === 0),
    kerb: rowsWhere((multiplier) => multiplier > 0 && multiplier < C),
    capped: rowsWhere((multiplier) => multiplier >= C),
  };
}
