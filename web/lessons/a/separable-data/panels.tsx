import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Handle,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import type { Checkpoint } from "../../shared/long-descent.ts";
import { normOf, STOPS } from "./run.ts";

const DISTANCE: Range = [-3, 3];

interface RampProps {
  /** The sigmoid, as pairs of a score and its probability. */
  sigmoid: readonly Point[];
  run: readonly Checkpoint[];
  now: Checkpoint;
  /** Each example's score, and its class. */
  scores: readonly number[];
  labels: number[];
}

const steepness = ({ coefficients }: Checkpoint): number => Math.hypot(...coefficients.slice(1));

/** The probability across the boundary, with a ghost for each power of ten in steps. */
export function RampPanel({ sigmoid, run, now, scores, labels }: RampProps): JSX.Element {
  const t = useT();
  // A score is |w| times a distance, so a longer w squeezes the same curve.
  const ramp = (at: Checkpoint): Point[] =>
    sigmoid.map(([score, h]) => [score / Math.max(steepness(at), 1e-3), h]);
  const ghosts = run.filter(({ step }) => Number.isInteger(Math.log10(step)));
  const examples = scores.map((score, i): Point => [score / (steepness(now) || 1), labels[i]]);
  return (
    <Chart
      title={t("ramp")}
      x={DISTANCE}
      y={[-0.12, 1.12]}
      xLabel={t("distance")}
      yLabel="h"
      yTicks={[0, 0.5, 1]}
      height={115}
    >
      {ghosts.map((ghost) => (
        <Curve key={ghost.step} points={ramp(ghost)} color="muted" width={1} opacity={0.5} />
      ))}
      <Curve points={ramp(now)} width={2.4} />
      <Points points={examples} labels={labels} />
    </Chart>
  );
}

interface GrowthProps {
  title: string;
  run: readonly Checkpoint[];
  now: Checkpoint;
  /** With the position in `STOPS`. */
  onSeek: (position: number) => void;
}

export function GrowthPanel({ title, run, now, onSeek }: GrowthProps): JSX.Element {
  const t = useT();
  const place = (at: Checkpoint): Point => [Math.max(at.step, 1), normOf(at)];
  function seek([step]: Point): void {
    const distances = STOPS.map((stop) => Math.abs(stop - step));
    onSeek(distances.indexOf(Math.min(...distances)));
  }
  const longest = Math.max(...run.map(normOf));
  const top = 16 * 2 ** Math.max(Math.ceil(Math.log2(longest / 16)), 0);
  return (
    <Chart
      title={title}
      x={[0.8, 150_000]}
      y={[0, top]}
      xLabel={t("logSteps")}
      yLabel="‖θ‖"
      xTicks={[1, 10, 100, [1e3, "10³"], [1e4, "10⁴"], [1e5, "10⁵"]]}
      height={135}
      logX
    >
      <Rule x={place(now)[0]} dashed />
      <Curve points={run.slice(1).map(place)} opacity={0.3} />
      <Curve points={run.filter(({ step }) => step > 0 && step <= now.step).map(place)} />
      <Handle at={place(now)} axis="x" name={t("step")} onMove={seek} />
    </Chart>
  );
}
