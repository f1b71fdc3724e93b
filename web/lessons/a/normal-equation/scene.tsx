import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import {
  Arrow,
  Curve,
  Handle,
  Label,
  linspace,
  type Point,
  Points,
  Segments,
} from "../../../marks/index.ts";
import {
  type Camera,
  chord,
  dot,
  ORIGIN,
  plus,
  RIM,
  scaled,
  UP,
  type Vector,
  withLength,
} from "./camera.ts";

const ONES: Vector = [1, 1, 1];

/** The lines of the floor on which one coefficient is a multiple of a half. */
function latticeOf(column: Vector): [Vector, Vector][] {
  return linspace([-3, 4], 15).flatMap((coefficient) => [
    ...chord(scaled(ONES, coefficient), column),
    ...chord(scaled(column, coefficient), ONES),
  ]);
}

const AXES: { name: string; end: Vector }[] = [
  { name: "y₁", end: [1.7, 0, 0] },
  { name: "y₂", end: [0, 1.7, 0] },
  { name: "y₃", end: [0, 0, 1.7] },
];

interface FloorProps {
  view: Camera;
  /** The column x. */
  column: Vector;
  /** Only three examples can each have an axis. */
  hasAxes: boolean;
}

/** The column plane with its two columns, and the axes, which are dashed where they lie under it. */
export function Floor({ view: { project }, column, hasAxes }: FloorProps): JSX.Element {
  const t = useT();
  const lattice = latticeOf(column);
  const rim = RIM.map(project);
  const nearest = rim.reduce((lowest, point) => (point[1] < lowest[1] ? point : lowest));
  const origin = project(ORIGIN);
  return (
    <g>
      <Curve points={rim} color="muted" width={1} fill={0.09} closed />
      <Segments
        from={lattice.map(([from]) => project(from))}
        to={lattice.map(([, to]) => project(to))}
        color="muted"
        width={1}
        opacity={0.35}
      />
      <Label at={[1, nearest[1] - 0.22]} text={t("plane")} side="below" gap={16} color="muted" />
      {hasAxes &&
        AXES.map(({ name, end }) => (
          <g key={name}>
            <Curve
              points={[origin, project(end)]}
              color="muted"
              width={1}
              dashed={dot(end, UP) < 0}
            />
            <Label at={project(scaled(end, 1.1))} text={name} side="centre" color="muted" />
          </g>
        ))}
      <Arrow from={origin} to={project(ONES)} color="data" label="1" side="above" />
      <Arrow from={origin} to={project(column)} color="data" label="x" side="below" />
      <Label at={origin} text="0" side="left" color="muted" />
    </g>
  );
}

interface Props {
  view: Camera;
  y: Vector;
  /** The best predictions, and those of the reader's line. */
  shadow: Vector;
  guess: Vector;
  onMoveY?: (y: Vector) => void;
  onMoveGuess: (guess: Vector) => void;
}

const CORNER = 0.17;

function hundredths([a, b, c]: Vector): Vector {
  const round = (value: number): number => Math.round(100 * value) / 100;
  return [round(a), round(b), round(c)];
}

/** The right triangle between the targets, their shadow and any other point of the plane. */
export function Triangle({ view, y, shadow, guess, onMoveY, onMoveGuess }: Props): JSX.Element {
  const t = useT();
  const [origin, top, foot, other] = [ORIGIN, y, shadow, guess].map(view.project);
  const rise = withLength(plus(y, shadow, -1), CORNER);
  const run = withLength(plus(guess, shadow, -1), CORNER);
  const corner = [rise, plus(rise, run), run].map((side) => view.project(plus(shadow, side)));
  const halfway: Point = [foot[0], (top[1] + foot[1]) / 2];
  const outside = other[0] < foot[0] ? "right" : "left";
  return (
    <g>
      <Curve points={[origin, top]} color="data" width={1} opacity={0.5} />
      <Curve points={[top, other]} width={2} />
      <Solution>
        <Curve points={[top, foot, other]} fill={0.1} width={0} closed />
        <Curve points={[foot, other]} width={1.3} dashed />
        <Curve points={corner} color="loss" width={1.2} />
        <Curve points={[top, foot]} color="loss" width={3} />
        {Math.abs(top[1] - foot[1]) > 0.5 && (
          <Label at={halfway} text={t("residual")} side={outside} color="loss" />
        )}
      </Solution>
      <Points points={[foot]} color="best" radius={6} />
      <Label at={foot} text={t("shadow")} side={outside} gap={16} color="best" />
      <Handle
        at={other}
        name={t("guess")}
        label="Xθ"
        side="below"
        onMove={(to) => onMoveGuess(hundredths(view.moveOnFloor(guess, to)))}
      />
      {onMoveY ? (
        <Handle
          at={top}
          name={t("targets")}
          label="y"
          color="data"
          onMove={(to) => onMoveY(hundredths(view.moveInView(y, to)))}
        />
      ) : (
        <>
          <Points points={[top]} />
          <Label at={top} text="y" gap={10} />
        </>
      )}
    </g>
  );
}
