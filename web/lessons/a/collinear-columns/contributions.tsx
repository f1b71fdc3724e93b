import type { JSX } from "preact";
import { type NumericDataset, useT } from "../../../kit/index.ts";
import { Arrow, Chart, Label, type Point, Points, Rule } from "../../../marks/index.ts";

interface Props {
  data: NumericDataset;
  weights: Point;
  /** Half the height of the chart. */
  reach: number;
  isOwn: boolean;
}

/** Where the six houses on show rank by area, as shares of them all. */
const RANKS = [0.075, 0.225, 0.35, 0.65, 0.775, 0.925];

/** For a few houses, what each twin adds to the predicted price, drawn head to tail. */
export function Contributions({ data, weights, reach, isOwn }: Props): JSX.Element {
  const t = useT();
  const { area, metres } = data.columns;
  const byArea = area.map((_, row) => row).sort((a, b) => area[a] - area[b]);
  const houses = RANKS.map((rank, place) => {
    const row = byArea[Math.floor(rank * area.length)];
    const first = weights[0] * area[row];
    return { place: place + 1, first, total: first + weights[1] * metres[row] };
  });
  const last = houses[houses.length - 1];
  // However short the second arrow is, its label keeps clear of the total's.
  const clearance = Math.max(Math.abs(last.first - last.total) / 2, 0.12 * reach);
  const besideArrow = last.total + (last.first < last.total ? -clearance : clearance);
  return (
    <Chart
      title={t("parts")}
      x={[0.4, 7.5]}
      y={[-reach, reach]}
      xTicks={houses.map(({ place }) => place)}
      xLabel={t(isOwn ? "rows" : "houses")}
      yLabel={t("added")}
      height={330}
    >
      <Rule y={0} />
      {houses.map(({ place, first, total }) => (
        <g key={place}>
          <Arrow from={[place - 0.18, 0]} to={[place - 0.18, first]} width={3} />
          <Arrow from={[place, first]} to={[place, total]} width={3} color="rival" />
        </g>
      ))}
      <Points points={houses.map(({ place, total }) => [place, total])} radius={4.5} />
      <Label
        at={[last.place - 0.18, 0]}
        text={t(isOwn ? "first" : "feet")}
        side={last.first > 0 ? "below" : "above"}
        color="model"
      />
      <Label
        at={[last.place, besideArrow]}
        text={t(isOwn ? "duplicate" : "metres")}
        side="right"
        gap={9}
        color="rival"
      />
      <Label at={[last.place, last.total]} text={t("total")} side="right" gap={9} />
    </Chart>
  );
}
