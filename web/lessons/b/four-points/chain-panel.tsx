import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  Curve,
  classColor,
  format,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import type { Rescaled } from "../../shared/rescaled.tsx";
import type { Update } from "./learners.ts";
import { FEW } from "./plane-panel.tsx";

interface Link {
  row: number;
  from: Point;
  to: Point;
}

const wOf = ([, w1, w2]: number[]): Point => [w1, w2];

/** Each pulling point's share of the step, laid head to tail from the old weights. */
function chainOf({ before, rate }: Update, pulls: (number | null)[], points: Point[]): Link[] {
  const chain: Link[] = [];
  for (const [row, pull] of pulls.entries()) {
    const from = chain.at(-1)?.to ?? wOf(before);
    if (pull) chain.push({ row, from, to: along(from, points[row], rate * pull) });
  }
  return chain;
}

/** A square around the origin and these places. It grows by jumps, so that a drag seldom moves it. */
function squareAround(places: Point[]): { x: Range; y: Range } {
  const reach = Math.max(0.3, ...places.flat().map(Math.abs));
  const side = Math.SQRT2 ** Math.ceil(2 * Math.log2(1.1 * reach));
  const isPositive = places.flat().every((weight) => weight > -0.1 * side);
  const axis: Range = [isPositive ? -0.15 * side : -side, side];
  return { x: axis, y: axis };
}

interface Props {
  data: Rescaled;
  update: Update;
  pulls: (number | null)[];
}

/** One update as a sum of arrows in the plane of weights. */
export function ChainPanel({ data, update, pulls }: Props): JSX.Element {
  const t = useT();
  const chain = chainOf(update, pulls, data.points);
  const trail = update.trail.map(wOf);
  const [before, after] = [wOf(update.before), wOf(update.after)];
  const isFew = data.points.length <= FEW;
  const square = squareAround([...trail, ...chain.map(({ to }) => to)]);
  // The numbers of very short arrows would lie on one another.
  const hasRoom = ({ from, to }: Link): boolean =>
    Math.hypot(...along(to, from, -1)) > 0.06 * square.x[1];
  return (
    <Chart title={t("chain")} {...square} xLabel="w₁" yLabel="w₂" height={310} equal>
      <Rule x={0} />
      <Rule y={0} />
      <Curve points={trail} color="muted" width={1} dots dashed />
      <Arrow from={[0, 0]} to={after} width={2} opacity={0.55} />
      {chain.map(({ row, from, to }) => (
        <g key={row}>
          <Arrow {...{ from, to }} color={classColor(data.targets[row])} width={isFew ? 3 : 1} />
          {isFew && hasRoom({ row, from, to }) && (
            <Label
              at={[(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]}
              text={String(row + 1)}
              side={row % 2 ? "right" : "left"}
              gap={11}
              color={classColor(data.targets[row])}
            />
          )}
        </g>
      ))}
      <Arrow from={chain.at(-1)?.to ?? before} to={after} color="loss" width={3} />
      <Points points={[after]} color="model" radius={4} />
      <Label at={after} text={`w = ${format(after, 2)}`} gap={12} color="model" />
    </Chart>
  );
}
