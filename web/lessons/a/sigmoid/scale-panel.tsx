import type { ComponentChildren, JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  Band,
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import { SIZES } from "./population.ts";

interface Props {
  title: string;
  yLabel: string;
  y: Range;
  curve: Point[];
  truth: Point[];
  truthLabel?: string;
  cursor: number;
  /** The curve at the cursor, and one unit further on. */
  values: number[];
  /** What that unit does on this scale. */
  effect: string;
  onCursor: (cursor: number) => void;
  behind?: ComponentChildren;
  children?: ComponentChildren;
}

/** The model on one scale, with the step from the cursor to one unit beyond it. */
export function ScalePanel(props: Props): JSX.Element {
  const { title, yLabel, y, cursor, values } = props;
  const t = useT();
  const from: Point = [cursor, values[0]];
  const corner: Point = [cursor + 1, values[0]];
  const to: Point = [cursor + 1, values[1]];
  const halfway = (clamp(values[0], y) + clamp(values[1], y)) / 2;
  return (
    <Chart {...{ title, yLabel, y }} x={SIZES} xLabel={t("size")} height={300}>
      <Band x={[cursor, cursor + 1]} opacity={0.1} />
      {props.behind}
      <Curve
        points={props.truth}
        color="best"
        width={1.5}
        dashed
        label={props.truthLabel}
        labelAt={0.14}
        side="right"
      />
      <Curve points={props.curve} width={2.5} />
      <Segments from={[from]} to={[corner]} color="data" />
      <Arrow from={corner} to={[to[0], Math.min(to[1], y[1])]} color="data" width={1.5} />
      <Points points={[from]} radius={3.5} />
      <Label at={[cursor + 1, halfway]} text={props.effect} side="right" gap={5} />
      <Label
        at={[0, y[0] + 0.84 * (y[1] - y[0])]}
        text={`${format(values[0])} → ${format(values[1])}`}
        side="right"
      />
      {props.children}
      <Handle
        at={[cursor + 0.5, y[0] + 0.045 * (y[1] - y[0])]}
        axis="x"
        color="data"
        name={t("cursor")}
        onMove={([middle]) => props.onCursor(middle - 0.5)}
      />
    </Chart>
  );
}
