import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Influence, useT } from "../../../kit/index.ts";
import { Chart, Curve, Label, logspace, type Point, Points, Rule } from "../../../marks/index.ts";

const LEVERAGES = [...logspace([0.002, 0.9], 40), 0.94, 0.97, 0.99, 1];
/** Above any standardized residual of a figure's points. Dashes cost time even out of sight. */
const HIGHEST = 22;
/** Each contour, and the residual at which its name is clear of the others. */
const LABELS = [
  [0.25, -0.7],
  [1, 1.6],
  [4, 2.6],
];

/** Where a line's Cook's distance, e² h / 2(1 - h), has this value. */
function contour(distance: number, sign: number): Point[] {
  return LEVERAGES.map((h) => [
    h,
    sign * Math.min(Math.sqrt((2 * distance * (1 - h)) / h), HIGHEST),
  ]);
}

/** It is shaded where the distance is over 1. */
function Contours({ reach }: { reach: number }): JSX.Element {
  return (
    <>
      {[1, -1].map((sign) => (
        <g key={sign}>
          <Curve
            points={[...contour(1, sign), [1, sign * reach]]}
            closed
            color="loss"
            fill={0.09}
            width={0}
          />
          <Curve points={contour(0.25, sign)} color="loss" width={1} dashed />
          <Curve points={contour(1, sign)} color="loss" width={1.3} />
          <Curve points={contour(4, sign)} color="loss" width={1} dashed />
        </g>
      ))}
      {LABELS.map(([distance, e]) => (
        <Label
          key={distance}
          at={[(2 * distance) / (2 * distance + e ** 2), e]}
          text={`D = ${distance}`}
          side="centre"
          color="loss"
          size={12}
        />
      ))}
      <Rule y={0} />
    </>
  );
}

/** Each point by its leverage and its standardized residual, if it has one. */
export function CooksMap(props: { influence: Influence; chosen: number }): JSX.Element {
  const { leverage, standardizedResiduals } = props.influence;
  const t = useT();
  const places = standardizedResiduals.map((e, i): Point[] =>
    e === null ? [] : [[leverage[i], e]],
  );
  const reach = Math.max(4, ...places.flat().map(([, e]) => Math.ceil(Math.abs(e) + 0.5)));
  const contours = useMemo(() => <Contours reach={reach} />, [reach]);
  return (
    <Chart
      title={t("map")}
      x={[0, 1.03]}
      y={[-reach, reach]}
      xLabel={t("leverage")}
      yLabel={t("surprise")}
      height={320}
    >
      {contours}
      <Points points={places.flat()} radius={4} />
      <Points points={places[props.chosen]} color="model" radius={7} />
    </Chart>
  );
}
