import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  DataPoints,
  type Edits,
  Given,
  Harmless,
  type Plane,
  Solution,
  useT,
  Yours,
} from "../../../kit/index.ts";
import {
  Arrow,
  Boundary,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  Segments,
  zip,
} from "../../../marks/index.ts";
import type { Stretched } from "../../shared/stretched.ts";
import { DATA_PLANE } from "./updates.ts";

const PLANE: Plane = { x: [-0.3, 2.1], y: [-0.3, 1.3] };
/** The reader's points may slope either way. */
export const WIDE_PLANE: Plane = { x: [-0.8, 3.4], y: [-1.4, 1.4] };
/** Only so many points are named, and have a row in the ledger. */
export const NAMED = 3;
const HEIGHT = 290;

interface DataProps {
  data: Stretched;
  fitted: number[];
  theta: Point;
  before?: Point;
  onPick: (row: number) => void;
  onEdit: (edits: Edits) => void;
}

export function DataPanel({ data, fitted, theta, before, onPick, onEdit }: DataProps): JSX.Element {
  const t = useT();
  const { points } = data;
  // A drag ends in a click, which should not also take a step.
  const hasEdited = useRef(false);
  function begin(): void {
    hasEdited.current = false;
  }
  function edit(edits: Edits): void {
    hasEdited.current = true;
    onEdit(edits);
  }
  return (
    <Chart
      title={t("data")}
      {...DATA_PLANE}
      xTicks={[0, 1, 2]}
      {...data.ticks}
      xLabel="x"
      yLabel="y"
      height={HEIGHT}
      onPress={(point) => onEdit(data.added(point))}
    >
      {before && <Line coefficients={before} color="muted" width={1.3} dashed />}
      <Given>
        <Line coefficients={theta} width={2.5} />
      </Given>
      <Segments
        from={points.slice(NAMED)}
        to={zip(
          points.map(([x]) => x),
          fitted,
        ).slice(NAMED)}
        width={1}
        opacity={0.4}
      />
      {points.slice(0, NAMED).map(([x, y], i) => (
        <Harmless key={i}>
          <Arrow from={[x, fitted[i]]} to={[x, y - 0.05 * Math.sign(y - fitted[i])]} color="loss" />
          {!data.isOwn && Math.abs(y - fitted[i]) > 0.4 && (
            <Label
              at={[x, (y + fitted[i]) / 2]}
              text={format(Number((y - fitted[i]).toFixed(2)))}
              color="loss"
              side="right"
              gap={12}
            />
          )}
          <Label
            at={[x, y]}
            text={data.isOwn ? String(i + 1) : t("pick", { n: i + 1 })}
            side={y < fitted[i] ? "below" : "above"}
            gap={15}
          />
        </Harmless>
      ))}
      <g onPointerDownCapture={begin} onKeyDownCapture={begin}>
        <DataPoints
          data={data}
          onEdit={edit}
          onPress={(row) => hasEdited.current || onPick(row)}
          removable
        />
      </g>
    </Chart>
  );
}

interface WeightProps {
  data: Stretched;
  isTrio: boolean;
  best: Point;
  path: Point[];
  step: number;
  /** Where each example would lead from here, and where all together would. */
  tips: Point[];
  batch: Point;
  onMove: (theta: Point) => void;
}

export function WeightPanel(props: WeightProps): JSX.Element {
  const { data, isTrio, best, path, step, tips, batch, onMove } = props;
  const t = useT();
  const theta = path[step];
  const isLong = ([x, y]: Point): boolean => Math.hypot(x - theta[0], y - theta[1]) > 0.1;
  return (
    <Chart
      title={t("weights")}
      {...(isTrio ? PLANE : WIDE_PLANE)}
      xLabel={t("intercept")}
      yLabel={t("slope")}
      height={HEIGHT}
      equal
    >
      {data.points.slice(0, NAMED).map(([x, y], i) => (
        <Harmless key={i}>
          <Boundary
            coefficients={[-y, 1, x]}
            color="muted"
            width={1}
            label={isTrio ? t("hits", { n: i + 1 }) : undefined}
            labelAt={[0.1, 0.3, 0.01][i]}
            side="right"
            dashed
          />
        </Harmless>
      ))}
      <Yours of="squared-gradient" />
      <Solution>
        <Curve points={path.slice(step)} width={1.5} opacity={0.3} />
      </Solution>
      <Curve points={path.slice(0, step + 1)} width={1.3} dots />
      <Points points={[best]} shape="cross" color="best" radius={5} />
      {tips.length === NAMED && <Curve points={tips} color="loss" width={0} fill={0.1} closed />}
      <Points points={tips.slice(NAMED)} color="loss" radius={2} opacity={0.5} />
      <Handle
        at={theta}
        name={t("theta")}
        label="θ"
        side={batch[0] < theta[0] ? "above" : "left"}
        onMove={onMove}
      />
      {tips.slice(0, NAMED).map((tip, i) => (
        <Harmless key={i}>
          <Arrow
            from={theta}
            to={tip}
            color="loss"
            width={1.3}
            label={isLong(tip) ? String(i + 1) : undefined}
            side={tip[0] < theta[0] ? "left" : i === 2 ? "above" : "right"}
          />
        </Harmless>
      ))}
      <Arrow from={theta} to={batch} width={3} />
    </Chart>
  );
}
