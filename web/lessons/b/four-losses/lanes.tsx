import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  Chart,
  Curve,
  clamp,
  format,
  Label,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { MARGINS, type Response } from "./losses.ts";

/** In units of loss: from one lane's floor to the next, and the most that a lane shows. */
const LANE = 3.6;
const CEILING = 3.25;

/** In units of margin: the arrow for a pull of 1, and the gap between z and its tail. */
const UNIT_PULL = 0.75;
const CLEARANCE = 0.1;

interface LaneProps {
  response: Response;
  curves: Record<string, Point[]>;
  floor: number;
}

/** One loss over the 0-1 step. z sits on the curve, and its arrow is the downhill slope there. */
function Lane({ response, curves, floor }: LaneProps): JSX.Element {
  const { loss, color, margin, cost, pull } = response;
  const t = useT();

  const raised = (points: Point[]): Point[] => points.map(([at, height]) => [at, floor + height]);
  const curve = raised(curves[loss].filter(([, height]) => height <= CEILING));

  // Beyond the part of the curve that is drawn, z waits at its end.
  const [first, last] = [curve[1], curve[curve.length - 2]];
  let z: Point = [margin, floor + cost];
  if (margin < first[0]) z = first;
  if (margin > last[0]) z = last;
  const beside = (by: number): Point => [clamp(z[0] + by, MARGINS), z[1]];
  const gap = CLEARANCE * Math.sign(pull);
  const reading = t(pull === 0 ? "rests" : "pull", { name: t(loss), pull: format(pull, 2) });

  return (
    <g>
      <Curve
        points={raised(curves["zero-one"])}
        color="muted"
        width={1}
        fill={0.1}
        baseline={floor}
      />
      <Rule y={floor} />
      <Curve points={curve} color={color} />
      <Label at={[1, floor + 2.6]} text={reading} side="centre" color={color} />
      <Arrow from={beside(gap)} to={beside(gap + UNIT_PULL * pull)} color={color} width={3.5} />
      <Points points={[z]} color="pos" radius={6} />
    </g>
  );
}

interface Props {
  curves: Record<string, Point[]>;
  responses: Response[];
  height: number;
}

/** The losses above one another, over one axis of margins. */
export function Lanes({ curves, responses, height }: Props): JSX.Element {
  const t = useT();
  const floors = responses.map((_, k) => LANE * (responses.length - 1 - k));
  return (
    <Chart
      title={t("losses")}
      x={MARGINS}
      y={[-0.35, LANE * responses.length - 0.2]}
      xLabel={t("margin")}
      yLabel={t("loss")}
      xTicks={[-2, -1, 0, 1, 2, 3]}
      yTicks={floors.flatMap((floor) => [[floor, "0"] as const, [floor + 1, "1"] as const])}
      height={height}
    >
      {responses.map((response, k) => (
        <Lane key={response.loss} response={response} curves={curves} floor={floors[k]} />
      ))}
      <Label at={[MARGINS[0], 0.45]} text={t("zero-one")} side="right" color="muted" size={12} />
    </Chart>
  );
}
