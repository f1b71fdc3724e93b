import type { JSX } from "preact";
import { DataPoints, type Edits, useT, Yours } from "../../../kit/index.ts";
import {
  Arrow,
  Bars,
  Chart,
  clamp,
  classColor,
  format,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { ArgmaxRegions } from "../../shared/class-regions.tsx";
import { ClassBars, ClassChart } from "../../shared/logit-bars.tsx";
import type { Rescaled } from "../../shared/rescaled.tsx";
import type { Forward, Update } from "./working.ts";

export const SHIFTS: Range = [-4, 5];

const HEIGHT = 260;
const SUBSCRIPTS = "₁₂₃";

function useClassNames(): string[] {
  const t = useT();
  return [1, 2, 3].map((k) => t("class", { k }));
}

const rounded = (value: number): string => format(Number(value.toFixed(2)));

/** The probabilities before the update, each with an arrow to what it should have been. */
export function Pulls({ before, label }: Update): JSX.Element {
  const t = useT();
  const { probabilities, pulls } = before;
  const targets = probabilities.map((_, k) => Number(k === label));
  const ends = (side: number): Point[] => targets.map((y, k) => [k + side, y]);
  return (
    <ClassChart
      title={t("predict")}
      names={useClassNames()}
      y={[-0.04, 1.2]}
      yLabel={t("probability")}
      yTicks={[0, [1 / 3, "⅓"], [2 / 3, "⅔"], 1]}
      height={HEIGHT}
    >
      <ClassBars values={probabilities} opacity={0.3} plain />
      <Segments from={ends(-0.36)} to={ends(0.36)} color="best" width={3} />
      <Label at={[label, 1]} text={t("target")} color="best" />
      <Yours of="cross-entropy-gradient" />
      {probabilities.map((p, k) => (
        <g key={k}>
          <Arrow from={[k, p]} to={[k, targets[k]]} color="loss" width={3} />
          <Label
            at={[k, k === label ? Math.min((p + 1) / 2, 0.9) : p]}
            text={rounded(pulls[k])}
            side={k === label ? "left" : "above"}
            color="loss"
          />
        </g>
      ))}
    </ClassChart>
  );
}

/** Each class's w, and the move that it has just made. Equal ones share an arrow. */
function Weights({ start, updated }: Update): JSX.Element {
  const [tails, tips] = [start, updated].map((rows) => rows.map(([, w1, w2]): Point => [w1, w2]));
  const areTwins = tips[0].join() === tips[1].join();
  return (
    <g>
      <Segments from={tails} to={tips} width={7} opacity={0.25} />
      {tips.map((tip, k) => {
        if (areTwins && k === 1) return null;
        const isShared = areTwins && k === 0;
        return (
          <Arrow
            key={k}
            from={[0, 0]}
            to={tip}
            color={isShared ? "data" : classColor(k)}
            label={isShared ? "w₁ = w₂" : `w${SUBSCRIPTS[k]}`}
            side={tip[0] < 0 ? "left" : "right"}
          />
        );
      })}
    </g>
  );
}

interface PlaneProps {
  data: Rescaled;
  newPoint: Point;
  update: Update;
  onEdit: (edits: Edits) => void;
  onMove: (point: Point) => void;
}

/** The weights after the update, and where each class now wins. */
export function Plane({ data, newPoint, update, onMove, onEdit }: PlaneProps): JSX.Element {
  const t = useT();

  return (
    <Chart
      title={t("correct")}
      {...data.axes}
      onPress={(point) => onEdit(data.added(point))}
      xLabel="x₁"
      yLabel="x₂"
      height={HEIGHT}
      equal
    >
      <ArgmaxRegions rows={update.updated} />
      <Weights {...update} />
      <DataPoints {...{ data, onEdit }} removable />
      <Handle at={newPoint} name={t("newPoint")} color="third" snap={0.25} onMove={onMove} />
      <Points points={[newPoint]} labels={[2]} radius={6.5} />
      <Points points={[update.point]} color="loss" radius={13} hollow />
      <Label at={update.point} text="x" gap={16} color="loss" />
    </Chart>
  );
}

interface OutcomeProps {
  after: Forward;
  /** The same, with `shift` subtracted from every score. */
  shifted: Forward;
  shift: number;
  onShift: (shift: number) => void;
}

/** The new scores, measured from a baseline that the reader drags, and their probabilities. */
export function Outcome({ after, shifted, shift, onShift }: OutcomeProps): JSX.Element {
  const t = useT();
  const names = useClassNames();
  const tops = after.scores.map((score, k): Point => [k, clamp(score, [-5.5, 6.5])]);
  return (
    <Panels>
      <ClassChart title={t("again")} names={names} y={[-7.5, 8.5]} yLabel={t("score")} height={150}>
        {tops.map((top, k) => (
          <g key={k}>
            <Bars
              points={[top]}
              baseline={shift}
              thickness={0.55}
              color={classColor(k)}
              opacity={0.55}
            />
            <Label
              at={top}
              text={rounded(shifted.scores[k])}
              side={top[1] < shift ? "below" : "above"}
              gap={4}
              color={classColor(k)}
            />
          </g>
        ))}
        <Rule y={shift} color="model" width={1.5} />
        <Handle
          at={[0.5, shift]}
          axis="y"
          snap={0.1}
          name={t("shift")}
          label="c"
          side={shift < -2 ? "below" : "above"}
          onMove={([, to]) => onShift(to)}
        />
      </ClassChart>
      <ClassChart
        title={t("probabilities")}
        names={names}
        y={[0, 1.25]}
        yLabel={t("probability")}
        yTicks={[0, 1]}
        height={150}
      >
        <ClassBars values={shifted.probabilities} />
      </ClassChart>
    </Panels>
  );
}
