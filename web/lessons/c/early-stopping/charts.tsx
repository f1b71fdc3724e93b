import type { JSX } from "preact";
import { around, Solution, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { errorOf, LAST_STEP, type Paths } from "./paths.ts";

interface Props {
  paths: Paths;
  step: number;
}

/** A logarithmic axis has no 0, so the start stands here. */
const START = 0.5;
const TIMES: Range = [0.42, 1.2 * LAST_STEP];
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

export function Errors(props: Props & { onMove: (step: number) => void }): JSX.Element {
  const { paths, step, onMove } = props;
  const t = useT();
  const [descent, ridge] = [paths.descent, paths.ridge].map((fits) =>
    fits.map((fit, k): Point => [k || START, errorOf(fit)]),
  );
  const n = paths.data.columns.y.length;
  const training = paths.descent.map(({ rss }, k): Point => [k || START, rss / n]);
  const top = 1.2 * Math.max(descent[0][1], descent[LAST_STEP][1]);
  const stepAt = (time: number): number =>
    time < (START + 1) / 2 ? 0 : Math.min(Math.round(time), LAST_STEP);
  // The first steps lie farther apart than a handle's own stride, which would round back.
  function stepByKey(event: KeyboardEvent): void {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    event.stopPropagation();
    onMove(clamp(step + KEY_STEPS[event.key] * (event.shiftKey ? 10 : 1), [0, LAST_STEP]));
  }
  return (
    <Chart
      title={t("errors")}
      x={TIMES}
      y={[0, top]}
      xTicks={[[START, "0"], 1, 3, 10, 30, 200]}
      xLabel={t("step")}
      yLabel={t("error")}
      height={290}
      logX
    >
      <Curve points={training} color="muted" label={t("training")} labelAt={0.2} />
      <Solution>
        <Curve points={ridge} color="rival" label={t("ridge")} labelAt={0.25} side="right" />
        <Curve points={descent} label={t("descent")} labelAt={0.35} side="left" />
        <Points points={[ridge[step]]} color="rival" radius={4} />
      </Solution>
      <Rule x={descent[paths.bestStep][0]} color="best" label={t("best")} dashed />
      <g onKeyDownCapture={stepByKey}>
        <Handle
          at={descent[step]}
          name={t("stop")}
          axis="x"
          onMove={([time]) => onMove(stepAt(time))}
        />
      </g>
    </Chart>
  );
}

export function Routes({ paths: { plane }, step }: Props): JSX.Element {
  const t = useT();
  const axis = (j: number): Range => {
    const ends = [0, plane.converged[j], plane.truth?.[j] ?? 0];
    return around([Math.min(...ends), Math.max(...ends)]);
  };
  return (
    <Chart
      title={t("routes")}
      x={axis(0)}
      y={axis(1)}
      xLabel={t("flat")}
      yLabel={t("steep")}
      height={290}
    >
      <Curve points={[...plane.ridge, plane.converged]} color="rival" />
      <Curve points={plane.descent} opacity={0.3} />
      <Curve points={plane.descent.slice(0, step + 1)} dots />
      <Segments from={[plane.descent[step]]} to={[plane.ridge[step]]} color="muted" dashed />
      <Solution>
        <Points points={[plane.converged]} hollow />
        <Label at={plane.converged} text={t("converged")} gap={10} />
      </Solution>
      {plane.truth && (
        <>
          <Points points={[plane.truth]} color="best" shape="cross" />
          <Label at={plane.truth} text={t("truth")} color="best" side="right" gap={10} />
        </>
      )}
      <Points points={[plane.ridge[step]]} color="rival" />
      <Points points={[plane.descent[step]]} color="model" radius={7} />
    </Chart>
  );
}

export function Filters({ paths, step }: Props): JSX.Element {
  const { eigenvalues, shown } = paths;
  const t = useT();
  const [descent, ridge] = [paths.descent, paths.ridge].map((fits) =>
    zip(eigenvalues, fits[step].factors),
  );
  const range: Range = [eigenvalues[eigenvalues.length - 1] / 1.2, 1.2 * eigenvalues[0]];
  return (
    <Chart
      title={t("filters")}
      x={range}
      y={[-0.08, 1.1]}
      xTicks={range[0] > 1e-3 ? [0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10] : undefined}
      yTicks={[0, 0.5, 1]}
      xLabel={t("eigenvalue")}
      yLabel={t("fitted")}
      height={150}
      logX
    >
      <Curve points={ridge} color="rival" dots />
      <Curve points={descent} dots />
      <Points
        points={[descent[shown.flat], descent[shown.steep]]}
        color="model"
        radius={7}
        hollow
      />
    </Chart>
  );
}
