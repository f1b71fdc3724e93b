import type { JSX } from "preact";
import { DataPoints, type Edits, useT } from "../../../kit/index.ts";
import {
  along,
  Boundary,
  Chart,
  footOn,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import type { Rescaled } from "../../shared/rescaled.tsx";
import type { Response } from "./losses.ts";

export const SIDE: Range = [-3.8, 3.8];

/** Where each name stands: how far along its boundary, and how far off it towards the positives. */
const NAME_PLACES: Point[] = [
  [3.1, 1],
  [2.2, -1],
  [-2.2, 1],
  [-3.1, 1],
];

/** The four lines are often close together, so each name stands aside on a leader. */
function Name({ response, place }: { response: Response; place: Point }): JSX.Element {
  const t = useT();
  const { loss, color, coefficients } = response;
  const [, w1, w2] = coefficients;
  const length = Math.hypot(w1, w2) || 1;
  const anchor = along(footOn(coefficients, [0, 0]), [-w2, w1], place[0] / length);
  const at = along(anchor, [w1, w2], (0.8 * place[1]) / length);
  return (
    <g>
      <Segments from={[anchor]} to={[at]} color={color} width={0.8} />
      <Points points={[anchor]} color={color} radius={2} />
      <Label
        at={at}
        text={t(loss)}
        side={at[0] < anchor[0] ? "left" : "right"}
        gap={3}
        color={color}
      />
    </g>
  );
}

interface Props {
  data: Rescaled;
  responses: Response[];
  z: Point;
  height: number;
  onMove: (z: Point) => void;
  onEdit: (edits: Edits) => void;
}

/** The boundary that each loss fits to the sample and z. */
export function BoundaryPanel(props: Props): JSX.Element {
  const { data, responses, z, height, onMove, onEdit } = props;
  const t = useT();

  return (
    <Chart
      title={t("plane")}
      {...data.axes}
      onPress={(point) => onEdit(data.added(point))}
      xLabel="x₁"
      yLabel="x₂"
      height={height}
      equal
    >
      <DataPoints {...{ data, onEdit }} radius={4} opacity={0.8} removable />
      {responses.map(({ loss, color, coefficients }) => (
        <Boundary key={loss} coefficients={coefficients} color={color} />
      ))}
      {responses.map((response, k) => (
        <Name key={response.loss} response={response} place={NAME_PLACES[k]} />
      ))}
      <Handle at={z} name={t("z")} label="z" color="pos" onMove={onMove} />
    </Chart>
  );
}
