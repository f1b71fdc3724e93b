import type { JSX } from "preact";
import { DataPoints, type Edits, Given, Harmless, Text, useT, Yours } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import { LineHandles } from "../../shared/line-handles.tsx";
import { carried } from "../../shared/stretched.ts";
import { type PriceModel, SIZES, type Theta, type TumourModel } from "./learners.ts";

const HEIGHT = 300;
const STEEPNESS: Range = [0.5, 30];
/** The knob for the steepness rides the curve where the score is 2, and sigmoid(2) is 0.88. */
const KNOB = { score: 2, height: 0.88 };

interface QueryProps {
  /** The input and the model's answer. */
  at: Point;
  /** The height of the track that the knob slides on, and the left edge of the chart. */
  track: number;
  edge: number;
  onMove: (x: number) => void;
}

/** Reads a prediction off the graph: up from the input, then across to the axis. */
function Query({ at, track, edge, onMove }: QueryProps): JSX.Element {
  const t = useT();
  const knob: Point = [at[0], track];
  const onAxis: Point = [edge, at[1]];
  return (
    <g>
      <Curve points={[knob, at, onAxis]} width={1.2} dashed />
      <Points points={[at]} color="model" radius={4.5} />
      <Harmless>
        <Label at={onAxis} text={`h(x) = ${format(at[1])}`} color="model" gap={4} />
      </Harmless>
      <Handle
        at={knob}
        axis="x"
        name={t("query")}
        label={t("query")}
        side="right"
        onMove={([x]) => onMove(x)}
      />
    </g>
  );
}

interface Props<Model> {
  model: Model;
  onChange: (theta: Theta) => void;
  onAsk: (x: number) => void;
  onEdit: (edits: Edits) => void;
}

export function PricePanel({ model, onChange, onAsk, onEdit }: Props<PriceModel>): JSX.Element {
  const { data, plane } = model;
  const t = useT();
  const knobs: Range = [carried(1, [0, 11], plane.x), carried(10.5, [0, 11], plane.x)];
  const track = carried(0.05, [0, 1], plane.y);
  return (
    <>
      <Chart
        title={t("regression")}
        {...plane}
        xLabel={data.isOwn ? "x" : t("area")}
        yLabel={data.isOwn ? "y" : t("price")}
        height={HEIGHT}
        onPress={(point) => onEdit(data.added(point))}
      >
        <DataPoints
          data={data}
          onEdit={onEdit}
          radius={data.isOwn ? 3.5 : 2.5}
          opacity={0.45}
          removable
        />
        {model.best && <Line coefficients={model.best} color="best" dashed />}
        <Given>
          <Line coefficients={model.theta} width={2.5} />
        </Given>
        <Yours of="prediction" />
        <LineHandles coefficients={model.theta} at={knobs} onMove={onChange} />
        <Query at={[model.query, model.answer]} track={track} edge={plane.x[0]} onMove={onAsk} />
      </Chart>
      <Text name="priceRule" />
    </>
  );
}

export function TumourPanel({ model, onChange, onAsk, onEdit }: Props<TumourModel>): JSX.Element {
  const t = useT();
  const [intercept, slope] = model.theta;
  // Edited tumours can make the best curve flat.
  const midpoint = slope ? -intercept / slope : 0;
  const reshape = (middle: number, steepness: number): void =>
    onChange([-middle * steepness, steepness]);
  const steepnessAt = (x: number): number =>
    clamp(KNOB.score / Math.max(x - midpoint, 0.01), STEEPNESS);
  return (
    <>
      <Chart
        title={t("classification")}
        x={SIZES}
        y={[-0.24, 1.14]}
        yTicks={[0, 0.5, 1]}
        xLabel={t("size")}
        yLabel={t("probability")}
        height={HEIGHT}
        onPress={([x, y]) => onEdit(model.data.added([x, Number(y > 0.5)]))}
      >
        {model.best && <Curve points={model.best} color="best" dashed />}
        <Given>
          <Curve points={model.curve} width={2.5} />
        </Given>
        <DataPoints data={model.data} onEdit={onEdit} axis="x" opacity={0.8} removable />
        <Label at={[5, 1]} text={t("malignant")} color="pos" gap={9} />
        <Label at={[1, 0]} text={t("benign")} color="neg" side="below" gap={9} />
        <Handle
          at={[midpoint, 0.5]}
          axis="x"
          name={t("midpoint")}
          onMove={([x]) => reshape(x, slope)}
        />
        <Handle
          at={[clamp(midpoint + KNOB.score / slope, SIZES), KNOB.height]}
          axis="x"
          name={t("steepness")}
          onMove={([x]) => reshape(midpoint, steepnessAt(x))}
        />
        <Query at={[model.query, model.answer]} track={-0.17} edge={SIZES[0]} onMove={onAsk} />
      </Chart>
      <Text name="tumourRule" />
    </>
  );
}
