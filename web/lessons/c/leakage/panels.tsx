import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Given, Solution, useT } from "../../../kit/index.ts";
import {
  Arrow,
  Band,
  Chart,
  Curve,
  clamp,
  corners,
  Handle,
  Label,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { FOLDS, type Run } from "./pipeline.ts";

const HEIGHT = 290;
/** Where each step of the pipeline stands. Selection has two places. */
const AT = { data: 0, outside: 1, inside: 2, fit: 3, score: 4 };
/** A drag this far towards the other place takes the step there. */
const FLICK = 0.2;

interface DiagramProps {
  isInside: boolean;
  accuracy?: number;
  onMove: (isInside: boolean) => void;
}

export function Diagram({ isInside, accuracy, onMove }: DiagramProps): JSX.Element {
  const t = useT();
  const selection = isInside ? AT.inside : AT.outside;
  const stops = [AT.data, selection, AT.fit, AT.score];
  const move = ([x]: Point): void => onMove(x > (AT.outside + AT.inside) / 2);
  const [pickedUpAt, setPickedUpAt] = useState<number>();
  const isHeld = pickedUpAt !== undefined;
  const threshold = pickedUpAt === AT.inside ? AT.inside - FLICK : AT.outside + FLICK;
  const step = (x: number, name: string, rows: string, color?: "model"): JSX.Element => (
    <>
      <Label at={[x, 0]} text={t(name)} gap={16} color={color} size={14} />
      <Label at={[x, 0]} text={t(rows)} side="below" gap={16} color={color ?? "muted"} size={12} />
    </>
  );
  return (
    <Chart
      title={t("pipeline", { accuracy })}
      x={[-0.5, 4.5]}
      y={[-1, 1.4]}
      height={150}
      bare
      onPress={move}
    >
      <Given>
        <Curve
          points={corners([1.5, 4.48], [-0.95, 1.35])}
          color="muted"
          width={1}
          fill={0.1}
          closed
          dashed
        />
        <Label at={[AT.fit, 1.05]} text={t("loop")} side="centre" color="muted" />
        {stops.slice(1).map((x, k) => (
          <Arrow key={k} from={[stops[k] + 0.18, 0]} to={[x - 0.18, 0]} color="muted" width={1.5} />
        ))}
        <Points
          points={[[isInside ? AT.outside : AT.inside, 0]]}
          color="model"
          radius={9}
          opacity={0.4}
          hollow
        />
        <Points points={[AT.data, AT.fit, AT.score].map((x) => [x, 0])} shape="square" />
        {step(AT.data, "step.data", "rows.all")}
        {step(selection, "step.select", isInside ? "rows.training" : "rows.all", "model")}
        {step(AT.fit, "step.fit", "rows.training")}
        {step(AT.score, "step.score", "rows.held")}
      </Given>
      <g
        onPointerDown={() => setPickedUpAt(selection)}
        onLostPointerCapture={() => setPickedUpAt(undefined)}
      >
        <Handle
          at={[selection, 0]}
          axis="x"
          snap={isHeld ? undefined : 1}
          name={t("place")}
          onMove={isHeld ? ([x]) => onMove(x > threshold) : move}
        />
      </g>
    </Chart>
  );
}

export function Choices({ run, pool }: { run?: Run; pool: number }): JSX.Element {
  const t = useT();
  const dots = run?.chosen.flatMap((numbers, fold) => numbers.map((j): Point => [j, fold + 1]));
  return (
    <Chart
      title={t("choices")}
      x={[1 - 0.04 * pool, 1.04 * pool]}
      y={[0.4, FOLDS + 0.6]}
      xTicks={[1, pool / 2, pool]}
      yTicks={Array.from({ length: FOLDS }, (_, fold) => fold + 1)}
      xLabel={t("feature")}
      yLabel={t("fold")}
      height={HEIGHT}
    >
      <Solution>
        <Points points={dots ?? []} color="model" radius={4} opacity={0.8} />
      </Solution>
    </Chart>
  );
}

const REACH = 2.4;

/** Each class has a lane, in which its rows stand one above another. */
export function Scores({ run, labels }: { run?: Run; labels: number[] }): JSX.Element {
  const t = useT();
  const dots = run?.scores.map((score, row): Point => {
    return [
      clamp(score, [0.1 - REACH, REACH - 0.1]),
      labels[row] * (0.2 + (1.4 * row) / labels.length),
    ];
  });
  return (
    <Chart
      title={t("scores")}
      x={[-REACH, REACH]}
      y={[-2, 2]}
      yTicks={[-1, 1]}
      xLabel={t("score")}
      yLabel={t("label")}
      height={HEIGHT}
    >
      <Band x={[-REACH, 0]} y={[0, 2]} color="loss" opacity={0.09} />
      <Band x={[0, REACH]} y={[-2, 0]} color="loss" opacity={0.09} />
      <Label at={[-REACH, 1.8]} text={t("mistaken")} side="right" color="loss" />
      <Label at={[REACH, -1.8]} text={t("mistaken")} side="left" color="loss" />
      <Rule x={0} color="data" />
      <Solution>
        <Points points={dots ?? []} labels={labels} radius={4} />
      </Solution>
    </Chart>
  );
}
