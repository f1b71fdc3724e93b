import type { JSX } from "preact";
import { HalfPlane } from "../../marks/index.ts";

/** The log-odds of 55%, 65%, 75%, 85% and 95%. */
const LEVELS = [0.2, 0.62, 1.1, 1.73, 2.94];

/** A logistic model's probability as a ramp of tint, which is blank where the model is unsure. */
export function ConfidenceBands(props: { coefficients: readonly number[] }): JSX.Element {
  const { coefficients } = props;
  const negated = coefficients.map((value) => -value);
  return (
    <g>
      {LEVELS.map((level) => (
        <g key={level}>
          <HalfPlane coefficients={coefficients} level={level} color="pos" opacity={0.035} />
          <HalfPlane coefficients={negated} level={level} color="neg" opacity={0.035} />
        </g>
      ))}
    </g>
  );
}
